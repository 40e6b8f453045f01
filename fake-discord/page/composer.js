// @ts-check
// Where commands are typed. The line is the truth, and the options' fields are a view of it.

/** @import { Act, Option, Overview } from "./types.js" */
/** @import { Command, Line } from "./command-line.js" */
import { SLASH_COMMAND, filled, formatLine, parseLine, runnable } from "./command-line.js";
import { element } from "./dom.js";
import { Suggestions, choicesFor } from "./suggestions.js";

export class Composer {
  #input = element("input", "composer");
  #suggestions = new Suggestions();
  #options = element("div", "options");
  #failure = element("div", "failure");
  node = element(
    "div",
    "compose",
    element("div", "popup", this.#suggestions.node, this.#options),
    this.#failure,
    this.#input,
  );
  /** @type {Map<string, HTMLInputElement>} */
  #fields = new Map();
  /** @type {Command[]} */
  #commands = [];
  /** @type {Overview | undefined} */
  #overview;
  /** Counts changes of the suggestions, so that a slow autocomplete cannot replace a newer one. */
  #turn = 0;
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    Object.assign(this.#input, { autocomplete: "off", spellcheck: false, ariaLabel: "Command" });
    this.#input.oninput = () => this.#typed();
    this.node.onkeydown = (event) => void (this.#key(event) && event.preventDefault());
  }

  /**
   * @param {string} place
   * @param {Option[]} commands
   * @param {Overview} overview
   */
  update(place, commands, overview) {
    const placeholder = `Type / for commands in ${place}`;
    if (placeholder !== this.#input.placeholder) this.#failure.replaceChildren();
    this.#input.placeholder = placeholder;
    const slashed = commands.filter(({ type }) => type === SLASH_COMMAND);
    this.#commands = runnable(slashed).sort((a, b) => a.path.localeCompare(b.path));
    this.#overview = overview;
  }

  /**
   * Starts a line with a command, as a click on its mention does.
   * @param {string} command Such as `/poll new`.
   */
  begin(command) {
    this.#type(`${command} `);
    this.#focusMissing();
  }

  get #line() {
    return parseLine(this.#input.value, this.#commands);
  }

  /**
   * Returns whether the key has been dealt with.
   * @param {KeyboardEvent} event
   */
  #key({ key, shiftKey, target }) {
    if (key === "Tab") return !shiftKey && this.#suggestions.take(target === this.#input);
    if (key === "Enter") this.#suggestions.take(!this.#line) || this.#run();
    else if (key === "ArrowDown") this.#suggestions.move(1);
    else if (key === "ArrowUp") this.#suggestions.move(-1);
    else if (key === "Escape") this.#type("");
    else return false;
    return true;
  }

  /** @param {string} text */
  #type(text) {
    this.#input.value = text;
    this.#input.focus();
    this.#typed();
  }

  #typed() {
    const [text, line] = [this.#input.value, this.#line];
    this.#failure.replaceChildren();
    this.#showFields(line);
    const last = [...(line?.values.keys() ?? [])].at(-1);
    const current = line?.command.options.find(({ name }) => name === last);
    if (current && !text.endsWith(" ")) return this.#suggestValues(current);

    const part = text.startsWith("/") ? text.slice(1).toLowerCase() : undefined;
    const found = this.#commands.filter(({ path }) => part !== undefined && path.includes(part));
    const rank = (/** @type {Command} */ { path }) => Number(!path.startsWith(part ?? ""));
    this.#turn += 1;
    this.#suggestions.show(
      found
        .sort((a, b) => rank(a) - rank(b))
        .map(({ path, description }) => ({
          label: `/${path}`,
          detail: description,
          take: () => this.begin(`/${path}`),
        })),
    );
  }

  /** @param {Line | undefined} line */
  #showFields(line) {
    const options =
      line && this.#input.value.length > line.command.path.length + 1 ? line.command.options : [];
    this.#fields.clear();
    this.#options.replaceChildren(
      ...options.map((option) => {
        const field = element("input", "");
        Object.assign(field, { name: option.name, placeholder: option.description });
        Object.assign(field, { title: option.description, autocomplete: "off" });
        field.value = line?.values.get(option.name) ?? "";
        field.onfocus = () => this.#suggestValues(option);
        field.oninput = () => (this.#set(option, field.value.trim()), this.#suggestValues(option));
        this.#fields.set(option.name, field);
        return element(
          "label",
          option.required ? "required" : "",
          element("span", "", option.name),
          field,
        );
      }),
    );
  }

  /**
   * @param {Option} option
   * @param {string} value
   */
  #set(option, value) {
    const line = this.#line;
    if (!line) return;
    line.values.set(option.name, value);
    this.#input.value = formatLine(line);
  }

  /** @param {Option} option */
  async #suggestValues(option) {
    const [line, turn] = [this.#line, ++this.#turn];
    if (!line || !this.#overview) return;
    this.#suggestions.show([]);
    const choices = await choicesFor(line, option, this.#overview, this.#act);
    if (turn !== this.#turn) return;
    /** @param {string} value */
    const take = (value) => {
      this.#set(option, value);
      this.#type(this.#input.value);
      this.#focusMissing();
    };
    this.#suggestions.show(
      choices.map(({ name, value }) => ({ label: name, take: () => take(value) })),
    );
  }

  /** Puts the cursor in the first required option that is empty, and returns whether there is one. */
  #focusMissing() {
    const line = this.#line;
    const missing = line?.command.options.find(
      ({ name, required }) => required && !line.values.get(name),
    );
    if (!line || !missing) return false;
    this.#type(formatLine(line));
    this.#fields.get(missing.name)?.focus();
    return true;
  }

  async #run() {
    const [text, line] = [this.#input.value, this.#line];
    if (!line) {
      const why = text.startsWith("/") ? "There is no such command here" : "Commands start with /";
      return this.#failure.replaceChildren(text && why);
    }
    if (this.#focusMissing()) return;
    this.#type("");
    const command = line.command.path;
    const { failed, impossible } = await this.#act({
      kind: "slash",
      command,
      options: filled(line),
    });
    if (impossible && !this.#input.value) this.#type(text);
    if (impossible) this.#failure.replaceChildren(element("div", "sentence", impossible));
    if (failed)
      this.#failure.replaceChildren(
        "The application did not respond",
        element("small", "", failed),
      );
  }
}
