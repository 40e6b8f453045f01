//! People and the bot joining and leaving servers.

use std::time::SystemTime;

use serde_json::json;

use super::{World, directory::Member};

impl World {
    pub fn join(&mut self, server: u64, user: u64) {
        if !self.servers[&server].members.contains_key(&user) {
            self.server_mut(server).members.insert(user, Member::default());
            let has_bot = self.servers[&server].has_bot;
            let person = self.person_mut(user);
            person.servers.push(server);
            person.has_met_bot |= has_bot;
            self.anything_changed.send_replace(());
        }
    }

    pub fn leave(&mut self, server: u64, user: u64) {
        self.server_mut(server).members.remove(&user);
        self.person_mut(user).servers.retain(|other| *other != server);
    }

    pub fn add_bot(&mut self, id: u64) {
        let server = self.server_mut(id);
        (server.has_bot, server.in_outage) = (true, false);
        server.bot_added_at = Some(SystemTime::now());
        for member in server.members.keys().copied().collect::<Vec<_>>() {
            self.person_mut(member).has_met_bot = true;
        }
        self.join(id, self.bot_id);
        self.announce_server(id, true);
        self.anything_changed.send_replace(());
    }

    pub fn shares_server_with_bot(&self, user: u64) -> bool {
        self.people[&user].servers.iter().any(|server| self.servers[server].has_bot)
    }

    /// Tells the bot of a server that it has just `joined`, or else that is back from an outage.
    pub fn announce_server(&mut self, id: u64, joined: bool) {
        self.sessions.dispatch_guild_event(id, "GUILD_CREATE", &self.guild_create_json(id, joined));
    }

    /// Tells the bot that a server is gone: for now if `outage`, else for good.
    pub fn announce_loss(&mut self, id: u64, outage: bool) {
        let mut event = json!({ "id": id.to_string() });
        if outage {
            event["unavailable"] = true.into();
        }
        self.sessions.dispatch_guild_event(id, "GUILD_DELETE", &event);
    }
}
