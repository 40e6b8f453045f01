//! Discord's errors, and which of them are the bot's fault.

use std::fmt::Display;

use serde_json::{Value, json};

/// An error as Discord words it.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub status: u16,
    code: u32,
    message: &'static str,
    /// The part of the body that was invalid, and why.
    invalid: Option<(&'static str, String)>,
    /// What the bot did wrong, unless this is ordinary life.
    pub breach: Option<String>,
}

impl Refusal {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_OLD_EDITS: Self =
        Self::new(429, 30046, "Maximum number of edits to messages older than 1 hour reached.");
    pub const DMS_TOO_FAST: Self =
        Self::new(400, 40003, "You are opening direct messages too fast.");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ALREADY_ACKNOWLEDGED: Self =
        Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const DMS_CLOSED: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const EXPIRED_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const INVALID_RECIPIENT: Self = Self::new(400, 50033, "Invalid Recipient(s)");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body contains invalid JSON.");
    pub const NO_MUTUAL_GUILDS: Self =
        Self::new(403, 50278, "Cannot send messages to this user due to having no mutual guilds");
    pub const THREAD_LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message, invalid: None, breach: None }
    }

    /// "Invalid Form Body", which is a breach.
    pub fn invalid(field: &'static str, why: impl Display) -> Self {
        Self {
            invalid: Some((field, why.to_string())),
            ..Self::new(400, 50035, "Invalid Form Body").blame(format!("invalid {field}: {why}"))
        }
    }

    /// Makes this the bot's fault.
    pub fn blame(self, why: impl Into<String>) -> Self {
        Self { breach: Some(why.into()), ..self }
    }

    /// Makes this ordinary life after all, if the bot could not have known better.
    pub fn excuse_if(self, excused: bool) -> Self {
        Self { breach: self.breach.filter(|_| !excused), ..self }
    }

    pub fn body(&self) -> Value {
        let mut body = json!({ "message": self.message, "code": self.code });
        if let Some((field, why)) = &self.invalid {
            body["errors"][field]["_errors"] =
                json!([{ "code": "BASE_TYPE_INVALID", "message": why }]);
        }
        body
    }
}

/// Refuses `field` as invalid unless the rule holds.
pub(crate) fn require(holds: bool, field: &'static str, why: impl Display) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(field, why)) }
}
