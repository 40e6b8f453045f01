// @ts-check
// The list above the composer, and what it offers for an option.

/** @import { Act, Choice, Option, Overview } from "./types.js" */
/** @import { Line } from "./command-line.js" */
import { filled } from "./command-line.js";
import { button, element } from "./dom.js";

const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
const MENTIONABLE = 9;

/** @typedef {{ label: string, detail?: string, take: () => void }} Suggestion */

export class Suggestions {
  node = element("div", "suggestions");
  /** @type {HTMLButtonElement[]} */
  #items = [];
  /** The one reached with the arrow keys, or -1. */
  #marked = -1;

  /** @param {Suggestion[]} suggestions */
  show(suggestions) {
    this.#marked = -1;
    this.#items = suggestions.map(({ label, detail, take }) => {
      const item = button("suggestion", take, label, detail && element("small", "", detail));
      item.tabIndex = -1;
      // The cursor stays in the field that is being filled.
      item.onmousedown = (event) => event.preventDefault();
      return item;
    });
    this.node.replaceChildren(...this.#items);
  }

  /** @param {1 | -1} step */
  move(step) {
    const count = this.#items.length;
    if (!count) return;
    this.#marked = this.#marked < 0 && step < 0 ? count - 1 : (this.#marked + step + count) % count;
    this.#items.forEach((item, at) => item.classList.toggle("marked", at === this.#marked));
    this.#items[this.#marked].scrollIntoView({ block: "nearest" });
  }

  /**
   * Takes the marked suggestion, and returns whether there was one.
   * @param {boolean} orFirst
   */
  take(orFirst) {
    const item = this.#items[orFirst ? Math.max(this.#marked, 0) : this.#marked];
    item?.click();
    return item !== undefined;
  }
}

/**
 * What could go in an option, given what has been typed: the bot is asked if it autocompletes.
 * @param {Line} line
 * @param {Option} option
 * @param {Overview} overview
 * @param {Act} act
 * @returns {Promise<Choice[]>}
 */
export async function choicesFor(line, option, overview, act) {
  if (option.autocomplete) {
    const command = line.command.path;
    const outcome = await act({
      kind: "slash",
      command,
      options: filled(line),
      focused: option.name,
    });
    return outcome.choices ?? [];
  }
  const typed = (line.values.get(option.name) ?? "").toLowerCase();
  const names = fixedChoices(option, overview).filter((name) => name.toLowerCase().includes(typed));
  return names.map((name) => ({ name, value: name }));
}

/**
 * @param {Option} option
 * @param {Overview} overview
 */
function fixedChoices({ type, choices }, { members, channels }) {
  if (type === BOOLEAN) return ["True", "False"];
  if (type === USER || type === MENTIONABLE) return members.map(({ name }) => `@${name}`).sort();
  if (type === CHANNEL) return channels.map(({ name }) => `#${name}`);
  return (choices ?? []).map(({ name }) => name);
}
