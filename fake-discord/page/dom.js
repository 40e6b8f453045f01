// @ts-check
// Building elements. Text only ever becomes text nodes, so nothing needs escaping.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children Those that are false or missing are left out.
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string} className
 * @param {() => void} pressed
 * @param {Child[]} children
 */
export function button(className, pressed, ...children) {
  const node = element("button", className, ...children);
  node.type = "button";
  node.onclick = pressed;
  return node;
}

/**
 * A link that opens beside the page. One that is not to the web leads nowhere.
 * @param {string} className
 * @param {string} url
 * @param {Child[]} children
 */
export function link(className, url, ...children) {
  const node = element("a", className, ...children);
  if (/^https?:\/\//.test(url)) node.href = url;
  return Object.assign(node, { title: url, target: "_blank", rel: "noreferrer" });
}
