// @ts-check
// Discord's markdown, as elements.

/** @import { Named, Overview } from "./types.js" */
import { element, link } from "./dom.js";
import { timestamp } from "./time.js";

/**
 * @typedef {(text: string) => Node} Nested Renders the text inside a match.
 * @typedef {[RegExp, (match: string[], nested: Nested, overview: Overview) => Node | string]} Rule
 */

/** @type {(among: Named[], id: string) => string} */
export const nameOf = (among, id) => among.find((one) => one.id === id)?.name ?? "unknown";

/** @type {(text: string) => HTMLElement} */
const mention = (text) => element("span", "mention", text);

/**
 * The pane opens the menu on the person when this is clicked.
 * @param {string} id
 * @param {Named[]} members
 */
function userMention(id, members) {
  if (!members.some((member) => member.id === id)) return `<@${id}>`;
  const node = mention(`@${nameOf(members, id)}`);
  node.dataset.user = id;
  return node;
}

/**
 * The pane puts the command in the composer when this is clicked.
 * @param {string} command Such as `/poll new`.
 */
function commandMention(command) {
  const node = element("a", "mention", command);
  node.href = "#";
  node.dataset.command = command;
  return node;
}

/**
 * The pane opens the channel when this is clicked.
 * @param {string} id
 * @param {Named[]} channels
 */
function channelMention(id, channels, suffix = "") {
  const node = element("a", "mention", `#${nameOf(channels, id)}${suffix}`);
  node.href = "#";
  node.dataset.channel = id;
  return node;
}

/** @type {Rule[]} The first that matches wins. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, escaped]) => escaped],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, ([, code]) => element("pre", "", code)],
  [/(``?)([^]*?[^`])\1(?!`)/y, ([, , code]) => element("code", "", code)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, ([, text], nested) => element("strong", "", nested(text))],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, ([, text], nested) => element("u", "", nested(text))],
  [/~~((?:\\[^]|[^\\])+?)~~/y, ([, text], nested) => element("s", "", nested(text))],
  [/\|\|([^]+?)\|\|/y, ([, text], nested) => element("span", "spoiler", nested(text))],
  [
    /\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y,
    ([, text], nested) => element("em", "", nested(text)),
  ],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, ([, text], nested) => element("em", "", nested(text))],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text, url], nested) => link("", url, nested(text)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url]) => link("", url, url)],
  [
    /https:\/\/discord\.com\/channels\/@me\/\d+(\/\d+)?/y,
    ([, message]) => mention(message ? "DM › 💬" : "DM"),
  ],
  [
    /https:\/\/discord\.com\/channels\/\d+\/(\d+)(\/\d+)?/y,
    ([, id, message], _, { channels }) => channelMention(id, channels, message ? " › 💬" : ""),
  ],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url]) => link("", url, url)],
  [/<@!?(\d+)>/y, ([, id], _, { members }) => userMention(id, members)],
  [/<@&(\d+)>/y, ([, id], _, { roles }) => mention(`@${nameOf(roles, id)}`)],
  [/<#(\d+)>/y, ([, id], _, { channels }) => channelMention(id, channels)],
  [/<(\/[^:<>]+):\d+>/y, ([, command]) => commandMention(command)],
  [/@(?:everyone|here)/y, ([text]) => mention(text)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, at, style]) => timestamp(Number(at), style ?? "f")],
];

/** @type {Rule[]} These match only where a line starts. */
const BLOCKS = [
  [/>>> ([^]*)/y, ([, text], nested) => element("blockquote", "", nested(text))],
  [
    /(?:> .*(?:\n|$))+/y,
    ([lines], nested) => element("blockquote", "", nested(lines.replace(/^> /gm, ""))),
  ],
  [
    /(#{1,3}) +(.+)\n?/y,
    ([, marks, text], nested) => element("div", `heading-${marks.length}`, nested(text)),
  ],
  [/-# +(.+)\n?/y, ([, text], nested) => element("div", "subtext", nested(text))],
  [/ *[-*] +(.+)\n?/y, ([, text], nested) => element("div", "bullet", nested(text))],
];

const AT_LINE_START = [...BLOCKS, ...INLINE];

/**
 * @param {string} text
 * @param {Overview} overview For the names behind mentions.
 * @param {boolean} startsLine
 */
export function markdown(text, overview, startsLine = true) {
  const fragment = document.createDocumentFragment();
  for (let at = 0; at < text.length;) {
    const lineStart = at === 0 ? startsLine : text[at - 1] === "\n";
    const [node, length] = piece(text, at, lineStart ? AT_LINE_START : INLINE, overview);
    fragment.append(node);
    at += length;
  }
  fragment.normalize();
  return fragment;
}

/**
 * What starts at `at`, and how long it is: a rule's match, or else one plain character.
 * @param {string} text
 * @param {number} at
 * @param {Rule[]} rules
 * @param {Overview} overview
 * @returns {[Node | string, number]}
 */
function piece(text, at, rules, overview) {
  for (const [pattern, render] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const quoted = match[0].startsWith(">");
    return [render(match, (inner) => markdown(inner, overview, quoted), overview), match[0].length];
  }
  return [text[at], 1];
}
