//! What a person sees, now or soon. Predicates run outside the lock, so they may use any handle.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{Channel, PATIENCE, User, fail};
use crate::{Message, check::plain, client::Client};

/// How many of a channel's latest messages a failure shows.
const TRANSCRIPT_LENGTH: usize = 12;

impl User {
    /// The messages on this person's screen, oldest first, with their own ephemeral ones. Empty for
    /// a place that they are not in, and for a channel that they may not view.
    pub fn sees(&self, channel: &Channel) -> Vec<Message> {
        self.changed_since(channel, 0)
            .0
            .iter()
            .rev()
            .map(|message| Message::clone(message))
            .collect()
    }

    /// The names of the slash commands and user commands that this person is offered in a channel,
    /// in the order of registration. Subcommands are not listed.
    pub fn commands_in(&self, channel: &Channel) -> Vec<String> {
        let world = self.shared.lock();
        let client = Client::open(&world, self.id(), channel.id());
        client.iter().flat_map(Client::commands).map(|command| plain(&command["name"])).collect()
    }

    /// The newest message that matches, once there is one. Panics after ten seconds.
    pub async fn wait_for(&self, channel: &Channel, matches: impl Fn(&Message) -> bool) -> Message {
        let found = self.try_wait_for(channel, PATIENCE, matches).await;
        found.unwrap_or_else(|| self.give_up(channel))
    }

    pub async fn try_wait_for(
        &self,
        channel: &Channel,
        patience: Duration,
        matches: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        let (mut changes, mut revision) = {
            let world = self.shared.lock();
            let timeline = &world.rooms[&channel.id()].timeline;
            (timeline.subscribe(), timeline.revision())
        };
        let newest = self.newest_before(channel, u64::MAX);
        let mut found =
            std::iter::successors(newest, |later| self.newest_before(channel, later.id))
                .find(|message| matches(message));
        let deadline = tokio::time::Instant::now() + patience;
        while found.is_none() {
            tokio::time::timeout_at(deadline, changes.changed()).await.ok()?.ok()?;
            let (changed, latest) = self.changed_since(channel, revision);
            revision = latest;
            found = changed.into_iter().find(|message| matches(message));
        }
        found.map(Arc::unwrap_or_clone)
    }

    /// Everything on the screen, once it satisfies the condition. Panics after ten seconds.
    pub async fn wait_until(
        &self,
        channel: &Channel,
        holds: impl Fn(&[Message]) -> bool,
    ) -> Vec<Message> {
        let mut changes = self.shared.lock().rooms[&channel.id()].timeline.subscribe();
        let waiting = async move {
            loop {
                let seen = self.sees(channel);
                if holds(&seen) {
                    return seen;
                }
                let _ = changes.changed().await;
            }
        };
        timeout(PATIENCE, waiting).await.unwrap_or_else(|_| self.give_up(channel))
    }

    /// The mentions in a message that this person sees as raw ids. Their app has loaded only
    /// themselves, the bot, and those whose names have come with a public message in that channel.
    pub fn raw_ids(&self, message: &Message) -> Vec<u64> {
        self.shared.lock().raw_ids(self.id(), message)
    }

    /// The end of what this person sees, as text.
    pub fn transcript(&self, channel: &Channel) -> String {
        let seen = self.sees(channel);
        seen[seen.len().saturating_sub(TRANSCRIPT_LENGTH)..]
            .iter()
            .map(Message::to_string)
            .collect()
    }

    fn give_up(&self, channel: &Channel) -> ! {
        let room = self.shared.lock().rooms[&channel.id()].name.clone();
        let (name, transcript) = (self.name(), self.transcript(channel));
        fail(
            &self.shared,
            format!("{name} waited {PATIENCE:?} in vain in {room}, and sees:\n{transcript}"),
        )
    }

    fn newest_before(&self, channel: &Channel, id: u64) -> Option<Arc<Message>> {
        let world = self.shared.lock();
        let timeline =
            world.is_in(self.id(), channel.id()).then(|| &world.rooms[&channel.id()].timeline)?;
        timeline.before(id).rfind(|message| message.is_for(self.id())).cloned()
    }

    /// The visible messages that changed after a revision, newest first, and the revision now.
    fn changed_since(&self, channel: &Channel, revision: u64) -> (Vec<Arc<Message>>, u64) {
        let world = self.shared.lock();
        let timeline = &world.rooms[&channel.id()].timeline;
        let present = world.is_in(self.id(), channel.id());
        let changed =
            timeline.changed_since(revision).filter(|message| present && message.is_for(self.id()));
        let mut changed: Vec<_> = changed.cloned().collect();
        changed.sort_unstable_by_key(|message| Reverse(message.id));
        (changed, timeline.revision())
    }
}
