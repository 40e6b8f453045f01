//! A fleet is shown only where Discord says that its owner alone can see it.

use serde_json::{Value, json};

use crate::harness::{Harbour, assert_refused, assert_says};

const GROUP_CHAT: u8 = 2;
const FLEET: &str = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";

/// What Discord adds to a message that answered a command, allowed by these installations.
fn answers_a_command(event: &mut Value, installers: Value) {
    event["message"]["interaction_metadata"] = json!({
        "id": "5", "type": 2, "user": event["user"], "authorizing_integration_owners": installers,
    });
}

#[tokio::test]
async fn a_place_without_a_server_is_not_taken_for_the_players_own_dm() {
    let harbour = Harbour::open().await;
    let Harbour { ana, discord, .. } = &harbour;
    let table = harbour.placing(&[]).await;
    let board = table.board(ana, |board| board.has_button("Ready")).await;

    for context in [json!(GROUP_CHAT), json!(99), Value::Null] {
        let for_the_tap = context.clone();
        discord.alter_next_interaction(move |event| event["context"] = for_the_tap);
        assert_refused(&ana.click(&board, "Shuffle").await, "only works in a server");
        discord.alter_next_interaction(move |event| event["context"] = context);
        assert_refused(&ana.slash(&ana.dms(), "solo", &[]).await, "only works in a server");
    }
    assert_eq!(table.board(ana, |it| it.id == board.id).await.content, board.content);
    assert_says(ana.click(&board, "Shuffle").await.text(), "Carrier");
}

#[tokio::test]
async fn no_game_starts_in_a_server_where_only_a_user_has_installed_the_bot() {
    let Harbour { ana, discord, channel, .. } = &Harbour::open().await;
    discord.alter_next_interaction(|event| {
        event["authorizing_integration_owners"] = json!({ "1": event["member"]["user"]["id"] });
    });
    assert_refused(&ana.slash(channel, "solo", &[]).await, "only works in a server");
}

#[tokio::test]
async fn a_form_goes_by_the_message_that_opened_it_even_if_serenity_cannot_parse_the_event() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, discord, .. } = &harbour;
    bo.add_fields(json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null } }));
    for player in [ana, bo] {
        let board = player.slash(&player.dms(), "solo", &[]).await;
        let form = player.click(board.message(), "Type").await;
        discord.alter_next_interaction(|event| answers_a_command(event, json!({ "1": "7" })));
        assert_refused(&player.submit(form.form(), &[FLEET]).await, "only works in a server");

        let form = player.click(board.message(), "Type").await;
        discord.alter_next_interaction(|event| answers_a_command(event, json!({ "0": "0" })));
        assert_says(player.submit(form.form(), &[FLEET]).await.text(), "Carrier A1-A5");
    }
}
