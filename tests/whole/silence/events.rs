//! Events that serenity cannot parse.

use fake_discord::{Answer, Settings};
use serde_json::json;

use crate::harness::{Bot, Harbour, Watched, Way, assert_refused, assert_says};

#[tokio::test]
async fn a_field_that_the_bot_never_reads_stops_no_command_tap_menu_or_form() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.server.set_nick(ana, "Skipper");
    ana.add_fields(json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null } }));

    // Bo's own taps are on a card that mentions Ana.
    let table = harbour.placing(&[("style", "text")]).await;
    assert_says(&table.first_card.content, "Skipper");
    let board = table.board(ana, |board| board.has_button("Ready")).await;
    let board = ana.choose(&board, &board.menus()[0].options[0].label).await;
    let form = ana.click(&table.board(ana, |it| it.id == board.message().id).await, "Type").await;
    let placed = ana.submit(form.form(), &["A1-A5, B1-B4, C1-C3, D1-D3, E1-E2"]).await;
    assert_says(placed.text(), "A1-A5");

    let table = table.ready().await;
    let mut card = table.card_for_turn(0).await;
    for (cell, way) in [("A1", Way::Card), ("A2", Way::Card), ("A3", Way::Dm), ("A4", Way::Dm)] {
        card = table.fire(&card, &[cell], way).await;
    }
    assert!(!ana.autocomplete(channel, "fleet", &[("game", "")], "game").await.is_empty());
    assert_says(bo.slash(channel, "stats", &[("player", &ana.mention())]).await.text(), "Skipper");
    assert!(
        matches!(ana.click(&card, "My fleet").await, Answer::Message(board) if board.ephemeral)
    );
}

#[tokio::test]
async fn a_ready_that_serenity_cannot_parse_still_starts_the_clocks() {
    let mut harbour = Harbour::start(Settings::unlimited(), Bot::inside).await;
    harbour.discord.bot().add_fields(json!({ "accent_color": "blue" }));
    harbour.restart().await;
    let (table, _) =
        harbour.challenge(&[("clock", "5 min"), ("style", "text")]).await.begin().await;
    harbour.skip(std::time::Duration::from_secs(5 * 60));
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "ran out of time");
}

#[tokio::test]
async fn an_event_that_still_cannot_be_read_is_logged_by_name_and_counted() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    harbour.discord.alter_next_interaction(|event| event["data"] = json!("s3cret"));
    assert_refused(&harbour.ana.slash(&harbour.channel, "help", &[]).await, "my side");
    harbour.discord.dispatch("SOMETHING_NEW", json!({ "word": "s3cret" }));

    let log = bot.logs("cannot read an event from Discord: SOMETHING_NEW").await;
    assert_says(&log, "cannot read an event from Discord: INTERACTION_CREATE");
    assert!(!log.contains("s3cret") && !log.contains("token-"), "{log}");
    bot.serves("/metrics", 200, "battleship_unreadable_events_total 2").await;
}
