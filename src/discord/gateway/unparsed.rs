//! Events that serenity could not parse. It is stricter than Discord, also about fields that the bot
//! never reads, so these are read again from the few fields that it does.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{ChannelId, GuildId, Interaction};

use super::servers::ServerEvent;
use crate::discord::handlers::Arrival;
use crate::discord::ids;

/// The fields of an interaction that are copied as they are.
const PLAIN_FIELDS: [&str; 11] = [
    "id",
    "application_id",
    "type",
    "token",
    "guild_id",
    "channel_id",
    "app_permissions",
    "locale",
    "guild_locale",
    "context",
    "authorizing_integration_owners",
];

#[derive(Deserialize)]
struct Server {
    id: GuildId,
    unavailable: Option<bool>,
    channels: Option<Vec<ListedChannel>>,
}

#[derive(Deserialize)]
struct ListedChannel {
    id: ChannelId,
    guild_id: Option<GuildId>,
}

pub fn new_session(shard: u32, ready: &Value) -> Option<ServerEvent> {
    let servers = Vec::<Server>::deserialize(&ready["guilds"]).ok()?;
    Some(ServerEvent::NewSession { shard, listed: servers.iter().map(|it| it.id).collect() })
}

pub fn server_created(data: &Value) -> Option<ServerEvent> {
    let Server { id, unavailable, channels } = Server::deserialize(data).ok()?;
    if unavailable == Some(true) {
        return Some(ServerEvent::Unavailable(id));
    }
    Some(ServerEvent::Available(id, channels?.iter().map(|it| ids::from_channel(it.id)).collect()))
}

pub fn arrival(server: &Value) -> Option<Arrival> {
    Some(Arrival {
        server: Deserialize::deserialize(&server["id"]).ok()?,
        system_channel: Deserialize::deserialize(&server["system_channel_id"]).ok()?,
        joined_at: Deserialize::deserialize(&server["joined_at"]).ok()?,
        locale: server["preferred_locale"].as_str().unwrap_or_default().to_owned(),
    })
}

pub fn server_deleted(data: &Value) -> Option<ServerEvent> {
    let Server { id, unavailable, .. } = Server::deserialize(data).ok()?;
    Some(if unavailable == Some(true) {
        ServerEvent::Unavailable(id)
    } else {
        ServerEvent::Removed(id)
    })
}

pub fn channel_deleted(data: &Value) -> Option<ServerEvent> {
    let ListedChannel { id, guild_id } = ListedChannel::deserialize(data).ok()?;
    Some(ServerEvent::ChannelDeleted(guild_id?, ids::from_channel(id)))
}

/// The interaction with only what the bot reads, and blanks for the rest of what serenity requires.
pub fn interaction(event: &Value) -> Option<Interaction> {
    let mut kept = pick(event, &PLAIN_FIELDS);
    (kept["version"], kept["entitlements"]) = (json!(1), json!([]));
    kept["attachment_size_limit"] = json!(0);
    kept["data"] = data(&event["data"]);
    if kept["channel_id"].is_null() {
        kept["channel_id"] = event["channel"]["id"].clone();
    }
    if kept["locale"].is_null() {
        kept["locale"] = json!("");
    }
    let parts: [(&str, Trim); 4] =
        [("user", user), ("member", member), ("channel", channel), ("message", message)];
    for (name, trim) in parts.into_iter().filter(|(name, _)| event[name].is_object()) {
        kept[name] = trim(&event[name]);
    }
    serde_json::from_value(kept).ok()
}

type Trim = fn(&Value) -> Value;

fn data(data: &Value) -> Value {
    let fields = [
        "id",
        "name",
        "type",
        "options",
        "custom_id",
        "component_type",
        "values",
        "components",
        "target_id",
    ];
    let each = |kind: &str, trim: Trim| -> Map<_, _> {
        let all = data["resolved"][kind].as_object().into_iter().flatten();
        all.map(|(id, item)| (id.clone(), trim(item))).collect()
    };
    let mut kept = pick(data, &fields);
    kept["resolved"] = json!({ "users": each("users", user), "members": each("members", member) });
    kept
}

fn user(user: &Value) -> Value {
    pick(user, &["id", "username", "global_name", "bot"])
}

fn member(member: &Value) -> Value {
    json!({
        "user": member.get("user").map(user), "nick": member["nick"],
        "permissions": member["permissions"], "roles": member.get("roles").unwrap_or(&json!([])),
        "deaf": false, "mute": false, "flags": 0,
    })
}

fn channel(channel: &Value) -> Value {
    pick(channel, &["id", "type", "parent_id"])
}

fn message(message: &Value) -> Value {
    let nobody = json!({ "id": "1", "username": "" });
    // Only whether there are any buttons is read.
    let rows = message["components"].as_array().into_iter().flatten();
    let rows: Vec<_> = rows.map(|_| json!({ "type": 1, "components": [] })).collect();
    let owners = message["interaction_metadata"].get("authorizing_integration_owners");
    let metadata = owners.map(|owners| {
        json!({ "id": "1", "type": 2, "user": nobody, "authorizing_integration_owners": owners })
    });
    json!({
        "id": message["id"], "channel_id": message["channel_id"], "flags": message["flags"],
        "content": message["content"].as_str().unwrap_or_default(), "components": rows,
        "author": nobody, "timestamp": "2015-01-01T00:00:00Z", "type": 0,
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [],
        "mention_roles": [], "attachments": [], "embeds": [], "interaction_metadata": metadata,
    })
}

/// Those of the fields that are there and not null.
fn pick(object: &Value, fields: &[&str]) -> Value {
    let present = fields.iter().filter(|&&field| !object[field].is_null());
    Value::Object(present.map(|&field| (field.to_owned(), object[field].clone())).collect())
}
