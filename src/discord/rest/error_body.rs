//! The JSON of Discord's errors, and the codes in it that the bot acts on.

use serde::Deserialize;
use serde_json::Value;

pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_SERVER: u32 = 10004;
pub const UNKNOWN_MEMBER: u32 = 10007;
pub const UNKNOWN_WEBHOOK: u32 = 10015;
pub const UNKNOWN_INTERACTION: u32 = 10062;
pub const TOO_MANY_OLD_EDITS: u32 = 30046;
pub const OPENING_DMS_TOO_FAST: u32 = 40003;
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
pub const TOO_MANY_FOLLOW_UPS: u32 = 40094;
pub const MISSING_ACCESS: u32 = 50001;
pub const CANNOT_DM: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
pub const THREAD_ARCHIVED: u32 = 50083;
pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
pub const NO_SERVER_IN_COMMON: u32 = 50278;
pub const THREAD_EXISTS: u32 = 160004;
pub const THREAD_LOCKED: u32 = 160005;

/// How many of a malformed request's fields are named.
const MOST_FIELDS: usize = 3;

/// The body of an error that comes from Discord's API, and not from a proxy in front of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    message: String,
    errors: Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl ErrorBody {
    pub fn details(&self) -> String {
        let mut fields = Vec::new();
        name_fields(&self.errors, "", &mut fields);
        fields.truncate(MOST_FIELDS);
        let fields: String = fields.iter().map(|field| format!("; {field}")).collect();
        format!(", code {}: {}{fields}", self.code, self.message)
    }
}

/// Discord nests `errors` as the request was nested, with a list called `_errors` at each bad field.
fn name_fields(errors: &Value, path: &str, fields: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let message = inner[0]["message"].as_str().unwrap_or_default();
            fields.push(format!("{}: {message}", path.trim_start_matches('.')));
        } else {
            name_fields(inner, &format!("{path}.{key}"), fields);
        }
    }
}
