//! Starting the bot, and stopping it without dropping what is in flight.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::Bot;
use super::gateway::{Gateway, GatewayInfo, Listener};
use super::handlers::Commands;
use super::operator::{self, Account};
use super::rest::{Body, Call, CallError, Failure, Sender, read_json, send_with_retries};
use crate::config::Config;
use crate::model::{Clock, Shards, Subject};
use crate::ops::server::Monitor;
use crate::referee::{Change, Referee};
use crate::store::{Claim, Store};
use crate::sync::CpuQueue;

const SHUTDOWN_GRACE: Duration = Duration::from_secs(8);
const DURING_AN_OUTAGE: Duration = Duration::from_secs(10);
/// With two, one person's long replay never keeps another's waiting.
const REPLAY_THREADS: usize = 2;

/// Runs the bot until `stop` completes, and then finishes what is in flight.
pub async fn run(
    config: Config,
    clock: Clock,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(stop);
    let monitor = match config.metrics_address {
        Some(address) => Some(Monitor::bind(address).await.context("METRICS_ADDR")?),
        None => None,
    };
    let (announce, changes) = mpsc::unbounded_channel();
    let (bot, gateway, mut claim) = tokio::select! {
        started = start(&config, clock, announce) => started?,
        () = &mut stop => return Ok(()),
    };

    let (commands, (tell_of_servers, server_events)) = (Commands::new(), mpsc::unbounded_channel());
    let mut loops = JoinSet::new();
    if bot.shards.own().contains(&0) {
        loops.spawn(Arc::clone(&bot).register(commands.registration()));
    }
    let listener = Listener::new(Arc::clone(&bot), commands, tell_of_servers);
    let mut gateway = Gateway::connect(&bot, listener, gateway);
    loops.spawn(Arc::clone(&bot).follow_servers(server_events));
    loops.spawn(Arc::clone(&bot).store_heartbeats());
    loops.spawn(Arc::clone(&bot).probe_api());
    loops.spawn(Arc::clone(&bot).sweep_surfaces());
    loops.spawn(Arc::clone(&bot).keep_time());
    if let Some(monitor) = monitor {
        loops.spawn(monitor.serve(Arc::clone(&bot)));
    }

    let following = tokio::spawn(follow_changes(Arc::clone(&bot), changes));

    let outcome = tokio::select! {
        () = stop => Ok(()),
        Some(reason) = gateway.failure() => Err(reason.context("Discord's gateway turned the bot away")),
        Some(panic) = first_panic(&mut loops) => Err(panic.context("a background loop stopped")),
        lost = claim.keep(&bot.clock) => Err(lost.context("DATABASE_URL")),
    };

    tracing::info!("stopping");
    let finish = async {
        gateway.disconnect().await;
        loops.shutdown().await;
        bot.stopping.cancel();
        bot.tasks.close();
        following.await.ok();
        bot.store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("left some messages for the next start to bring up to date");
    }
    outcome
}

/// Shows each change, and has the computer reply. Returns once the bot has stopped and every task has
/// ended.
async fn follow_changes(bot: Arc<Bot>, mut changes: mpsc::UnboundedReceiver<Change>) {
    loop {
        let change = tokio::select! {
            biased;
            Some(change) = changes.recv() => change,
            () = bot.tasks.wait() => return,
        };
        if let Some(Subject::Game(game)) = &change.subject
            && game.awaits_computer()
        {
            bot.prompt_computer(Arc::clone(game));
        }
        bot.show(change);
    }
}

/// The database is not changed until it is known to be this application's, and nobody else's to run.
async fn start(
    config: &Config,
    clock: Clock,
    changes: mpsc::UnboundedSender<Change>,
) -> anyhow::Result<(Arc<Bot>, GatewayInfo, Claim)> {
    let mut sender = Sender::new(config.token()?, config.api_url.clone())?;
    let store = Store::connect(&config.database_url).await.context("DATABASE_URL")?;
    let (gateway, account) = log_in(&sender, store.is_new().await.context("DATABASE_URL")?).await?;
    tracing::info!("invite {} to a server: {}", account.name, account.invite_link());

    let shards = config.shards.unwrap_or(Shards::all(gateway.shards));
    sender.set_rate(config.rate, shards);
    operator::verify(&store, &sender, &account).await?;
    let claim = Claim::take(&config.database_url, shards, &clock).await.context("DATABASE_URL")?;
    store.migrate().await.context("DATABASE_URL")?;
    store.record_owner(account.owner).await.context("DATABASE_URL")?;

    let bot = Bot {
        user: account.owner.bot,
        referee: Referee::new(store.clone(), clock.clone(), shards, changes),
        shards,
        clock,
        store,
        sender,
        refresher: Default::default(),
        links: Default::default(),
        health: Default::default(),
        thinking: Default::default(),
        replay_queue: CpuQueue::with_at_least(REPLAY_THREADS),
        shares: Default::default(),
        tasks: Default::default(),
        stopping: Default::default(),
    };
    Ok((Arc::new(bot), gateway, claim))
}

/// A ban is waited out, since a restart would only make it longer. So is an outage, except at the
/// very first start, when the cause is more likely a setting.
async fn log_in(sender: &Sender, is_first: bool) -> anyhow::Result<(GatewayInfo, Account)> {
    loop {
        let attempt = async {
            let gateway =
                read_json(send_with_retries(sender, Call::Gateway, Body::default()).await)?;
            Ok((gateway, Account::ask(sender).await?))
        };
        let outcome = attempt.await;
        let Err(error) = &outcome else { return outcome };
        let wait = match error.downcast_ref::<CallError>().map(|failed| failed.failure) {
            Some(Failure::Later(wait)) if !wait.is_zero() => wait,
            Some(Failure::Later(_) | Failure::Unanswered) if !is_first => DURING_AN_OUTAGE,
            _ => return outcome,
        };
        tracing::warn!("{error:#}. The start waits {} s, and tries again", wait.as_secs());
        tokio::time::sleep(wait).await;
    }
}

async fn first_panic(loops: &mut JoinSet<()>) -> Option<anyhow::Error> {
    loop {
        if let Err(panic) = loops.join_next().await? {
            return Some(anyhow!(panic));
        }
    }
}
