//! How the bot starts, changes and deletes threads.

use super::{ChannelKind, Place, Room, World};
use crate::{
    check::ThreadDraft,
    permissions::{CREATE_PUBLIC_THREADS, MANAGE_THREADS},
    refusal::{Refusal, require},
};

impl World {
    pub fn open_thread(&mut self, parent: u64, draft: ThreadDraft) -> Result<u64, Refusal> {
        self.start_thread(parent, None, draft)
    }

    /// The thread gets the message's id, and the type that fits its channel.
    pub fn open_thread_on(
        &mut self,
        parent: u64,
        message: u64,
        draft: ThreadDraft,
    ) -> Result<u64, Refusal> {
        let room = self.visible_room(parent)?;
        room.timeline.get(message).filter(|it| !it.ephemeral).ok_or(Refusal::UNKNOWN_MESSAGE)?;
        if self.rooms.contains_key(&message) {
            return Err(Refusal::THREAD_EXISTS);
        }
        let kind = room.kind.of_threads().map(|kind| kind as u8);
        self.start_thread(parent, Some(message), ThreadDraft { kind, ..draft })
    }

    fn start_thread(
        &mut self,
        parent: u64,
        message: Option<u64>,
        draft: ThreadDraft,
    ) -> Result<u64, Refusal> {
        let name = draft.name.ok_or_else(|| Refusal::invalid("name", "is required"))?;
        let room = self.visible_room(parent)?;
        let Place::Channel { server } = room.place else {
            return Err(Refusal::WRONG_CHANNEL_TYPE.blame("a thread or a DM has no threads"));
        };
        let kind = room.kind.of_threads().ok_or(Refusal::WRONG_CHANNEL_TYPE)?;
        require(
            draft.kind == Some(kind as u8),
            "type",
            format_args!("a public thread in this channel is of type {}", kind as u8),
        )?;
        self.check_has(room, CREATE_PUBLIC_THREADS)?;
        self.ids.chosen = message.or(self.ids.chosen);
        let id = self.add_room(&name, Place::Thread { server, parent }, kind);
        let thread = self.room_mut(id);
        thread.started_by_bot = true;
        thread.auto_archive_minutes = draft.auto_archive_minutes.or(thread.auto_archive_minutes);
        Ok(id)
    }

    pub fn change_thread(&mut self, id: u64, draft: ThreadDraft) -> Result<(), Refusal> {
        let thread = self.visible_thread(id)?;
        let only_unarchives = draft.archived == Some(false)
            && draft.name.is_none()
            && draft.auto_archive_minutes.is_none();
        if thread.locked || draft.locked.is_some() || !(thread.started_by_bot || only_unarchives) {
            self.check_has(thread, MANAGE_THREADS)?;
        }
        if thread.archived && draft.archived != Some(false) {
            return Err(Refusal::THREAD_ARCHIVED);
        }
        let thread = self.room_mut(id);
        if let Some(name) = draft.name {
            thread.name = name;
        }
        thread.auto_archive_minutes = draft.auto_archive_minutes.or(thread.auto_archive_minutes);
        thread.archived = draft.archived.unwrap_or(thread.archived);
        thread.locked = draft.locked.unwrap_or(thread.locked);
        self.anything_changed.send_replace(());
        Ok(())
    }

    /// Even a thread's creator needs Manage Threads for this.
    pub fn delete_thread(&mut self, id: u64) -> Result<(), Refusal> {
        self.check_has(self.visible_thread(id)?, MANAGE_THREADS)?;
        self.delete_room(id);
        Ok(())
    }

    fn visible_thread(&self, id: u64) -> Result<&Room, Refusal> {
        let room = self.visible_room(id)?;
        if room.is_thread() {
            Ok(room)
        } else {
            Err(Refusal::MISSING_PERMISSIONS.blame("only threads can be changed or deleted"))
        }
    }
}

impl ChannelKind {
    /// The kind of public thread that a channel of this kind has, if any.
    pub fn of_threads(self) -> Option<Self> {
        match self {
            Self::Text => Some(Self::Thread),
            Self::Announcement => Some(Self::AnnouncementThread),
            _ => None,
        }
    }
}
