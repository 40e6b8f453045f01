//! One person, or one server, cannot slow the bot for the others.

use std::time::Duration;

use fake_discord::{Answer, Channel, Fault, Message, Route, Settings, User};
use futures_util::future::join_all;
use sqlx::{AssertSqlSafe, Executor, Row};

use crate::harness::{Bot, Harbour, Table, assert_refused, assert_says, eventually};

const TEXT: (&str, &str) = ("style", "text");
const TIGHTEST: [(&str, &str); 2] = [("size", "8"), ("fleet", "5 5 5 5 5 5 5 5 5 5 5 4 3 1 1")];
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn is_busy(answer: &Answer) -> bool {
    answer.is_private() && answer.text().contains("still working on your last request")
}

async fn sign_up(
    harbour: &Harbour,
    count: usize,
    options: &[(&str, &str)],
) -> (User, Message, Vec<User>) {
    let (admin, options) = (harbour.admin(), [&[("name", "Cup"), TEXT], options].concat());
    let card = admin.slash(&harbour.channel, "tournament create", &options).await.message().clone();
    let entrants: Vec<_> =
        (0..count).map(|seat| harbour.server.member(&format!("P{seat}"))).collect();
    for entrant in &entrants {
        entrant.click(&card, "Join").await;
    }
    (admin, card, entrants)
}

#[tokio::test]
async fn a_person_has_one_heavy_job_at_a_time_and_can_go_on_playing() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.battle(&[("rules", "quick")]).await.resign(bo).await;
    for (command, upload) in [
        ("privacy export", Route::TokenEdit),
        ("replay", Route::TokenEdit),
        ("review", Route::Callback),
    ] {
        harbour.settle().await;
        harbour.discord.inject(Fault::Hang(Duration::from_secs(2)), upload, 1);
        let first = ana.slash(channel, command, &[]);
        let others = async {
            let before = harbour.discord.stats().faults;
            while harbour.discord.stats().faults == before {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            let flood = join_all((0..30).map(|_| ana.slash(channel, command, &[]))).await;
            assert!(flood.iter().all(is_busy), "{command}");
            assert!(!is_busy(&ana.slash(channel, "games", &[]).await));
            assert!(!is_busy(&bo.slash(channel, command, &[]).await));
        };
        let both =
            tokio::time::timeout(Duration::from_secs(30), async { tokio::join!(first, others) });
        assert!(!is_busy(&both.await.unwrap().0));
    }
}

#[tokio::test]
async fn a_persons_lists_wait_in_a_queue_of_ten() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    harbour.discord.set_delay(Duration::from_millis(100)..Duration::from_millis(100));
    let answers = join_all((0..50).map(|_| ana.slash(channel, "history", &[]))).await;
    let served = answers.iter().filter(|answer| !is_busy(answer)).count();
    assert!((10..30).contains(&served), "{served} were served");
}

#[tokio::test]
async fn a_long_history_is_erased_whole() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.battle(&[TEXT]).await.resign(bo).await;
    let mut operator = harbour.database.connect().await;
    let copies =
        "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 450)";
    for insert in [
        "INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, record)
         SELECT n, realm, lane, channel, CASE n % 2 WHEN 0 THEN host ELSE guest END,
                CASE n % 2 WHEN 0 THEN guest ELSE host END, 0, n, record FROM games, copy",
        "INSERT INTO results (game, player, opponent, realm, season, ended_at, won, shots, hits, classic)
         SELECT n, player, opponent, realm, season, n, won, shots, hits, classic FROM results, copy",
    ] {
        operator.execute(AssertSqlSafe(format!("{copies} {insert}"))).await.unwrap();
    }
    let question = ana.slash(channel, "privacy delete", &[]).await;
    assert_says(ana.click(question.message(), "Delete").await.text(), "erased");

    let mut count = async |person: &User| {
        let id = person.id();
        let rows = format!(
            "SELECT (SELECT COUNT(*) FROM games WHERE {id} IN (host, guest)) +
                    (SELECT COUNT(*) FROM results WHERE {id} IN (player, opponent))"
        );
        operator.fetch_one(AssertSqlSafe(rows)).await.unwrap().get::<i64, _>(0)
    };
    assert_eq!((count(ana).await, count(bo).await), (0, 2 * 451));
}

