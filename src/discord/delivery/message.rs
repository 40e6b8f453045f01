//! A page as the body of a message, within Discord's limit on text.

use serenity::all::{CreateAllowedMentions, CreateEmbed};

use crate::discord::ids;
use crate::discord::pages::Page;
use crate::discord::rest::message::{Contents, Controls, MessageBody};

const MESSAGE_LIMIT: usize = 2000;
const EMBED_LIMIT: usize = 4096;

/// Every field is sent, so that an edit leaves nothing of what was there.
pub fn message(Page { mut text, appendix, file, rows, pings }: Page) -> MessageBody {
    let mut embeds = Vec::new();
    match appendix {
        Some(more) if length(&text) + length(&more) < MESSAGE_LIMIT => text += &format!("\n{more}"),
        Some(more) => embeds.push(CreateEmbed::new().description(within(more, EMBED_LIMIT))),
        None => {}
    }
    let contents = Contents {
        content: within(text, MESSAGE_LIMIT),
        embeds,
        attachments: file.into_iter().collect(),
    };
    MessageBody {
        contents: Some(contents),
        ..only_buttons(Page { rows, pings, ..Page::default() })
    }
}

/// An edit that changes a message's buttons, and keeps its text and picture.
pub fn only_buttons(page: Page) -> MessageBody {
    let allowed_mentions =
        CreateAllowedMentions::new().users(page.pings.into_iter().map(ids::user));
    let controls = Controls { components: page.rows, allowed_mentions };
    MessageBody { controls: Some(controls), ..MessageBody::default() }
}

/// Whole lines are dropped from the end. Pages put what matters most first.
fn within(mut text: String, limit: usize) -> String {
    while length(&text) > limit {
        text.truncate(text.rfind('\n').unwrap_or(text.floor_char_boundary(limit)));
    }
    text
}

/// In UTF-16 units, the stricter reading of Discord's "characters".
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
