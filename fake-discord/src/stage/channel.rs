//! A text channel, a thread or a DM.

use super::handle;
use crate::{
    Message,
    world::{Place, Room, Shared},
};

#[derive(Clone)]
pub struct Channel {
    shared: Shared,
    id: u64,
}

handle!(Channel);

impl Channel {
    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }

    /// Starts a thread in this text channel.
    pub fn thread(&self, name: &str) -> Channel {
        let mut world = self.shared.lock();
        let Place::Text { server } = world.rooms[&self.id].place else {
            panic!("only a server's text channel has threads");
        };
        Self::new(&self.shared, world.add_room(name, Place::Thread { server, parent: self.id }))
    }

    /// This channel's threads, oldest first, whoever made them.
    pub fn threads(&self) -> Vec<Channel> {
        let world = self.shared.lock();
        let rooms = world.rooms[&self.id]
            .place
            .server()
            .map_or(&[][..], |server| &world.servers[&server].rooms);
        let own = |id: &&u64| matches!(world.rooms[id].place, Place::Thread { parent, .. } if parent == self.id);
        rooms.iter().filter(own).map(|&id| Self::new(&self.shared, id)).collect()
    }

    /// A message as it is now, whoever it is for, or `None` if it has been deleted.
    pub fn message(&self, id: u64) -> Option<Message> {
        self.with_room(|room| room.timeline.get(id).map(|message| Message::clone(message)))
    }

    /// Every version of every message that was not ephemeral, in the order shown. Empty unless
    /// [`Settings::keep_files`](crate::Settings::keep_files) is set.
    pub fn history(&self) -> Vec<Message> {
        self.with_room(|room| {
            room.timeline.history().iter().map(|old| Message::clone(old)).collect()
        })
    }

    /// Deletes a message, as a moderator would, or dismisses an ephemeral one.
    pub fn delete_message(&self, id: u64) {
        self.with_room(|room| room.timeline.remove(id));
    }

    pub fn delete(&self) {
        self.shared.lock().delete_room(self.id);
    }

    /// Archives a thread: edits fail, until a post or a person's act brings it back.
    pub fn archive(&self) {
        self.with_thread(|room| room.archived = true);
    }

    /// Locks a thread: posts and edits fail.
    pub fn lock(&self) {
        self.with_thread(|room| room.locked = true);
    }

    /// Unlocks and unarchives a thread.
    pub fn reopen(&self) {
        self.with_thread(|room| (room.archived, room.locked) = (false, false));
    }

    /// Takes [`permissions`](crate::permissions) from the bot, here and in this channel's threads.
    pub fn deny(&self, permissions: u64) {
        self.with_room(|room| room.denied |= permissions);
    }

    /// Gives back what [`deny`](Self::deny) took.
    pub fn allow(&self, permissions: u64) {
        self.with_room(|room| room.denied &= !permissions);
    }

    fn with_room<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        change(self.shared.lock().room_mut(self.id))
    }

    fn with_thread(&self, change: impl FnOnce(&mut Room)) {
        self.with_room(|room| {
            assert!(matches!(room.place, Place::Thread { .. }), "{} is not a thread", room.name);
            change(room);
        });
    }
}
