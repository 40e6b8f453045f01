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
    world::{Place, Shared, World},
};

/// How far back a pane can scroll.
const MAX_MESSAGES: usize = 100;

pub(super) async fn overview(State(shared): State<Shared>) -> Result<Json<Value>, StatusCode> {
    let mut world = shared.lock();
    let page = served(&mut world)?;
    let (server, home, playable) = (page.server, page.channel, page.people.clone());
    let server = &world.servers[&server];
    let members = server.members.iter().map(|(id, member)| {
        let person = &world.people[id];
        let name = member.nick.as_ref().unwrap_or(&person.name);
        json!({ "id": id.to_string(), "name": name, "dmsOpen": person.dms_open })
    });
    let channels = (server.rooms.iter().filter(|id| !world.rooms[id].deleted))
        .map(|id| json!({ "id": id.to_string(), "name": world.rooms[id].name }));
    Ok(Json(json!({
        "server": server.name,
        "bot": world.bot_id.to_string(),
        "home": home.to_string(),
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
    let server = served_to(&mut world, user)?.server;
    let dms = world.dm_channel(user);
    let ids = world.servers[&server].rooms.iter().copied().chain([dms]);
    let open: Vec<_> =
        ids.filter_map(|id| Some((id, Client::open(&world, user, id).ok()?))).collect();
    let commands = |in_dms: bool| -> Vec<&Value> {
        let found = open.iter().find(|(id, _)| (*id == dms) == in_dms);
        found.into_iter().flat_map(|(_, client)| client.commands()).collect()
    };
    Ok(Json(json!({
        "rooms": open.iter().map(|(id, _)| room(&world, user, *id)).collect::<Value>(),
        "commands": { "server": commands(false), "dms": commands(true) },
    })))
}

fn room(world: &World, user: u64, id: u64) -> Value {
    let room = &world.rooms[&id];
    let visible = room.timeline.all().filter(|message| message.is_for(user));
    let mut messages: Vec<_> =
        visible.rev().take(MAX_MESSAGES).map(|message| shown(world, user, message)).collect();
    messages.reverse();
    json!({
        "id": id.to_string(),
        "name": room.name,
        "kind": match room.place {
            Place::Channel { .. } => "channel",
            Place::Thread { .. } => "thread",
            Place::Dm { .. } => "dms",
            Place::Chat => "chat",
        },
        "parent": room.place.parent().map(|parent| parent.to_string()),
        "archived": room.archived,
        "locked": room.locked,
        "messages": messages,
    })
}

/// Discord's own JSON, and what its app would work out for this reader.
fn shown(world: &World, user: u64, message: &Message) -> Value {
    let raw_ids = |message: &Message| -> Value {
        world.raw_ids(user, message).iter().map(u64::to_string).collect()
    };
    let mut shown = world.message_json(message);
    shown["revision"] = json!(message.revision);
    shown["ephemeral"] = json!(message.ephemeral);
    shown["loading"] = json!(message.loading);
    shown["highlighted"] = json!(message.pings_everyone || message.mentions.contains(&user));
    shown["pinged"] = json!(message.pings_everyone || message.pings.contains(&user));
    shown["rawIds"] = raw_ids(message);
    if let Some(id) = message.reply_to {
        let original = world.rooms[&message.channel_id].timeline.get(id);
        let quote = original
            .filter(|_| !message.original_deleted)
            .map(|original| json!({ "content": original.content, "rawIds": raw_ids(original) }));
        shown["reply"] = json!({ "original": quote });
    }
    if let Some((user, name)) = &message.command {
        shown["command"] = json!({ "user": user.to_string(), "name": name });
    }
    shown
}
