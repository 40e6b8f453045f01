//! People, servers and channels.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Map, Value, json};

use super::{World, timeline::Timeline};

const DEFAULT_LOCALE: &str = "en-US";
const DEFAULT_AUTO_ARCHIVE_MINUTES: u32 = 1_440;

pub(crate) struct Person {
    pub name: String,
    pub bot: bool,
    pub locale: String,
    pub dms_open: bool,
    pub dm_channel: Option<u64>,
    pub servers: Vec<u64>,
    pub last_acknowledgement: Option<Duration>,
    /// What a test has added to this user's object.
    pub extra_fields: Map<String, Value>,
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
            extra_fields: Map::new(),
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
    pub in_outage: bool,
    /// The next READY does not list it.
    pub omitted_from_ready: bool,
    /// Its admins have overridden the permissions that commands ask for.
    pub shows_every_command: bool,
}

/// Where a channel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Channel { server: u64 },
    Thread { server: u64, parent: u64 },
    Dm { user: u64 },
}

impl Place {
    pub fn server(self) -> Option<u64> {
        match self {
            Self::Channel { server } | Self::Thread { server, .. } => Some(server),
            Self::Dm { .. } => None,
        }
    }

    /// The channel that a thread is in.
    pub fn parent(self) -> Option<u64> {
        match self {
            Self::Thread { parent, .. } => Some(parent),
            Self::Channel { .. } | Self::Dm { .. } => None,
        }
    }
}

/// The types of channel, numbered as Discord numbers them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChannelKind {
    Text = 0,
    Dm = 1,
    Voice = 2,
    Announcement = 5,
    AnnouncementThread = 10,
    Thread = 11,
}

/// A channel, a thread or a DM. A deleted one stays, marked, for the handles that still name it.
pub(crate) struct Room {
    pub name: String,
    pub place: Place,
    pub kind: ChannelKind,
    /// The permissions taken from the bot here.
    pub denied: u64,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    /// Only a thread has this.
    pub auto_archive_minutes: Option<u32>,
    pub started_by_bot: bool,
    pub timeline: Timeline,
}

impl Room {
    pub fn is_thread(&self) -> bool {
        self.place.parent().is_some()
    }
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
            in_outage: false,
            omitted_from_ready: false,
            shows_every_command: false,
        };
        self.servers.insert(id, server);
        self.join(id, self.bot_id);
        self.announce_server(id, true);
        id
    }

    pub fn add_room(&mut self, name: &str, place: Place, kind: ChannelKind) -> u64 {
        let id = self.ids.next();
        let room = Room {
            name: name.to_owned(),
            place,
            kind,
            denied: 0,
            archived: false,
            locked: false,
            deleted: false,
            auto_archive_minutes: place.parent().map(|_| DEFAULT_AUTO_ARCHIVE_MINUTES),
            started_by_bot: false,
            timeline: Timeline::new(self.settings.keep_files, self.anything_changed.clone()),
        };
        self.rooms.insert(id, room);
        if let Some(server) = place.server() {
            self.server_mut(server).rooms.push(id);
            self.anything_changed.send_replace(());
        }
        id
    }

    /// Deletes a channel with its threads and their messages.
    pub fn delete_room(&mut self, id: u64) {
        let place = self.rooms[&id].place;
        let mut doomed =
            place.server().map_or_else(|| vec![id], |server| self.servers[&server].rooms.clone());
        doomed.retain(|other| *other == id || self.rooms[other].place.parent() == Some(id));
        for id in doomed {
            let room = self.room_mut(id);
            room.deleted = true;
            room.timeline.clear();
        }
        if let Some(server) = place.server().filter(|server| self.servers[server].has_bot) {
            let mut channel = self.channel_json(id);
            let mut event = "CHANNEL_DELETE";
            if let (Place::Thread { .. }, Some(fields)) = (place, channel.as_object_mut()) {
                fields.retain(|key, _| ["id", "guild_id", "parent_id", "type"].contains(&&**key));
                event = "THREAD_DELETE";
            }
            self.sessions.dispatch_guild_event(server, event, &channel);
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
        let id = self.add_room(
            &format!("{}'s DMs", self.people[&user].name),
            Place::Dm { user },
            ChannelKind::Dm,
        );
        self.person_mut(user).dm_channel = Some(id);
        id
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
