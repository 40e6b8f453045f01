//! Who may see and do what in a channel.

use super::{Place, Room, World};
use crate::{Message, check::Draft, permissions as may, refusal::Refusal};

impl World {
    /// The bot's permissions in a channel. A thread inherits what its parent denies.
    pub fn bot_permissions(&self, room: &Room) -> u64 {
        match room.place {
            Place::Thread { parent, .. } => {
                self.bot_permissions(&self.rooms[&parent]) & !room.denied
            }
            Place::Channel { server } => {
                self.member_permissions(server, self.bot_id) & !room.denied
            }
            Place::Dm { .. } => may::EVERYONE & !room.denied,
            Place::Chat => 0,
        }
    }

    /// Whether a person is in a channel's server, in a chat, or the owner of a DM.
    pub fn belongs_to(&self, user: u64, channel: u64) -> bool {
        let room = &self.rooms[&channel];
        match room.place {
            Place::Dm { user: owner } => owner == user,
            Place::Chat => room.recipients.contains(&user),
            Place::Channel { server } | Place::Thread { server, .. } => {
                self.servers[&server].members.contains_key(&user)
            }
        }
    }

    /// Whether a person belongs to a channel and may view it.
    pub fn is_in(&self, user: u64, channel: u64) -> bool {
        let room = &self.rooms[&channel];
        match room.place.server() {
            Some(_) => self.permissions_in(room, user) & may::VIEW_CHANNEL != 0,
            None => self.belongs_to(user, channel),
        }
    }

    /// Those whom the app suggests when a person is to be picked in a channel.
    pub fn people_in(&self, channel: u64) -> Vec<u64> {
        let room = &self.rooms[&channel];
        match room.place {
            Place::Dm { user } => vec![user, self.bot_id],
            Place::Chat => room.recipients.iter().copied().collect(),
            Place::Channel { server } | Place::Thread { server, .. } => {
                self.servers[&server].members.keys().copied().collect()
            }
        }
    }

    /// The users whom a reader's app shows as raw ids in a message, since it has not loaded them.
    pub fn raw_ids(&self, reader: u64, message: &Message) -> Vec<u64> {
        let named = &self.rooms[&message.channel_id].timeline.named_users;
        let mut users = message.unresolved_mentions();
        users.retain(|user| ![reader, self.bot_id].contains(user) && !named.contains(user));
        users
    }

    pub(super) fn existing_room(&self, channel: u64) -> Result<&Room, Refusal> {
        self.rooms.get(&channel).filter(|room| !room.deleted).ok_or(Refusal::UNKNOWN_CHANNEL)
    }

    pub fn check_bot_is_in(&self, server: u64) -> Result<(), Refusal> {
        let present = self.servers.get(&server).is_some_and(|server| server.has_bot);
        if present { Ok(()) } else { Err(Refusal::UNKNOWN_GUILD) }
    }

    /// A channel that the bot can reach with its own token.
    pub fn visible_room(&self, channel: u64) -> Result<&Room, Refusal> {
        let room = self.existing_room(channel)?;
        let never_joined = |server| self.servers[&server].bot_added_at.is_none();
        if room.place == Place::Chat || room.place.server().is_some_and(never_joined) {
            let why = format!("the bot has never been a member where {} is", room.name);
            return Err(Refusal::MISSING_ACCESS.blame(why));
        }
        let present = room.place.server().is_none_or(|server| self.servers[&server].has_bot);
        if present && self.bot_permissions(room) & may::VIEW_CHANNEL != 0 {
            Ok(room)
        } else {
            Err(Refusal::MISSING_ACCESS)
        }
    }

    pub(super) fn check_may_post(&self, room: &Room) -> Result<(), Refusal> {
        match room.place {
            Place::Channel { .. } => self.check_has(room, may::SEND_MESSAGES),
            Place::Thread { .. } if room.locked => Err(Refusal::THREAD_LOCKED),
            Place::Thread { .. } => self.check_has(room, may::SEND_MESSAGES_IN_THREADS),
            Place::Chat => Err(Refusal::MISSING_ACCESS),
            Place::Dm { user } => {
                let person = &self.people[&user];
                if !person.dms_open {
                    Err(Refusal::DMS_CLOSED)
                } else if person.installed || self.shares_server_with_bot(user) {
                    Ok(())
                } else {
                    Err(Refusal::NO_MUTUAL_GUILDS)
                }
            }
        }
    }

    /// Files and embeds each need a permission of their own.
    pub(super) fn check_may_include(&self, room: &Room, draft: &Draft) -> Result<(), Refusal> {
        if !draft.uploads.is_empty() {
            self.check_has(room, may::ATTACH_FILES)?;
        }
        if draft.has_embeds() {
            self.check_has(room, may::EMBED_LINKS)?;
        }
        Ok(())
    }

    pub(super) fn check_has(&self, room: &Room, permission: u64) -> Result<(), Refusal> {
        if self.bot_permissions(room) & permission == 0 {
            Err(Refusal::MISSING_PERMISSIONS)
        } else {
            Ok(())
        }
    }
}

impl Room {
    pub(super) fn check_editable(&self) -> Result<(), Refusal> {
        if self.locked {
            Err(Refusal::THREAD_LOCKED)
        } else if self.archived {
            Err(Refusal::THREAD_ARCHIVED)
        } else {
            Ok(())
        }
    }

    /// Any activity brings back an archived thread, unless it is locked too.
    pub(super) fn wake(&mut self) {
        self.archived &= self.locked;
    }
}
