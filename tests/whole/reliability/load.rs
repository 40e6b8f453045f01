//! Many games at a steady pace, under Discord's real rate limits.

use std::time::{Duration, Instant};

use fake_discord::{Answer, Channel, Message, REAL_DELAY, Settings, User};
use futures_util::future::join_all;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until, timeout};

use super::cluster::{Cluster, postgres_or_skip};
use super::{reading, setting};
use crate::harness::{Database, Table};

/// Long, so that an overloaded bot gives figures and not a failure.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
struct Load {
    games: usize,
    per_channel: usize,
    style: &'static str,
    /// The time between two challenges.
    arrival: Duration,
    /// No shot is fired until every game has begun. After a long wait, all players are then away.
    starts_together: bool,
    /// How many turns each game plays once the last one has begun.
    turns: u32,
    /// The time between two shots of one game.
    pace: Duration,
    token_life: Duration,
    /// Discord's global limit and the bot's `DISCORD_RATE`, if not the real 50.
    rate: Option<u32>,
}

/// Everyone arrives at once and fires quickly, which asks for more than the limits allow.
const RUSH: Load = Load {
    games: 24,
    per_channel: 2,
    style: "text",
    arrival: Duration::ZERO,
    starts_together: true,
    turns: 3,
    pace: Duration::from_millis(500),
    token_life: Duration::from_secs(4),
    rate: None,
};
const THROTTLED: Load = Load { games: 8, rate: Some(10), ..RUSH };

