//! The bot's own bad days: its database, and being down.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Executor};

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

#[tokio::test]
async fn a_locked_database_is_answered_in_time_and_recovered_from() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("style", "text")]).await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);

    let mut intruder = harbour.database.connect().await;
    let lock = if harbour.database.is_sqlite() {
        "BEGIN IMMEDIATE"
    } else {
        "BEGIN; LOCK TABLE games, realms"
    };
    intruder.execute(lock).await.unwrap();
    let fire = || shooter.slash(&harbour.channel, "fire", &[("at", "A1")]);
    for answer in futures_util::future::join_all([fire(), fire(), fire()]).await {
        assert_refused(&answer, "Nothing was lost, try again");
    }
    intruder.execute("ROLLBACK").await.unwrap();
    assert_says(&table.fire(&card, &["A1"], Way::Card).await.content, "A1: ");
}

/// As a full disk does, part of the way through a transaction.
#[tokio::test]
async fn a_write_that_fails_late_undoes_the_whole_action() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[("style", "text")]).await;
    table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    let question = bo.slash(channel, "resign", &[]).await;

    let mut operator = harbour.database.connect().await;
    operator.execute("ALTER TABLE results RENAME TO away").await.unwrap();
    assert_refused(&bo.click(question.message(), "Resign").await, "Nothing was lost");
    operator.execute("ALTER TABLE away RENAME TO results").await.unwrap();

    bo.click(question.message(), "Resign").await;
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "Ana · 1662? · 1 W 0 L");
}

#[tokio::test]
async fn a_postgres_that_goes_away_and_comes_back_is_found_again() {
    let harbour = Harbour::open().await;
    let Some(mut operator) = harbour.database.connect_to_server().await else { return };
    let table = harbour.battle(&[("style", "text")]).await;
    let card = table.card_for_turn(0).await;

    let name = harbour.database.url().rsplit('/').next().unwrap().to_owned();
    let allow =
        |allowed| AssertSqlSafe(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}"));
    operator.execute(allow(false)).await.unwrap();
    let cut = format!(
        "SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE datname = '{name}'"
    );
    operator.execute(AssertSqlSafe(cut)).await.unwrap();
    assert_refused(&table.players_on(&card).0.click(&card, "A").await, "Nothing was lost");

    operator.execute(allow(true)).await.unwrap();
    assert_says(&table.fire(&card, &["A1"], Way::Card).await.content, "A1: ");
}

#[tokio::test]
async fn one_unreadable_game_harms_no_other() {
    let harbour = Harbour::open().await;
    let Harbour { ana, server, channel, .. } = &harbour;
    let broken = harbour.battle(&[("clock", "1 min")]).await;
    let card = broken.card_for_turn(0).await;
    let mut operator = harbour.database.connect().await;
    operator.execute("UPDATE games SET record = substr(record, 1, 200)").await.unwrap();

    let sound = Table::challenge(channel, ana, &server.member("Cy"), &[("clock", "2 min")])
        .await
        .accept()
        .await
        .ready()
        .await;
    assert_refused(&ana.click(&card, "My fleet").await, "went wrong on my side");
    assert_says(ana.slash(channel, "fleet", &[]).await.text(), "Against Cy");
    harbour.skip(Duration::from_secs(120));
    assert_says(&sound.card(|card| card.has_button("Rematch")).await.content, "called off");
}

#[tokio::test]
async fn nobody_loses_on_time_for_an_outage_but_the_clock_does_run_on() {
    let mut harbour = Harbour::open().await;
    let table = harbour.battle(&[("clock", "10 min"), ("style", "text")]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;

    // An hour goes by in which the bot is down.
    harbour.bot.stop().await;
    harbour.skip(Duration::from_secs(3600));
    harbour
        .database
        .connect()
        .await
        .execute("UPDATE heartbeats SET beat_at = beat_at - 3600000")
        .await
        .unwrap();
    harbour.restart().await;

    let extended = table.card(|again| again.id == card.id && again.content != card.content).await;
    assert_says(&extended.content, "to fire");
    harbour.skip(Duration::from_secs(11 * 60));
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "ran out of time");
}
