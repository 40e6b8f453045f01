//! Keeps one shard connected, and keeps asking Discord whether it still is.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{ShardId, ShardInfo};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::events::Listener;
use super::identifies::{Identifies, SPACING};
use super::reachability::Links;
use super::session::Session;

/// After this long with no answer a session is given up.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// A heartbeat may have been lost with a connection that serenity has since replaced.
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// Each session in a row that ends sooner than this doubles the wait for the next.
const SHORT_SESSION: Duration = Duration::from_secs(15);
const LONGEST_BACKOFF: Duration = Duration::from_secs(5 * 60);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Shard {
    pub id: u32,
    pub links: Arc<Links>,
    pub listener: Arc<Listener>,
    pub identifies: Arc<Identifies>,
    pub stopping: CancellationToken,
}

impl Shard {
    /// Returns when the bot stops, or with the reason why Discord has turned it away.
    pub async fn stay_connected(self) -> anyhow::Result<()> {
        let (mut wait, mut backoff) = (Duration::ZERO, SPACING);
        loop {
            let Some(session) = self.stopping.run_until_cancelled(self.open(wait)).await else {
                return Ok(());
            };
            let (mut session, opened) = (session?, Instant::now());
            let ended = self.stopping.run_until_cancelled(self.watch(&mut session)).await;
            let was_connected = self.links.disconnected(self.id);
            let Some(ended) = ended else {
                timeout(CLOSE_TIMEOUT, session.close()).await.ok();
                return Ok(());
            };
            let cause = ended?;
            (wait, backoff) = match was_connected && opened.elapsed() >= SHORT_SESSION {
                true => (Duration::ZERO, SPACING),
                false => (backoff, LONGEST_BACKOFF.min(backoff * 2)),
            };
            warn!(shard = self.id, "{cause}: starting a new session in {} s", wait.as_secs());
        }
    }

    async fn open(&self, wait: Duration) -> anyhow::Result<Session> {
        sleep(wait).await;
        let (app, sender) = (&self.links.app, &self.links.delivery.sender);
        let info = ShardInfo { id: ShardId(self.id), total: app.shards.total() };
        loop {
            let permit = self.identifies.permit(sender).await?;
            let (http, listener) = (sender.http(), Arc::clone(&self.listener));
            match Session::open(permit.url.clone(), info, http, listener).await {
                Ok(session) => return Ok(session),
                Err(error) => app.health.warn("cannot connect to Discord's gateway", &error),
            }
        }
    }

    /// Sends heartbeats until the session ends, and says why it did.
    async fn watch(&self, session: &mut Session) -> anyhow::Result<&'static str> {
        let (links, opened) = (&self.links, Instant::now());
        let mut last_asked = opened;
        loop {
            if let Ok(ended) = timeout(LOOK_EVERY, session.ended()).await {
                ended?;
                return Ok("the gateway session has ended");
            }
            if session.take_acknowledgement().await {
                links.answered(self.id);
            }
            let link = links.get(self.id);
            let waiting_since = link.map_or(Some(opened), |link| link.asked_at);
            if waiting_since.is_some_and(|since| since.elapsed() >= LONGEST_SILENCE) {
                return Ok("Discord's gateway has gone silent, and the clocks are stopped");
            }
            let interval = waiting_since.map_or(links.heartbeat_interval(), |_| ASK_AGAIN_AFTER);
            if last_asked.elapsed() >= interval {
                last_asked = Instant::now();
                links.asked(self.id);
                session.send_heartbeat();
            }
        }
    }
}
