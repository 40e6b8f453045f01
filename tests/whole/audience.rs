//! A fleet is shown only where Discord says that its owner alone can see it.

use serde_json::{Value, json};

use crate::harness::{Harbour, assert_refused, assert_says};

const FLEET: &str = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";

/// What Discord adds to a message that answered a command, allowed by these installations.
fn answers_a_command(event: &mut Value, installers: Value) {
    event["message"]["interaction_metadata"] = json!({
        "id": "5", "type": 2, "user": event["user"], "authorizing_integration_owners": installers,
    });
}

#[tokio::test]
async fn a_place_of_an_unknown_kind_is_not_taken_for_the_players_own_dm() {
    let harbour = Harbour::open().await;
    let Harbour { ana, discord, .. } = &harbour;
    let table = harbour.placing(&[]).await;
    let board = table.board(ana, |board| board.has_button("Ready")).await;

    for context in [json!(99), Value::Null] {
        let for_the_tap = context.clone();
        discord.alter_next_interaction(move |event| event["context"] = for_the_tap);
        assert_refused(&ana.click(&board, "Shuffle").await, "can't tell who would see");
        discord.alter_next_interaction(move |event| event["context"] = context);
        assert_refused(&ana.slash(&ana.dms(), "solo", &[]).await, "can't tell who would see");
    }
    assert_eq!(table.board(ana, |it| it.id == board.id).await.content, board.content);
    assert_says(ana.click(&board, "Shuffle").await.text(), "Carrier");
}

#[tokio::test]
async fn a_form_is_placed_rightly_even_if_serenity_cannot_parse_the_event() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, discord, .. } = &harbour;
    bo.add_fields(json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null } }));
    for player in [ana, bo] {
        let board = player.slash(&player.dms(), "solo", &[]).await;
        for installers in [json!({ "1": "7" }), json!({ "0": "0" })] {
            let form = player.click(board.message(), "Type").await;
            discord.alter_next_interaction(|event| answers_a_command(event, installers));
            let placed = player.submit(form.form(), &[FLEET]).await;
            assert_eq!(placed.message().id, board.message().id);
            assert_says(placed.text(), "Carrier A1-A5");
        }

        player.install();
        let chat = discord.chat(&[player, &discord.person("Cy")]);
        let card = player.slash(&chat, "solo", &[]).await;
        let board = player.click(card.message(), "My fleet").await;
        let form = player.click(board.message(), "Type").await;
        let placed = player.submit(form.form(), &[FLEET]).await;
        assert!(placed.is_private());
        assert_says(placed.text(), "Carrier A1-A5");
    }
}
