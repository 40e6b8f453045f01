//! No statement reads a whole table, however many games there are, and actions wait for the disk.

use std::cell::RefCell;

use sqlx::{AssertSqlSafe, Row};
use tempfile::TempDir;

use super::*;
use crate::game::BySide;
use crate::league::{Measure, Period, Table};
use crate::model::{GameId, PlayerId, Shards, Timestamp};

thread_local! {
    /// Every statement that this thread has made.
    pub(super) static STATEMENTS: RefCell<Vec<String>> = RefCell::default();
}

/// The steps of a plan that go through all of a table, or all of a server's results.
async fn scans(store: &Store, statement: &str) -> Vec<String> {
    let plan = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}")))
        .fetch_all(&store.reader);
    let steps: Vec<String> = plan.await.unwrap().iter().map(|step| step.get("detail")).collect();
    let made_here = |name: &str| {
        steps.iter().any(|step| {
            ["CO-ROUTINE", "MATERIALIZE"].iter().any(|how| *step == format!("{how} {name}"))
        })
    };
    let whole = |step: &&String| match step.strip_prefix("SCAN ") {
        // An index of the open games only is as small as what is wanted from it.
        Some(what) => !(made_here(what) || what == "CONSTANT ROW" || what.contains("_open_by_")),
        None => {
            step.contains("AUTOMATIC")
                || (step.starts_with("SEARCH results") && step.ends_with("(realm=?)"))
        }
    };
    steps.iter().filter(whole).cloned().collect()
}

async fn empty_store() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let url = format!("sqlite://{}", folder.path().join("store.db").display());
    let store = Store::connect(&url).await.unwrap();
    store.migrate().await.unwrap();
    (store, folder)
}

#[tokio::test]
async fn every_transaction_waits_for_the_disk_and_no_other_write_does() -> Result<(), Fault> {
    const NORMAL: i64 = 1;
    const FULL: i64 = 2;
    let (store, _folder) = empty_store().await;
    let Engine::Sqlite(writer) = &store.engine else { panic!("not SQLite") };
    let level = async |connection: &mut AnyConnection| {
        sql("PRAGMA synchronous").first(connection, |row| row.get::<i64>("synchronous")).await
    };

    // More than once, because SQLite carries out a pragma when it prepares it, and sqlx keeps that.
    for commit in [true, false, true, true, false] {
        for tx in [true, false].map(async |by_game| match by_game {
            true => store.lock_game(GameId(1)).await.unwrap().0,
            false => store.lock(Realm::Server(1)).await.unwrap(),
        }) {
            let mut tx = tx.await;
            assert_eq!(level(tx.connection()).await?, Some(FULL));
            if commit {
                tx.commit().await?
            } else {
                drop(tx)
            }
            assert_eq!(level(&mut *writer.lock().await?).await?, Some(NORMAL));
        }
    }
    Ok(())
}

#[tokio::test]
async fn a_transaction_that_is_dropped_leaves_nothing() -> Result<(), Fault> {
    let (store, _folder) = empty_store().await;
    let (realm, player) = (Realm::Server(1), PlayerId(2));
    store.lock(realm).await?.set_banned(realm, player, true).await?;
    assert!(!store.profile(realm, player).await?.banned);
    store.lock(realm).await?.commit().await?;
    assert!(!store.profile(realm, player).await?.banned);
    Ok(())
}

#[tokio::test]
async fn lists_tables_and_sweeps_use_indexes() -> Result<(), Fault> {
    let (store, _folder) = empty_store().await;
    let (realm, player, game, now) = (Realm::Server(1), PlayerId(2), GameId(3), Timestamp(4));

    for by in [Measure::Rating, Measure::Wins, Measure::Accuracy, Measure::Streak, Measure::Daily] {
        for period in [Period::Season, Period::Month, Period::Week, Period::All] {
            store.table(realm, Table { by, period, season: None }, (1, 10), player, now).await?;
        }
    }
    store.seasons(realm).await?;
    store.honours(realm, player).await?;
    store.roles_held(player).await?;
    store.latest_rulings(realm, 0, 5).await?;
    store.played_after(realm, Cursor::before(now)).await?;
    store.played_before(realm, Cursor::before(now)).await?;
    store.rated_games(realm, Some(game), Some(player), 5).await?;
    store.due_tasks(now, Shards::all(1), 1).await?;
    store.stats(realm, player, player).await?;
    for scope in [Scope::In(realm), Scope::AlsoOutside(realm), Scope::Everywhere] {
        store.finished_games(player, scope, 0, 5).await?;
    }
    store.open_challenges(realm, 5).await?;
    let day = crate::model::Day(5);
    store.own_record(player, day).await?;
    store.other_days(player, day).await?;
    store.roundup(realm, day).await?;
    store.due_posts(day, Shards::all(1)).await?;
    store.record_outside(player).await?;
    store.is_own_dm(player, crate::model::ChannelId(1)).await?;
    store.ended_since(player, now).await?;
    store.game(game).await?;
    store.tournament(crate::model::TournamentId(game.0)).await?;
    store.open_games(player).await?;
    store.open_tournaments_of(player).await?;
    store.profile(realm, player).await?;
    store.due_games(now, Shards::all(1), 1).await?;
    store.next_due().await?;
    store.due_sign_ups(now, Shards::all(1), 1).await?;
    store.wake_surfaces(now, Shards::all(1)).await?;
    store.end_server_outage(realm, now).await?;
    store.due_surfaces(now, Shards::all(1), 1).await?;
    store.active_servers(Shards::all(1), 0).await?;
    let mut tx = store.lock(realm).await?;
    tx.challenges_made(player, now).await?;
    tx.last_declined(player, player, now).await?;
    tx.games_between(realm, BySide { host: player, guest: player }, now, now).await?;
    tx.count_opponents(realm, player).await?;
    tx.played(game).await?;
    tx.erase(Erasure::of(player)).await?;
    tx.commit().await?;

    let statements = STATEMENTS.take();
    assert!(statements.len() > 40);
    for statement in statements.iter().filter(|statement| !statement.is_empty()) {
        assert_eq!(scans(&store, statement).await, [""; 0], "{statement}");
    }
    assert_eq!(scans(&store, "SELECT * FROM games WHERE channel = 1").await, ["SCAN games"]);
    Ok(())
}