#[tokio::test(flavor = "multi_thread")]
async fn one_process_stays_under_the_real_limits_and_under_a_low_rate() {
    for load in [RUSH, THROTTLED] {
        run(Database::sqlite(), load).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_stay_under_the_real_limits_and_under_a_low_rate() {
    for load in [RUSH, THROTTLED] {
        let Some(database) = postgres_or_skip("two processes' rates").await else { return };
        run(database, load).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes minutes, and needs --release"]
async fn the_full_load_run() {
    let load = Load {
        games: setting("LOAD_GAMES", 1000),
        per_channel: setting("LOAD_PER_CHANNEL", 2),
        style: "pegs",
        arrival: Duration::from_millis(100),
        starts_together: setting("LOAD_TOGETHER", 0) == 1,
        turns: setting("LOAD_TURNS", 14) as u32,
        pace: Duration::from_secs(setting("LOAD_PACE", 10) as u64),
        token_life: Duration::from_secs(setting("LOAD_TOKEN_LIFE", 30) as u64),
        rate: None,
    };
    run(Database::new().await, load).await;
}

async fn run(database: Database, load: Load) {
    let real = Settings { token_life: load.token_life, keep_files: false, ..Settings::default() };
    let settings =
        Settings { global_rate: load.rate.or(real.global_rate), delay: REAL_DELAY, ..real };
    let cluster = Cluster::start(database, settings, load.rate).await;
    let begun = watch::Sender::new(0);
    let mut games = Vec::new();
    while games.len() < load.games {
        let server = cluster.discord.guild("Harbour");
        let channel = server.channel("general");
        for _ in 0..load.per_channel.min(load.games - games.len()) {
            let players = [server.member("Ana"), server.member("Bo")];
            let game = play(load, games.len(), channel.clone(), players, begun.clone());
            games.push(tokio::spawn(game));
        }
    }
    let patience = PATIENCE + load.arrival * load.games as u32;
    timeout(patience, all_begun(&begun, load)).await.expect("some games never started");
    let (start, before) = (Instant::now(), cluster.discord.stats());
    let waits: Vec<_> = join_all(games).await.into_iter().flat_map(Result::unwrap).collect();

    let (seconds, stats) = (start.elapsed().as_secs_f64(), cluster.discord.stats());
    println!(
        "{} games, {} process(es), all live for {seconds:.0} s: {:.0} counted and {:.0} exempt calls \
         a second, {} provoked 429s, slowest of {} acknowledgements {:.0?}",
        load.games,
        cluster.processes(),
        (stats.counted_calls - before.counted_calls) as f64 / seconds,
        (stats.exempt_calls - before.exempt_calls) as f64 / seconds,
        stats.provoked_429s,
        stats.interactions,
        stats.slowest_acknowledgement,
    );
    report("all turns", waits.iter());
    report("while all were live", waits.iter().filter(|wait| wait.all_live));
    report("each game's first turn", waits.iter().filter(|wait| wait.turn == 0));
    report("later turns", waits.iter().filter(|wait| wait.turn > 0));
    report("on the card", waits.iter().filter(|wait| !wait.by_dm));
    report("on the DM board", waits.iter().filter(|wait| wait.by_dm));
    // A late acknowledgement and a provoked 429 are each a breach.
    assert_eq!(cluster.discord.take_breaches(), Vec::<String>::new());
}

/// From the tap that fired until the player to move saw it, where they last played.
struct Wait {
    time: Duration,
    turn: u32,
    by_dm: bool,
    all_live: bool,
}

async fn all_begun(begun: &watch::Sender<usize>, load: Load) {
    begun.subscribe().wait_for(|&games| games == load.games).await.unwrap();
}

async fn play(
    load: Load,
    number: usize,
    channel: Channel,
    [host, guest]: [User; 2],
    begun: watch::Sender<usize>,
) -> Vec<Wait> {
    sleep(load.arrival * number as u32).await;
    let table = challenge(&channel, &host, &guest, load.style).await;
    insist(|| guest.click(&table.first_card, "Accept")).await;
    for player in [&host, &guest] {
        let board = see(&table, player, &player.dms(), |board| board.has_button("Ready")).await;
        insist(|| player.click(&board, "Ready")).await;
    }
    let for_turn = |turn| move |message: &Message| reading::turn(message) == Some(turn as usize);
    let (mut shooter, mut other) =
        table.players_on(&see(&table, &host, &channel, for_turn(0)).await);
    // A quarter of the games, on servers of both shards.
    let by_dm = matches!(number % 8, 0 | 3);
    let place = |player: &User| if by_dm { player.dms() } else { channel.clone() };
    begun.send_modify(|games| *games += 1);
    if load.starts_together {
        all_begun(&begun, load).await;
        sleep(load.pace.mul_f64(number as f64 / load.games as f64)).await;
    }

    let (first, mut waits) = (Instant::now(), Vec::<Wait>::new());
    while waits.iter().filter(|wait| wait.all_live).count() < load.turns as usize {
        let turn = waits.len() as u32;
        sleep_until((first + load.pace * turn).into()).await;
        let all_live = *begun.borrow() == load.games;
        let cell = reading::cell((turn / 20) as u8, (turn / 2 % 10) as u8);
        let columns = insist(|| async {
            // An overloaded bot may acknowledge a tap and leave the keys as they are, and a card
            // may be replaced just as it is tapped.
            for _ in 0..5 {
                let keys = see(&table, &shooter, &place(&shooter), for_turn(turn)).await;
                if keys.can_press(&cell) {
                    return Answer::Update(keys);
                }
                match shooter.click(&keys, &cell[..1]).await {
                    answer @ Answer::Update(_) if answer.message().can_press(&cell) => {
                        return answer;
                    }
                    _ => println!("a tap showed no columns"),
                }
                sleep(Duration::from_secs(1)).await;
            }
            panic!("the keys never changed");
        });
        let columns = columns.await;
        let fired = Instant::now();
        insist(|| shooter.click(columns.message(), &cell)).await;

        (shooter, other) = (other, shooter);
        let keys = see(&table, &shooter, &place(&shooter), for_turn(turn + 1)).await;
        waits.push(Wait { time: keys.shown_at - fired, turn, by_dm, all_live });
    }
    waits
}

/// A bot that is short of CPU defers its answer, and posts the card by itself. By then the token may have
/// expired, since tokens are short here, so the card is the only sign of success.
async fn challenge(channel: &Channel, host: &User, guest: &User, style: &str) -> Table {
    let options = [("opponent", &*guest.mention()), ("style", style)];
    let is_card = |it: &Message| it.has_button("Accept") && it.content.contains(&guest.mention());
    for _ in 0..5 {
        host.try_slash(channel, "challenge", &options).await.ok();
        if let Some(card) = guest.try_wait_for(channel, PATIENCE / 10, is_card).await {
            return Table::of(channel, host, guest, &card);
        }
    }
    panic!("no challenge came:\n{}", host.transcript(channel));
}

/// Tries again when the bot says to, as it does on a machine that is short of CPU.
async fn insist<F: Future<Output = Answer>>(act: impl Fn() -> F) -> Answer {
    for _ in 0..5 {
        match act().await {
            answer if answer.text().contains("try again") => println!("told to try again"),
            answer => return answer,
        }
    }
    panic!("the bot kept saying to try again");
}

async fn see(
    table: &Table,
    player: &User,
    channel: &Channel,
    matches: impl Fn(&Message) -> bool,
) -> Message {
    let own =
        |message: &Message| reading::game(message).as_ref() == Some(&table.id) && matches(message);
    let seen = player.try_wait_for(channel, PATIENCE, own).await;
    seen.unwrap_or_else(|| panic!("waited in vain:\n{}", player.transcript(channel)))
}

fn report<'a>(what: &str, waits: impl Iterator<Item = &'a Wait>) {
    let mut waits: Vec<_> = waits.map(|wait| wait.time).collect();
    waits.sort();
    let [p50, p99, most] = [50, 99, 100].map(|p| waits[(waits.len() * p).div_ceil(100) - 1]);
    println!("{what} ({}): p50 {p50:.0?}, p99 {p99:.2?}, slowest {most:.2?}", waits.len());
}
