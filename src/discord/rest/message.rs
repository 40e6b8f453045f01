//! The JSON of a message and of an answer, and the little that is read from Discord's responses.

use serde::{Deserialize, Serialize};
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateAutocompleteResponse,
    CreateEmbed, CreateModal, InteractionId, MessageFlags, MessageId,
};

use super::Body;

/// Discord's numbers for the kinds of answer.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

/// One form for a post, a follow-up, an edit and an answer, where serenity has a builder for each.
/// An edit keeps what is left out.
#[derive(Default, Serialize)]
pub struct MessageBody {
    #[serde(flatten)]
    pub contents: Option<Contents>,
    #[serde(flatten)]
    pub controls: Option<Controls>,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    pub flags: MessageFlags,
    #[serde(flatten)]
    pub nonce: Option<Nonce>,
}

#[derive(Serialize)]
pub struct Contents {
    pub content: String,
    pub embeds: Vec<CreateEmbed>,
    pub attachments: Vec<CreateAttachment>,
}

#[derive(Serialize)]
pub struct Controls {
    pub components: Vec<CreateActionRow>,
    pub allowed_mentions: CreateAllowedMentions,
}

#[derive(Serialize)]
pub struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl MessageBody {
    pub fn ephemeral(self, ephemeral: bool) -> Self {
        Self { flags: if ephemeral { MessageFlags::EPHEMERAL } else { self.flags }, ..self }
    }

    /// A silent message makes no sound and no banner on anyone's device.
    pub fn silent(mut self, silent: bool) -> Self {
        self.flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, silent);
        self
    }

    /// Discord makes one message of all the posts with the same nonce.
    pub fn nonce(self, nonce: String) -> Self {
        Self { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }

    pub fn body(self) -> Body {
        let json = Body::json(&self);
        self.attach(json)
    }

    pub fn answer(self, kind: Callback) -> Body {
        let json = envelope(kind, Some(&self));
        self.attach(json)
    }

    fn attach(self, body: Body) -> Body {
        Body { file: self.contents.and_then(|mut contents| contents.attachments.pop()), ..body }
    }
}

pub fn deferred_update() -> Body {
    envelope(Callback::DeferredUpdate, None::<()>)
}

pub fn form(form: CreateModal) -> Body {
    envelope(Callback::Form, Some(form))
}

pub fn suggestions(choices: CreateAutocompleteResponse) -> Body {
    envelope(Callback::Suggestions, Some(choices))
}

fn envelope<T: Serialize>(kind: Callback, data: Option<T>) -> Body {
    #[derive(Serialize)]
    struct Envelope<T> {
        r#type: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        data: Option<T>,
    }
    Body::json(&Envelope { r#type: kind as u8, data })
}

#[derive(Deserialize)]
pub struct Id<T> {
    pub id: T,
}

/// A message that has been fetched. It may be anyone's, so only what identifies the bot's own is read.
#[derive(Deserialize)]
pub struct Fetched {
    pub id: MessageId,
    #[serde(default)]
    flags: MessageFlags,
    interaction_metadata: Option<Id<InteractionId>>,
    #[serde(default)]
    components: Vec<Component>,
    #[serde(default)]
    content: String,
    #[serde(default)]
    author: Author,
}

/// A row, or something in one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Default, Deserialize)]
struct Author {
    #[serde(default)]
    bot: bool,
}

impl Fetched {
    pub fn is_ephemeral(&self) -> bool {
        self.flags.contains(MessageFlags::EPHEMERAL)
    }

    pub fn has_buttons(&self) -> bool {
        !self.components.is_empty()
    }

    pub fn control_ids(&self) -> impl Iterator<Item = &str> {
        let in_rows = self.components.iter().flat_map(|row| &row.components);
        in_rows.filter_map(|component| component.custom_id.as_deref())
    }

    pub fn says(&self, text: &str) -> bool {
        self.content.contains(text)
    }

    pub fn is_from_a_bot(&self) -> bool {
        self.author.bot
    }

    /// The interaction whose token posted it.
    pub fn interaction(&self) -> Option<InteractionId> {
        self.interaction_metadata.as_ref().map(|metadata| metadata.id)
    }
}

/// A message that a post or an answer has made.
#[derive(Clone, Copy, Deserialize)]
pub struct Posted {
    pub id: MessageId,
    #[serde(default)]
    flags: MessageFlags,
}

impl Posted {
    /// Outside, Discord may make a message ephemeral that was meant for everyone.
    pub fn is_ephemeral(self) -> bool {
        self.flags.contains(MessageFlags::EPHEMERAL)
    }
}

#[derive(Deserialize)]
pub struct Answered {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Posted,
}

impl Answered {
    pub fn message(&self) -> Posted {
        self.resource.message
    }
}
