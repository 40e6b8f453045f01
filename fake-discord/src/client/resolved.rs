//! The users, channels and roles that an interaction names, sent along with it in full.

use serde_json::Value;

use super::{Client, Impossible};

/// An interaction's `resolved`, filled as mentions are read.
#[derive(Default)]
pub(super) struct Resolved(Value);

impl Resolved {
    /// Reads `<@id>`, a bare id, or `@Name` for someone in this place, and returns the id.
    pub fn user(&mut self, client: &Client, text: &str) -> Result<String, Impossible> {
        let world = client.world;
        let by_name = || {
            let name = text.trim_start_matches('@');
            let mut people = world.people_in(client.channel).into_iter();
            people.find(|id| world.people[id].name.eq_ignore_ascii_case(name))
        };
        let id = (mentioned(text, "<@").filter(|id| world.people.contains_key(id)))
            .or_else(by_name)
            .ok_or_else(|| format!("{text:?} is not a user"))?;
        let key = id.to_string();
        self.0["users"][&key] = world.user_json(id);
        let member = |server| world.member_json(server, id, Some(client.channel));
        if let Some(member) = client.server.and_then(member) {
            self.0["members"][&key] = member;
        }
        Ok(key)
    }

    /// Reads `<#id>`, a bare id, or `#name`, and returns the id.
    pub fn channel(&mut self, client: &Client, text: &str) -> Result<String, Impossible> {
        let world = client.world;
        let server = client.server.ok_or("a DM has no channels to pick")?;
        let named = |id: &u64| {
            let room = &world.rooms[id];
            !room.deleted
                && world.is_in(client.user, *id)
                && (mentioned(text, "<#") == Some(*id) || room.name == text.trim_start_matches('#'))
        };
        let id = (world.servers[&server].rooms.iter().copied().find(named))
            .ok_or_else(|| format!("{text:?} is not a channel of this server"))?;
        let key = id.to_string();
        self.0["channels"][&key] = world.partial_channel_json(id);
        self.0["channels"][&key]["permissions"] =
            world.permissions_in(&world.rooms[&id], client.user).to_string().into();
        Ok(key)
    }

    /// Reads `<@&id>`, a bare id, or `@Name`, and returns the id.
    pub fn role(&mut self, client: &Client, text: &str) -> Result<String, Impossible> {
        let server = client.world.guild_json(client.server.ok_or("a DM has no roles to pick")?);
        let id = mentioned(text, "<@&").map(|id| id.to_string());
        let is_named = |role: &&Value| {
            let name = role["name"].as_str().unwrap_or_default();
            role["id"].as_str() == id.as_deref()
                || name.trim_start_matches('@') == text.trim_start_matches('@')
        };
        let role = (server["roles"].as_array().into_iter().flatten().find(is_named))
            .ok_or_else(|| format!("{text:?} is not a role of this server"))?;
        let key = role["id"].as_str().unwrap_or_default();
        self.0["roles"][key] = role.clone();
        Ok(key.to_owned())
    }

    pub fn add_to(self, data: &mut Value) {
        if !self.0.is_null() {
            data["resolved"] = self.0;
        }
    }
}

fn mentioned(text: &str, opening: &str) -> Option<u64> {
    text.strip_prefix(opening).and_then(|rest| rest.strip_suffix('>')).unwrap_or(text).parse().ok()
}
