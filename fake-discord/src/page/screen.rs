//! What the page shows, as the JSON that `page/types.js` describes.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde_json::{Value, json};

use super::{served, served_to};
use crate::{
    Message,
    client::Client,
    world::{Shared, World},
};

/// How far back a pane can scroll.
const MAX_MESSAGES: usize = 100;

pub(super) async fn overview(State(shared): State<Shared>) -> Result<Json<Value>, StatusCode> {
    let mut world = shared.lock();
    let page = served(&mut world)?;
    let (server, playable) = (page.server, page.people.clone());
    let server = &world.servers[&server];
    let members = server.members.iter().map(|(id, member)| {
        let person = &world.people[id];
        let name = member.nick.as_ref().unwrap_or(&person.name);
        json!({ "id": id.to_string(), "name": name, "dmsOpen": person.dms_open })
    });
    let channels =
        server.rooms.iter().map(|id| json!({ "id": id.to_string(), "name": world.rooms[id].name }));
    Ok(Json(json!({
        "server": server.name,
        "bot": world.bot_id.to_string(),
        "online": world.sessions.all_live(),
        "members": members.collect::<Value>(),
        "playable": playable.iter().map(u64::to_string).collect::<Value>(),
        "channels": channels.collect::<Value>(),
        "breaches": world.breaches,
    })))
}

pub(super) async fn screen(
    State(shared): State<Shared>,
    Path(user): Path<u64>,
) -> Result<Json<Value>, StatusCode> {
    let mut world = shared.lock();
    let channel = served_to(&mut world, user)?.channel;
    let dms = world.dm_channel(user);
    Ok(Json(json!({ "channel": view(&world, user, channel), "dms": view(&world, user, dms) })))
}

fn view(world: &World, user: u64, channel: u64) -> Value {
    let (mut messages, mut commands) = (Vec::new(), Vec::new());
    if let Ok(client) = Client::open(world, user, channel) {
        let visible = world.rooms[&channel].timeline.all().filter(|message| message.is_for(user));
        messages
            .extend(visible.rev().take(MAX_MESSAGES).map(|message| shown(world, user, message)));
        messages.reverse();
        commands.extend(client.commands());
    }
    json!({ "id": channel.to_string(), "name": world.rooms[&channel].name, "messages": messages, "commands": commands })
}

/// Discord's own JSON, and what its app would work out for this reader.
fn shown(world: &World, user: u64, message: &Message) -> Value {
    let mut shown = world.message_json(message);
    shown["revision"] = json!(message.revision);
    shown["ephemeral"] = json!(message.ephemeral);
    shown["loading"] = json!(message.loading);
    shown["highlighted"] = json!(message.pings_everyone || message.mentions.contains(&user));
    shown["pinged"] = json!(message.pings_everyone || message.pings.contains(&user));
    if let Some((user, name)) = &message.command {
        shown["command"] = json!({ "user": user.to_string(), "name": name });
    }
    shown
}
