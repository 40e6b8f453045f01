//! Starting the bot, and stopping it without dropping what is in flight.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{ApplicationId, Permissions, UserId};
use tokio::task::JoinSet;

use super::commands::Commands;
use super::gateway::Gateway;
use super::monitor::Monitor;
use super::sender::{Body, Call, Failure, Sender};
use super::{Bot, ids};
use crate::config::Config;
use crate::model::{Clock, Shards};
use crate::referee::Referee;
use crate::store::Store;

/// Embeds hold text boards that are too long for a message.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::EMBED_LINKS);

const START_TRIES: u32 = 5;
const SHUTDOWN_GRACE: Duration = Duration::from_secs(8);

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
    let (bot, gateway_url, commands) = tokio::select! {
        started = start(&config, clock) => started?,
        () = &mut stop => return Ok(()),
    };
    let mut gateway = Gateway::connect(&bot, gateway_url, commands)?;
    let mut loops = JoinSet::new();
    loops.spawn(Arc::clone(&bot).sweep_surfaces());
    loops.spawn(Arc::clone(&bot).keep_time());
    if let Some(monitor) = monitor {
        loops.spawn(monitor.serve(Arc::clone(&bot)));
    }

    let outcome = tokio::select! {
        () = stop => Ok(()),
        Some(reason) = gateway.tend() => Err(anyhow!(reason).context("Discord's gateway turned the bot away")),
        Some(Err(panic)) = loops.join_next() => Err(anyhow!(panic).context("a background loop stopped")),
    };

    tracing::info!("stopping");
    let finish = async {
        gateway.disconnect().await;
        loops.shutdown().await;
        bot.stopping.cancel();
        bot.tasks.close();
        bot.tasks.wait().await;
        bot.store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("left some messages for the next start to bring up to date");
    }
    outcome
}

/// Whom a token belongs to.
pub struct Account {
    pub name: String,
    pub invite: String,
}

/// Tries the token. It opens no session and registers nothing, so a running bot is not disturbed.
pub async fn check(config: &Config) -> anyhow::Result<Account> {
    let sender = Sender::new(config.token()?, config.api_url.clone())?;
    let user: User = ask(&sender, Call::CurrentUser, Body::default()).await?;
    let application: Application = ask(&sender, Call::Application, Body::default()).await?;
    Ok(Account { name: user.username, invite: invite_link(application.id) })
}

async fn start(config: &Config, clock: Clock) -> anyhow::Result<(Arc<Bot>, String, Commands)> {
    let mut sender = Sender::new(config.token()?, config.api_url.clone())?;
    let store = Store::open(&config.database_url).await.context("DATABASE_URL")?;
    let gateway: GatewayAddress = ask(&sender, Call::Gateway, Body::default()).await?;
    let user: User = ask(&sender, Call::CurrentUser, Body::default()).await?;
    let application: Application = ask(&sender, Call::Application, Body::default()).await?;
    tracing::info!("invite {} to a server: {}", user.username, invite_link(application.id));

    let shards = config.shards.unwrap_or(Shards::all(gateway.shards));
    sender.set_application(application.id);
    sender.set_rate(config.rate, shards);
    let commands = Commands::new();
    if shards.own().contains(&0) {
        let registered = ask::<IgnoredAny>(
            &sender,
            Call::RegisterCommands,
            Body::json(&commands.registration()),
        );
        registered.await.context("cannot register the commands")?;
    }

    let bot = Bot {
        user: ids::from_user(user.id),
        referee: Referee::new(store.clone(), clock.clone(), shards),
        shards,
        clock,
        store,
        sender,
        refresher: Default::default(),
        thinking: Default::default(),
        studio: Default::default(),
        presence: Default::default(),
        tasks: Default::default(),
        stopping: Default::default(),
    };
    Ok((Arc::new(bot), gateway.url, commands))
}

fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

async fn ask<T: DeserializeOwned>(sender: &Sender, call: Call, body: Body) -> anyhow::Result<T> {
    let mut tries = 1;
    loop {
        match sender.send(call.clone(), body.clone()).await {
            Ok(response) => {
                return response.json().context("that is not Discord's API: check DISCORD_API_URL");
            }
            Err(Failure::Unauthorized) => bail!(
                "DISCORD_TOKEN: Discord does not accept it. Copy a new one from the Bot page of \
                 https://discord.com/developers/applications"
            ),
            Err(Failure::Later(_) | Failure::Unanswered) if tries < START_TRIES => {
                tokio::time::sleep(Duration::from_millis(100) * 2u32.pow(tries)).await;
                tries += 1;
            }
            Err(failure) => bail!(
                "{failure} (asking for {}): check the network and DISCORD_API_URL",
                call.name()
            ),
        }
    }
}

#[derive(Deserialize)]
struct GatewayAddress {
    url: String,
    shards: u32,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
}
