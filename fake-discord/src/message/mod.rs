//! A message as people see it.

mod attachment;
mod component;

use std::{fmt, sync::Arc, time::Instant};

use serde_json::Value;

pub use attachment::Attachment;
pub use component::{Button, Menu, MenuKind, MenuOption, Row};

use crate::{Embed, check::Mentioned, world::Owners};

/// The bits of a message's `flags`.
pub(crate) mod flags {
    pub const SUPPRESS_EMBEDS: u64 = 1 << 2;
    pub const EPHEMERAL: u64 = 1 << 6;
    pub const LOADING: u64 = 1 << 7;
    pub const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;
}

/// One version of one of the bot's messages. It does not change when the message does.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel_id: u64,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    pub ephemeral: bool,
    /// Sent with notifications suppressed, so that it pinged nobody.
    pub silent: bool,
    /// The "is thinking…" placeholder of a deferred answer.
    pub loading: bool,
    /// Whom the message notified by a mention when it was created.
    pub pings: Vec<u64>,
    pub pings_everyone: bool,
    /// Whom this version highlights, notified or not.
    pub mentions: Vec<u64>,
    /// The message that the header above this one points to. A follow-up replies to its token's
    /// original, and a new message that answers a tap replies to the message that was tapped.
    pub reply_to: Option<u64>,
    /// The header reads "Original message was deleted": that message is gone, or is ephemeral.
    pub original_deleted: bool,
    pub edits: u32,
    /// When this version appeared.
    pub shown_at: Instant,
    /// The only person who sees an ephemeral message.
    pub(crate) owner: Option<u64>,
    /// Who ran which command to get this message.
    pub(crate) command: Option<(u64, String)>,
    /// The `interaction_metadata` of an answer or a follow-up.
    pub(crate) interaction: Option<Arc<Value>>,
    /// The installations that allowed the interaction which made this message.
    pub(crate) owners: Option<Owners>,
    /// The place of this version among all changes to its channel.
    pub(crate) revision: u64,
}

impl Message {
    pub(crate) fn blank(id: u64, channel_id: u64) -> Self {
        Self {
            id,
            channel_id,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            attachments: Vec::new(),
            ephemeral: false,
            silent: false,
            loading: false,
            pings: Vec::new(),
            pings_everyone: false,
            mentions: Vec::new(),
            reply_to: None,
            original_deleted: false,
            edits: 0,
            shown_at: Instant::now(),
            owner: None,
            command: None,
            interaction: None,
            owners: None,
            revision: 0,
        }
    }

    /// Every button, in reading order.
    pub fn buttons(&self) -> Vec<Button> {
        self.rows.iter().flat_map(Row::buttons).cloned().collect()
    }

    /// The first button with exactly this label or, if it has no label, this emoji.
    pub fn button(&self, label: &str) -> Option<Button> {
        self.rows.iter().flat_map(Row::buttons).find(|button| button.name() == label).cloned()
    }

    /// Whether it has that button, and not disabled.
    pub fn can_press(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| !button.disabled)
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.button(label).is_some()
    }

    /// Every menu, from the top.
    pub fn menus(&self) -> Vec<Menu> {
        self.rows.iter().filter_map(Row::menu).cloned().collect()
    }

    /// The content and all the text of the embeds, a piece to a line.
    pub fn all_text(&self) -> String {
        let mut pieces = vec![&self.content];
        for embed in &self.embeds {
            pieces.extend(embed.author.as_ref().map(|author| &author.name));
            pieces.extend(&embed.title);
            pieces.extend(&embed.description);
            pieces.extend(embed.fields.iter().flat_map(|field| [&field.name, &field.value]));
            pieces.extend(embed.footer.as_ref().map(|footer| &footer.text));
        }
        let pieces = pieces.into_iter().map(String::as_str).filter(|piece| !piece.is_empty());
        pieces.collect::<Vec<_>>().join("\n")
    }

    /// Those who are mentioned, but whose names do not come with the message: `allowed_mentions`
    /// left them out, they are not in the channel, or the mention is in an embed. An app that has not
    /// loaded them shows a raw id. [`User::raw_ids`](crate::User::raw_ids) answers for one reader.
    pub fn unresolved_mentions(&self) -> Vec<u64> {
        let mut users = Mentioned::find(&self.all_text(), None).users;
        users.retain(|user| !self.named_users().any(|named| named == *user));
        users
    }

    /// Those whose names come with the message.
    pub(crate) fn named_users(&self) -> impl Iterator<Item = u64> {
        self.mentions.iter().copied().chain(self.command.as_ref().map(|(user, _)| *user))
    }

    pub(crate) fn is_for(&self, user_id: u64) -> bool {
        self.owner.is_none_or(|owner| owner == user_id)
    }

    pub(crate) fn flags(&self) -> u64 {
        (u64::from(self.ephemeral) * flags::EPHEMERAL)
            | (u64::from(self.loading) * flags::LOADING)
            | (u64::from(self.silent) * flags::SUPPRESS_NOTIFICATIONS)
    }
}

/// The message as it would read in a transcript.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audience = if self.ephemeral { "ephemeral" } else { "message" };
        writeln!(f, "--- {audience} {}, edited {} times", self.id, self.edits)?;
        if self.original_deleted {
            writeln!(f, "(original message was deleted)")?;
        }
        writeln!(f, "{}", if self.loading { "(thinking)".into() } else { self.all_text() })?;
        for attachment in &self.attachments {
            writeln!(f, "(file {})", attachment.filename)?;
        }
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
