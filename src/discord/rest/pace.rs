//! The global rate limit, and which calls go first when it is reached.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock as _;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use crate::model::{Realm, Timestamp};

pub(super) const GLOBAL_LIMIT: NonZeroU32 = NonZeroU32::new(50).unwrap();

/// A second's calls are spread over this long, since the network can bunch them up again.
const SPREAD: Duration = Duration::from_millis(1100);
/// How many calls may draw their pages while they wait for the limit. The rest wait in order.
const AT_THE_FRONT: usize = 4;
/// A call moves this far back in the queue for each call that its server has waiting already. So a
/// server with one call does not wait for all of another server's fifty.
const YIELD_PER_CALL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Shows a player that it is their turn, where they are playing.
    Awaited,
    /// Any other card, and clearing up old messages.
    Card,
    /// A board that its player is not waiting at.
    Idle,
}

/// By rank, then the longest waiting first, with servers taking turns.
#[derive(Clone, Copy, Debug)]
pub struct Priority {
    pub rank: Rank,
    pub since: Timestamp,
    /// Whom the call is for.
    pub realm: Option<Realm>,
}

impl Priority {
    pub const FIRST: Self = Self { rank: Rank::Awaited, since: Timestamp(0), realm: None };

    pub fn new(rank: Rank, since: Timestamp, realm: Realm) -> Self {
        Self { rank, since, realm: Some(realm) }
    }
}

/// A time until which calls are held back.
#[derive(Default)]
pub(super) struct Pause(Mutex<Option<Instant>>);

impl Pause {
    pub fn extend(&self, wait: Duration) {
        let mut until = self.0.lock();
        *until = until.max(Some(Instant::now() + wait));
    }

    pub fn left(&self) -> Option<Duration> {
        self.0.lock().and_then(|until| until.checked_duration_since(Instant::now()))
    }
}

/// The order of the queue. The number counts arrivals.
type QueueOrder = (Rank, Timestamp, u64);

pub(super) struct Pace {
    rate: NonZeroU32,
    limiter: DefaultDirectRateLimiter,
    /// A permit for each call of a second. It is held until a second after the call's answer, so
    /// the limit holds however long calls take to arrive.
    window: Arc<Semaphore>,
    queue: Mutex<Queue>,
    /// What a global 429 has asked for.
    pub pause: Pause,
}

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<QueueOrder, Arc<Notify>>,
    /// How many calls each server has in the queue.
    calls: HashMap<Option<Realm>, u32>,
    arrivals: u64,
    at_the_front: usize,
}

/// A place in the queue. Dropping it lets the next in.
pub(super) struct QueuePlace<'a> {
    pace: &'a Pace,
    place: QueueOrder,
    realm: Option<Realm>,
}

/// A call that is under way.
pub(super) struct InFlight(Option<OwnedSemaphorePermit>);

impl Drop for InFlight {
    fn drop(&mut self) {
        if let (Some(permit), Ok(runtime)) = (self.0.take(), tokio::runtime::Handle::try_current())
        {
            runtime.spawn(async move {
                tokio::time::sleep(Duration::from_secs(1)).await;
                drop(permit);
            });
        }
    }
}

impl Pace {
    pub fn new(rate: NonZeroU32) -> Self {
        let quota = Quota::with_period(SPREAD / rate.get()).unwrap_or(Quota::per_second(rate));
        let burst = NonZeroU32::MIN.saturating_add(rate.get() / GLOBAL_LIMIT.get());
        Self {
            rate,
            limiter: RateLimiter::direct(quota.allow_burst(burst)),
            window: Arc::new(Semaphore::new(rate.get() as usize)),
            queue: Mutex::default(),
            pause: Pause::default(),
        }
    }

