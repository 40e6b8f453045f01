//! People, servers and channels as JSON.

use serde_json::{Value, json};

use super::timestamp;
use crate::world::{ChannelKind, Place, Room, Subject, World};

/// When every member but the bot joined.
const JOINED_AT: &str = "2020-01-01T00:00:00.000000+00:00";
/// A user who owns every server and takes no part.
const OWNER_ID: u64 = 100_000_000_000_000_000;

impl World {
    pub fn user_json(&self, id: u64) -> Value {
        let person = &self.people[&id];
        let mut user = json!({
            "id": id.to_string(),
            "username": person.name.to_lowercase().replace(' ', "_"),
            "global_name": person.name,
            "discriminator": "0",
            "avatar": null,
            "bot": person.bot,
        });
        for (field, value) in &person.extra_fields {
            user[field] = value.clone();
        }
        user
    }

    /// A member without its `user`, if the person is in the server. With a channel, as in an
    /// interaction, its `permissions` are those in that channel.
    pub fn member_json(&self, server: u64, user: u64, channel: Option<u64>) -> Option<Value> {
        let member = self.servers[&server].members.get(&user)?;
        let permissions = match channel {
            Some(channel) => self.permissions_in(&self.rooms[&channel], user),
            None => self.member_permissions(server, user),
        };
        Some(json!({
            "nick": member.nick,
            "roles": member.roles.iter().map(u64::to_string).collect::<Value>(),
            "joined_at": if user == self.bot_id { self.bot_joined_json(server) } else { json!(JOINED_AT) },
            "deaf": false,
            "mute": false,
            "flags": 0,
            "permissions": permissions.to_string(),
        }))
    }

    pub fn full_member_json(&self, server: u64, user: u64, channel: Option<u64>) -> Option<Value> {
        let mut member = self.member_json(server, user, channel)?;
        member["user"] = self.user_json(user);
        Some(member)
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let room = &self.rooms[&id];
        let (id, kind) = (id.to_string(), room.kind as u8);
        match room.place {
            Place::Dm { user } => {
                json!({ "id": id, "type": kind, "recipients": [self.user_json(user)] })
            }
            // Discord may leave out the `recipients` of a chat, so a bot cannot rely on them.
            Place::Chat if room.kind == ChannelKind::Dm => json!({ "id": id, "type": kind }),
            Place::Chat => json!({ "id": id, "type": kind, "name": null, "icon": null }),
            Place::Channel { server } => json!({
                "id": id, "type": kind, "guild_id": server.to_string(), "name": room.name,
                "position": 0, "permission_overwrites": self.overwrites_json(room),
            }),
            Place::Thread { server, parent } => json!({
                "id": id, "type": kind, "guild_id": server.to_string(), "name": room.name,
                "parent_id": parent.to_string(),
                "owner_id": if room.started_by_bot { self.bot_id } else { OWNER_ID }.to_string(),
                "thread_metadata": {
                    "archived": room.archived, "locked": room.locked,
                    "auto_archive_duration": room.auto_archive_minutes,
                    "archive_timestamp": JOINED_AT,
                },
            }),
        }
    }

    /// A channel as an interaction names it, which is without its overwrites.
    pub fn partial_channel_json(&self, id: u64) -> Value {
        let mut channel = self.channel_json(id);
        if let Some(fields) = channel.as_object_mut() {
            fields.remove("permission_overwrites");
        }
        channel
    }

    /// A server's channels without its threads, whether or not the bot may view them.
    pub fn channels_json(&self, server: u64) -> Value {
        let listed = |id: &&u64| !self.rooms[id].deleted && !self.rooms[id].is_thread();
        self.servers[&server].rooms.iter().filter(listed).map(|id| self.channel_json(*id)).collect()
    }

    /// A server as the REST API gives it.
    pub fn guild_json(&self, id: u64) -> Value {
        let server = &self.servers[&id];
        let others = server.roles.iter().map(|(id, role)| (*id, &*role.name, role.permissions));
        let roles = std::iter::once((id, "@everyone", server.everyone)).chain(others).enumerate();
        let roles = roles.map(|(position, (id, name, permissions))| {
            json!({
                "id": id.to_string(), "name": name, "position": position, "flags": 0,
                "permissions": permissions.to_string(),
                "color": 0, "colors": { "primary_color": 0 },
                "hoist": false, "managed": false, "mentionable": false,
            })
        });
        let system_channel = server.system_channel.filter(|id| !self.rooms[id].deleted);
        json!({
            "id": id.to_string(), "name": server.name, "owner_id": OWNER_ID.to_string(),
            "preferred_locale": server.locale, "roles": roles.collect::<Value>(),
            "system_channel_id": system_channel.map(|id| id.to_string()),
            "afk_timeout": 300, "verification_level": 0, "default_message_notifications": 1,
            "explicit_content_filter": 0, "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "premium_progress_bar_enabled": false,
            "emojis": [], "stickers": [], "features": [],
        })
    }

    /// A server as the gateway gives it. One that the bot has just `joined` has no `unavailable`.
    pub fn guild_create_json(&self, id: u64, joined: bool) -> Value {
        let server = &self.servers[&id];
        let active = |room: &&u64| !self.rooms[room].deleted && !self.rooms[room].archived;
        let (threads, channels): (Vec<u64>, Vec<u64>) =
            server.rooms.iter().filter(active).partition(|room| self.rooms[room].is_thread());
        let mut body = self.guild_json(id);
        if !joined {
            body["unavailable"] = json!(false);
        }
        body["joined_at"] = self.bot_joined_json(id);
        body["large"] = json!(false);
        body["member_count"] = json!(server.members.len());
        body["members"] = json!([self.full_member_json(id, self.bot_id, None)]);
        for (field, rooms) in [("channels", channels), ("threads", threads)] {
            body[field] = rooms.into_iter().map(|room| self.channel_json(room)).collect();
        }
        for field in [
            "voice_states",
            "presences",
            "stage_instances",
            "guild_scheduled_events",
            "soundboard_sounds",
        ] {
            body[field] = json!([]);
        }
        body
    }

    fn bot_joined_json(&self, server: u64) -> Value {
        json!(self.servers[&server].bot_added_at.and_then(timestamp))
    }

    fn overwrites_json(&self, room: &Room) -> Value {
        let overwrites = self.overwrites(room).into_iter().map(|(subject, overwrite)| {
            let (id, kind) = match subject {
                Subject::Role(id) => (id, 0),
                Subject::Member(id) => (id, 1),
            };
            json!({
                "id": id.to_string(), "type": kind,
                "allow": overwrite.allow.to_string(), "deny": overwrite.deny.to_string(),
            })
        });
        overwrites.collect()
    }
}
