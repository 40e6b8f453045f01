//! What a million finished games cost. They are copies of a real one, written straight into the
//! database: a tenth in the server that is asked, spread over a year and 1,000 players.

use std::time::{Instant, UNIX_EPOCH};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::rig::Rig;
use crate::shots::{self, Times};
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
    fill(&full, [asker.id(), table.guest.id()]).await;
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
}

/// The two real players are the first two of the thousand.
async fn fill(rig: &Rig, [first, second]: [u64; 2]) {
    let (games, server, now) =
        (scaled(GAMES), rig.server.id(), UNIX_EPOCH.elapsed().unwrap().as_millis());
    let player = |number: &str| {
        format!(
            "CASE ({number}) % {PLAYERS} WHEN 0 THEN {first} WHEN 1 THEN {second} ELSE 1000 + ({number}) % {PLAYERS} END"
        )
    };
    let (host, guest) = (player("n / 10"), player("n / 10 + 1 + n / 10000 % 7"));
    let script = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000; PRAGMA journal_mode = OFF;
         BEGIN;
         CREATE TEMP TABLE made AS
             WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {games})
             SELECT n, 3000000000000 + n * 90000000 AS id, CASE WHEN n % 10 = 0 THEN {server} ELSE 1 + n % 997 END AS realm,
                    {host} AS host, {guest} AS guest, {now} - {YEAR_MS} + n * ({YEAR_MS} / {games}) AS at FROM counter;
         CREATE TEMP TABLE model AS SELECT record FROM games;
         INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, accepted_at, record)
             SELECT id, realm, realm >> 22, 1, host, guest, 0, at, at, record FROM made, model;
         INSERT INTO results
             SELECT id, IIF(won, host, guest), IIF(won, guest, host), realm, 1, at, won, 45, 17, 1,
                    1500 + n % 300, 1490 + n % 300 + 20 * won, won * (1 + n % 5)
             FROM made, (SELECT 0 AS won UNION ALL SELECT 1);
         INSERT OR IGNORE INTO realms (id) SELECT DISTINCT realm FROM made;
         INSERT OR REPLACE INTO standings
             SELECT realm, 1, player, AVG(rating_after), 60, 0.06, MAX(rating_after), MAX(rating_after), SUM(won), SUM(1 - won),
                    SUM(shots), SUM(hits), 0, MAX(streak), MAX(ended_at), {now} + {YEAR_MS}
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
