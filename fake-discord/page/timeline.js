// @ts-check
// A scrolling list of messages, which redraws only those that changed.

/** @import { Act, Message, Overview, Room } from "./types.js" */
import { element } from "./dom.js";
import { renderMessage } from "./message.js";

/** A reader this close to the end is taken to be following along. */
const FOLLOWING_PX = 40;

export class Timeline {
  node = element("div", "timeline");
  /** @type {Map<string, { version: string, node: HTMLElement }>} */
  #drawn = new Map();
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    this.node.role = "log";
    let height = 0;
    // A list that appears shows its end. When it is squeezed, its bottom edge stays where it was.
    new ResizeObserver(() => {
      if (height === 0) this.scrollToEnd();
      else if (height > this.node.clientHeight)
        this.node.scrollTop += height - this.node.clientHeight;
      height = this.node.clientHeight;
    }).observe(this.node);
  }

  /**
   * @param {Room} room
   * @param {Overview} overview
   */
  show(room, overview) {
    const { messages } = room;
    const { scrollHeight, scrollTop, clientHeight } = this.node;
    const following = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
    const ids = new Set(messages.map((message) => message.id));
    for (const [id, { node }] of this.#drawn) {
      if (ids.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    /** @type {HTMLElement | undefined} */
    let previous;
    for (const message of messages) {
      const node = this.#draw(message, room, overview);
      if (node.parentNode !== this.node) {
        this.node.insertBefore(node, previous ? previous.nextSibling : this.node.firstChild);
      }
      previous = node;
    }
    if (following) this.scrollToEnd();
  }

  scrollToEnd() {
    this.node.scrollTop = this.node.scrollHeight;
  }

  /**
   * @param {Message} message
   * @param {Room} room
   * @param {Overview} overview
   */
  #draw(message, room, overview) {
    const old = this.#drawn.get(message.id);
    // The quote and the raw ids depend on other messages, so the revision does not cover them.
    const version = JSON.stringify([message.revision, message.reply, message.rawIds]);
    if (old?.version === version) return old.node;
    const node = renderMessage(message, room, overview, this.#act);
    old?.node.replaceWith(node);
    this.#drawn.set(message.id, { version, node });
    return node;
  }
}
