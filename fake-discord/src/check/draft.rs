//! The body of a new message or of an edit.

use axum::body::Bytes;
use serde_json::Value;
use twilight_validate::message as validate;

use super::{
    components, embeds, first_repeat, id, length, mentions::Allowed, parse, plain, rejected,
};
use crate::{
    Embed, Row,
    message::flags,
    refusal::{Refusal, require},
};

const MAX_NONCE: usize = 25;
const SETTABLE_FLAGS: u64 =
    flags::SUPPRESS_EMBEDS | flags::EPHEMERAL | flags::SUPPRESS_NOTIFICATIONS;

/// The part `files[index]` of a multipart body.
pub(crate) struct Upload {
    pub index: u64,
    pub filename: String,
    pub bytes: Bytes,
}

/// An entry of `attachments`: an upload's index, or the id of a file to keep.
pub(crate) struct Listed {
    pub id: u64,
    pub filename: Option<String>,
    pub description: Option<String>,
}

/// The message that a new one replies to.
pub(crate) struct Reference {
    pub message_id: u64,
    pub must_exist: bool,
}

/// What a body asks for. An edit leaves alone the parts that are `None`.
pub(crate) struct Draft {
    pub content: Option<String>,
    pub embeds: Option<Vec<Embed>>,
    pub rows: Option<Vec<Row>>,
    pub listed: Option<Vec<Listed>>,
    pub uploads: Vec<Upload>,
    pub allowed_mentions: Option<Allowed>,
    pub flags: u64,
    pub nonce: Option<String>,
    pub enforce_nonce: bool,
    pub reference: Option<Reference>,
}

impl Draft {
    pub const MAX_FILES: usize = 10;
    pub const MAX_FILE_BYTES: usize = 10 * 1024 * 1024;

    pub fn parse(body: &Value, uploads: Vec<Upload>) -> Result<Self, Refusal> {
        require(body.is_object(), "body", "must be an object")?;
        check_uploads(&uploads)?;
        let flags = parse::<Option<u64>>("flags", &body["flags"])?.unwrap_or(0);
        require(flags & !SETTABLE_FLAGS == 0, "flags", format_args!("{flags} cannot be set"))?;
        let nonce = Some(&body["nonce"]).filter(|nonce| !nonce.is_null()).map(plain);
        require(
            nonce.as_deref().map_or(0, length) <= MAX_NONCE,
            "nonce",
            format_args!("must be {MAX_NONCE} or fewer in length"),
        )?;
        Ok(Self {
            content: part(body, "content", content)?,
            embeds: part(body, "embeds", embeds::embeds)?,
            rows: part(body, "components", components::rows)?,
            listed: part(body, "attachments", listed)?,
            uploads,
            allowed_mentions: Allowed::parse(&body["allowed_mentions"])?,
            flags,
            nonce,
            enforce_nonce: body["enforce_nonce"] == true,
            reference: id(&body["message_reference"]["message_id"]).map(|message_id| Reference {
                message_id,
                must_exist: body["message_reference"]["fail_if_not_exists"] != false,
            }),
        })
    }

    pub fn has_flag(&self, flag: u64) -> bool {
        self.flags & flag != 0
    }

    pub fn has_embeds(&self) -> bool {
        self.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty())
    }
}

/// Reads a part that may be left out, and that `null` empties.
fn part<T: Default>(
    body: &Value,
    field: &str,
    read: fn(&Value) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    body.get(field)
        .map(|value| if value.is_null() { Ok(T::default()) } else { read(value) })
        .transpose()
}

fn content(value: &Value) -> Result<String, Refusal> {
    let content: String = parse("content", value)?;
    validate::content(&content).map_err(rejected("content"))?;
    Ok(content.trim().to_owned())
}

fn listed(value: &Value) -> Result<Vec<Listed>, Refusal> {
    let entries = parse::<Vec<Value>>("attachments", value)?;
    let listed = entries.iter().map(listed_file).collect::<Result<Vec<_>, _>>()?;
    let repeat = first_repeat(listed.iter().map(|entry| entry.id));
    require(repeat.is_none(), "attachments", "an id is listed twice")?;
    Ok(listed)
}

fn listed_file(entry: &Value) -> Result<Listed, Refusal> {
    let listed = Listed {
        id: id(&entry["id"])
            .ok_or_else(|| Refusal::invalid("attachments", "an entry has no id"))?,
        filename: parse("attachments", &entry["filename"])?,
        description: parse("attachments", &entry["description"])?,
    };
    if let Some(filename) = &listed.filename {
        validate::attachment_filename(filename).map_err(rejected("attachments"))?;
    }
    if let Some(description) = &listed.description {
        validate::attachment_description(description).map_err(rejected("attachments"))?;
    }
    Ok(listed)
}

fn check_uploads(uploads: &[Upload]) -> Result<(), Refusal> {
    let repeat = first_repeat(uploads.iter().map(|upload| upload.index));
    require(repeat.is_none(), "files", "two files have the same index")?;
    uploads.iter().try_for_each(|Upload { filename, bytes, .. }| {
        if bytes.len() > Draft::MAX_FILE_BYTES {
            return Err(Refusal::TOO_LARGE.blame(format!("{filename} has {} bytes", bytes.len())));
        }
        validate::attachment_filename(filename).map_err(rejected("files"))
    })
}
