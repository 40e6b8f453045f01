//! Discord's errors, and which of them are the bot's fault.

use std::{fmt::Display, time::Duration};

use serde_json::{Value, json};

/// An error as Discord words it.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub status: u16,
    code: u32,
    message: &'static str,
    /// The path to the part of the body that was invalid, such as `embeds.0`, and why it was.
    invalid: Option<(String, String)>,
    /// How long until a limit that is shared with others has room again.
    pub shared_limit: Option<Duration>,
    /// A token has expired sooner than it would on Discord, which the bot cannot foresee.
    pub expired_early: bool,
    /// What the bot did wrong, unless this is ordinary life.
    pub breach: Option<String>,
}

impl Refusal {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = Self::new(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_ROLE: Self = Self::new(404, 10011, "Unknown Role");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_OLD_EDITS: Self =
        Self::new(429, 30046, "Maximum number of edits to messages older than 1 hour reached.");
    pub const DMS_TOO_FAST: Self =
        Self::new(400, 40003, "You are opening direct messages too fast.");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ALREADY_ACKNOWLEDGED: Self =
        Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const TOO_MANY_FOLLOW_UPS: Self =
        Self::new(400, 40094, "This interaction has hit the maximum number of follow up messages");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const DMS_CLOSED: Self = Self::new(403, 50007, "Cannot send messages to this user");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const WRONG_CHANNEL_TYPE: Self =
        Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const INVALID_RECIPIENT: Self = Self::new(400, 50033, "Invalid Recipient(s)");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body contains invalid JSON.");
    pub const ENTRY_POINT_REMOVED: Self = Self::new(
        400,
        50240,
        "You cannot remove this app's Entry Point command in a bulk update operation.",
    );
    pub const NO_MUTUAL_GUILDS: Self =
        Self::new(403, 50278, "Cannot send messages to this user due to having no mutual guilds");
    pub const THREAD_EXISTS: Self =
        Self::new(400, 160_004, "A thread has already been created for this message");
    pub const THREAD_LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self {
            status,
            code,
            message,
            invalid: None,
            shared_limit: None,
            expired_early: false,
            breach: None,
        }
    }

    /// A 401 for a token that is `age` old.
    pub fn expired_token(age: Duration) -> Self {
        let expired_early = age < crate::settings::TOKEN_LIFE;
        Self { expired_early, ..Self::new(401, 50027, "Invalid Webhook Token") }
    }

    /// A 429 of scope `shared`, which the bot cannot foresee.
    pub fn shared_limit(retry_after: Duration) -> Self {
        Self { shared_limit: Some(retry_after), ..Self::new(429, 0, "") }
    }

    /// "Invalid Form Body", which is a breach.
    pub fn invalid(field: &'static str, why: impl Display) -> Self {
        Self {
            invalid: Some((field.to_owned(), why.to_string())),
            ..Self::new(400, 50035, "Invalid Form Body").blame(format!("invalid {field}: {why}"))
        }
    }

    /// Says more exactly which part of the body was invalid.
    pub fn at(self, path: impl Display) -> Self {
        Self { invalid: self.invalid.map(|(_, why)| (path.to_string(), why)), ..self }
    }

    /// Puts the invalid part inside another.
    pub fn inside(self, outer: impl Display) -> Self {
        Self { invalid: self.invalid.map(|(path, why)| (format!("{outer}.{path}"), why)), ..self }
    }

    /// Makes this the bot's fault.
    pub fn blame(self, why: impl Into<String>) -> Self {
        Self { breach: Some(why.into()), ..self }
    }

    /// Makes this ordinary life after all, if the bot could not have known better.
    pub fn excuse_if(self, excused: bool) -> Self {
        Self { breach: self.breach.filter(|_| !excused), ..self }
    }

    /// Whether both have the same error code.
    pub fn is(&self, other: &Self) -> bool {
        self.code == other.code
    }

    pub fn body(&self) -> Value {
        let mut body = json!({ "message": self.message, "code": self.code });
        if let Some((path, why)) = &self.invalid {
            path.split('.').fold(&mut body["errors"], |node, key| &mut node[key])["_errors"] =
                json!([{ "code": "BASE_TYPE_INVALID", "message": why }]);
        }
        body
    }
}

/// Refuses `field` as invalid unless the rule holds.
pub(crate) fn require(holds: bool, field: &'static str, why: impl Display) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid(field, why)) }
}
