//! What the page shows, as the JSON that `page/types.js` describes.

use std::collections::BTreeSet;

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
    let rooms: BTreeSet<u64> = playable.iter().flat_map(|user| places(&world, *user)).collect();
    let met = rooms.iter().flat_map(|room| world.people_in(*room));
    let people: BTreeSet<u64> = met.chain(playable.iter().copied()).chain([world.bot_id]).collect();
    let members = people.iter().map(|id| {
        let person = &world.people[id];
        let nick = server.members.get(id).and_then(|member| member.nick.as_ref());
        json!({
            "id": id.to_string(), "name": nick.unwrap_or(&person.name),
            "dmsOpen": person.dms_open, "installed": person.installed,
        })
    });
    let channels = (rooms.iter().filter(|id| world.rooms[id].place.server().is_some()))
        .map(|id| json!({ "id": id.to_string(), "name": world.rooms[id].name }));
    let roles =
        server.roles.iter().map(|(id, role)| json!({ "id": id.to_string(), "name": role.name }));
    Ok(Json(json!({
        "server": server.name,
        "bot": world.bot_id.to_string(),
        "home": home.to_string(),
        "userInstalls": world.settings.user_installs,
        "online": world.sessions.all_live(),
        "members": members.collect::<Value>(),
        "playable": playable.iter().map(u64::to_string).collect::<Value>(),
        "channels": channels.collect::<Value>(),
        "roles": roles.collect::<Value>(),
        "breaches": world.breaches,
    })))
}

pub(super) async fn screen(
    State(shared): State<Shared>,
    Path(user): Path<u64>,
) -> Result<Json<Value>, StatusCode> {
    let mut world = shared.lock();
    let home = served_to(&mut world, user)?.server;
    world.dm_channel(user);
    let mut places = places(&world, user);
    places.sort_by_key(|id| world.rooms[id].place.server() != Some(home));
    let rooms = places.into_iter().map(|id| room(&world, user, id, home));
    Ok(Json(json!({ "rooms": rooms.collect::<Value>() })))
}

/// The channels, threads, chats and DMs that a person can open.
fn places(world: &World, user: u64) -> Vec<u64> {
    let person = &world.people[&user];
    let in_servers = person.servers.iter().flat_map(|server| &world.servers[server].rooms);
    let all = in_servers.chain(&person.chats).chain(&person.dm_channel).copied();
    all.filter(|id| !world.rooms[id].deleted && world.is_in(user, *id)).collect()
}

fn room(world: &World, user: u64, id: u64, home: u64) -> Value {
    let room = &world.rooms[&id];
    let server = room.place.server();
    let others = room.recipients.iter().filter(|other| **other != user);
    let others: Vec<_> = others.map(|other| &*world.people[other].name).collect();
    let client = Client::open(world, user, id);
    let visible = room.timeline.all().filter(|message| message.is_for(user));
    let mut messages: Vec<_> =
        visible.rev().take(MAX_MESSAGES).map(|message| shown(world, user, message)).collect();
    messages.reverse();
    json!({
        "id": id.to_string(),
        "name": if room.place == Place::Chat { others.join(", ") } else { room.name.clone() },
        "server": server.filter(|id| *id != home).map(|id| &world.servers[&id].name),
        "hasBot": server.map_or(room.place != Place::Chat, |id| world.servers[&id].has_bot),
        "people": world.people_in(id).iter().map(u64::to_string).collect::<Value>(),
        "commands": client.iter().flat_map(Client::commands).collect::<Vec<_>>(),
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
