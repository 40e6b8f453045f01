//! Whether the bot can hear and answer Discord, which it must prove before anyone loses on time.
//!
//! A connection can die with no close. So each shard sends heartbeats of its own, and an
//! acknowledgement proves that every event from before that heartbeat has arrived.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::discord::Bot;
use crate::discord::rest::{ApiContact, Body, Call};
use crate::ops::metrics::During;
use crate::store::{Fault, Heartbeat, SILENCE};

const STORE_EVERY: Duration = Duration::from_secs(1);
/// A heartbeat or a call that has had no answer for this long puts the link in doubt.
const DOUBT_AFTER: Duration = Duration::from_secs(1);

/// The time between heartbeats. Discord allows 120 frames a minute.
const WHEN_IDLE: Duration = Duration::from_secs(5);
const WHEN_DUE_SOON: Duration = Duration::from_secs(1);
const WHEN_OVERDUE: Duration = Duration::from_millis(600);
const SOON: Duration = Duration::from_secs(30);
const VERY_SOON: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Links {
    /// The shards that have a session.
    shards: Mutex<HashMap<u32, Link>>,
    changed: Notify,
    /// How long it is until any game's clock needs looking at.
    next_due_in: Mutex<Option<Duration>>,
}

#[derive(Clone, Copy)]
pub struct Link {
    /// When the oldest heartbeat was sent that is still unacknowledged.
    pub asked_at: Option<Instant>,
    heard_at: Instant,
    connected_at: Instant,
    stored_at: Option<Instant>,
    /// Something has been heard since.
    unstored: bool,
}

impl Links {
    pub fn connected(&self, shard: u32) {
        let now = Instant::now();
        let link = Link {
            asked_at: None,
            heard_at: now,
            connected_at: now,
            stored_at: None,
            unstored: true,
        };
        self.shards.lock().insert(shard, link);
        self.changed.notify_one();
    }

    /// Says whether the shard had been connected.
    pub fn disconnected(&self, shard: u32) -> bool {
        self.shards.lock().remove(&shard).is_some()
    }

    pub fn asked(&self, shard: u32) {
        if let Some(link) = self.shards.lock().get_mut(&shard) {
            link.asked_at.get_or_insert_with(Instant::now);
        }
    }

    pub fn answered(&self, shard: u32) {
        if let Some(link) = self.shards.lock().get_mut(&shard)
            && let Some(asked_at) = link.asked_at.take()
        {
            (link.heard_at, link.unstored) = (asked_at, true);
            self.changed.notify_one();
        }
    }

    pub fn get(&self, shard: u32) -> Option<Link> {
        self.shards.lock().get(&shard).copied()
    }

    /// Whether an event that arrives now may have been held up on its way.
    pub fn is_stalled(&self, shard: u32) -> bool {
        let asked_at = self.get(shard).and_then(|link| link.asked_at);
        asked_at.is_some_and(|asked| asked.elapsed() >= DOUBT_AFTER)
    }

    /// How many shards have a session that has not gone silent.
    pub fn count_up(&self) -> usize {
        let is_up = |link: &&Link| link.asked_at.is_none_or(|asked| asked.elapsed() < SILENCE);
        self.shards.lock().values().filter(is_up).count()
    }

    pub fn set_next_due_in(&self, time: Option<Duration>) {
        *self.next_due_in.lock() = time;
    }

    pub fn heartbeat_interval(&self) -> Duration {
        match *self.next_due_in.lock() {
            Some(Duration::ZERO) => WHEN_OVERDUE,
            Some(time) if time <= SOON => WHEN_DUE_SOON,
            _ => WHEN_IDLE,
        }
    }
}

impl Bot {
    /// Keeps the database told of each link, since another process may be waiting for its proof.
    pub async fn store_heartbeats(self: Arc<Self>) {
        loop {
            timeout(STORE_EVERY / 2, self.links.changed.notified()).await.ok();
            for shard in self.shards.own() {
                if let Err(fault) = self.store_heartbeat(shard).await {
                    self.health.fault(During::Timer, "cannot store a heartbeat", &fault);
                    sleep(STORE_EVERY).await;
                }
            }
        }
    }

    async fn store_heartbeat(&self, shard: u32) -> Result<(), Fault> {
        let is_due = |link: &Link| {
            link.unstored || link.stored_at.is_none_or(|stored| stored.elapsed() >= STORE_EVERY)
        };
        let Some(link) = self.links.get(shard).filter(is_due) else { return Ok(()) };
        let (now, instant) = (self.clock.unskipped(), Instant::now());
        // A link that waits for an answer, to a heartbeat or to a call, was last up when it asked.
        let doubts = link.asked_at.into_iter().chain(self.sender.contact().unanswered_since);
        let up_at = doubts.fold(instant, Instant::min);
        let heartbeat = Heartbeat {
            shard,
            up_at: now - (instant - up_at),
            heard_at: now - (instant - up_at.min(link.heard_at)),
            just_connected: link.stored_at.is_none(),
        };
        self.store.heartbeat(heartbeat, self.clock.skipped()).await?;
        if let Some(stored) = self.links.shards.lock().get_mut(&shard)
            && stored.connected_at == link.connected_at
        {
            (stored.stored_at, stored.unstored) = (Some(instant), stored.heard_at != link.heard_at);
        }
        Ok(())
    }

    /// Taps go through Discord's API, which can be down while the gateway is up. So when no other
    /// call shows that it is there, this makes one: near a deadline, and after a call has failed.
    pub async fn probe_api(self: Arc<Self>) {
        loop {
            sleep(DOUBT_AFTER / 4).await;
            let ApiContact { answered_at, unanswered_since } = self.sender.contact();
            let quiet_for = answered_at.map_or(Duration::MAX, |at| at.elapsed());
            let is_needed = match (unanswered_since, *self.links.next_due_in.lock()) {
                (Some(since), _) => since.elapsed() >= DOUBT_AFTER,
                (None, Some(Duration::ZERO)) => quiet_for >= DOUBT_AFTER,
                (None, due_in) => due_in.is_some_and(|it| it <= VERY_SOON) && quiet_for >= SILENCE,
            };
            if is_needed && self.sender.send(Call::CurrentUser, Body::default()).await.is_err() {
                sleep(DOUBT_AFTER).await;
            }
        }
    }
}
