// @ts-check
// The JSON that the server sends and takes. Only the type checker reads this file.

/**
 * @typedef {{ id: string, name: string }} Named
 *
 * @typedef {Named & { dmsOpen: boolean, installed: boolean }} Person
 *
 * @typedef {object} Overview
 * @property {string} server
 * @property {string} bot The bot's id.
 * @property {string} home The id of the channel in which the panes start.
 * @property {boolean} online
 * @property {boolean} userInstalls Whether people can install the app.
 * @property {Person[]} members Everyone whom a pane can come across.
 * @property {string[]} playable The ids of those whom a pane can be.
 * @property {Named[]} channels
 * @property {Named[]} roles
 * @property {string[]} breaches
 *
 * @typedef {object} Room
 * @property {string} id
 * @property {string} name
 * @property {"channel" | "thread" | "dms" | "chat"} kind
 * @property {string | null} server Its server's name, unless the page opens on that server.
 * @property {boolean} hasBot
 * @property {string[]} people The ids of those who can be picked here.
 * @property {Option[]} commands The slash commands and user commands that are offered here.
 * @property {string | null} parent The id of a thread's channel.
 * @property {boolean} archived
 * @property {boolean} locked
 * @property {Message[]} messages
 *
 * @typedef {{ rooms: Room[] }} PersonScreen
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {number} revision
 * @property {string} content
 * @property {string} timestamp
 * @property {string | null} edited_timestamp
 * @property {Attachment[]} attachments
 * @property {Embed[]} embeds
 * @property {{ components: (Button | Menu)[] }[]} components
 * @property {boolean} ephemeral
 * @property {boolean} loading
 * @property {boolean} highlighted It mentions the reader.
 * @property {boolean} pinged It notified the reader.
 * @property {string[]} rawIds The mentioned users whom the reader's app has not loaded.
 * @property {{ user: string, name: string }} [command]
 * @property {{ original: Quote | null }} [reply] With no original if that counts as deleted.
 *
 * @typedef {Pick<Message, "content" | "rawIds">} Quote
 *
 * @typedef {object} Attachment
 * @property {string} filename
 * @property {string} url
 * @property {number} size
 * @property {string | null} description
 * @property {number | null} width
 * @property {number | null} height
 *
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [description]
 * @property {number} [color]
 * @property {string} [timestamp]
 * @property {{ name: string }} [author]
 * @property {{ text: string }} [footer]
 * @property {{ url: string }} [image]
 * @property {{ url: string }} [thumbnail]
 * @property {{ name: string, value: string, inline: boolean }[]} [fields]
 */

/**
 * @typedef {object} Button
 * @property {2} type
 * @property {number} style
 * @property {boolean} disabled
 * @property {string} [label]
 * @property {{ name: string }} [emoji]
 * @property {string} [custom_id]
 * @property {string} [url]
 *
 * @typedef {object} Menu
 * @property {3 | 5 | 8} type Text, users or channels.
 * @property {string} custom_id
 * @property {boolean} disabled
 * @property {number} min_values
 * @property {number} max_values
 * @property {string} [placeholder]
 * @property {MenuOption[]} [options]
 *
 * @typedef {object} MenuOption
 * @property {string} label
 * @property {string} value
 * @property {string} [description]
 * @property {{ name: string }} [emoji]
 * @property {boolean} [default]
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {string | null} placeholder
 * @property {string | null} value
 * @property {boolean} required
 * @property {boolean} multiline
 * @property {number} min_length
 * @property {number} max_length
 *
 * @typedef {{ title: string, fields: Field[] }} Form
 */

/**
 * @typedef {object} Option A command, a subcommand or an option, as registered.
 * @property {number} type
 * @property {string} name
 * @property {string} description
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {{ name: string }[]} [choices]
 * @property {Option[]} [options]
 *
 * @typedef {{ name: string, value: string }} Choice
 *
 * @typedef {{ kind: "slash", command: string, options: [string, string][], focused?: string }
 *   | { kind: "use", command: string, target: string }
 *   | { kind: "click", message: string, custom_id: string }
 *   | { kind: "choose", message: string, custom_id: string, values: string[] }
 *   | { kind: "submit", texts: string[] }
 *   | { kind: "dismiss", message: string }
 *   | { kind: "archive" }} Gesture
 *
 * @typedef {object} Outcome
 * @property {Form} [form]
 * @property {Choice[]} [choices]
 * @property {string} [impossible] Why Discord's app would not have sent it.
 * @property {string} [failed] Why the bot gave no answer.
 *
 * @typedef {(gesture: Gesture) => Promise<Outcome>} Act
 */

export {};
