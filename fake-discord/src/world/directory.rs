//! People, servers and channels.

use std::{collections::BTreeMap, time::Duration};

use serde_json::json;

use super::{World, timeline::Timeline};

const DEFAULT_LOCALE: &str = "en-US";

pub(crate) struct Person {
    pub name: String,
    pub bot: bool,
    pub locale: String,
    pub dms_open: bool,
    pub dm_channel: Option<u64>,
    pub servers: Vec<u64>,
    pub last_acknowledgement: Option<Duration>,
}

impl Person {
    pub fn new(name: &str, bot: bool) -> Self {
        Self {
            name: name.to_owned(),
            bot,
            locale: DEFAULT_LOCALE.to_owned(),
            dms_open: !bot,
            dm_channel: None,
            servers: Vec::new(),
            last_acknowledgement: None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Member {
    pub nick: Option<String>,
    pub granted: u64,
}

pub(crate) struct Server {
    pub name: String,
    pub locale: String,
    pub members: BTreeMap<u64, Member>,
    pub rooms: Vec<u64>,
    pub has_bot: bool,
    /// Its admins have overridden the permissions that commands ask for.
    pub shows_every_command: bool,
}

/// Where a channel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Text { server: u64 },
    Thread { server: u64, parent: u64 },
    Dm { user: u64 },
}

impl Place {
    pub fn server(self) -> Option<u64> {
        match self {
            Self::Text { server } | Self::Thread { server, .. } => Some(server),
            Self::Dm { .. } => None,
        }
    }
}

/// A channel, a thread or a DM. A deleted one stays, marked, for the handles that still name it.
pub(crate) struct Room {
    pub name: String,
    pub place: Place,
    /// The permissions taken from the bot here.
    pub denied: u64,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub timeline: Timeline,
}

impl World {
    pub fn add_person(&mut self, name: &str, bot: bool) -> u64 {
        let id = self.ids.next();
        self.people.insert(id, Person::new(name, bot));
        id
    }

    pub fn add_server(&mut self, name: &str) -> u64 {
        let id = self.ids.next_server();
        let server = Server {
            name: name.to_owned(),
            locale: DEFAULT_LOCALE.to_owned(),
            members: BTreeMap::new(),
            rooms: Vec::new(),
            has_bot: true,
            shows_every_command: false,
        };
        self.servers.insert(id, server);
        self.join(id, self.bot_id);
        self.announce_server(id);
        id
    }

    pub fn add_room(&mut self, name: &str, place: Place) -> u64 {
        let id = self.ids.next();
        let room = Room {
            name: name.to_owned(),
            place,
            denied: 0,
            archived: false,
            locked: false,
            deleted: false,
            timeline: Timeline::new(self.settings.keep_files, self.anything_changed.clone()),
        };
        self.rooms.insert(id, room);
        if let Some(server) = place.server() {
            self.server_mut(server).rooms.push(id);
        }
        id
    }

    /// Deletes a channel with its threads and their messages.
    pub fn delete_room(&mut self, id: u64) {
        let place = self.rooms[&id].place;
        let mut doomed =
            place.server().map_or_else(|| vec![id], |server| self.servers[&server].rooms.clone());
        doomed.retain(|other| {
            *other == id
                || matches!(self.rooms[other].place, Place::Thread { parent, .. } if parent == id)
        });
        for id in doomed {
            let room = self.room_mut(id);
            room.deleted = true;
            room.timeline.clear();
        }
        if let Some(server) = place.server().filter(|server| self.servers[server].has_bot) {
            let event = if matches!(place, Place::Thread { .. }) {
                "THREAD_DELETE"
            } else {
                "CHANNEL_DELETE"
            };
            self.sessions.dispatch_guild_event(server, event, &self.channel_json(id));
        }
    }

    pub fn join(&mut self, server: u64, user: u64) {
        if !self.servers[&server].members.contains_key(&user) {
            self.server_mut(server).members.insert(user, Member::default());
            self.person_mut(user).servers.push(server);
            self.anything_changed.send_replace(());
        }
    }

    pub fn leave(&mut self, server: u64, user: u64) {
        self.server_mut(server).members.remove(&user);
        self.person_mut(user).servers.retain(|other| *other != server);
    }

    /// The channel between a person and the bot, made when first asked for.
    pub fn dm_channel(&mut self, user: u64) -> u64 {
        if let Some(id) = self.people[&user].dm_channel {
            return id;
        }
        let id = self.add_room(&format!("{}'s DMs", self.people[&user].name), Place::Dm { user });
        self.person_mut(user).dm_channel = Some(id);
        id
    }

    pub fn announce_server(&mut self, id: u64) {
        self.sessions.dispatch_guild_event(id, "GUILD_CREATE", &self.guild_json(id));
    }

    /// Tells the bot that a server is gone: for now if `outage`, else for good.
    pub fn announce_loss(&mut self, id: u64, outage: bool) {
        let mut event = json!({ "id": id.to_string() });
        if outage {
            event["unavailable"] = true.into();
        }
        self.sessions.dispatch_guild_event(id, "GUILD_DELETE", &event);
    }

    pub fn person_mut(&mut self, id: u64) -> &mut Person {
        self.people.get_mut(&id).expect("people are never forgotten")
    }

    pub fn server_mut(&mut self, id: u64) -> &mut Server {
        self.servers.get_mut(&id).expect("servers are never forgotten")
    }

    pub fn room_mut(&mut self, id: u64) -> &mut Room {
        self.rooms.get_mut(&id).expect("channels are never forgotten")
    }
}
