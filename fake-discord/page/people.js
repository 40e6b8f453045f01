// @ts-check
// The people of the open room, and the menu on one of them.

/** @import { Act, Option, Overview, Room } from "./types.js" */
import { USER_COMMAND } from "./command-line.js";
import { button, element } from "./dom.js";

/**
 * The overview with only the people who can be picked in a room.
 * @param {Overview} overview
 * @param {Room} room
 * @returns {Overview}
 */
export function within(overview, { people }) {
  return { ...overview, members: overview.members.filter(({ id }) => people.includes(id)) };
}

export class People {
  #list = element("div", "people-list");
  #menu = element("div", "menu person-menu");
  #failure = element("div", "failure");
  node = element("div", "people", this.#list, this.#menu, this.#failure);
  /** @type {Option[]} */
  #commands = [];
  /** What is drawn, since a needless redraw could swallow a click. */
  #version = "";
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    this.node.onkeydown = ({ key }) => void (key === "Escape" && this.#close());
  }

  /**
   * @param {string} user
   * @param {Room} room
   * @param {Overview} overview
   */
  show(user, room, overview) {
    const people = within(overview, room).members.filter(({ id }) => id !== overview.bot);
    this.#commands = room.commands.filter(({ type }) => type === USER_COMMAND);
    const version = JSON.stringify([user, room.id, room.hasBot, people, this.#commands]);
    if (version === this.#version) return;
    this.#version = version;
    this.#close();
    const chips = people.map(({ id, name, installed }) => {
      const mark = installed && element("small", "has-app", "has the app");
      const chip = element("button", "", name, mark);
      Object.assign(chip.dataset, { user: id, name });
      return chip;
    });
    const note = room.hasBot ? "" : element("small", "no-bot", "The bot is not a member here");
    this.#list.replaceChildren(...chips, note);
  }

  /**
   * Opens the menu on a person. Its entry "Apps" unfolds the user commands.
   * @param {string} target
   * @param {string} name
   */
  openMenu(target, name) {
    const items = this.#commands.map(({ name: command }) => {
      const item = button("menu-option", () => this.#use(command, target), command);
      item.dataset.option = command;
      return item;
    });
    const none = !items.length && element("small", "", "No commands are offered here");
    const commands = element("div", "commands", ...items, none);
    commands.hidden = true;
    const apps = button("menu-option apps", () => (commands.hidden = !commands.hidden), "Apps ›");
    this.#failure.replaceChildren();
    this.#menu.replaceChildren(element("div", "menu-list", element("b", "", name), apps, commands));
    this.#menu.classList.add("open");
    apps.focus();
  }

  #close() {
    this.#menu.classList.remove("open");
    this.#failure.replaceChildren();
  }

  /**
   * @param {string} command
   * @param {string} target
   */
  async #use(command, target) {
    this.#close();
    const { failed, impossible } = await this.#act({ kind: "use", command, target });
    const why = failed ?? impossible;
    if (why) this.#failure.replaceChildren("This command failed", element("small", "", why));
  }
}
