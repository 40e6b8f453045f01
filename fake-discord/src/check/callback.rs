//! The body that acknowledges an interaction.

use serde_json::{Value, json};

use super::{Draft, Upload, form::BlankForm, length, parse, plain};
use crate::{
    Choice,
    message::flags,
    refusal::{Refusal, require},
};

const MAX_CHOICES: usize = 25;
const MAX_CHOICE_TEXT: usize = 100;

pub(crate) enum Callback {
    Message(Draft),
    DeferredMessage { ephemeral: bool },
    DeferredUpdate,
    Update(Draft),
    Choices(Vec<Choice>),
    Form(BlankForm),
}

impl Callback {
    pub fn parse(body: &Value, uploads: Vec<Upload>) -> Result<Self, Refusal> {
        let nothing = json!({});
        let data = body.get("data").filter(|data| !data.is_null()).unwrap_or(&nothing);
        let callback = match parse::<u8>("type", &body["type"])? {
            4 => Draft::parse(data, uploads).map(Self::Message),
            5 => Draft::parse(data, uploads)
                .map(|draft| Self::DeferredMessage { ephemeral: draft.has_flag(flags::EPHEMERAL) }),
            6 => Ok(Self::DeferredUpdate),
            7 => Draft::parse(data, uploads).map(Self::Update),
            8 => choices(&data["choices"]).map(Self::Choices),
            9 => BlankForm::parse(data).map(Self::Form),
            other => {
                return Err(Refusal::invalid("type", format!("{other} is not a callback type")));
            }
        };
        callback.map_err(|refusal| refusal.inside("data"))
    }

    /// Discord's number for this type of callback.
    pub fn number(&self) -> u8 {
        match self {
            Self::Message(_) => 4,
            Self::DeferredMessage { .. } => 5,
            Self::DeferredUpdate => 6,
            Self::Update(_) => 7,
            Self::Choices(_) => 8,
            Self::Form(_) => 9,
        }
    }

    pub fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Message(draft) | Self::Update(draft) => Some(draft),
            _ => None,
        }
    }
}

fn choices(value: &Value) -> Result<Vec<Choice>, Refusal> {
    let choices: Vec<Value> = parse("choices", value)?;
    let few = choices.len() <= MAX_CHOICES;
    require(few, "choices", format_args!("must be {MAX_CHOICES} or fewer in length"))?;
    choices.iter().map(choice).collect()
}

fn choice(choice: &Value) -> Result<Choice, Refusal> {
    let value = &choice["value"];
    require(value.is_string() || value.is_number(), "choices", "a value is a string or a number")?;
    let choice = Choice { name: parse("choices", &choice["name"])?, value: plain(value) };
    let fits = (1..=MAX_CHOICE_TEXT).contains(&length(&choice.name))
        && length(&choice.value) <= MAX_CHOICE_TEXT;
    require(fits, "choices", format_args!("{choice:?} is empty or too long"))?;
    Ok(choice)
}
