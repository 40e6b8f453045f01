//! Games played through kills and Discord's bad days, and then held against the database.

mod audit;
mod bout;
mod firing;
mod orphans;
mod players;
mod ratings;
mod silences;
mod stored;

use std::ops::Range;
use std::time::{Duration, Instant};

use fake_discord::{Fault, REAL_DELAY, Route, Settings};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::cluster::{Cluster, postgres_or_skip};
use super::setting;
use crate::harness::Database;
use audit::Audit;
use bout::Bout;
use orphans::Excuses;
use players::Players;
use silences::Silences;

const FAULT_PROBABILITY: f64 = 0.05;
const TOKEN_LIFE: Duration = Duration::from_secs(5);
const MS_BETWEEN_BLOWS: Range<u64> = 300..2500;
/// Longer than the bot waits for one write before it starts another to the same message.
const LONG_HANG: Duration = Duration::from_secs(4);
/// Longer than the bot waits for any call.
const VERY_LATE: Duration = Duration::from_secs(11);
const SETTLES_WITHIN: Duration = Duration::from_secs(120);
/// The bot takes a tap's token only after it has answered.
const AFTER_A_TAP: Duration = Duration::from_secs(1);
const MOST_STRAYS: usize = 5;

#[derive(Clone, Copy)]
struct Plan {
    games: usize,
    at_once: usize,
    kills: usize,
    /// Someone resigns at this turn at the latest.
    most_turns: usize,
}

const SMALL: Plan = Plan { games: 18, at_once: 18, kills: 3, most_turns: 10 };

#[tokio::test(flavor = "multi_thread")]
async fn no_game_is_lost_in_chaos_on_sqlite() {
    run(Database::sqlite(), SMALL).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_game_is_lost_in_chaos_on_postgres_with_two_processes() {
    if let Some(database) = postgres_or_skip("chaos with two processes").await {
        run(database, SMALL).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes minutes, and needs --release"]
async fn the_full_chaos_run() {
    let (games, kills) = (setting("CHAOS_GAMES", 1000), setting("CHAOS_KILLS", 100));
    let plan = Plan { games, at_once: games.min(100), kills, most_turns: 200 };
    run(Database::new().await, plan).await;
}

async fn run(database: Database, plan: Plan) {
    let (start, seed) = (Instant::now(), setting("CHAOS_SEED", 1) as u64);
    let settings = Settings { token_life: TOKEN_LIFE, delay: REAL_DELAY, ..Settings::unlimited() };
    let mut cluster = Cluster::start(database, settings, Some(100_000)).await;
    let (discord, mut rng) = (cluster.discord.clone(), StdRng::seed_from_u64(seed));
    let mut waiting = Bout::draw(&discord, plan, &mut rng).into_iter();
    let (mut playing, mut played, mut excuses) =
        (JoinSet::new(), Vec::new(), Excuses::new(discord.clone()));

    let mut silences = Silences::default();

    discord.chaos(seed, FAULT_PROBABILITY);
    for round in 0..=plan.kills {
        // Games are let in between the kills, so that neither runs out before the other.
        let due = plan.at_once + (plan.games - plan.at_once) * round / plan.kills.max(1);
        while played.len() + playing.len() < due {
            if playing.len() == plan.at_once {
                played.push(playing.join_next().await.unwrap().unwrap());
            }
            playing.spawn(Players::new(waiting.next().unwrap(), discord.clone()).play());
        }
        discord.inject(Fault::Hang(LONG_HANG), Route::Any, 2);
        discord.inject(Fault::Late(VERY_LATE), Route::Any, 1);
        if round % 10 == 1 {
            silences.strike(&cluster, round % 20 == 11).await;
        }
        if round < plan.kills {
            let killed = strike(&mut cluster, round, &mut rng).await;
            excuses.note_kill(killed, &cluster.database).await;
        }
    }
    played.extend(playing.join_all().await);
    discord.calm();
    let playtime = start.elapsed();

    let mut audit = Audit::default();
    settle(&cluster, &played).await;
    let last_taps = JoinSet::from_iter(played.into_iter().map(Players::tap_stale_cards));
    let (played, taps): (Vec<_>, Vec<_>) = last_taps.join_all().await.into_iter().unzip();
    audit.count("cards outside that waited for a tap", taps.iter().sum());
    audit.count("games outside", played.iter().filter(|it| it.bout.is_outside).count());
    sleep(AFTER_A_TAP).await;
    if !settle(&cluster, &played).await {
        audit.complaints.push(format!("the bot had not settled after {SETTLES_WITHIN:?}"));
    }
    audit.everything(&cluster, &played, &mut excuses).await;
    audit.strays_at_most(MOST_STRAYS);
    audit.time_outs(&cluster.database, &silences).await;
    audit.complaints.extend(discord.take_breaches());
    println!(
        "seed {seed}: {} games, {} process(es), {} kills, {playtime:.0?} of play\n{:?}\n{:#?}",
        played.len(),
        cluster.processes(),
        plan.kills,
        discord.stats(),
        audit.counts,
    );
    let (count, first) = (audit.complaints.len(), audit.complaints.iter().take(100));
    assert!(count == 0, "{count} complaints:\n{}", Vec::from_iter(first.cloned()).join("\n"));
}

/// Kills one process at a random moment, and says when. In some rounds the gateway is dropped first.
async fn strike(cluster: &mut Cluster, round: usize, rng: &mut StdRng) -> Instant {
    let process = rng.random_range(0..cluster.processes());
    let mut pause = || sleep(Duration::from_millis(rng.random_range(MS_BETWEEN_BLOWS)));
    if let 1 | 3 | 6 = round % 10 {
        pause().await;
        cluster.discord.drop_gateway(round % 10 != 3);
        cluster.discord.ready().await;
    }
    pause().await;
    cluster.kill(process).await;
    let at = Instant::now();
    cluster.revive(process).await;
    at
}

/// Waits until the bot has nothing left to write, except where it has been forbidden to.
async fn settle(cluster: &Cluster, played: &[Players]) -> bool {
    let start = Instant::now();
    while start.elapsed() < SETTLES_WITHIN {
        let pending = stored::pending(&cluster.database).await;
        let barred = |&(channel, put_off): &(u64, bool)| {
            let here = |players: &&Players| players.bout.channel.id() == channel;
            put_off && played.iter().find(here).is_some_and(|it| !it.bout.may_post())
        };
        if pending.iter().all(barred) {
            return true;
        }
        sleep(Duration::from_millis(250)).await;
    }
    false
}
