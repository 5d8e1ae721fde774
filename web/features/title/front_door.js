// Lets the title be used while Python loads: it remembers the last button tapped, and presses it
// once Python can answer. It names no button, and so serves any that are added.
(() => {
  "use strict";

  const BUTTON = "#title button:not(#loading *)";
  const BOARD_LINK = /^#(check|board)=(?!.*&save=)/;
  const REPEAT_MS = 500;
  const FINGERTIP = 22; // CSS pixels
  const LONGEST_PRESS_MS = 1000;

  const root = document.documentElement;
  const listening = new AbortController();

  let pending; // the button that is to be pressed
  let lastPress = { timeStamp: -Infinity };
  let isPressing = false;

  const element = (id) => document.getElementById(id);
  const listen = (type, handler, { signal } = listening) =>
    addEventListener(type, handler, { capture: true, signal });

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // Whoever came for a duel or a lesson is offered no button that would lead away from it.
  function noteAddress() {
    const leadsElsewhere = history.state?.game || (location.hash && !BOARD_LINK.test(location.hash));
    root.toggleAttribute("data-opening", Boolean(leadsElsewhere));
    if (leadsElsewhere && pending) setPending(undefined);
  }

  // The stylesheet does this too, but it may be the file that failed.
  function hideLobbyOnFailure() {
    const error = element("loading-error");
    const follow = () => (element("lobby").hidden = !error.hidden);
    new MutationObserver(follow).observe(error, { attributeFilter: ["hidden"] });
    follow();
  }

  function nameOf(button) {
    const copy = button.cloneNode(true);
    for (const caption of copy.querySelectorAll("[aria-hidden]")) caption.remove();
    return button.getAttribute("aria-label") ?? copy.textContent.trim();
  }

  function setPending(button) {
    pending?.removeAttribute("aria-busy");
    pending = button;
    pending?.setAttribute("aria-busy", "true");
    element("loading-pending").textContent = button ? `${nameOf(button)}: as soon as the game has loaded.` : "";
  }

  function rememberTap(event) {
    const button = event.target.closest(BUTTON);
    if (!button) return;
    drop(event);
    if (button !== pending) setPending(button);
  }

  // An impatient finger may go on tapping, at whatever has taken the button's place.
  function dropRepeats() {
    const dropping = new AbortController();
    const changedAt = performance.now();
    let isRepeat = isPressing;
    listen("pointerdown", (event) => {
      const distance = Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY);
      isRepeat = event.timeStamp - lastPress.timeStamp < REPEAT_MS && distance <= FINGERTIP;
      isRepeat ||= event.timeStamp < changedAt;
      if (!isRepeat) return dropping.abort();
      lastPress = event;
      drop(event);
    }, dropping);
    listen("click", (event) => isRepeat && event.detail && drop(event), dropping);
  }

  function pressPending() {
    // Most buttons clear the alert, and what it says of a bad link has yet to be read.
    const alert = element("alert");
    const warnings = [...alert.children];
    pending.click();
    if (!alert.firstChild) alert.append(...warnings);
    dropRepeats();
  }

  function open(showFirstScreen) {
    const focused = document.activeElement.closest(BUTTON);
    listening.abort();
    pending?.removeAttribute("aria-busy");
    root.removeAttribute("data-opening");
    root.dataset.door = "true";
    showFirstScreen(Boolean(pending));
    if (element("title").hidden || document.querySelector("dialog[open]")) return dropRepeats();
    focused?.focus({ preventScroll: true });
    if (pending) pressPending();
  }

  // Python calls this when it can answer. `showFirstScreen` is told whether the title is in use.
  // Taps made while Python kept the page busy are heard first, and a press under way may finish.
  window.wizardduelHandOver = (showFirstScreen) => {
    setTimeout(function openIfQuiet() {
      const isBusy = isPressing && performance.now() - lastPress.timeStamp < LONGEST_PRESS_MS;
      if (isBusy) setTimeout(openIfQuiet, 20);
      else open(showFirstScreen);
    });
  };

  noteAddress();
  listen("hashchange", noteAddress);
  listen("pointerdown", (event) => {
    lastPress = event;
    isPressing = Boolean(event.target.closest(BUTTON));
  });
  for (const type of ["click", "pointercancel"]) listen(type, () => (isPressing = false));
  listen("click", rememberTap);
  listen("keydown", ({ key }) => key === "Escape" && setPending(undefined));
  listen("DOMContentLoaded", hideLobbyOnFailure);
  // The title need not wait for the rest of the page to be parsed.
  requestAnimationFrame(function showTitle() {
    if (!element("title-end")) return requestAnimationFrame(showTitle);
    if (listening.signal.aborted) return; // Python came first, as it does in a background tab
    if (root.hasAttribute("data-opening")) return;
    new PerformanceObserver((paints) => {
      if (paints.getEntriesByName("first-contentful-paint").length) root.dataset.door = "true";
    }).observe({ type: "paint", buffered: true });
  });
})();
