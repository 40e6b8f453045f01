// @ts-check
// Puts up the panes and keeps them current.

/** @import { Overview } from "./types.js" */
import { fetchOverview, watch } from "./api.js";
import { element } from "./dom.js";
import { Pane } from "./pane.js";
import { tickRelativeTimes } from "./time.js";

const TICK_MS = 1000;

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

const panes = [new Pane(0, refresh), new Pane(1, refresh)];
let stale = false;
let refreshing = false;

/** Fetches everything anew. Changes that come meanwhile cost one more round between them. */
async function refresh() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  try {
    while (stale) {
      stale = false;
      const overview = await fetchOverview();
      await Promise.all(panes.map((pane) => pane.update(overview)));
      showOverview(overview);
    }
  } finally {
    refreshing = false;
  }
}

/** @param {Overview} overview */
function showOverview({ server, online, breaches }) {
  find("#server").textContent = server;
  showStatus(online ? "The bot is online" : "The bot is offline", online);
  find("#breaches").hidden = breaches.length === 0;
  find("#breaches ul").replaceChildren(...breaches.map((text) => element("li", "breach", text)));
}

/**
 * @param {string} text
 * @param {boolean} online
 */
function showStatus(text, online) {
  find("#status").textContent = text;
  find("#status").classList.toggle("online", online);
}

/** @param {MouseEvent} event */
function closeOtherMenus(event) {
  for (const menu of document.querySelectorAll(".menu.open")) {
    if (!event.composedPath().includes(menu)) menu.classList.remove("open");
  }
}

find("main").append(...panes.map((pane) => pane.node));
// This runs before the click's own handlers, so that it cannot close a menu that they open.
document.addEventListener("click", closeOtherMenus, { capture: true });
setInterval(tickRelativeTimes, TICK_MS);
watch(refresh, () => showStatus("The sandbox has stopped", false));
