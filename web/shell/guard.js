// Reports the failures that loader.js cannot: a browser too old to run it, and its own download.
// It is written in ES5, so that any browser can read it.
(function () {
  "use strict";

  var root = document.documentElement;

  // Every browser on an iPad or iPhone is Safari inside, whatever else it calls itself.
  var BROWSERS = [
    { needs: "iOS or iPadOS 16.4", least: 16.04, pattern: /OS (\d+)_(\d+).*(?:CriOS|FxiOS|EdgiOS)/ },
    { needs: "Firefox 121", least: 121, pattern: /Firefox\/(\d+)/ },
    { needs: "Chrome 112", least: 112, pattern: /Chrome\/(\d+)/ },
    { needs: "Safari 16.4", least: 16.04, pattern: /Version\/(\d+)\.(\d+).*Safari/ }
  ];

  function hasWhatTheGameUses() {
    try {
      new Function("class A { static {} }");
      return CSS.supports("selector(:has(a))");
    } catch (error) {
      return false;
    }
  }

  // The browser that is needed, or "" if this one will do.
  function upgradeNeeded() {
    var isAble = hasWhatTheGameUses();
    for (var i = 0; i < BROWSERS.length; i++) {
      var version = BROWSERS[i].pattern.exec(navigator.userAgent);
      if (version) {
        var number = Number(version[1]) + Number(version[2] || 0) / 100;
        return isAble && number >= BROWSERS[i].least ? "" : BROWSERS[i].needs;
      }
    }
    return isAble ? "" : "Safari 16.4, Chrome 112 or Firefox 121";
  }

  function report(problem) {
    document.getElementById("loading-error-text").textContent = problem;
    document.getElementById("loading-error").hidden = false;
  }

  var needed = upgradeNeeded();
  if (needed) root.setAttribute("data-loader", "too-old");

  addEventListener("DOMContentLoaded", function () {
    var retry = document.getElementById("loading-retry");
    if (needed) {
      var advice = /Safari|iOS/.test(needed) ? " On an iPad or iPhone, look in Settings → General → Software Update." : "";
      report("This browser is too old for Wizard Duel, which needs " + needed + " or later." + advice);
      document.getElementById("loading-bar").hidden = retry.hidden = true;
    } else if (!root.getAttribute("data-loader")) {
      report("Could not download loader.js. Check the connection.");
      retry.addEventListener("click", function () { location.reload(); });
    }
  });
})();
