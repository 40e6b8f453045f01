//! The bodies that start a thread and that change one.

use serde_json::Value;

use super::{length, parse};
use crate::refusal::{Refusal, require};

const MAX_NAME: usize = 100;
const AUTO_ARCHIVE_MINUTES: [u32; 4] = [60, 1_440, 4_320, 10_080];

/// What a body asks of a thread. A change leaves alone the parts that are `None`.
pub(crate) struct ThreadDraft {
    pub name: Option<String>,
    pub kind: Option<u8>,
    pub auto_archive_minutes: Option<u32>,
    pub archived: Option<bool>,
    pub locked: Option<bool>,
}

impl ThreadDraft {
    pub fn parse(body: &Value) -> Result<Self, Refusal> {
        let draft = Self {
            name: parse("name", &body["name"])?,
            kind: parse("type", &body["type"])?,
            auto_archive_minutes: parse("auto_archive_duration", &body["auto_archive_duration"])?,
            archived: parse("archived", &body["archived"])?,
            locked: parse("locked", &body["locked"])?,
        };
        require(
            draft.name.as_deref().is_none_or(|name| (1..=MAX_NAME).contains(&length(name))),
            "name",
            format_args!("must be 1 to {MAX_NAME} long"),
        )?;
        require(
            draft.auto_archive_minutes.is_none_or(|time| AUTO_ARCHIVE_MINUTES.contains(&time)),
            "auto_archive_duration",
            format_args!("must be one of {AUTO_ARCHIVE_MINUTES:?}"),
        )?;
        Ok(draft)
    }
}
