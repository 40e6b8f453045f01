// @ts-check
// One of the bot's messages.

/** @import { Act, Gesture, Message, Overview } from "./types.js" */
import { renderButton, renderMenu } from "./components.js";
import { button, element } from "./dom.js";
import { renderEmbed, renderFile, shows } from "./embed.js";
import { markdown, nameOf } from "./markdown.js";
import { formatTime } from "./time.js";

/**
 * @param {Message} message
 * @param {Overview} overview
 * @param {Act} act
 */
export function renderMessage(message, overview, act) {
  const { id, command, embeds, attachments } = message;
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
        : renderMenu(spec, overview, (values) =>
            tap({ kind: "choose", message: id, custom_id: spec.custom_id, values }),
          ),
    );
    return element("div", "row", ...controls);
  });
  const ownFiles = attachments.filter((file) => !embeds.some((embed) => shows(embed, file)));
  const dismiss = button("dismiss", () => tap({ kind: "dismiss", message: id }), "Dismiss message");
  const caller = command && element("b", "", nameOf(overview.members, command.user));

  const node = element(
    "article",
    "message",
    command &&
      element("div", "invocation", caller, " used ", element("span", "mention", command.name)),
    element("div", "avatar", [...bot][0]),
    renderHeader(message, bot),
    message.loading && element("div", "thinking", `${bot} is thinking…`),
    message.content && element("div", "content", markdown(message.content, overview)),
    ...ownFiles.map((file) => renderFile(file, "attached")),
    ...embeds.map((embed) => renderEmbed(embed, attachments, overview)),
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
