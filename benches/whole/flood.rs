//! One person with a long history sends each costly command fifty times at once, while another
//! server asks for a replay.

use std::time::{Duration, Instant, UNIX_EPOCH};

use fake_discord::{Channel, User, permissions};
use futures_util::future::join_all;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::rig::Rig;
use crate::table::{Table, Way};
use crate::{percentile, report, scaled};

const OWN_GAMES: usize = 30_000;
const AT_ONCE: usize = 50;
const TIGHTEST: [(&str, &str); 2] = [("size", "8"), ("fleet", "5 5 5 5 5 5 5 5 5 5 5 4 3 1 1")];
const LARGEST: [(&str, &str); 2] = [("size", "26"), ("fleet", "5 5 5 5 5 5 5 5 5 5 5 5 5 5 5")];

pub async fn run() {
    let mut rig = Rig::bot().await;
    let (channel, [greedy, rival]) =
        (rig.server.channel("flood"), ["Ana", "Bo"].map(|name| rig.server.member(name)));
    rig.server.grant(&greedy, permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
    play(&channel, [&greedy, &rival], &[], 10).await;
    rig.stop().await;
    fill(&rig).await;
    rig.start().await;
    let big = play(&channel, [&greedy, &rival], &LARGEST, 26).await;

    let elsewhere = rig.discord.guild("Elsewhere");
    let (quiet, [cy, di]) =
        (elsewhere.channel("general"), ["Cy", "Di"].map(|it| elsewhere.member(it)));
    play(&quiet, [&cy, &di], &[], 10).await;
    let replay = async || {
        let asked = Instant::now();
        let answer = cy.slash(&quiet, "replay", &[]).await;
        assert_eq!(answer.message().attachments.len(), 1, "{}", answer.text());
        answer.message().shown_at - asked
    };
    let alone = percentile(&mut [replay().await, replay().await, replay().await], 50);

    // Replays are asked for one after another for as long as the flood lasts, and the slowest counts.
    let measure = async |what: &str, flood: &mut (dyn Future<Output = ()> + Unpin)| {
        let (start, mut times) = (Instant::now(), Vec::new());
        let done = std::cell::Cell::new(None);
        let flood = async {
            flood.await;
            done.set(Some(start.elapsed()));
        };
        let replays = async {
            while done.get().is_none() && times.len() < 10_000 {
                times.push(replay().await);
            }
        };
        tokio::join!(flood, replays);
        let what = format!("the slowest replay beside {what} ({:.1?})", done.get().unwrap());
        report(&what, percentile(&mut times, 100), "ms", Some((alone, "alone")));
    };

    let (game, opponent) = ([("game", big.id.as_str())], rival.mention());
    let (tournament, solo) = ([("name", "Cup")], [("level", "admiral")]);
    let commands: [(&str, &[(&str, &str)]); 11] = [
        ("privacy export", &[]),
        ("replay", &game),
        ("review", &game),
        ("stats", &[("player", &opponent)]),
        ("leaderboard", &[("by", "streak"), ("period", "month")]),
        ("history", &[]),
        ("challenge", &TIGHTEST),
        ("solo", &[&solo[..], &LARGEST].concat()),
        ("tournament create", &[&tournament[..], &TIGHTEST].concat()),
        ("setup defaults", &TIGHTEST),
        ("games", &[]),
    ];
    for (command, options) in commands {
        let flood = async {
            let answers =
                join_all((0..AT_ONCE).map(|_| greedy.slash(&channel, command, options))).await;
            assert!(answers.iter().all(|it| !it.text().contains("my side")), "/{command} failed");
            assert!(answers.iter().any(|it| !it.text().contains("still working")));
        };
        measure(&format!("`/{command}`"), &mut Box::pin(flood)).await;
    }

    let question = greedy.slash(&channel, "privacy delete", &[]).await;
    let erase = async {
        join_all((0..AT_ONCE).map(|_| greedy.try_click(question.message(), "Delete"))).await;
        let erased = |it: &fake_discord::Message| it.content.contains("is erased");
        greedy.try_wait_for(&channel, Duration::from_secs(120), erased).await.unwrap();
    };
    measure("`Delete`", &mut Box::pin(erase)).await;
    report("the most memory in all that", rig.peak_memory(), "MB", None);
}

async fn play(
    channel: &Channel,
    [host, guest]: [&User; 2],
    options: &[(&str, &str)],
    size: u8,
) -> Table {
    let table = Table::challenge(channel, host, guest, options).await.accept().await.ready().await;
    table.play_out(host, size, &[Way::Typed]).await;
    table
}

/// Copies the one stored game, over the last month.
async fn fill(rig: &Rig) {
    let (games, now) = (scaled(OWN_GAMES), UNIX_EPOCH.elapsed().unwrap().as_millis());
    let script = format!(
        "BEGIN;
         CREATE TEMP TABLE made AS
             WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {games})
             SELECT 3000000000000 + n * 90000000 AS new_id, {now} - 200000000 - n * 70000 AS at FROM counter;
         INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, accepted_at, record)
             SELECT new_id, realm, lane, channel, host, guest, 0, at, at, record FROM made, games;
         INSERT INTO results
             SELECT new_id, player, opponent, realm, season, at, won, shots, hits, classic,
                    rating_before, rating_after, streak, level, sank_all, voided FROM made, results;
         COMMIT;"
    );
    let file = SqliteConnectOptions::new().filename(rig.folder.path().join("battleship.db"));
    let mut database = SqliteConnection::connect_with(&file).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}
