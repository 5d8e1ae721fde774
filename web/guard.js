// Reports the one failure that loader.js cannot: its own download.
(() => {
  "use strict";

  function check() {
    if (document.documentElement.dataset.loader) return;
    document.getElementById("loading-error-text").textContent =
      "Could not download loader.js. Check the connection.";
    document.getElementById("loading-error").hidden = false;
    document.getElementById("loading-retry").addEventListener("click", () => location.reload());
  }

  if (document.readyState === "loading") addEventListener("DOMContentLoaded", check);
  else check();
})();