#[tokio::test]
async fn an_organiser_has_five_tournaments_whose_sign_ups_lapse_and_a_list_checks_one_card() {
    let mut harbour = Harbour::open().await;
    let admin = harbour.admin();
    let create = async |channel: &Channel| {
        admin.slash(channel, "tournament create", &[("name", "Cup")]).await
    };
    for _ in 0..5 {
        assert_says(create(&harbour.channel).await.text(), "The sign-up lapses <t:");
    }
    assert_refused(&create(&harbour.channel).await, "5 open tournaments");

    for (channel, calls) in [(&admin.dms(), 1), (&harbour.channel, 2)] {
        let count = || harbour.discord.stats().counted_calls + harbour.discord.stats().exempt_calls;
        let before = count();
        admin.slash(channel, "games", &[]).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        assert_eq!(count() - before, calls);
    }

    harbour.restart().await;
    harbour.skip(7 * DAY);
    let lapsed = |card: &&Message| card.content.contains("has lapsed") && card.rows.is_empty();
    admin.wait_until(&harbour.channel, |all| all.iter().filter(lapsed).count() == 5).await;
    assert!(!create(&harbour.channel).await.is_private());
}

#[tokio::test]
async fn a_dm_that_is_slow_to_open_holds_up_no_other() {
    let harbour = Harbour::open().await;
    harbour.discord.inject(Fault::Hang(Duration::from_secs(9)), Route::OpenDm, 2);
    harbour.placing(&[TEXT]).await;
    let (_, channel, [cy, di]) = harbour.elsewhere();
    Table::challenge(&channel, &cy, &di, &[TEXT]).await.accept().await.ready().await;
    assert!([&harbour.ana, &harbour.bo].iter().all(|waiting| waiting.dms().history().is_empty()));
}

#[tokio::test]
async fn another_servers_new_players_do_not_wait_for_a_tournaments_boards() {
    let settings = Settings { global_rate: Some(10), route_limits: false, ..Settings::default() };
    let harbour = Harbour::start(settings, Bot::inside).await;
    let (admin, card, entrants) = sign_up(&harbour, 32, &[]).await;
    let (_, channel, [cy, di]) = harbour.elsewhere();
    let table = Table::challenge(&channel, &cy, &di, &[TEXT]).await;

    admin.click(&card, "Start").await;
    tokio::time::sleep(Duration::from_millis(500)).await;
    let table = table.accept().await;
    for player in [&cy, &di] {
        let board = player.try_wait_for(&player.dms(), Duration::from_secs(30), |_| true).await;
        assert!(board.is_some(), "{} got no board for {}", player.name(), table.id);
    }
    let served = entrants.iter().filter(|entrant| !entrant.dms().history().is_empty()).count();
    assert!(served < entrants.len() / 2, "{served} entrants had their boards first");
}

#[tokio::test]
async fn others_are_served_while_a_tournaments_tight_fleets_are_dealt() {
    let harbour = Harbour::with_binary().await;
    let (admin, card, _) = sign_up(&harbour, 64, &TIGHTEST).await;
    let other = harbour.admin();
    let started = || harbour.channel.message(card.id).is_some_and(|card| !card.has_button("Join"));

    // Each of these takes the server's lock.
    let meanwhile = async {
        let mut served = 0;
        while !started() && served < 5 {
            let answer =
                other.slash(&harbour.channel, "setup language", &[("language", "en")]).await;
            assert!(!answer.text().contains("my side"));
            served += usize::from(!started());
        }
        served
    };
    assert_eq!(tokio::join!(admin.click(&card, "Start"), meanwhile).1, 5);
    // On a busy machine, dealing these 64 fleets takes longer than a person waits for a message.
    eventually(async || started().then_some(())).await;
}
