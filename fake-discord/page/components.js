// @ts-check
// A message's buttons and menus.

/** @import { Button, Menu, MenuOption, Overview } from "./types.js" */
import { button, element, link } from "./dom.js";

const STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];
const USER_MENU = 5;

/**
 * @param {Button} spec
 * @param {(customId: string) => Promise<unknown>} press
 */
export function renderButton(spec, press) {
  const className = `button ${STYLES[spec.style]}`;
  const face = [spec.emoji?.name, spec.label, spec.url && "↗"].filter(Boolean).join(" ");
  const node =
    spec.url && !spec.disabled
      ? link(className, spec.url, face)
      : button(className, () => whileBusy(node, () => press(spec.custom_id ?? "")), face);
  node.dataset.label = spec.label ?? spec.emoji?.name;
  node.toggleAttribute("disabled", spec.disabled);
  return node;
}

/**
 * @param {Menu} spec
 * @param {Overview} overview
 * @param {(values: string[]) => Promise<unknown>} choose
 */
export function renderMenu(spec, overview, choose) {
  const named = spec.type === USER_MENU ? overview.members : overview.channels;
  /** @type {MenuOption[]} */
  const options = spec.options ?? named.map(({ id, name }) => ({ label: name, value: id }));
  const picked = new Set(options.filter((option) => option.default));
  const several = spec.max_values > 1 || spec.min_values === 0;

  const face = button("menu-face", () => node.classList.toggle("open") && reveal());
  const done = button("button primary done", send, "Done");
  const items = options.map((option) => renderOption(option, () => pick(option)));
  const list = element(
    "div",
    "menu-list",
    element("div", "menu-options", ...items),
    several && done,
  );
  const node = element("div", "menu", face, list);
  face.disabled = spec.disabled;
  node.onkeydown = ({ key }) => void (key === "Escape" && node.classList.remove("open"));
  paint();
  return node;

  function reveal() {
    list.scrollIntoView({ block: "nearest" });
  }

  /** @param {MenuOption} option */
  function pick(option) {
    const undo = several && picked.has(option);
    if (spec.max_values === 1) picked.clear();
    if (undo) picked.delete(option);
    else picked.add(option);
    paint();
    if (!several) send();
  }

  function paint() {
    const labels = [...picked].map(({ emoji, label }) => `${emoji?.name ?? ""} ${label}`.trim());
    const prompt = element("span", "placeholder", spec.placeholder ?? "Make a selection");
    face.replaceChildren(labels.length ? element("span", "", labels.join(", ")) : prompt);
    items.forEach((item, at) => (item.ariaPressed = String(picked.has(options[at]))));
    done.disabled = picked.size < spec.min_values || picked.size > spec.max_values;
  }

  function send() {
    node.classList.remove("open");
    whileBusy(face, () => choose([...picked].map((option) => option.value)));
  }
}

/**
 * @param {MenuOption} option
 * @param {() => void} picked
 */
function renderOption({ label, description, emoji }, picked) {
  const text = element("span", "text", label, description && element("small", "", description));
  const node = button("menu-option", picked, emoji && element("span", "", emoji.name), text);
  node.dataset.option = label;
  return node;
}

/**
 * Shows that the bot is being waited for, and ignores the control until it has answered.
 * @param {HTMLElement} node
 * @param {() => Promise<unknown>} work
 */
async function whileBusy(node, work) {
  if (node.ariaBusy === "true") return;
  node.ariaBusy = "true";
  await work();
  node.ariaBusy = "false";
}
