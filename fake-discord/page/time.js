// @ts-check
// Discord's timestamps, `<t:seconds:style>`.

import { element } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** Discord says "in a day" a little before it is quite a day. */
const NEARLY = 0.9;

/**
 * @param {Date} date
 * @param {string} style
 */
export function formatTime(date, style) {
  if (style !== "R") return date.toLocaleString(undefined, STYLES[style]);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= NEARLY * size) ?? [
    "second",
    1,
  ];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/**
 * @param {number} seconds
 * @param {string} style
 */
export function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const node = element("time", style === "R" ? "stamp relative" : "stamp", formatTime(date, style));
  return Object.assign(node, { dateTime: date.toISOString(), title: formatTime(date, "F") });
}

/** Brings every "in 5 minutes" up to date. */
export function tickRelativeTimes() {
  for (const node of document.querySelectorAll("time")) {
    if (node.matches(".relative")) node.textContent = formatTime(new Date(node.dateTime), "R");
  }
}
