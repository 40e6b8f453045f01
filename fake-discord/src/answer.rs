//! What a person gets back for a command, a tap or a form.

use serde::{Deserialize, Serialize};

use crate::{Message, world::Owners};

/// The first thing that the bot showed in return.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A new message.
    Message(Message),
    /// The message that was tapped, as it is now.
    Update(Message),
    Form(Form),
    /// An acknowledgement, and nothing to see.
    Silent,
}

impl Answer {
    /// The new or updated message. Panics if there is none.
    #[track_caller]
    pub fn message(&self) -> &Message {
        match self {
            Self::Message(message) | Self::Update(message) => message,
            other => panic!("expected a message, but the answer was {other:?}"),
        }
    }

    /// The form. Panics if there is none.
    #[track_caller]
    pub fn form(&self) -> &Form {
        match self {
            Self::Form(form) => form,
            other => panic!("expected a form, but the answer was {other:?}"),
        }
    }

    /// The message's content, the form's title, or nothing.
    pub fn text(&self) -> &str {
        match self {
            Self::Message(message) | Self::Update(message) => &message.content,
            Self::Form(form) => &form.title,
            Self::Silent => "",
        }
    }

    /// Whether this is an ephemeral message or a form. An ordinary message in a DM is neither.
    pub fn is_private(&self) -> bool {
        match self {
            Self::Message(message) | Self::Update(message) => message.ephemeral,
            Self::Form(_) => true,
            Self::Silent => false,
        }
    }
}

/// Why a person got nothing back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unanswered {
    #[error("the bot is not connected for this channel")]
    Offline,
    #[error("the bot did not acknowledge in time")]
    NotAcknowledged,
    #[error("the bot deferred and then showed nothing")]
    StillThinking,
    #[error("commands cannot be used in an archived thread")]
    Archived,
}

/// A form (a modal) on one person's screen.
#[derive(Clone, Debug, Serialize)]
pub struct Form {
    pub custom_id: String,
    pub title: String,
    pub fields: Vec<Field>,
    #[serde(skip)]
    pub(crate) user_id: u64,
    #[serde(skip)]
    pub(crate) channel_id: u64,
    /// The message whose component opened the form.
    #[serde(skip)]
    pub(crate) source: Option<std::sync::Arc<Message>>,
    /// Those of the interaction that opened the form.
    #[serde(skip)]
    pub(crate) owners: Owners,
}

/// A form's text field.
#[derive(Clone, Debug, Serialize)]
pub struct Field {
    pub custom_id: String,
    pub label: String,
    pub placeholder: Option<String>,
    /// The text that the field opens with.
    pub value: Option<String>,
    pub required: bool,
    pub multiline: bool,
    pub min_length: usize,
    pub max_length: usize,
}

/// One suggestion of an autocomplete. A numeric value is given as its digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    pub value: String,
}
