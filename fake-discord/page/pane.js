// @ts-check
// One person's phone: who they are, the room that they have open, and the composer.

/** @import { Gesture, Overview, PersonScreen } from "./types.js" */
import { act, addPerson, fetchScreen, setDmsOpen, setInstalled } from "./api.js";
import { Composer } from "./composer.js";
import { button, element } from "./dom.js";
import { openForm } from "./form.js";
import { nameOf } from "./markdown.js";
import { Navigation, titleOf } from "./navigation.js";
import { People, within } from "./people.js";
import { Timeline } from "./timeline.js";

/** @type {import("./types.js").Form} */
const NEWCOMER = {
  title: "Add a person",
  fields: [
    {
      label: "Name",
      placeholder: null,
      value: null,
      required: true,
      multiline: false,
      min_length: 1,
      max_length: 32,
    },
  ],
};

export class Pane {
  node = element("section", "pane");
  #who = element("select", "person");
  #dmsOpen = Object.assign(element("input", "dms-open"), { type: "checkbox" });
  #installed = Object.assign(element("input", "installed"), { type: "checkbox" });
  #people = new People((gesture) => this.#act(this.#room, gesture));
  #navigation = new Navigation(
    (room) => this.#open(room),
    () => this.#act(this.#room, { kind: "archive" }),
  );
  #stack = element("div", "timelines");
  /** @type {Map<string, Timeline>} By the id of the room. */
  #timelines = new Map();
  #composer = new Composer((gesture) => this.#act(this.#room, gesture));
  /** The id of the open room. */
  #room = "";
  /** The person asked for. Until there is one, the pane's index picks. */
  #user = "";
  /** @type {{ user: string, screen: PersonScreen, overview: Overview } | undefined} */
  #shown;
  #index;
  #refresh;

  /**
   * @param {number} index
   * @param {() => void} refresh Asks for `update` to be called.
   */
  constructor(index, refresh) {
    this.#index = index;
    this.#refresh = refresh;
    this.#who.ariaLabel = "Person";
    this.#who.onchange = () => this.#become(this.#who.value);
    this.#dmsOpen.onchange = () => setDmsOpen(this.#who.value, this.#dmsOpen.checked);
    this.#installed.onchange = () => setInstalled(this.#who.value, this.#installed.checked);
    this.node.onclick = (event) => this.#followMention(event);
    const add = button("add-person", () => this.#askForNewcomer(), "+ Add a person");
    this.node.dataset.pane = String(index);
    this.node.append(
      element(
        "header",
        "",
        this.#who,
        add,
        element("label", "", this.#installed, "Has the app"),
        element("label", "", this.#dmsOpen, "DMs open"),
      ),
      this.#navigation.node,
      this.#people.node,
      this.#stack,
      this.#composer.node,
    );
  }

  /** @param {Overview} overview */
  async update(overview) {
    const { playable } = overview;
    const user = playable.includes(this.#user)
      ? this.#user
      : playable[this.#index % playable.length];
    const screen = await fetchScreen(user);
    this.#showTimelines(user, screen, overview);
    if (playable.join() !== this.#shown?.overview.playable.join()) {
      this.#who.replaceChildren(
        ...playable.map((id) => new Option(nameOf(overview.members, id), id)),
      );
    }
    this.#who.value = user;
    const person = overview.members.find(({ id }) => id === user);
    this.#dmsOpen.checked = person?.dmsOpen ?? false;
    this.#installed.checked = person?.installed ?? false;
    this.#installed.disabled = !overview.userInstalls;
    const room = this.#roomToKeep(screen, overview);
    this.#shown = { user, screen, overview };
    this.#open(room);
  }

  /**
   * @param {string} user
   * @param {PersonScreen} screen
   * @param {Overview} overview
   */
  #showTimelines(user, { rooms }, overview) {
    for (const [id, timeline] of this.#timelines) {
      // The same message looks different to someone else.
      if (user === this.#shown?.user && rooms.some((room) => room.id === id)) continue;
      timeline.node.remove();
      this.#timelines.delete(id);
    }
    for (const room of rooms) {
      let timeline = this.#timelines.get(room.id);
      if (!timeline) {
        timeline = new Timeline((gesture) => this.#act(room.id, gesture));
        this.#timelines.set(room.id, timeline);
        this.#stack.append(timeline.node);
      }
      timeline.node.dataset.timeline = titleOf(room);
      timeline.show(room, overview);
    }
  }

  /**
   * The open room or, if it is gone, the nearest: another person's DMs, or a thread's channel.
   * @param {PersonScreen} screen
   * @param {Overview} overview
   */
  #roomToKeep({ rooms }, { home }) {
    const old = this.#shown?.screen.rooms.find(({ id }) => id === this.#room);
    const dms = rooms.find(({ kind }) => kind === "dms")?.id;
    const wishes = [old?.kind === "dms" ? dms : old?.id, old?.parent, home];
    return wishes.find((wish) => rooms.some(({ id }) => id === wish)) ?? rooms[0].id;
  }

  /** @param {string} id */
  #open(id) {
    const room = this.#shown?.screen.rooms.find((room) => room.id === id);
    if (!this.#shown || !room) return;
    const { user, screen, overview } = this.#shown;
    this.#room = id;
    this.#navigation.show(user, screen.rooms, room);
    for (const [other, timeline] of this.#timelines) timeline.node.inert = other !== id;
    this.#people.show(user, room, overview);
    this.#composer.update(titleOf(room), room.commands, within(overview, room));
  }

  /** @param {MouseEvent} event */
  #followMention(event) {
    if (!this.#shown || !(event.target instanceof HTMLElement)) return;
    const mention = event.target.closest("[data-channel], [data-command], [data-user]");
    if (!(mention instanceof HTMLElement)) return;
    event.preventDefault();
    const { channel, command, user } = mention.dataset;
    if (channel) this.#open(channel);
    if (command) this.#composer.begin(command);
    if (user) this.#people.openMenu(user, nameOf(this.#shown.overview.members, user));
  }

  /**
   * @param {string} room
   * @param {Gesture} gesture
   */
  async #act(room, gesture) {
    if (!this.#shown) return { failed: "the page has not loaded yet" };
    const { user } = this.#shown;
    const runsCommand = gesture.kind === "use" || (gesture.kind === "slash" && !gesture.focused);
    if (runsCommand) this.#timelines.get(room)?.scrollToEnd();
    const outcome = await act(user, room, gesture);
    if (outcome.form) {
      openForm(this.node, outcome.form, (texts) => act(user, room, { kind: "submit", texts }));
    }
    return outcome;
  }

  /** @param {string} user */
  #become(user) {
    this.#user = user;
    this.#refresh();
  }

  #askForNewcomer() {
    openForm(this.node, NEWCOMER, ([name]) =>
      addPerson(name).then(
        (id) => (this.#become(id), {}),
        () => ({ impossible: "That name will not do" }),
      ),
    );
  }
}
