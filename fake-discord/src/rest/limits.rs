//! Rate limits: fixed windows that open with their first call.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use crate::{Route, Settings};

// Discord documents only the global limit. The others are working figures.
const CHANNEL_QUOTA: (u32, Duration) = (5, Duration::from_secs(5));
const TOKEN_QUOTA: (u32, Duration) = (5, Duration::from_secs(2));
const DM_OPENING_QUOTA: (u32, Duration) = (5, Duration::from_secs(60));
const FOLLOW_UP_QUOTA: (u32, Duration) = (30, Duration::from_secs(60));
const GLOBAL_PERIOD: Duration = Duration::from_secs(1);
/// This many answers of 401, 403 or 429 within the period get an address banned.
const BAN_QUOTA: (usize, Duration) = (10_000, Duration::from_secs(10 * 60));
/// The number of windows below which closed ones are not worth sweeping.
const MIN_SWEEP: usize = 1_024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    Global,
    Channel(u64, Route),
    Token(u64),
    DmOpening(u64),
    /// The public follow-ups in one channel.
    FollowUps(u64),
}

/// Why a call was turned away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// The bot had been told what was left.
    Provoked,
    /// The window was used by a process that has since been replaced, or by calls held in a silence.
    Unforeseeable,
    /// An injected 429.
    Penalty,
}

/// The state of a bucket after a call.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub bucket: Bucket,
    pub limit: u32,
    pub remaining: u32,
    pub reset_after: Duration,
    pub refused: Option<Cause>,
}

struct Window {
    closes: Instant,
    limit: u32,
    used: u32,
    /// What to blame once the window is used up.
    cause: Cause,
}

pub(crate) struct Limits {
    global_rate: Option<u32>,
    route_limits: bool,
    follow_up_limit: bool,
    windows: HashMap<Bucket, Window>,
    sweep_at: usize,
    invalid_calls: VecDeque<Instant>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        Self {
            global_rate: settings.global_rate,
            route_limits: settings.route_limits,
            follow_up_limit: settings.follow_up_limit,
            windows: HashMap::new(),
            sweep_at: MIN_SWEEP,
            invalid_calls: VecDeque::new(),
        }
    }

    /// Counts a call, which a silence may have `held`. Returns `None` if the bucket has no limit.
    pub(super) fn spend(&mut self, bucket: Bucket, held: bool) -> Option<Reading> {
        let now = Instant::now();
        if self.windows.get(&bucket).is_none_or(|window| window.closes <= now) {
            let (limit, period) = self.quota(bucket)?;
            self.open(
                bucket,
                Window { closes: now + period, limit, used: 0, cause: Cause::Provoked },
            );
        }
        let window = self.windows.get_mut(&bucket)?;
        if held && window.cause == Cause::Provoked {
            window.cause = Cause::Unforeseeable;
        }
        let refused = (window.used == window.limit).then_some(window.cause);
        window.used += u32::from(refused.is_none());
        Some(Reading {
            bucket,
            limit: window.limit,
            remaining: window.limit - window.used,
            reset_after: window.closes - now,
            refused,
        })
    }

    /// Shuts a bucket, if the call has one, for a while.
    pub(super) fn penalise(&mut self, bucket: Option<Bucket>, reset_after: Duration) {
        if let Some(bucket) = bucket {
            let limit = self.quota(bucket).map_or(1, |(limit, _)| limit);
            let closes = Instant::now() + reset_after;
            self.open(bucket, Window { closes, limit, used: limit, cause: Cause::Penalty });
        }
    }

    pub fn may_open_dm(&mut self, user: u64) -> bool {
        self.spend(Bucket::DmOpening(user), false).is_none_or(|reading| reading.refused.is_none())
    }

    /// Counts a public follow-up, or says how long the channel has no room for one.
    pub fn count_follow_up(&mut self, channel: u64) -> Result<(), Duration> {
        match self.spend(Bucket::FollowUps(channel), false) {
            Some(Reading { refused: Some(_), reset_after, .. }) => Err(reset_after),
            _ => Ok(()),
        }
    }

    /// A process that has just started cannot know what the one before it spent on a route.
    pub fn forgive_open_windows(&mut self) {
        for (bucket, window) in &mut self.windows {
            if *bucket != Bucket::Global && window.cause == Cause::Provoked {
                window.cause = Cause::Unforeseeable;
            }
        }
    }

    /// Counts an answer of 401, 403 or 429, and returns whether it is the one that earns a ban.
    pub(super) fn count_invalid(&mut self) -> bool {
        let (limit, period) = BAN_QUOTA;
        while self.invalid_calls.pop_front_if(|at| at.elapsed() > period).is_some() {}
        self.invalid_calls.push_back(Instant::now());
        self.invalid_calls.len() == limit
    }

    fn quota(&self, bucket: Bucket) -> Option<(u32, Duration)> {
        match bucket {
            Bucket::Global => self.global_rate.map(|rate| (rate, GLOBAL_PERIOD)),
            Bucket::FollowUps(_) => self.follow_up_limit.then_some(FOLLOW_UP_QUOTA),
            _ if !self.route_limits => None,
            Bucket::Channel(..) => Some(CHANNEL_QUOTA),
            Bucket::Token(_) => Some(TOKEN_QUOTA),
            Bucket::DmOpening(_) => Some(DM_OPENING_QUOTA),
        }
    }

    fn open(&mut self, bucket: Bucket, window: Window) {
        if self.windows.len() >= self.sweep_at {
            let now = Instant::now();
            self.windows.retain(|_, window| window.closes > now);
            self.sweep_at = MIN_SWEEP.max(2 * self.windows.len());
        }
        self.windows.insert(bucket, window);
    }
}
