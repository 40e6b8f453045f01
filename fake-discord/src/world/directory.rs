//! People, servers and channels.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    time::{Duration, SystemTime},
};

use serde_json::{Map, Value};

use super::{
    World,
    roles::{Overwrites, Role},
    timeline::Timeline,
};
use crate::permissions;

const DEFAULT_LOCALE: &str = "en-US";
const DEFAULT_AUTO_ARCHIVE_MINUTES: u32 = 1_440;
const CHAT_SIZES: RangeInclusive<usize> = 2..=10;

pub(crate) struct Person {
    pub name: String,
    pub bot: bool,
    pub locale: String,
    pub dms_open: bool,
    pub dm_channel: Option<u64>,
    pub servers: Vec<u64>,
    pub chats: Vec<u64>,
    /// They have installed the app to their account.
    pub installed: bool,
    /// They share a server with the bot, or once did.
    pub has_met_bot: bool,
    /// How many posts to their DMs were refused for want of a shared server.
    pub refused_dms: usize,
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
            chats: Vec::new(),
            installed: false,
            has_met_bot: false,
            refused_dms: 0,
            last_acknowledgement: None,
            extra_fields: Map::new(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Member {
    pub nick: Option<String>,
    pub roles: Vec<u64>,
}

pub(crate) struct Server {
    pub name: String,
    pub locale: String,
    pub members: BTreeMap<u64, Member>,
    pub rooms: Vec<u64>,
    pub system_channel: Option<u64>,
    /// The permissions of the role @everyone.
    pub everyone: u64,
    /// The other roles, by id.
    pub roles: BTreeMap<u64, Role>,
    /// The members to whom every channel denies Use External Apps.
    pub denied_external_apps: BTreeSet<u64>,
    pub has_bot: bool,
    /// When the bot was last added, or `None` if it never was.
    pub bot_added_at: Option<SystemTime>,
    pub in_outage: bool,
    /// The next READY does not list it.
    pub omitted_from_ready: bool,
    /// Its admins have overridden the permissions that commands ask for.
    pub shows_every_command: bool,
}

/// Where a channel is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Channel {
        server: u64,
    },
    Thread {
        server: u64,
        parent: u64,
    },
    /// A person's DM with the bot.
    Dm {
        user: u64,
    },
    /// A DM or a group DM between people.
    Chat,
}

impl Place {
    pub fn server(self) -> Option<u64> {
        match self {
            Self::Channel { server } | Self::Thread { server, .. } => Some(server),
            Self::Dm { .. } | Self::Chat => None,
        }
    }

    /// The channel that a thread is in.
    pub fn parent(self) -> Option<u64> {
        match self {
            Self::Thread { parent, .. } => Some(parent),
            Self::Channel { .. } | Self::Dm { .. } | Self::Chat => None,
        }
    }
}

/// The types of channel, numbered as Discord numbers them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChannelKind {
    Text = 0,
    Dm = 1,
    Voice = 2,
    GroupDm = 3,
    Announcement = 5,
    AnnouncementThread = 10,
    Thread = 11,
    PrivateThread = 12,
}

/// A channel, a thread, a DM or a chat. A deleted one stays, marked, for the handles that still name it.
pub(crate) struct Room {
    pub name: String,
    pub place: Place,
    pub kind: ChannelKind,
    /// The permissions taken from the bot here.
    pub denied: u64,
    /// What a server's channel changes in people's permissions.
    pub overwrites: Overwrites,
    /// The people in a chat.
    pub recipients: BTreeSet<u64>,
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

    /// Makes a server that is still without the bot.
    pub fn add_server(&mut self, name: &str) -> u64 {
        let id = self.ids.next_server();
        let server = Server {
            name: name.to_owned(),
            locale: DEFAULT_LOCALE.to_owned(),
            members: BTreeMap::new(),
            rooms: Vec::new(),
            system_channel: None,
            everyone: permissions::EVERYONE,
            roles: BTreeMap::new(),
            denied_external_apps: BTreeSet::new(),
            has_bot: false,
            bot_added_at: None,
            in_outage: false,
            omitted_from_ready: false,
            shows_every_command: false,
        };
        self.servers.insert(id, server);
        id
    }

    pub fn add_room(&mut self, name: &str, place: Place, kind: ChannelKind) -> u64 {
        let id = self.ids.next();
        let room = Room {
            name: name.to_owned(),
            place,
            kind,
            denied: 0,
            overwrites: Overwrites::new(),
            recipients: BTreeSet::new(),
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

    /// A chat between people. Two people have only one DM.
    pub fn chat(&mut self, people: BTreeSet<u64>) -> u64 {
        assert!(CHAT_SIZES.contains(&people.len()), "a chat has {CHAT_SIZES:?} different people");
        assert!(people.iter().all(|id| !self.people[id].bot), "a chat has no bots in it");
        let kind = if people.len() == 2 { ChannelKind::Dm } else { ChannelKind::GroupDm };
        let mut chats = people.iter().flat_map(|id| &self.people[id].chats);
        if kind == ChannelKind::Dm
            && let Some(id) = chats.find(|id| self.rooms[id].recipients == people)
        {
            return *id;
        }
        let names: Vec<_> = people.iter().map(|id| &*self.people[id].name).collect();
        let id = self.add_room(&format!("the chat of {}", names.join(", ")), Place::Chat, kind);
        people.iter().for_each(|person| self.person_mut(*person).chats.push(id));
        self.room_mut(id).recipients = people;
        self.anything_changed.send_replace(());
        id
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
