// @ts-check
// One person's phone: who they are, the channel, their DMs and the composer.

/** @import { Gesture, Overview, PersonScreen, Tab } from "./types.js" */
import { act, addPerson, fetchScreen, setDmsOpen } from "./api.js";
import { Composer } from "./composer.js";
import { button, element } from "./dom.js";
import { openForm } from "./form.js";
import { nameOf } from "./markdown.js";
import { Timeline } from "./timeline.js";

/** @type {Tab[]} */
const TABS = ["channel", "dms"];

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
  #tabs = { channel: this.#makeTab("channel"), dms: this.#makeTab("dms") };
  #composer = new Composer((gesture) => this.#act(this.#tab, gesture));
  /** @type {Tab} */
  #tab = "channel";
  /** The person asked for. Until there is one, the pane's index picks. */
  #user = "";
  /** @type {{ user: string, screen: PersonScreen, overview: Overview } | undefined} */
  #shown;
  /** @type {Map<string, bigint>} The newest message that each person has seen in each tab. */
  #read = new Map();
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
    const add = button("add-person", () => this.#askForNewcomer(), "+ Add a person");
    const { channel, dms } = this.#tabs;
    this.node.dataset.pane = String(index);
    this.node.append(
      element("header", "", this.#who, add, element("label", "", this.#dmsOpen, "DMs open")),
      element("nav", "", channel.button, dms.button),
      element("div", "timelines", channel.timeline.node, dms.timeline.node),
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
    for (const tab of TABS) {
      // The same message looks different to someone else.
      if (user !== this.#shown?.user) this.#tabs[tab].timeline.show([], overview);
      this.#tabs[tab].timeline.show(screen[tab].messages, overview);
    }
    if (playable.join() !== this.#shown?.overview.playable.join()) {
      this.#who.replaceChildren(
        ...playable.map((id) => new Option(nameOf(overview.members, id), id)),
      );
    }
    this.#who.value = user;
    this.#dmsOpen.checked = overview.members.some(({ id, dmsOpen }) => id === user && dmsOpen);
    this.#shown = { user, screen, overview };
    this.#paintTabs();
  }

  /** @param {Tab} tab */
  #makeTab(tab) {
    const timeline = new Timeline((gesture) => this.#act(tab, gesture));
    const node = button("", () => ((this.#tab = tab), this.#paintTabs()));
    node.dataset.tab = timeline.node.dataset.timeline = tab;
    return { button: node, timeline };
  }

  #paintTabs() {
    if (!this.#shown) return;
    const { user, screen, overview } = this.#shown;
    const names = { channel: `#${screen.channel.name}`, dms: "DMs" };
    for (const tab of TABS) {
      const { button, timeline } = this.#tabs[tab];
      const [{ messages }, key] = [screen[tab], `${user} ${tab}`];
      if (tab === this.#tab) this.#read.set(key, BigInt(messages.at(-1)?.id ?? 0));
      const unread = messages.filter(({ id }) => BigInt(id) > (this.#read.get(key) ?? 0n));
      const alerts = unread.filter(({ pinged }) => pinged || tab === "dms").length;
      const marker = element(
        "span",
        alerts ? "unread alert" : "unread",
        alerts > 0 && String(alerts),
      );
      button.replaceChildren(names[tab], unread.length ? marker : "");
      button.ariaCurrent = String(tab === this.#tab);
      timeline.node.inert = tab !== this.#tab;
    }
    this.#composer.update(names[this.#tab], screen[this.#tab].commands, overview);
  }

  /**
   * @param {Tab} tab
   * @param {Gesture} gesture
   */
  async #act(tab, gesture) {
    if (!this.#shown) return { failed: "the page has not loaded yet" };
    const [user, channel] = [this.#shown.user, this.#shown.screen[tab].id];
    if (gesture.kind === "slash" && !gesture.focused) this.#tabs[tab].timeline.scrollToEnd();
    const outcome = await act(user, channel, gesture);
    if (outcome.form) {
      openForm(this.node, outcome.form, (texts) => act(user, channel, { kind: "submit", texts }));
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
