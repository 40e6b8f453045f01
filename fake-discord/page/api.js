// @ts-check
// The page's calls to its server.

/** @import { Gesture, Outcome, Overview, PersonScreen } from "./types.js" */

const RECONNECT_MS = 1000;

/**
 * @param {string} path
 * @param {unknown} [body] Makes the call a POST.
 */
async function call(path, body) {
  const headers = { "content-type": "application/json" };
  const post = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/sandbox/${path}`, body === undefined ? {} : post);
  if (!response.ok) throw new Error(`the sandbox answered ${response.status}`);
  return response.json();
}

/** @type {() => Promise<Overview>} */
export const fetchOverview = () => call("overview");

/** @type {(user: string) => Promise<PersonScreen>} */
export const fetchScreen = (user) => call(`people/${user}/screen`);

/** @type {(name: string) => Promise<string>} */
export const addPerson = (name) => call("people", name);

/** @type {(user: string, open: boolean) => Promise<boolean>} */
export const setDmsOpen = (user, open) => call(`people/${user}/dms`, open);

/** @type {(user: string, installed: boolean) => Promise<boolean>} */
export const setInstalled = (user, installed) => call(`people/${user}/install`, installed);

/** @type {(user: string, channel: string, gesture: Gesture) => Promise<Outcome>} */
export const act = (user, channel, gesture) =>
  call(`people/${user}/channels/${channel}`, gesture).catch((error) => ({ failed: error.message }));

/**
 * Calls `changed` on connecting and after every change, and `lost` when the server goes away.
 * @param {() => void} changed
 * @param {() => void} lost
 */
export function watch(changed, lost) {
  const socket = new WebSocket(`ws://${location.host}/sandbox/changes`);
  socket.onmessage = changed;
  socket.onclose = () => {
    lost();
    setTimeout(watch, RECONNECT_MS, changed, lost);
  };
}