    pub async fn queue(&self, Priority { rank, since, realm }: Priority) -> QueuePlace<'_> {
        let turn = Arc::new(Notify::new());
        let queued = {
            let mut queue = self.queue.lock();
            queue.arrivals += 1;
            let calls = queue.calls.entry(realm).or_default();
            let since = since + YIELD_PER_CALL * *calls;
            *calls += 1;
            let place = (rank, since, queue.arrivals);
            queue.waiting.insert(place, turn.clone());
            queue.admit_next();
            QueuePlace { pace: self, place, realm }
        };
        turn.notified().await;
        queued
    }

    /// Changes the rate. The calls of the last second still count.
    pub fn change(&mut self, to: NonZeroU32) {
        let recent = self.rate.get() - self.window.available_permits() as u32;
        *self = Self::new(to);
        drop(InFlight(Arc::clone(&self.window).try_acquire_many_owned(recent.min(to.get())).ok()));
    }

    fn wait(&self) -> Option<Duration> {
        self.pause.left().or_else(|| {
            Some(self.limiter.check().err()?.wait_time_from(self.limiter.clock().now()))
        })
    }
}

impl Queue {
    fn admit_next(&mut self) {
        if self.at_the_front < AT_THE_FRONT
            && let Some((_, next)) = self.waiting.pop_first()
        {
            self.at_the_front += 1;
            next.notify_one();
        }
    }
}

impl QueuePlace<'_> {
    /// Returns at the moment when the call may be made.
    pub async fn spend(self) -> InFlight {
        let flight = InFlight(Arc::clone(&self.pace.window).acquire_owned().await.ok());
        while let Some(wait) = self.pace.wait() {
            tokio::time::sleep(wait).await;
        }
        flight
    }
}

impl Drop for QueuePlace<'_> {
    fn drop(&mut self) {
        let mut queue = self.pace.queue.lock();
        match queue.calls.get_mut(&self.realm) {
            Some(calls @ 2..) => *calls -= 1,
            _ => drop(queue.calls.remove(&self.realm)),
        }
        if queue.waiting.remove(&self.place).is_none() {
            queue.at_the_front -= 1;
            queue.admit_next();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn calls_made_before_the_rate_was_lowered_count_against_it() {
        let mut pace = Pace::new(GLOBAL_LIMIT);
        let _under_way = pace.queue(Priority::FIRST).await.spend().await;
        pace.change(NonZeroU32::MIN);
        assert!(pace.queue(Priority::FIRST).await.spend().now_or_never().is_none());
    }

    fn priority(rank: Rank, since: i64, server: i64) -> Priority {
        Priority::new(rank, Timestamp(since), Realm::Server(server))
    }

    #[test]
    fn a_quiet_servers_call_overtakes_most_of_a_busy_ones() {
        let pace = Pace::new(GLOBAL_LIMIT);
        let wait = |priority| {
            let mut waiting = Box::pin(pace.queue(priority));
            (waiting.as_mut().now_or_never(), waiting)
        };
        let _busy: Vec<_> = (0..64).map(|_| wait(priority(Rank::Card, 0, 1))).collect();
        let _quiet = wait(priority(Rank::Card, 500, 2));
        let queue = pace.queue.lock();
        assert_eq!(queue.waiting.keys().position(|&(.., arrival)| arrival == 65), Some(2));
    }

    #[test]
    fn a_card_overtakes_an_idle_board_that_has_waited_longer() {
        let pace = Pace::new(GLOBAL_LIMIT);
        let mut front: Vec<_> = (0..AT_THE_FRONT)
            .map(|_| pace.queue(Priority::FIRST).now_or_never().unwrap())
            .collect();
        let mut idle = Box::pin(pace.queue(priority(Rank::Idle, 1, 1)));
        let mut card = Box::pin(pace.queue(priority(Rank::Card, 2, 1)));
        assert!(idle.as_mut().now_or_never().is_none() && card.as_mut().now_or_never().is_none());

        front.pop();
        assert!(idle.as_mut().now_or_never().is_none());
        assert!(card.now_or_never().is_some());
        assert!(idle.now_or_never().is_some());
    }
}
