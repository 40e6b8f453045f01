//! When a shard may start a session. Discord allows one every five seconds, and resets the bot's
//! token when the day's allowance is used up.

use std::time::Duration;

use anyhow::bail;
use serde::Deserialize;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::rest::{Body, Call, Failure, Sender};

/// Discord's five seconds, and a little for the network.
pub(super) const SPACING: Duration = Duration::from_millis(5250);
/// This many of the day's sessions are never used.
const RESERVE: u32 = 1;

/// What `GET /gateway/bot` answers.
#[derive(Deserialize)]
pub struct GatewayInfo {
    url: String,
    pub shards: u32,
    session_start_limit: Option<Allowance>,
}

#[derive(Deserialize)]
struct Allowance {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

/// Shared by all of this process's shards.
pub(super) struct Identifies(Mutex<Schedule>);

struct Schedule {
    not_before: Instant,
    /// What was asked for at the start, which serves the first session.
    unused: Option<GatewayInfo>,
}

/// A permit to start one session. The next shard waits until it is dropped, and then [`SPACING`].
pub(super) struct SessionPermit<'a> {
    pub url: String,
    state: MutexGuard<'a, Schedule>,
}

impl Identifies {
    pub fn new(info: GatewayInfo) -> Self {
        Self(Mutex::new(Schedule { not_before: Instant::now(), unused: Some(info) }))
    }

    /// Waits for as long as Discord is out of reach or the allowance is spent.
    pub async fn permit(&self, sender: &Sender) -> anyhow::Result<SessionPermit<'_>> {
        let mut state = self.0.lock().await;
        sleep_until(state.not_before).await;
        loop {
            let info = match state.unused.take() {
                Some(info) => Some(info),
                None => match sender.send(Call::Gateway, Body::default()).await {
                    Err(failure @ Failure::Unauthorized) => bail!(failure),
                    answer => answer.ok().and_then(|response| response.json()),
                },
            };
            let Some(GatewayInfo { url, session_start_limit, .. }) = info else {
                sleep(SPACING).await;
                continue;
            };
            let Some(spent) = session_start_limit.filter(|left| left.remaining <= RESERVE) else {
                return Ok(SessionPermit { url, state });
            };
            let wait = Duration::from_millis(spent.reset_after).max(Duration::from_secs(1));
            tracing::warn!(
                "today's gateway sessions are used up (session_start_limit), and more would reset \
                 the token: waiting {} s. Look for a copy of the bot that keeps restarting",
                wait.as_secs()
            );
            sleep(wait).await;
        }
    }
}

impl Drop for SessionPermit<'_> {
    fn drop(&mut self) {
        self.state.not_before = Instant::now() + SPACING;
    }
}
