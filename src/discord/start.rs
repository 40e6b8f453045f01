//! Starting the bot, and stopping it without dropping what is in flight.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::application::Application;
use super::delivery::{Delivery, MoveToThread};
use super::gateway::{self, Gateway, GatewayInfo, Links, Listener};
use super::handlers::Commands;
use super::operator::{self, Account};
use super::rest::{Body, Call, CallError, Failure, Sender, read_json, send_with_retries};
use super::tasks::run_tasks;
use crate::app::{self, App};
use crate::config::Config;
use crate::model::{Clock, Shards};
use crate::ops::MonitoringServer;
use crate::referee::{Change, Referee};
use crate::store::{Claim, Store};

const SHUTDOWN_GRACE: Duration = Duration::from_secs(8);
const DURING_AN_OUTAGE: Duration = Duration::from_secs(10);

/// Runs the bot until `stop` completes, and then finishes what is in flight.
pub async fn run(
    config: Config,
    clock: Clock,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(stop);
    let monitoring = match config.metrics_address {
        Some(address) => Some(MonitoringServer::bind(address).await.context("METRICS_ADDR")?),
        None => None,
    };
    let (announce, changes) = mpsc::unbounded_channel();
    let (app, sender, (gateway_info, account), mut claim) = tokio::select! {
        started = start(&config, clock, announce) => started?,
        () = &mut stop => return Ok(()),
    };
    let delivery = Arc::new(Delivery::new(&app, sender.clone(), move_to_thread(app.clone())));
    let links = Arc::new(Links::new(app.clone(), delivery.clone()));

    let application = Arc::new(Application::new(account.install_link()));
    let (commands, mut loops) = (Commands::new(account.has_user_installs), JoinSet::new());
    let (list, known) = (commands.registration(), application.clone());
    match app.shards.own().contains(&0) {
        true => loops.spawn(gateway::register_commands(sender.clone(), list, known)),
        false => loops.spawn(gateway::learn_commands(sender.clone(), list, known)),
    };
    let (tell_of_servers, server_events) = mpsc::unbounded_channel();
    let listener = Listener::new(links.clone(), application, commands, tell_of_servers);
    let mut gateway = Gateway::connect(&links, listener, gateway_info);
    loops.spawn(gateway::follow_servers(app.clone(), sender, server_events));
    loops.spawn(links.clone().store_heartbeats());
    loops.spawn(links.clone().probe_api());
    loops.spawn(delivery.clone().sweep_surfaces());
    loops.spawn(delivery.clone().make_daily_posts());
    loops.spawn(run_tasks(app.clone(), delivery.clone()));
    loops.spawn(app::run_timers(app.clone(), links.clone()));
    if let Some(server) = monitoring {
        loops.spawn(server.serve(app.store.clone(), app.health.clone(), move || links.status()));
    }
    let mut following = tokio::spawn(follow_changes(app.clone(), delivery, changes));

    let outcome = tokio::select! {
        () = stop => Ok(()),
        Some(reason) = gateway.failure() => Err(reason.context("Discord's gateway turned the bot away")),
        Some(panic) = first_panic(&mut loops) => Err(panic.context("a background loop stopped")),
        Err(panic) = &mut following => Err(anyhow!(panic).context("a background loop stopped")),
        lost = claim.keep(&app.clock) => Err(lost.context("DATABASE_URL")),
    };

    tracing::info!("stopping");
    let finish = async {
        gateway.disconnect().await;
        loops.shutdown().await;
        app.stopping.cancel();
        app.tasks.close();
        if !following.is_finished() {
            following.await.ok();
        }
        app.store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("left some messages for the next start to bring up to date");
    }
    outcome
}

/// Shows each change, and starts the computer's reply. Returns once the bot has stopped and every
/// task has ended.
async fn follow_changes(
    app: Arc<App>,
    delivery: Arc<Delivery>,
    mut changes: mpsc::UnboundedReceiver<Change>,
) {
    loop {
        let change = tokio::select! {
            biased;
            Some(change) = changes.recv() => change,
            () = app.tasks.wait() => return,
        };
        app::start_computer_turn(&app, &change);
        delivery.show(change);
    }
}

fn move_to_thread(app: Arc<App>) -> MoveToThread {
    Box::new(move |game, thread| {
        let app = app.clone();
        async move { app.referee.move_to_thread(game, thread).await.map(drop) }.boxed()
    })
}

/// The database is not changed until it is known to be this application's, and no other
/// process runs these shards.
async fn start(
    config: &Config,
    clock: Clock,
    changes: mpsc::UnboundedSender<Change>,
) -> anyhow::Result<(Arc<App>, Arc<Sender>, (GatewayInfo, Account), Claim)> {
    let mut sender = Sender::new(config.token()?, config.api_url.clone())?;
    let store = Store::connect(&config.database_url).await.context("DATABASE_URL")?;
    let (gateway, account) = log_in(&sender, store.is_new().await.context("DATABASE_URL")?).await?;
    tracing::info!("invite {} to a server: {}", account.name, account.invite_link());
    tracing::info!("{}", account.user_installs());

    let shards = config.shards.unwrap_or(Shards::all(gateway.shards));
    sender.set_rate(config.rate, shards);
    operator::verify(&store, &sender, &account).await?;
    let claim = Claim::take(&config.database_url, shards, &clock).await.context("DATABASE_URL")?;
    store.migrate().await.context("DATABASE_URL")?;
    store.record_owner(account.owner).await.context("DATABASE_URL")?;

    let app = App {
        bot_user: account.owner.bot,
        referee: Referee::new(store.clone(), clock.clone(), shards, changes),
        shards,
        clock,
        store,
        health: Default::default(),
        queues: Default::default(),
        task_is_due: Default::default(),
        tasks: Default::default(),
        stopping: Default::default(),
    };
    Ok((Arc::new(app), Arc::new(sender), (gateway, account), claim))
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
