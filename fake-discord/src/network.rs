//! The network between the bot and Discord: how slow it is, and where it has stopped.

use std::{collections::BTreeSet, ops::Range, time::Duration};

use crate::FakeDiscord;

/// How long a call to the real Discord usually takes.
pub const REAL_DELAY: Range<Duration> = Duration::from_millis(50)..Duration::from_millis(300);

pub(crate) struct Network {
    delay: Range<Duration>,
    pub rest_silent: bool,
    gateway_silent: bool,
    silent_shards: BTreeSet<u64>,
    /// Grows each time that all connections are killed. One opened in an earlier generation is dead.
    pub generation: u64,
}

impl Network {
    pub fn new(delay: Range<Duration>) -> Self {
        Self {
            delay,
            rest_silent: false,
            gateway_silent: false,
            silent_shards: BTreeSet::new(),
            generation: 0,
        }
    }

    /// A random time for one round trip. An empty range gives its start.
    pub fn draw_delay(&self) -> Duration {
        if self.delay.is_empty() {
            self.delay.start
        } else {
            rand::random_range(self.delay.clone())
        }
    }

    /// The most that the delay adds to an event's way out and the way back of a call that answers it.
    pub fn longest_exchange(&self) -> Duration {
        self.delay.start.max(self.delay.end) * 3 / 2
    }

    /// Whether frames pass for a shard, or for a connection that has not yet named its shard.
    pub fn carries(&self, shard: Option<u64>) -> bool {
        !self.gateway_silent && shard.is_none_or(|shard| !self.silent_shards.contains(&shard))
    }
}

impl FakeDiscord {
    /// Changes [`Settings::delay`](crate::Settings::delay) from now on.
    pub fn set_delay(&self, delay: Range<Duration>) {
        self.change_network(|network| network.delay = delay);
    }

    /// Lets nothing pass either way, on the gateway or over REST, and closes nothing. New
    /// connections hang too.
    pub fn silence(&self) {
        self.change_network(|network| (network.rest_silent, network.gateway_silent) = (true, true));
    }

    /// Silences the gateway of one shard, or of all. A new connection does not say which shard it is
    /// until it identifies or resumes, so with one shard silent it still gets its Hello.
    pub fn silence_gateway(&self, shard: Option<u32>) {
        self.change_network(|network| match shard {
            Some(shard) => network.silent_shards.extend([u64::from(shard)]),
            None => network.gateway_silent = true,
        });
    }

    /// Delivers the frames and calls that were held, except calls whose caller has hung up.
    pub fn end_silence(&self) {
        self.change_network(|network| {
            (network.rest_silent, network.gateway_silent) = (false, false);
            network.silent_shards.clear();
        });
    }

    /// Silences the present gateway connections for ever. New ones work, and can resume the sessions.
    pub fn kill_links(&self) {
        let mut world = self.shared.lock();
        world.network.send_modify(|network| network.generation += 1);
        world.sessions.detach_all();
        world.announce_status();
    }

    fn change_network(&self, change: impl FnOnce(&mut Network)) {
        let mut world = self.shared.lock();
        world.network.send_modify(change);
        world.excuse_cut_off();
        world.announce_status();
    }
}
