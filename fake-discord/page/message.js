// @ts-check
// One of the bot's messages.

/** @import { Act, Gesture, Message, Overview, Quote, Room } from "./types.js" */
import { renderButton, renderMenu } from "./components.js";
import { button, element } from "./dom.js";
import { renderEmbed, renderFile, shows } from "./embed.js";
import { markdown, nameOf } from "./markdown.js";
import { within } from "./people.js";
import { formatTime } from "./time.js";

/**
 * @param {Message} message
 * @param {Room} room
 * @param {Overview} overview
 * @param {Act} act
 */
export function renderMessage(message, room, overview, act) {
  const { id, command, reply, embeds, attachments } = message;
  const loaded = loadedFor(message, overview);
  const bot = nameOf(overview.members, overview.bot);
  const failure = element("div", "failure");

  /** @param {Gesture} gesture */
  async function tap(gesture) {
    failure.replaceChildren();
    const { failed, impossible } = await act(gesture);
    if (!failed && !impossible) return;
    failure.replaceChildren("This interaction failed", element("small", "", failed ?? impossible));
    failure.scrollIntoView({ block: "nearest" });
  }

  const rows = message.components.map(({ components }) => {
    const controls = components.map((spec) =>
      spec.type === 2
        ? renderButton(spec, (custom_id) => tap({ kind: "click", message: id, custom_id }))
        : renderMenu(spec, within(overview, room), (values) =>
            tap({ kind: "choose", message: id, custom_id: spec.custom_id, values }),
          ),
    );
    return element("div", "row", ...controls);
  });
  const ownFiles = attachments.filter((file) => !embeds.some((embed) => shows(embed, file)));
  const dismiss = button("dismiss", () => tap({ kind: "dismiss", message: id }), "Dismiss message");
  const caller = command && element("b", "", nameOf(overview.members, command.user));
  if (caller) caller.dataset.user = command.user;

  const node = element(
    "article",
    "message",
    reply && renderReply(reply.original, bot, overview),
    command &&
      element("div", "invocation", caller, " used ", element("span", "mention", command.name)),
    element("div", "avatar", [...bot][0]),
    renderHeader(message, bot),
    message.loading && element("div", "thinking", `${bot} is thinking…`),
    message.content && element("div", "content", markdown(message.content, loaded)),
    ...ownFiles.map((file) => renderFile(file, "attached")),
    ...embeds.map((embed) => renderEmbed(embed, attachments, loaded)),
    ...rows,
    failure,
    message.ephemeral && element("div", "only-you", "Only you can see this • ", dismiss),
  );
  node.dataset.id = id;
  node.classList.toggle("ephemeral", message.ephemeral);
  node.classList.toggle("highlighted", message.highlighted);
  return node;
}

/**
 * @param {Message} message
 * @param {string} bot
 */
function renderHeader(message, bot) {
  return element(
    "header",
    "",
    element("b", "", bot),
    element("span", "app", "APP"),
    element("small", "", formatTime(new Date(message.timestamp), "t")),
    message.edited_timestamp && element("small", "", "(edited)"),
  );
}

/**
 * The line above a reply, which quotes the start of the original.
 * @param {Quote | null} original
 * @param {string} bot
 * @param {Overview} overview
 */
function renderReply(original, bot, overview) {
  if (!original) return element("div", "reply", element("i", "", "Original message was deleted"));
  const [line] = original.content.split("\n");
  const text = markdown(line, loadedFor(original, overview)).textContent;
  const quote = text || element("i", "", "(no text)");
  return element("div", "reply", element("span", "", element("b", "", `${bot}: `), quote));
}

/**
 * The overview without the members whom the reader's app cannot name in this message.
 * @param {Quote} message
 * @param {Overview} overview
 * @returns {Overview}
 */
function loadedFor({ rawIds }, overview) {
  return { ...overview, members: overview.members.filter(({ id }) => !rawIds.includes(id)) };
}
