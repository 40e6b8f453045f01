//! A server's channel, a thread, a DM or a chat.

use super::{User, handle};
use crate::{
    Message,
    world::{ChannelKind, Place, Room, Shared, Subject},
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

    /// Starts a thread in this text or announcement channel.
    pub fn thread(&self, name: &str) -> Channel {
        let mut world = self.shared.lock();
        let room = &world.rooms[&self.id];
        let Some((server, kind)) = room.place.server().zip(room.kind.of_threads()) else {
            panic!("only a server's text and announcement channels have threads");
        };
        Self::new(
            &self.shared,
            world.add_room(name, Place::Thread { server, parent: self.id }, kind),
        )
    }

    /// Starts a thread of type 12 in this text channel. Whoever may view the channel is in it.
    pub fn private_thread(&self, name: &str) -> Channel {
        let is_text = self.with_room(|room| room.kind == ChannelKind::Text);
        assert!(is_text, "only a text channel has private threads");
        let thread = self.thread(name);
        thread.with_room(|room| room.kind = ChannelKind::PrivateThread);
        thread
    }

    /// This channel's threads, oldest first, whoever made them, and even if deleted.
    pub fn threads(&self) -> Vec<Channel> {
        let world = self.shared.lock();
        let rooms = world.rooms[&self.id]
            .place
            .server()
            .map_or(&[][..], |server| &world.servers[&server].rooms);
        let own = |id: &&u64| world.rooms[id].place.parent() == Some(self.id);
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

    pub fn is_deleted(&self) -> bool {
        self.with_room(|room| room.deleted)
    }

    pub fn is_archived(&self) -> bool {
        self.with_room(|room| room.archived)
    }

    /// A thread's `auto_archive_duration`, which is 1,440 unless the bot chose another.
    pub fn auto_archive_minutes(&self) -> Option<u32> {
        self.with_room(|room| room.auto_archive_minutes)
    }

    /// Archives a thread: edits and commands fail, until a post or a tap brings it back.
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

    /// Denies permissions to @everyone, here and in this channel's threads. The bot keeps its own.
    pub fn deny_everyone(&self, permissions: u64) {
        self.overwrite(Subject::Role(self.server()), 0, permissions);
    }

    /// Allows permissions to a [role](super::Guild::role), which beats a denial to @everyone.
    pub fn allow_role(&self, role: u64, permissions: u64) {
        let server = self.server();
        let exists =
            role == server || self.shared.lock().servers[&server].roles.contains_key(&role);
        assert!(exists, "{role} is not a role of this channel's server");
        self.overwrite(Subject::Role(role), permissions, 0);
    }

    /// Denies permissions to one person, which beats what their roles are allowed.
    pub fn deny_member(&self, user: &User, permissions: u64) {
        assert!(user.id() != self.shared.lock().bot_id, "use `deny` for the bot");
        self.overwrite(Subject::Member(user.id()), 0, permissions);
    }

    fn overwrite(&self, subject: Subject, allow: u64, deny: u64) {
        self.with_room(|room| {
            let is_channel = matches!(room.place, Place::Channel { .. });
            assert!(is_channel, "only a server's channel has overwrites");
            let overwrite = room.overwrites.entry(subject).or_default();
            overwrite.allow = overwrite.allow & !deny | allow;
            overwrite.deny = overwrite.deny & !allow | deny;
        });
        self.shared.lock().anything_changed.send_replace(());
    }

    fn server(&self) -> u64 {
        self.with_room(|room| room.place.server()).expect("only a server's channel has overwrites")
    }

    fn with_room<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        change(self.shared.lock().room_mut(self.id))
    }

    fn with_thread(&self, change: impl FnOnce(&mut Room)) {
        self.with_room(|room| {
            assert!(room.is_thread(), "{} is not a thread", room.name);
            change(room);
        });
        self.shared.lock().anything_changed.send_replace(());
    }
}
