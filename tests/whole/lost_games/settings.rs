//! Changes that race, and choices that cannot be read.

use std::time::Duration;

use sqlx::{Executor, Row};

use crate::harness::{Harbour, Watched, assert_refused, assert_says};

#[tokio::test]
async fn two_admins_defaults_at_once_both_hold() {
    let harbour = Harbour::open().await;
    let (channel, [one, other]) = (&harbour.channel, [harbour.admin(), harbour.admin()]);
    for (size, minutes) in (11..16).zip(2..) {
        let (size, clock) = (size.to_string(), format!("{minutes} min"));
        let (sizing, timing) = ([("size", size.as_str())], [("clock", clock.as_str())]);
        tokio::join!(
            one.slash(channel, "setup defaults", &sizing),
            other.slash(channel, "setup defaults", &timing)
        );
        let shown = one.slash(channel, "setup show", &[]).await;
        assert_says(shown.text(), &format!("{size}×{size}"));
        assert_says(shown.text(), &format!("{minutes} minutes"));
    }
}

#[tokio::test]
async fn settings_and_preferences_that_cannot_be_read_are_logged_and_not_overwritten() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    let (channel, admin) = (&harbour.channel, harbour.admin());
    admin.slash(channel, "setup defaults", &[("rules", "quick")]).await;
    admin.slash(channel, "preferences", &[("style", "paper")]).await;
    let mut operator = harbour.database.connect().await;
    operator.execute("UPDATE realms SET settings = '{broken' WHERE id > 0").await.unwrap();
    operator.execute("UPDATE players SET preferences = '{broken'").await.unwrap();

    assert!(!admin.slash(channel, "challenge", &[]).await.is_private());
    assert_says(&bot.output(), &format!("settings in row {} of `realms`", harbour.server.id()));
    assert_says(&bot.output(), &format!("preferences in row {} of `players`", admin.id()));
    assert_refused(&admin.slash(channel, "setup defaults", &[("size", "12")]).await, "my side");
    assert_refused(&admin.slash(channel, "preferences", &[("pings", "false")]).await, "my side");
    let stored =
        "SELECT settings FROM realms WHERE id > 0 UNION ALL SELECT preferences FROM players";
    let stored = operator.fetch_all(stored).await.unwrap();
    assert_eq!(stored.iter().map(|row| row.get(0)).collect::<Vec<String>>(), ["{broken"; 2]);
}

#[tokio::test]
async fn on_postgres_a_game_that_starts_in_a_new_server_does_not_outlive_an_erasure() {
    let harbour = Harbour::open().await;
    if harbour.database.is_sqlite() {
        return;
    }
    let Harbour { ana, channel, .. } = &harbour;
    let mut operator = harbour.database.connect().await;
    let slow_start = "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
                      AS 'BEGIN PERFORM pg_sleep(0.7); RETURN NULL; END';
                      CREATE TRIGGER dawdle AFTER INSERT ON games FOR EACH ROW EXECUTE FUNCTION dawdle()";
    operator.execute(slow_start).await.unwrap();
    let question = ana.slash(&ana.dms(), "privacy delete", &[]).await;

    let erase = async {
        let starting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";
        for _ in 0..500 {
            if operator.fetch_optional(starting).await.unwrap().is_some() {
                return ana.click(question.message(), "Delete").await;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the game never began to start");
    };
    let (_, erased) = tokio::join!(ana.slash(channel, "solo", &[]), erase);
    assert_says(erased.text(), "erased");
    let left =
        "SELECT id FROM games WHERE host <> 0 OR open = 1 UNION ALL SELECT player FROM members";
    assert_eq!(operator.fetch_all(left).await.unwrap().len(), 0);
}
