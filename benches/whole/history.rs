//! What a million finished games cost. They are copies of a real one, written straight into the
//! database: a tenth in the server that is asked, spread over a year and 1,000 players.

use std::time::{Duration, Instant, UNIX_EPOCH};

use fake_discord::permissions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::rig::Rig;
use crate::shots::{self, Times};
use crate::table::{Table, Way};
use crate::{percentile, report, scaled};

const GAMES: usize = 1_000_000;
const PLAYERS: usize = 1_000;
const YEAR_MS: u64 = 365 * 24 * 60 * 60 * 1000;

pub async fn run() {
    let (empty, mut full) = (Rig::bot().await, Rig::bot().await);
    let table = shots::play(&full, 0, &mut Times::default()).await;
    let (asker, channel) = (&table.host, &table.channel);
    table.give_up(asker).await;
    full.stop().await;
    let others = (2..PLAYERS).map(|_| full.server.member("Player").id());
    fill(&full, [asker.id(), table.guest.id()].into_iter().chain(others)).await;
    full.start().await;

    let (mut on_empty, mut on_full) = (Times::default(), Times::default());
    for seed in 0..10 {
        shots::play(&empty, seed, &mut on_empty).await;
        shots::play(&full, seed, &mut on_full).await;
    }
    let shot = percentile(&mut on_full.pictured, 50);
    let what = format!("a shot with {} finished games stored, p50", scaled(GAMES));
    report(&what, shot, "ms", Some((percentile(&mut on_empty.pictured, 50), "with none")));

    let rival = table.guest.mention();
    let tables = ["season", "week", "month", "all"]
        .map(|period| ["rating", "streak"].map(|by| vec![("by", by), ("period", period)]));
    let tables = tables.into_iter().flatten().map(|options| ("leaderboard", options));
    for (command, options) in
        tables.chain([("stats", vec![("player", &*rival)]), ("history", vec![])])
    {
        let mut times = Vec::new();
        for _ in 0..30 {
            let asked = Instant::now();
            let answer = asker.slash(channel, command, &options).await;
            assert!(
                answer.text().contains(" W ") || answer.message().has_button("Next"),
                "{}",
                answer.text()
            );
            times.push(answer.message().shown_at - asked);
        }
        let shown = options.iter().filter(|(name, _)| *name != "player");
        let shown: String = shown.map(|(name, value)| format!(" {name}:{value}")).collect();
        report(
            &format!("`/{command}{shown}`, p50"),
            percentile(&mut times, 50),
            "ms",
            Some((shot, "a shot")),
        );
    }
    void(&full, &table).await;
}

/// The stored ratings are made up, so the recount rewrites every game of the server. Meanwhile two people
/// in another server play.
async fn void(rig: &Rig, table: &Table) {
    let (referee, elsewhere) = (rig.server.member("Referee"), rig.discord.guild("Elsewhere"));
    rig.server.grant(&referee, permissions::MANAGE_GUILD);
    let question =
        referee.slash(&table.channel, "referee void", &[("player", &table.guest.mention())]).await;
    let (began, mut taps, channel) = (Instant::now(), Vec::new(), elsewhere.channel("room"));
    let is_done = || referee.sees(&table.channel).iter().any(|it| it.content.contains("Voided"));
    let play = async {
        while !is_done() && began.elapsed() < Duration::from_secs(600) {
            let [host, guest] = ["Cy", "Di"].map(|name| elsewhere.member(name));
            let game =
                Table::challenge(&channel, &host, &guest, &[]).await.accept().await.ready().await;
            let mut card = game.card_for_turn(0).await;
            for turn in 0..20 {
                let (shooter, _) = game.players_on(&card);
                card = game.fire(&card, &[&format!("A{}", 1 + turn / 2)], Way::Card).await;
                taps.extend(shooter.last_acknowledgement());
            }
        }
    };
    tokio::join!(referee.try_click(question.message(), "Void"), play).0.ok();
    assert!(is_done());
    report(
        "a void that changes every game of the server",
        began.elapsed().as_secs_f64(),
        "s",
        None,
    );
    for (percent, which) in [(50, "p50"), (99, "p99"), (100, "the slowest")] {
        let what =
            format!("meanwhile, {} shots in another server are answered, {which}", taps.len());
        report(&what, percentile(&mut taps, percent), "ms", None);
    }
    report("the most memory at any time", rig.peak_memory(), "MB", None);
}

async fn fill(rig: &Rig, players: impl Iterator<Item = u64>) {
    let (games, server, now) =
        (scaled(GAMES), rig.server.id(), UNIX_EPOCH.elapsed().unwrap().as_millis());
    let people: Vec<_> =
        players.enumerate().map(|(number, id)| format!("({number}, {id})")).collect();
    let people = people.join(", ");
    let player =
        |number: &str| format!("(SELECT id FROM people WHERE number = ({number}) % {PLAYERS})");
    let (host, guest) = (player("n / 10"), player("n / 10 + 1 + n / 10000 % 7"));
    let script = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; PRAGMA journal_mode = OFF;
         BEGIN;
         CREATE TEMP TABLE people (number INTEGER PRIMARY KEY, id);
         INSERT INTO people VALUES {people};
         CREATE TEMP TABLE made AS
             WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {games})
             SELECT n, 3000000000000 + n * 90000000 AS id, CASE WHEN n % 10 = 0 THEN {server} ELSE 1 + n % 997 END AS realm,
                    {host} AS host, {guest} AS guest, {now} - {YEAR_MS} + n * ({YEAR_MS} / {games}) AS at FROM counter;
         CREATE TEMP TABLE model AS SELECT record FROM games;
         INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, accepted_at, record)
             SELECT id, realm, realm >> 22, 1, host, guest, 0, at, at, record FROM made, model;
         INSERT INTO results
             SELECT id, IIF(won, host, guest), IIF(won, guest, host), realm, 1, at, won, 45, 17, 1,
                    1500 + n % 300, 1490 + n % 300 + 20 * won, won * (1 + n % 5), NULL, 0, 0
             FROM made, (SELECT 0 AS won UNION ALL SELECT 1);
         INSERT OR IGNORE INTO realms (id) SELECT DISTINCT realm FROM made;
         INSERT OR REPLACE INTO standings
             SELECT realm, 1, player, AVG(rating_after), 60, 0.06, MAX(rating_after), MAX(rating_after), SUM(won), SUM(1 - won),
                    SUM(shots), SUM(hits), 0, MAX(streak), MAX(ended_at), {now} + {YEAR_MS}, 3
             FROM results GROUP BY realm, player;
         INSERT OR IGNORE INTO members SELECT realm, player, 'Player', 'player' FROM standings;
         COMMIT;"
    );
    let file = rig.folder.path().join("battleship.db");
    let mut database =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(&file)).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    // Or the first commits would wait for all of this to reach the disk.
    std::fs::File::open(file).unwrap().sync_all().unwrap();
}
