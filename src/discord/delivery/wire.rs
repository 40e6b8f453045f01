//! The JSON around an answer, and the little that is read from Discord's responses.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{MessageFlags, MessageId};

use crate::discord::sender::Body;

/// Discord's numbers for the kinds of answer.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Form = 9,
}

pub fn envelope(kind: Callback, data: Value) -> Value {
    json!({ "type": kind as u8, "data": data })
}

pub fn deferred_update() -> Body {
    json!({ "type": Callback::DeferredUpdate as u8 }).into()
}

pub fn private(mut message: Value) -> Value {
    message["flags"] = MessageFlags::EPHEMERAL.bits().into();
    message
}

#[derive(Deserialize)]
pub struct Id<T> {
    pub id: T,
}

#[derive(Deserialize)]
pub struct Answered {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Id<MessageId>,
}

impl Answered {
    pub fn message(&self) -> MessageId {
        self.resource.message.id
    }
}
