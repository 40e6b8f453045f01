//! What the bot does by channel and message id.

use std::{sync::Arc, time::Duration};

use super::{Place, Room, World};
use crate::{
    Message,
    check::Draft,
    message::flags,
    permissions::READ_MESSAGE_HISTORY,
    refusal::{Refusal, require},
};

/// Discord says only "the past few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);
const OLD_AGE: Duration = Duration::from_secs(60 * 60);
/// A working figure: Discord does not say how many edits of an old message are too many.
const MAX_LATE_EDITS: u32 = 3;

impl World {
    pub fn open_dm(&mut self, user: u64) -> Result<u64, Refusal> {
        self.stats.dms_opened += 1;
        let person = self.people.get(&user).ok_or(Refusal::INVALID_RECIPIENT)?;
        if person.bot {
            return Err(Refusal::DMS_CLOSED);
        }
        if !self.limits.may_open_dm(user) {
            return Err(Refusal::DMS_TOO_FAST);
        }
        Ok(self.dm_channel(user))
    }

    pub fn post(&mut self, channel: u64, mut draft: Draft) -> Result<Arc<Message>, Refusal> {
        let public = !draft.has_flag(flags::EPHEMERAL);
        require(public, "flags", "only an interaction can be answered ephemerally")?;
        let room = self.visible_room(channel)?;
        if let Err(refusal) = self.check_may_post(room) {
            if let Place::Dm { user } = room.place
                && refusal.is(&Refusal::NO_MUTUAL_GUILDS)
            {
                self.person_mut(user).refused_dms += 1;
            }
            return Err(refusal);
        }
        self.check_may_include(room, &draft)?;
        if let Some(first) = self.posted_before(room, &draft) {
            return Ok(first);
        }
        let reply_to = self.reply_target(room, &draft)?;
        let nonce = draft.nonce.take();
        let blank = Message { reply_to, ..self.blank(channel, None) };
        let message = self.create(blank, draft)?;
        if let Some(nonce) = nonce {
            let mut nonces = std::mem::take(&mut self.room_mut(channel).timeline.nonces);
            // Sweeping only at each doubling keeps a post cheap in a busy channel.
            if nonces.len().is_power_of_two() {
                nonces.retain(|_, first| self.age_of(first.id) < NONCE_LIFE);
            }
            nonces.insert(nonce, message.clone());
            self.room_mut(channel).timeline.nonces = nonces;
        }
        Ok(message)
    }

    pub fn read(&self, channel: u64, id: u64) -> Result<Arc<Message>, Refusal> {
        let room = self.visible_room(channel)?;
        self.check_has(room, READ_MESSAGE_HISTORY)?;
        public_message(room, id)
    }

    /// The newest messages or, with `after`, the oldest ones after that id. Either way, newest first.
    pub fn list(
        &self,
        channel: u64,
        after: Option<u64>,
        count: usize,
    ) -> Result<Vec<Arc<Message>>, Refusal> {
        let room = self.visible_room(channel)?;
        let count = if self.check_has(room, READ_MESSAGE_HISTORY).is_ok() { count } else { 0 };
        let public = room.timeline.all().filter(|message| !message.ephemeral).cloned();
        let Some(after) = after else { return Ok(public.rev().take(count).collect()) };
        let mut later: Vec<_> = public.filter(|message| message.id > after).take(count).collect();
        later.reverse();
        Ok(later)
    }

    pub fn edit(&mut self, channel: u64, id: u64, draft: Draft) -> Result<Arc<Message>, Refusal> {
        let room = self.visible_room(channel)?;
        let old = public_message(room, id)?;
        room.check_editable()?;
        self.check_may_include(room, &draft)?;
        if self.age_of(id) >= OLD_AGE {
            let edits = self.room_mut(channel).timeline.late_edits.entry(id).or_default();
            *edits += 1;
            if *edits > MAX_LATE_EDITS {
                return Err(Refusal::TOO_MANY_OLD_EDITS);
            }
        }
        self.revise(&old, draft)
    }

    pub fn delete(&mut self, channel: u64, id: u64) -> Result<(), Refusal> {
        let room = self.visible_room(channel)?;
        public_message(room, id)?;
        if room.locked && room.archived {
            return Err(Refusal::THREAD_LOCKED);
        }
        self.room_mut(channel).timeline.remove(id);
        Ok(())
    }

    fn posted_before(&self, room: &Room, draft: &Draft) -> Option<Arc<Message>> {
        let first = room.timeline.nonces.get(draft.nonce.as_ref()?)?;
        (draft.enforce_nonce && self.age_of(first.id) < NONCE_LIFE).then(|| first.clone())
    }

    fn reply_target(&self, room: &Room, draft: &Draft) -> Result<Option<u64>, Refusal> {
        let Some(reference) = &draft.reference else { return Ok(None) };
        self.check_has(room, READ_MESSAGE_HISTORY)?;
        match public_message(room, reference.message_id) {
            Err(_) if reference.must_exist => {
                Err(Refusal::invalid("message_reference", "Unknown message").excuse_if(true))
            }
            found => Ok(found.ok().map(|message| message.id)),
        }
    }
}

/// An ephemeral message does not exist as far as its channel's routes know.
fn public_message(room: &Room, id: u64) -> Result<Arc<Message>, Refusal> {
    room.timeline
        .get(id)
        .filter(|message| !message.ephemeral)
        .cloned()
        .ok_or(Refusal::UNKNOWN_MESSAGE)
}
