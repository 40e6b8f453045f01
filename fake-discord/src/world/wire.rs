//! The world's things as Discord's JSON.

use serde_json::{Value, json};
use twilight_model::util::Timestamp;

use super::{Act, ActKind, Place, Token, World, unix_millis};
use crate::{Attachment, Message, Row, check::Draft, permissions};

/// Servers and members are all as old as each other.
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

    /// A member without its `user`, if the person is in the server.
    pub fn member_json(&self, server: u64, user: u64) -> Option<Value> {
        let member = self.servers[&server].members.get(&user)?;
        Some(json!({
            "nick": member.nick,
            "roles": [],
            "joined_at": JOINED_AT,
            "deaf": false,
            "mute": false,
            "flags": 0,
            "permissions": self.member_permissions(server, user).to_string(),
        }))
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let room = &self.rooms[&id];
        let (id, kind) = (id.to_string(), room.kind as u8);
        match room.place {
            Place::Dm { user } => {
                json!({ "id": id, "type": kind, "recipients": [self.user_json(user)] })
            }
            Place::Channel { server } => json!({
                "id": id, "type": kind, "guild_id": server.to_string(), "name": room.name,
                "position": 0, "permission_overwrites": [],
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

    /// A server as the REST API gives it.
    pub fn guild_json(&self, id: u64) -> Value {
        let server = &self.servers[&id];
        let everyone = json!({
            "id": id.to_string(), "name": "@everyone", "position": 0, "flags": 0,
            "permissions": permissions::EVERYONE.to_string(),
            "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "mentionable": false,
        });
        json!({
            "id": id.to_string(), "name": server.name, "owner_id": OWNER_ID.to_string(),
            "preferred_locale": server.locale, "roles": [everyone],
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
        body["joined_at"] = json!(JOINED_AT);
        body["large"] = json!(false);
        body["member_count"] = json!(server.members.len());
        body["members"] = json!([self.full_member_json(id, self.bot_id)]);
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

    pub fn message_json(&self, message: &Message) -> Value {
        let mut body = json!({
            "id": message.id.to_string(),
            "channel_id": message.channel_id.to_string(),
            "type": if message.command.is_some() { 20 } else if message.reply_to.is_some() { 19 } else { 0 },
            "author": self.user_json(self.bot_id),
            "content": message.content,
            "timestamp": timestamp(unix_millis(message.id) * 1_000),
            "edited_timestamp": (message.edits > 0).then(|| timestamp(shown_at_micros(message))),
            "flags": message.flags(),
            "tts": false,
            "pinned": false,
            "mention_everyone": message.pings_everyone,
            "mention_roles": [],
            "embeds": message.embeds,
        });
        if let Some(metadata) = &message.interaction {
            body["interaction_metadata"] = Value::clone(metadata);
        }
        if let Some(original) = message.reply_to {
            body["message_reference"] = json!({
                "type": 0, "message_id": original.to_string(), "channel_id": body["channel_id"],
            });
        }
        body["mentions"] = message.mentions.iter().map(|user| self.user_json(*user)).collect();
        body["attachments"] =
            message.attachments.iter().map(|file| self.file_json(message, file)).collect();
        body["components"] = message.rows.iter().map(Row::to_json).collect();
        body
    }

    /// What a message says of the interaction that made it. The tap that opened a form is not kept,
    /// so it gets the form's own id.
    pub(super) fn metadata_json(&self, token: Token) -> Option<Value> {
        let interaction = self.interaction(token)?;
        let server = self.rooms.get(&interaction.channel)?.place.server().unwrap_or_default();
        let tapped = interaction.source.as_ref().map(|source| source.id).or(interaction.original);
        let of_kind = |kind: ActKind| {
            json!({
                "id": token.interaction.to_string(),
                "type": kind as u8,
                "user": self.user_json(interaction.user),
                "authorizing_integration_owners": { "0": server.to_string() },
            })
        };
        let (mut metadata, mut tap) = (of_kind(interaction.kind), of_kind(ActKind::Component));
        tap["interacted_message_id"] = json!(tapped.map(|id| id.to_string()));
        match interaction.kind {
            ActKind::Component => metadata = tap,
            ActKind::Submission if tapped.is_some() => {
                metadata["triggering_interaction_metadata"] = tap
            }
            ActKind::Submission => {
                metadata["triggering_interaction_metadata"] = of_kind(ActKind::Command)
            }
            ActKind::Command | ActKind::Autocomplete => {}
        }
        Some(metadata)
    }

    pub(super) fn interaction_json(&self, act: &Act, token: Token) -> Value {
        let room = &self.rooms[&act.channel];
        let mut body = json!({
            "id": token.interaction.to_string(),
            "application_id": self.bot_id.to_string(),
            "type": act.kind as u8,
            "token": token.to_string(),
            "version": 1,
            "data": act.data,
            "channel_id": act.channel.to_string(),
            "channel": self.channel_json(act.channel),
            "locale": self.people[&act.user].locale,
            "entitlements": [],
            "attachment_size_limit": Draft::MAX_FILE_BYTES,
        });
        if let Some(server) = room.place.server() {
            let (id, locale) = (server.to_string(), &self.servers[&server].locale);
            body["context"] = json!(0);
            body["guild_id"] = json!(id);
            body["guild"] = json!({ "id": id, "locale": locale, "features": [] });
            body["guild_locale"] = json!(locale);
            body["member"] = json!(self.full_member_json(server, act.user));
            body["app_permissions"] = json!(self.bot_permissions(room).to_string());
            body["authorizing_integration_owners"] = json!({ "0": id });
        } else {
            body["context"] = json!(1);
            body["user"] = self.user_json(act.user);
            body["app_permissions"] = json!(permissions::IN_DMS.to_string());
            body["authorizing_integration_owners"] = json!({ "0": "0" });
        }
        if let Some(source) = &act.source {
            body["message"] = self.message_json(source);
        }
        body
    }

    fn full_member_json(&self, server: u64, user: u64) -> Option<Value> {
        let mut member = self.member_json(server, user)?;
        member["user"] = self.user_json(user);
        Some(member)
    }

    fn file_json(&self, message: &Message, file: &Attachment) -> Value {
        let Attachment { id, filename, .. } = file;
        let url = format!(
            "http://{}/attachments/{}/{}/{id}/{filename}",
            self.address, message.channel_id, message.id
        );
        json!({
            "id": id.to_string(),
            "filename": filename,
            "description": file.description,
            "content_type": file.content_type(),
            "size": file.size,
            "width": file.dimensions.map(|(width, _)| width),
            "height": file.dimensions.map(|(_, height)| height),
            "url": url,
            "proxy_url": url,
            "ephemeral": message.ephemeral,
        })
    }
}

fn shown_at_micros(message: &Message) -> u64 {
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    now.saturating_sub(message.shown_at.elapsed()).as_micros() as u64
}

fn timestamp(unix_micros: u64) -> Option<Timestamp> {
    Timestamp::from_micros(unix_micros.try_into().ok()?).ok()
}
