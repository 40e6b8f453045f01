// @ts-check
// Embeds and attached files.

/** @import { Attachment, Embed, Overview } from "./types.js" */
import { element, link } from "./dom.js";
import { markdown } from "./markdown.js";
import { formatTime } from "./time.js";

/** The boxes into which Discord shrinks a picture, before the pane's own width has its say. */
const BOXES = { attached: [550, 350], image: [400, 300], thumbnail: [80, 80] };

/**
 * A picture whose size is known before it loads, so that nothing jumps. Other files get a card.
 * @param {Attachment} file
 * @param {keyof typeof BOXES} place
 */
export function renderFile(file, place) {
  if (!file.width || !file.height) {
    const size = element("small", "", `${(file.size / 1024).toFixed(2)} KB`);
    return element("div", "file", link("", file.url, file.filename), size);
  }
  const [maxWidth, maxHeight] = BOXES[place];
  const scale = Math.min(1, maxWidth / file.width, maxHeight / file.height);
  const picture = Object.assign(new Image(file.width * scale, file.height * scale), {
    src: file.url,
    alt: file.description ?? file.filename,
  });
  const badge = file.description && element("span", "alt", "ALT");
  const frame = link(`picture ${place}`, file.url, picture, badge);
  frame.title = picture.alt;
  return frame;
}

/**
 * Whether an embed shows this file, which is then not shown again on its own.
 * @param {Embed} embed
 * @param {Attachment} file
 */
export function shows(embed, file) {
  return [embed.image?.url, embed.thumbnail?.url].includes(`attachment://${file.filename}`);
}

/**
 * @param {Embed} embed
 * @param {Attachment[]} files
 * @param {Overview} overview
 */
export function renderEmbed(embed, files, overview) {
  /** @type {(className: string, source?: string) => HTMLElement | undefined} */
  const text = (className, source) =>
    source ? element("div", className, markdown(source, overview)) : undefined;
  /** @param {"image" | "thumbnail"} place */
  const picture = (place) => {
    const url = embed[place]?.url;
    const file = files.find((file) => url === `attachment://${file.filename}`);
    return file ? renderFile(file, place) : url && link("", url, url);
  };
  const fields = (embed.fields ?? []).map(({ name, value, inline }) =>
    element("div", inline ? "field inline" : "field", text("name", name), text("", value)),
  );
  const when = embed.timestamp && formatTime(new Date(embed.timestamp), "s");
  const footer = [embed.footer?.text, when].filter(Boolean).join(" • ");
  const node = element(
    "div",
    "embed",
    picture("thumbnail"),
    embed.author && element("div", "name", embed.author.name),
    text("title", embed.title),
    text("", embed.description),
    fields.length > 0 && element("div", "fields", ...fields),
    picture("image"),
    footer && element("small", "", footer),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}
