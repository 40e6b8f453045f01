//! Whom and what a text mentions, and whom `allowed_mentions` lets through.

use serde_json::Value;

use super::{id, list};
use crate::refusal::{Refusal, require};

const FIELD: &str = "allowed_mentions";
const MAX_IDS: usize = 100;

pub(crate) struct Allowed {
    everyone: bool,
    all_users: bool,
    users: Vec<u64>,
}

impl Allowed {
    pub(super) fn parse(value: &Value) -> Result<Option<Self>, Refusal> {
        if value.is_null() {
            return Ok(None);
        }
        require(value.is_object(), FIELD, "must be an object")?;
        let kinds = list(&value["parse"]);
        let known = |kind| ["users", "roles", "everyone"].iter().any(|known| kind == known);
        require(
            kinds.iter().all(|kind: &Value| known(kind)),
            FIELD,
            "parse names an unknown kind",
        )?;
        let parses = |kind: &str| kinds.iter().any(|listed| listed == kind);
        for kind in ["users", "roles"] {
            let ids = list(&value[kind]);
            require(ids.len() <= MAX_IDS, FIELD, format_args!("more than {MAX_IDS} {kind}"))?;
            require(ids.iter().all(|one| id(one).is_some()), FIELD, "an id is not a snowflake")?;
            let exclusive = ids.is_empty() || !parses(kind);
            require(
                exclusive,
                FIELD,
                format_args!("parse:[{kind}] and {kind} are mutually exclusive"),
            )?;
        }
        Ok(Some(Self {
            everyone: parses("everyone"),
            all_users: parses("users"),
            users: list(&value["users"]).iter().filter_map(id).collect(),
        }))
    }
}

/// The mentions in a text that count.
pub(crate) struct Mentioned {
    pub users: Vec<u64>,
    pub everyone: bool,
}

impl Mentioned {
    /// With no `allowed_mentions`, every mention counts.
    pub fn find(content: &str, allowed: Option<&Allowed>) -> Self {
        let mut users = Vec::new();
        for user in content.split("<@").skip(1).filter_map(leading_id) {
            let let_through =
                allowed.is_none_or(|allowed| allowed.all_users || allowed.users.contains(&user));
            if let_through && !users.contains(&user) {
                users.push(user);
            }
        }
        let everyone = content.contains("@everyone") || content.contains("@here");
        Self { users, everyone: everyone && allowed.is_none_or(|allowed| allowed.everyone) }
    }
}

/// The path and the id of each `</poll new:123>` in a text, unless a backslash escapes it.
pub(crate) fn command_mentions(text: &str) -> impl Iterator<Item = (&str, u64)> {
    let starts = text.match_indices("</").filter(|(at, _)| !text[..*at].ends_with('\\'));
    starts.filter_map(|(at, opening)| {
        let (path, id) = text[at + opening.len()..].split_once('>')?.0.split_once(':')?;
        Some((path, id.parse().ok()?)).filter(|_| !path.contains(['<', '\n']))
    })
}

fn leading_id(text: &str) -> Option<u64> {
    text.split_once('>')?.0.trim_start_matches('!').parse().ok()
}
