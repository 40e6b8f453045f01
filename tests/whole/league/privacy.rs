//! A player's own data.

use serde_json::Value;
use sqlx::{AssertSqlSafe, Row};

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, cells_listed};

/// The tables that have a row with any of these in it.
async fn tables_holding(harbour: &Harbour, needles: &[String]) -> Vec<String> {
    let mut database = harbour.database.connect().await;
    let columns = match harbour.database.is_sqlite() {
        true => {
            "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        }
        false => {
            "SELECT table_name::text, column_name::text FROM information_schema.columns WHERE table_schema = 'public'"
        }
    };
    let mut found = Vec::new();
    for row in sqlx::query(columns).fetch_all(&mut database).await.unwrap() {
        let (table, column): (String, String) = (row.get(0), row.get(1));
        for needle in needles {
            let search = format!("SELECT 1 FROM {table} WHERE CAST({column} AS TEXT) LIKE $1");
            let rows = sqlx::query(AssertSqlSafe(search))
                .bind(format!("%{needle}%"))
                .fetch_all(&mut database);
            found.extend(rows.await.unwrap().first().map(|_| table.clone()));
        }
    }
    found.sort();
    found.dedup();
    found
}

#[tokio::test]
async fn an_export_has_both_fleets_of_a_finished_game_and_only_ones_own_of_an_open_one() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, .. } = &harbour;
    harbour.beat(ana, bo, &[]).await;
    let open = harbour.battle(&[]).await;

    let export = ana.slash(&ana.dms(), "privacy export", &[]).await;
    assert!(export.is_private());
    let data: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    assert_eq!(
        (&data["player"]["names"][0]["name"], &data["player"]["standings"][0]["wins"]),
        (&"Ana".into(), &1.into())
    );
    let [live, finished] = [&data["games"][0], &data["games"][1]];
    assert_eq!(
        (&finished["result"], finished["opponent_fleet"].as_array().unwrap().len()),
        (&"won".into(), 5)
    );

    let own: Vec<String> = serde_json::from_value(live["your_fleet"].clone()).unwrap();
    assert_eq!(cells_listed(&own.join("\n")), open.ships(ana).await);
    assert!(live["opponent_fleet"].is_null() && !data.to_string().contains(&bo.id().to_string()));
}

#[tokio::test]
async fn after_a_deletion_no_row_but_a_ban_knows_the_player_and_opponents_keep_their_records() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, .. }, admin) = (&harbour, harbour.admin());
    harbour.next_puzzle().await;
    let leaver = harbour.server.member("Zebulon");
    harbour.server.grant(&leaver, fake_discord::permissions::MANAGE_EVENTS);
    leaver.slash(channel, "preferences", &[("style", "text")]).await;
    let finished = harbour.beat(&leaver, ana, &[]).await;
    admin.click(admin.slash(channel, "setup new-season", &[]).await.message(), "New season").await;
    leaver
        .click(
            leaver.slash(channel, "tournament create", &[("name", "Cup")]).await.message(),
            "Join",
        )
        .await;
    leaver.slash(&leaver.dms(), "solo", &[]).await;
    leaver.slash(channel, "daily", &[]).await;
    leaver.slash(channel, "challenge", &[]).await;
    let open = Table::challenge(channel, ana, &leaver, &[]).await.accept().await.ready().await;
    open.fire(&open.card_for_turn(0).await, &["A1"], Way::Card).await;
    let strict = harbour.discord.guild("Strict");
    strict.add(&leaver);
    strict.add(&admin);
    strict.grant(&admin, fake_discord::permissions::MANAGE_GUILD);
    admin.slash(&strict.channel("general"), "setup ban", &[("player", &leaver.mention())]).await;

    let needles = [leaver.id().to_string(), leaver.dms().id().to_string(), "ebulon".into()];
    let question = leaver.slash(&leaver.dms(), "privacy delete", &[]).await;
    assert!(tables_holding(&harbour, &needles).await.len() >= 12);
    assert_says(leaver.click(question.message(), "Delete").await.text(), "erased");

    let last = open.card(|card| card.has_button("Replay")).await;
    assert_says(&last.content, "wins! Unnamed player resigned");
    assert!(!last.has_button("Rematch"));
    // A board's row goes once its message says that the game is over.
    harbour.settle().await;
    assert_eq!(tables_holding(&harbour, &needles).await, ["bans"]);
    let history = ana.slash(channel, "history", &[]).await;
    assert_says(history.text(), "Beat Unnamed player");
    assert_says(history.text(), "Lost to Unnamed player");
    assert_says(ana.slash(channel, "leaderboard", &[("period", "all")]).await.text(), "1 W 1 L");
    assert_refused(&ana.click(&finished, "Rematch").await, "erased their data");
}
