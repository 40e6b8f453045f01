//! What is refused: in private, with its cause, and changing nothing.

use crate::harness::{Harbour, Way, assert_refused, assert_says};

#[tokio::test]
async fn nobody_challenges_themselves_or_another_bot() {
    let Harbour { ana, bo, server, channel, .. } = &Harbour::open().await;
    assert_refused(
        &ana.slash(channel, "challenge", &[("opponent", &ana.mention())]).await,
        "yourself",
    );
    let robot = server.other_bot("Robo").mention();
    assert_refused(&ana.slash(channel, "challenge", &[("opponent", &robot)]).await, "bot");
    assert!(bo.sees(channel).is_empty());
}

#[tokio::test]
async fn a_challenge_is_answered_once_and_only_by_whom_it_is_for() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let (cy, card) = (harbour.server.member("Cy"), harbour.challenge(&[]).await.first_card);

    assert_refused(&ana.click(&card, "Accept").await, "your own challenge");
    assert_refused(&ana.slash(channel, "fire", &[("at", "A1")]).await, "not been accepted");
    for button in ["Accept", "Decline"] {
        assert_refused(&cy.click(&card, button).await, &format!("is for {}", bo.mention()));
    }
    bo.click(&card, "Accept").await;
    for (player, button) in [(bo, "Accept"), (bo, "Decline"), (ana, "Decline")] {
        assert_refused(&player.click(&card, button).await, "already been accepted");
    }

    let open = cy.slash(channel, "challenge", &[]).await.message().clone();
    assert_refused(&ana.click(&open, "Decline").await, "Only the challenger");
    cy.click(&open, "Decline").await;
    assert_refused(&ana.click(&open, "Accept").await, "no longer open");
}

#[tokio::test]
async fn a_bystander_can_touch_nothing() {
    let harbour = Harbour::open().await;
    let (cy, table) = (harbour.server.member("Cy"), harbour.battle(&[]).await);
    let card = table.card_for_turn(0).await;
    let columns = table.players_on(&card).0.click(&card, "A").await.message().clone();

    for (message, button) in [(&card, "B"), (&card, "My fleet"), (&columns, "A1")] {
        assert_refused(&cy.click(message, button).await, "not a player");
    }
    for command in ["fleet", "resign"] {
        assert_refused(
            &cy.slash(&harbour.channel, command, &[("game", &table.id)]).await,
            "not a player",
        );
    }
    assert!(
        cy.autocomplete(&harbour.channel, "fire", &[("at", ""), ("game", &table.id)], "at")
            .await
            .is_empty()
    );
    assert_eq!(harbour.channel.message(card.id).unwrap().rows, columns.rows);

    let last = table.play_out(&harbour.ana, 10, &[Way::Typed]).await;
    assert_refused(&cy.click(&last, "Rematch").await, "not a player");
}

#[tokio::test]
async fn a_bad_shot_costs_no_turn() {
    let harbour = Harbour::open().await;
    let channel = &harbour.channel;
    let table = harbour.placing(&[]).await;
    assert_refused(
        &harbour.ana.slash(channel, "fire", &[("at", "A1")]).await,
        "both players must be ready",
    );

    let table = table.ready().await;
    let card = table.fire(&table.card_for_turn(0).await, &["B7"], Way::Card).await;
    let card = table.fire(&card, &["B7"], Way::Card).await;
    let (shooter, waiting) = table.players_on(&card);
    assert_refused(&waiting.click(&card, "A").await, "not your turn");
    assert_refused(&waiting.slash(channel, "fire", &[("at", "A1")]).await, "not your turn");
    let long = "A1 ".repeat(200);
    for (at, cause) in [
        ("K5", "off the board, which runs from A1 to J10"),
        ("A11", "off the board"),
        ("b7", "already fired there (B7: "),
        ("seven", "such as B7"),
        ("A1 A2", "one shot"),
        (&long, "400 characters"),
    ] {
        assert_refused(&shooter.slash(channel, "fire", &[("at", at)]).await, cause);
    }
    assert_refused(
        &shooter.slash(channel, "fire", &[("at", "A1"), ("game", "nonsense")]).await,
        "can't find",
    );
    assert_says(&table.fire(&card, &["A1"], Way::Card).await.content, "A1: ");
}

#[tokio::test]
async fn a_tap_on_an_old_card_or_board_fires_nothing_and_shows_the_present_board() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let first = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&first);
    let board = table.board(&shooter, |board| board.can_press("A")).await;
    let (on_card, on_board) = (shooter.click(&first, "C").await, shooter.click(&board, "C").await);
    let card =
        table.fire(&table.fire(&first, &["A1"], Way::Typed).await, &["A2"], Way::Typed).await;

    assert_refused(&shooter.click(on_card.message(), "C3").await, "out of date");
    let present = shooter.click(on_board.message(), "C3").await;
    assert_says(present.text(), "out of date");
    assert_says(present.text(), "A2: ");
    assert_eq!(present.message().id, board.id);
    table.fire(&card, &["C3"], Way::Card).await;
}

#[tokio::test]
async fn nothing_is_fired_after_the_end() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[]).await;
    let first = table.card_for_turn(0).await;
    let question = bo.slash(channel, "resign", &[]).await;
    let last = table.play_out(bo, 10, &[Way::Typed]).await;

    assert_refused(&ana.click(&first, "A").await, "game is over");
    assert_refused(&ana.slash(channel, "fire", &[("at", "J9")]).await, "is over");
    assert_refused(
        &ana.slash(channel, "fire", &[("at", "J9"), ("game", &table.id)]).await,
        "game is over",
    );
    assert_refused(&bo.click(question.message(), "Resign").await, "game is over");
    ana.click(&last, "Rematch").await;
    assert_refused(&ana.click(&last, "Rematch").await, "already been offered");
}

#[tokio::test]
async fn a_resignation_that_was_offered_as_free_never_becomes_a_loss() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let question = harbour.ana.slash(&harbour.channel, "resign", &[]).await;
    assert_says(question.text(), "counts for nobody");
    table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    assert_refused(&harbour.ana.click(question.message(), "Resign").await, "now a loss");
}
