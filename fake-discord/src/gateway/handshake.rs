//! Starting a session, and resuming one.

use serde_json::{Value, json};

use super::{
    Close,
    link::Link,
    op,
    sessions::{Session, Shard},
};
use crate::world::{BOT_TOKEN, World};

const MAX_SERVERS_PER_SHARD: usize = 2_500;
const GUILDS_INTENT: u64 = 1;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub(super) fn identify(world: &mut World, link: &Link, data: &Value) -> Result<(), Close> {
    world.stats.identifies += 1;
    authenticate(data)?;
    let intents = data["intents"].as_u64().ok_or(Close::INVALID_INTENTS)?;
    if intents & PRIVILEGED_INTENTS != 0 {
        return Err(Close::DISALLOWED_INTENTS);
    }
    let shard = shard(&data["shard"]).ok_or(Close::INVALID_SHARD)?;
    let servers: Vec<u64> = (world.servers.iter())
        .filter(|(id, server)| server.has_bot && shard.serves(Some(**id)))
        .map(|(id, _)| *id)
        .collect();
    if servers.len() > MAX_SERVERS_PER_SHARD {
        return Err(Close::SHARDING_REQUIRED);
    }
    if !world.identifies.spend() {
        return Err(Close::NO_IDENTIFIES_LEFT);
    }
    if world.sessions.is_invalidating() {
        link.send_op(op::INVALID_SESSION, false.into());
        return Ok(());
    }

    let (unlisted, listed): (Vec<_>, Vec<_>) = (servers.into_iter())
        .partition(|id| std::mem::take(&mut world.server_mut(*id).omitted_from_ready));
    let mut session = Session::new(shard, intents & GUILDS_INTENT != 0, link.clone());
    let stubs: Vec<_> =
        listed.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
    let ready = json!({
        "v": 10,
        "user": world.user_json(world.bot_id),
        "guilds": stubs,
        "session_id": session.id,
        "resume_gateway_url": super::url(world),
        "shard": [shard.index, shard.count],
        "application": { "id": world.bot_id.to_string(), "flags": 0 },
    });
    session.dispatch("READY", &ready);
    if session.hears_of_guilds {
        for (servers, joined) in [(unlisted, true), (listed, false)] {
            for id in servers.into_iter().filter(|id| !world.servers[id].in_outage) {
                session.dispatch("GUILD_CREATE", &world.guild_create_json(id, joined));
            }
        }
    }
    world.sessions.add(session);
    world.limits.forgive_open_windows();
    world.announce_status();
    Ok(())
}

pub(super) fn resume(world: &mut World, link: &Link, data: &Value) -> Result<(), Close> {
    authenticate(data)?;
    let seen = data["seq"].as_u64().ok_or(Close::INVALID_SEQUENCE)?;
    let resumed = match data["session_id"].as_str().and_then(|id| world.sessions.find(id)) {
        Some(session) => session.resume(link.clone(), seen)?,
        None => false,
    };
    if resumed {
        world.stats.resumes += 1;
        world.announce_status();
    } else {
        link.send_op(op::INVALID_SESSION, false.into());
    }
    Ok(())
}

/// The shard that an identify or a resume is for, if that can be told.
pub(super) fn shard_meant(world: &mut World, op: u64, data: &Value) -> Option<u64> {
    if op == op::IDENTIFY {
        Some(shard(&data["shard"])?.index)
    } else {
        Some(world.sessions.find(data["session_id"].as_str()?)?.shard.index)
    }
}

fn authenticate(data: &Value) -> Result<(), Close> {
    let token = data["token"].as_str().unwrap_or_default();
    if token.strip_prefix("Bot ").unwrap_or(token) == BOT_TOKEN {
        Ok(())
    } else {
        Err(Close::AUTHENTICATION_FAILED)
    }
}

fn shard(value: &Value) -> Option<Shard> {
    if value.is_null() {
        return Some(Shard { index: 0, count: 1 });
    }
    let (index, count) = (value[0].as_u64()?, value[1].as_u64()?);
    (index < count).then_some(Shard { index, count })
}
