//! Named clocks, and spare time.

use fake_discord::Message;

use super::{MINUTE, SECOND, TEXT};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, eventually};

const OPTIONS: [(&str, &str); 4] =
    [("clock", "1 min"), ("bank", "10 min"), ("shots", "quiet"), TEXT];

async fn on_spare_time(harbour: &Harbour, table: &Table) -> Message {
    harbour.settle().await;
    harbour.pass_alarms().await;
    harbour.settle().await;
    table.card(|card| card.content.contains("is using spare time")).await
}

#[tokio::test]
async fn clock_suggests_its_names_and_takes_them_in_the_players_language() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let suggest =
        async |typed| ana.autocomplete(channel, "solo", &[("clock", typed)], "clock").await;
    let all = suggest("").await;
    assert_eq!(all.iter().map(|it| &*it.value).collect::<Vec<_>>(), ["blitz", "evening", "daily"]);
    assert_eq!(suggest("Ev").await[0].name, "evening · 5 minutes a move");
    let own = suggest("90 s").await.remove(0);
    assert_eq!(own.name, "1 minute 30 seconds");

    for (typed, says) in [
        (" Blitz", "30 seconds a move"),
        (&*all[1].name, "5 minutes a move"),
        (&*own.value, "1 minute 30 seconds a move"),
    ] {
        assert_says(ana.slash(&ana.dms(), "solo", &[("clock", typed), TEXT]).await.text(), says);
    }
    ana.set_locale("fr");
    assert!(suggest("soir").await[0].name.starts_with("soirée"));
    assert_says(
        ana.slash(&ana.dms(), "solo", &[("clock", "Soiree"), TEXT]).await.text(),
        "5 minutes",
    );
}

#[tokio::test]
async fn a_servers_default_bank_can_be_turned_off_for_one_game() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, .. }, admin) = (&harbour, harbour.admin());
    let solo = async |options: &[(&str, &str)]| ana.slash(channel, "solo", options).await;
    assert!(!solo(&[TEXT]).await.text().contains("spare"));
    admin.slash(channel, "setup defaults", &[("bank", "2 min"), TEXT]).await;
    assert_says(solo(&[]).await.text(), "2 minutes spare");
    for none in ["none", "0", "0 min"] {
        assert!(!solo(&[("bank", none)]).await.text().contains("spare"), "{none}");
    }
    assert_refused(&solo(&[("bank", "3s")]).await, "A bank runs from 10 seconds");

    let cup = admin.slash(channel, "tournament create", &[("name", "Cup")]).await;
    assert!(cup.text().contains("a move") && !cup.text().contains("spare"));
}

#[tokio::test]
async fn a_bank_is_spent_only_after_the_moves_clock_and_what_is_left_outlives_a_restart() {
    let mut harbour = Harbour::open().await;
    let table = harbour.battle(&OPTIONS).await;
    let card = table.card_for_turn(0).await;
    let (quick, slow) = table.players_on(&card);
    assert_says(&card.content, "Spare time: Ana 10 minutes · Bo 10 minutes");
    harbour.skip(20 * SECOND);
    table.fire(&card, &["A1"], Way::Card).await;

    harbour.skip(3 * MINUTE + 30 * SECOND);
    let card = on_spare_time(&harbour, &table).await;
    assert_says(&card.content, &format!("Spare time: {} 10 minutes", quick.name()));
    table.fire(&card, &["A1"], Way::Card).await;
    harbour.settle().await;
    harbour.restart().await;
    let card = table.fire(&table.card_for_turn(2).await, &["A2"], Way::Card).await;
    assert_says(&card.content, &format!("{} 7 minutes", slow.name()));

    harbour.skip(8 * MINUTE);
    on_spare_time(&harbour, &table).await;
    harbour.skip(MINUTE);
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_says(&last.content, &format!("{} ran out of time", slow.mention()));
}

#[tokio::test]
async fn a_shot_after_both_the_clock_and_the_bank_have_run_out_is_too_late() {
    let harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&OPTIONS).await.begin().await;
    let (late, _) = table.players_on(&card);
    harbour.skip(12 * MINUTE);
    let shot = late.slash(&harbour.channel, "fire", &[("at", "B2"), ("game", &table.id)]).await;
    assert_refused(&shot, "That game is over");
}

#[tokio::test]
async fn an_outage_is_not_charged_to_a_bank() {
    let harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&OPTIONS).await.begin().await;
    let (slow, _) = table.players_on(&card);
    harbour.skip(MINUTE + 10 * SECOND);
    on_spare_time(&harbour, &table).await;

    harbour.server.outage();
    let mut database = harbour.database.connect().await;
    let mut is_stored =
        async |query| sqlx::query(query).fetch_optional(&mut database).await.unwrap();
    eventually(async || is_stored("SELECT realm FROM server_outages").await).await;
    harbour.skip(5 * MINUTE);
    harbour.server.restore();
    eventually(async || is_stored("SELECT realm FROM server_outages WHERE ended_at > 0").await)
        .await;
    let card = table.fire(&on_spare_time(&harbour, &table).await, &["B2"], Way::Card).await;
    assert_says(&card.content, &format!("{} 9 minutes", slow.name()));
}
