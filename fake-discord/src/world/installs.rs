//! Which installations of the app allow an interaction, and what follows from that.

use serde_json::{Value, json};

use super::{Place, Room, World};
use crate::permissions as may;

/// The kinds of place that a command can be offered in, numbered as Discord numbers them.
#[derive(Clone, Copy)]
pub(crate) enum Context {
    Server = 0,
    BotDm = 1,
    Chat = 2,
}

impl Place {
    pub fn context(self) -> Context {
        match self {
            Self::Channel { .. } | Self::Thread { .. } => Context::Server,
            Self::Dm { .. } => Context::BotDm,
            Self::Chat => Context::Chat,
        }
    }
}

/// An interaction's `authorizing_integration_owners`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Owners {
    /// The server that has added the bot. In the bot's DM it is 0.
    pub server: Option<u64>,
    /// The person who has installed the app.
    pub user: Option<u64>,
}

impl Owners {
    /// Discord's number for an installation to a server.
    pub const SERVER_INSTALL: u8 = 0;
    /// Discord's number for an installation to a person's account.
    pub const USER_INSTALL: u8 = 1;

    pub fn is_empty(self) -> bool {
        self.server.is_none() && self.user.is_none()
    }

    pub fn to_json(self) -> Value {
        let owners = [(Self::SERVER_INSTALL, self.server), (Self::USER_INSTALL, self.user)];
        let entry =
            |(kind, id): (u8, Option<u64>)| Some((kind.to_string(), json!(id?.to_string())));
        owners.into_iter().filter_map(entry).collect()
    }
}

impl World {
    /// The installations that a person can use in a channel. A server that has removed the bot is
    /// still among them, until [`remaining`](Self::remaining) takes it out.
    pub fn installs(&self, user: u64, channel: u64) -> Owners {
        let person = &self.people[&user];
        let server = match self.rooms[&channel].place {
            Place::Channel { server } | Place::Thread { server, .. } => {
                self.servers[&server].bot_added_at.map(|_| server)
            }
            Place::Dm { .. } if person.installed => self.shares_server_with_bot(user).then_some(0),
            // Discord does not say how soon the commands go once the last shared server has gone.
            Place::Dm { .. } => person.has_met_bot.then_some(0),
            Place::Chat => None,
        };
        Owners { server, user: person.installed.then_some(user) }
    }

    /// The owners of a tap on a message that the bot posted by itself.
    pub fn owners_of_post(&self, user: u64, channel: u64) -> Owners {
        let installs = self.installs(user, channel);
        match self.rooms[&channel].place.server() {
            Some(server) => Owners { server: Some(server), user: None },
            None if installs.is_empty() => Owners { server: Some(0), user: None },
            None => installs,
        }
    }

    /// The owners without a server that has since removed the bot.
    pub fn remaining(&self, owners: Owners) -> Owners {
        let stands = |id: &u64| self.servers.get(id).is_none_or(|server| server.has_bot);
        Owners { server: owners.server.filter(stands), ..owners }
    }

    /// The `app_permissions` of an interaction.
    pub(super) fn app_permissions(&self, room: &Room) -> u64 {
        match room.place {
            Place::Dm { .. } => may::FOR_ANSWERS,
            Place::Chat => may::IN_CHATS,
            Place::Channel { server } | Place::Thread { server, .. } => {
                if self.servers[&server].has_bot {
                    self.bot_permissions(room)
                } else {
                    self.everyones_permissions(server, room) & may::FOR_ANSWERS
                }
            }
        }
    }

    /// Whether Discord makes every answer to this person ephemeral here.
    pub(super) fn forces_ephemeral(&self, room: &Room, user: u64) -> bool {
        let send =
            if room.is_thread() { may::SEND_MESSAGES_IN_THREADS } else { may::SEND_MESSAGES };
        let needed = send | may::USE_EXTERNAL_APPS;
        room.place.server().is_some_and(|server| !self.servers[&server].has_bot)
            && self.permissions_in(room, user) & needed != needed
    }
}
