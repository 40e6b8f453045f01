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

use crate::app::{App, Connection};
use crate::discord::delivery::Delivery;
use crate::discord::rest::{Body, Call};
use crate::model::GameId;
use crate::ops::ConnectionStatus;
use crate::ops::metrics::During;
use crate::referee::Reachability;
use crate::store::{Fault, Heartbeat, OUTAGE_AFTER};

const STORE_EVERY: Duration = Duration::from_secs(1);
/// A heartbeat or a call that has had no answer for this long may mean that the link is down.
const STALLED_AFTER: Duration = Duration::from_secs(1);

/// The time between heartbeats. Discord allows 120 frames a minute.
const WHEN_IDLE: Duration = Duration::from_secs(5);
const WHEN_DUE_SOON: Duration = Duration::from_secs(1);
const WHEN_OVERDUE: Duration = Duration::from_millis(600);
const SOON: Duration = Duration::from_secs(30);
const VERY_SOON: Duration = Duration::from_secs(10);

pub struct Links {
    pub(super) app: Arc<App>,
    pub(super) delivery: Arc<Delivery>,
    /// The shards that have a session.
    shards: Mutex<HashMap<u32, Link>>,
    changed: Notify,
    /// The time until the next deadline or reminder of any game.
    next_due_in: Mutex<Option<Duration>>,
}

#[derive(Clone, Copy)]
pub struct Link {
    /// When the oldest heartbeat was sent that is still unacknowledged.
    pub asked_at: Option<Instant>,
    heard_at: Instant,
    connected_at: Instant,
    stored_at: Option<Instant>,
    /// A heartbeat has been acknowledged since `stored_at`.
    unstored: bool,
}

impl Links {
    pub fn new(app: Arc<App>, delivery: Arc<Delivery>) -> Self {
        let (shards, changed, next_due_in) = Default::default();
        Self { app, delivery, shards, changed, next_due_in }
    }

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
        asked_at.is_some_and(|asked| asked.elapsed() >= STALLED_AFTER)
    }

    /// How many shards have a session that has not gone silent.
    fn count_up(&self) -> usize {
        let is_up = |link: &&Link| link.asked_at.is_none_or(|asked| asked.elapsed() < OUTAGE_AFTER);
        self.shards.lock().values().filter(is_up).count()
    }

    pub fn status(&self) -> ConnectionStatus {
        let (shards_up, mut problems) = (self.count_up(), Vec::new());
        if shards_up < self.app.shards.count() as usize {
            problems.push("a shard is not connected");
        }
        if self
            .delivery
            .sender
            .contact()
            .unanswered_since
            .is_some_and(|at| at.elapsed() >= OUTAGE_AFTER)
        {
            problems.push("Discord's API does not answer");
        }
        ConnectionStatus { shards_up, problems }
    }

    pub fn heartbeat_interval(&self) -> Duration {
        match *self.next_due_in.lock() {
            Some(Duration::ZERO) => WHEN_OVERDUE,
            Some(time) if time <= SOON => WHEN_DUE_SOON,
            _ => WHEN_IDLE,
        }
    }

    /// Stores when each shard was last heard from. Deadlines wait for that, also in other processes.
    pub async fn store_heartbeats(self: Arc<Self>) {
        loop {
            timeout(STORE_EVERY / 2, self.changed.notified()).await.ok();
            for shard in self.app.shards.own() {
                if let Err(fault) = self.store_heartbeat(shard).await {
                    self.app.health.fault(During::Timer, "cannot store a heartbeat", &fault);
                    sleep(STORE_EVERY).await;
                }
            }
        }
    }

    async fn store_heartbeat(&self, shard: u32) -> Result<(), Fault> {
        let is_due = |link: &Link| {
            link.unstored || link.stored_at.is_none_or(|stored| stored.elapsed() >= STORE_EVERY)
        };
        let Some(link) = self.get(shard).filter(is_due) else { return Ok(()) };
        let (now, instant) = (self.app.clock.unskipped(), Instant::now());
        // While a heartbeat or a call has no answer, the link counts as up only until that was sent.
        let calling_since = self.delivery.sender.contact().unanswered_since;
        let up_at = link.asked_at.into_iter().chain(calling_since).fold(instant, Instant::min);
        let heartbeat = Heartbeat {
            shard,
            up_at: now - (instant - up_at),
            heard_at: now - (instant - up_at.min(link.heard_at)),
            just_connected: link.stored_at.is_none(),
        };
        self.app.store.heartbeat(heartbeat, self.app.clock.skipped()).await?;
        if let Some(stored) = self.shards.lock().get_mut(&shard)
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
            sleep(STALLED_AFTER / 4).await;
            let (sender, contact) = (&self.delivery.sender, self.delivery.sender.contact());
            let quiet_for = contact.quiet_for();
            let is_needed = match (contact.unanswered_since, *self.next_due_in.lock()) {
                (Some(since), _) => since.elapsed() >= STALLED_AFTER,
                (None, Some(Duration::ZERO)) => quiet_for >= STALLED_AFTER,
                (None, due_in) => {
                    due_in.is_some_and(|it| it <= VERY_SOON) && quiet_for >= OUTAGE_AFTER
                }
            };
            if is_needed && sender.send(Call::CurrentUser, Body::default()).await.is_err() {
                sleep(STALLED_AFTER).await;
            }
        }
    }
}

impl Connection for Links {
    fn set_next_due_in(&self, time: Option<Duration>) {
        *self.next_due_in.lock() = time;
    }

    fn is_up(&self) -> bool {
        self.count_up() > 0
    }

    async fn reachability(&self, game: GameId) -> Result<Reachability, Fault> {
        let (turn_is_undelivered, turn_was_never_shown) =
            self.delivery.trouble_with_turn(game).await?;
        let quiet_for = self.delivery.sender.contact().quiet_for();
        Ok(Reachability {
            answered_at: self.app.clock.now() - quiet_for,
            turn_is_undelivered,
            turn_was_never_shown,
        })
    }
}
