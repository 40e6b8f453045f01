// @ts-check
// The tabs of a pane: channels, chats and DMs, then the threads of the open channel.

/** @import { Room } from "./types.js" */
import { button, element } from "./dom.js";

/** @type {(room: Room) => string} */
export const titleOf = ({ kind, name, server }) => {
  const channel = server ? `${server} #${name}` : `#${name}`;
  return { channel, thread: name, chat: `@${name}`, dms: "DMs" }[kind];
};

export class Navigation {
  #channels = element("div", "channels");
  #threads = element("div", "threads");
  #state = element("span", "");
  #archive;
  #threadBar;
  node;
  /** @type {Map<string, HTMLButtonElement>} Kept, so that a redraw cannot swallow a click. */
  #tabs = new Map();
  /** @type {Map<string, bigint>} The newest message that each person has seen in each room. */
  #read = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #open;

  /**
   * @param {(room: string) => void} open
   * @param {() => void} archive Archives the open thread.
   */
  constructor(open, archive) {
    this.#open = open;
    this.#archive = button("archive", archive, "Archive");
    this.#threadBar = element("div", "thread-bar", this.#state, this.#archive);
    this.node = element("nav", "", this.#channels, this.#threads, this.#threadBar);
  }

  /**
   * @param {string} user
   * @param {Room[]} rooms
   * @param {Room} open
   */
  show(user, rooms, open) {
    this.#read.set(`${user} ${open.id}`, BigInt(open.messages.at(-1)?.id ?? 0));
    const channel = open.parent ?? open.id;
    const threadsOf = (/** @type {string} */ id) => rooms.filter(({ parent }) => parent === id);
    const channels = rooms.filter(({ parent }) => !parent);
    const channelTabs = channels.map((room) => {
      // A channel's tab tells of its threads' news while their own tabs are out of sight.
      const covered = room.id === channel ? [room] : [room, ...threadsOf(room.id)];
      return this.#tab(room, room.id === channel, this.#marker(user, covered));
    });
    const threadTabs = threadsOf(channel).map((room) =>
      this.#tab(room, room === open, this.#marker(user, [room])),
    );
    fill(this.#channels, channelTabs);
    fill(this.#threads, threadTabs);
    this.#threadBar.hidden = open.kind !== "thread";
    this.#state.textContent = stateOf(open, rooms);
    this.#archive.hidden = open.archived;

    const current = this.#tabs.get(open.id);
    if (current !== this.#current) current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#current = current;
  }

  /**
   * @param {Room} room
   * @param {boolean} current
   * @param {HTMLElement | ""} marker
   */
  #tab(room, current, marker) {
    const tab = this.#tabs.get(room.id) ?? button("", () => this.#open(room.id));
    this.#tabs.set(room.id, tab);
    tab.dataset.tab = titleOf(room);
    tab.ariaCurrent = String(current);
    const note = room.archived ? element("small", "", "archived") : "";
    tab.replaceChildren(titleOf(room), note, marker);
    return tab;
  }

  /**
   * A dot if these rooms have unread messages, or the count of those that notified the person.
   * @param {string} user
   * @param {Room[]} rooms
   */
  #marker(user, rooms) {
    const notified = rooms.flatMap(({ id, kind, messages }) => {
      const read = this.#read.get(`${user} ${id}`) ?? 0n;
      const unread = messages.filter((message) => BigInt(message.id) > read);
      return unread.map(({ pinged }) => pinged || kind === "dms" || kind === "chat");
    });
    const alerts = notified.filter(Boolean).length;
    if (alerts) return element("span", "unread alert", String(alerts));
    return notified.length ? element("span", "unread") : "";
  }
}

/**
 * @param {Room} thread
 * @param {Room[]} rooms
 */
function stateOf({ locked, archived, parent }, rooms) {
  if (locked) return "This thread is locked. The bot cannot post or edit here.";
  if (archived) return "This thread is archived. Commands do not work until a tap reopens it.";
  return `A thread in #${rooms.find(({ id }) => id === parent)?.name}`;
}

/**
 * Replaces the children only if they differ, which keeps the focus and the scroll position.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function fill(parent, children) {
  const same = children.every((child, at) => parent.children[at] === child);
  if (!same || parent.children.length !== children.length) parent.replaceChildren(...children);
}
