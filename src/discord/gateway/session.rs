//! One gateway session, which serenity runs and resumes.
//!
//! It has a thread of its own, because after some closes serenity spins on the dead socket without
//! yielding. The next frame that it is asked to send ends that.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use serenity::all::{
    ConnectionStage, Context, Event, GatewayIntents, Http, RawEventHandler, Shard, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::runtime::Builder;
use tokio::sync::oneshot;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::events::Listener;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
const NORMAL_CLOSE: u16 = 1000;

/// Dropping it hangs up.
pub(super) struct Session {
    info: ShardInfo,
    manager: Arc<ShardManager>,
    messenger: ShardMessenger,
    last_latency: Option<Duration>,
    ended: oneshot::Receiver<serenity::Result<()>>,
    _hang_up: DropGuard,
}

impl Session {
    pub async fn open(
        url: String,
        info: ShardInfo,
        http: Http,
        listener: Arc<Listener>,
    ) -> anyhow::Result<Self> {
        let ((tell_opened, opened), (tell_ended, ended)) = (oneshot::channel(), oneshot::channel());
        let hang_up = CancellationToken::new();
        let (_hang_up, http) = (hang_up.clone().drop_guard(), Arc::new(http));
        let manager = idle_manager(info, &http)?;
        let handler = Handler { listener, manager: Arc::clone(&manager) };

        let run = async move {
            let mut runner = match connect(url, info, http, handler).await {
                Ok(runner) => runner,
                Err(error) => return drop(tell_opened.send(Err(error))),
            };
            tell_opened.send(Ok(ShardMessenger::new(&runner))).ok();
            let outcome = runner.run().await;
            // The last events are still to be handed over.
            tokio::task::yield_now().await;
            tell_ended.send(outcome).ok();
        };
        std::thread::Builder::new().name("gateway".into()).spawn(move || {
            let runtime = Builder::new_current_thread().enable_all().build();
            runtime.map(|runtime| runtime.block_on(hang_up.run_until_cancelled(Box::pin(run))))
        })?;

        let messenger = opened.await.context("its thread could not start")??;
        let stage = ConnectionStage::Disconnected;
        let runner = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage };
        manager.runners.lock().await.insert(info.id, runner);
        Ok(Self { info, manager, messenger, last_latency: None, ended, _hang_up })
    }

    /// An error is a refusal that another session would meet too. Call it no more once it returns.
    pub async fn ended(&mut self) -> serenity::Result<()> {
        (&mut self.ended).await.unwrap_or(Ok(()))
    }

    /// Discord acknowledges a heartbeat after every event that it has sent before.
    pub fn send_heartbeat(&self) {
        self.messenger.websocket_message(HEARTBEAT.into());
    }

    /// Whether a heartbeat has been acknowledged since the last look. serenity shows that only as a
    /// new latency.
    pub async fn take_acknowledgement(&mut self) -> bool {
        let runners = self.manager.runners.lock().await;
        let Some(runner) = runners.get(&self.info.id) else { return false };
        let before = std::mem::replace(&mut self.last_latency, runner.latency);
        // A connection that has not got its session back is answered too, but is sent no events.
        runner.latency.is_some()
            && runner.latency != before
            && matches!(runner.stage, ConnectionStage::Connected | ConnectionStage::Identifying)
    }

    /// Closes the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        // serenity would wait for ever for a dead socket to close. This ends the session first.
        self.send_heartbeat();
        self.messenger.send_to_shard(ShardRunnerMessage::Shutdown(self.info.id, NORMAL_CLOSE));
        self.ended().await.ok();
    }
}

async fn connect(
    url: String,
    info: ShardInfo,
    http: Arc<Http>,
    handler: Handler,
) -> anyhow::Result<ShardRunner> {
    let shard = Shard::new(Arc::new(url.into()), http.token(), info, GatewayIntents::GUILDS, None);
    let shard = tokio::time::timeout(CONNECT_TIMEOUT, shard).await.context("no answer")??;
    Ok(ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        manager: Arc::clone(&handler.manager),
        raw_event_handlers: vec![Arc::new(handler)],
        framework: None,
        shard,
        http,
    }))
}

/// serenity's runner and poise need a manager. Its task, which would start sessions by itself, is
/// spawned on a runtime that never runs.
fn idle_manager(info: ShardInfo, http: &Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let never_run = Builder::new_current_thread().build()?;
    let (manager, _) = {
        let _inside = never_run.enter();
        ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: info.id.0,
            shard_init: 1,
            shard_total: info.total,
            ws_url: Arc::default(),
            http: Arc::clone(http),
            intents: GatewayIntents::GUILDS,
            presence: None,
        })
    };
    never_run.shutdown_background();
    // A runner that ends waits for this word from the task.
    manager.shutdown_finished(info.id);
    Ok(manager)
}

struct Handler {
    listener: Arc<Listener>,
    manager: Arc<ShardManager>,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, context: Context, event: Event) {
        self.listener.receive(event, context, &self.manager);
    }
}
