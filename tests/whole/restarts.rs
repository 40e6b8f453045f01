//! The real binary, killed at each stage of a game.

use crate::harness::{Harbour, Way, assert_says, cells_listed};

#[tokio::test]
async fn a_game_carries_on_from_its_old_buttons_after_a_kill_at_every_stage() {
    let mut harbour = Harbour::with_binary().await;
    let (ana, bo) = (harbour.ana.clone(), harbour.bo.clone());

    let table = harbour.challenge(&[]).await;
    harbour.restart().await;
    let table = table.accept().await;

    let board = table.board(&ana, |board| board.has_button("Ready")).await;
    let picked = ana.choose(&board, "Destroyer").await.message().clone();
    harbour.restart().await;
    ana.click(&picked, "Ready").await;
    harbour.restart().await;
    bo.click(&table.board(&bo, |board| board.has_button("Ready")).await, "Ready").await;
    assert_eq!(table.ships(&ana).await, cells_listed(&board.content));

    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let columns = shooter.click(&card, "B").await.message().clone();
    harbour.restart().await;
    shooter.click(&columns, "B7").await;
    harbour.restart().await;

    let card = table.card_for_turn(1).await;
    assert_says(&card.content, "B7: ");
    table.fire(&card, &["C3"], Way::Dm).await;
    let question = bo.slash(&harbour.channel, "resign", &[]).await;
    harbour.restart().await;
    bo.click(question.message(), "Resign").await;
    harbour.restart().await;

    assert_says(
        &table.card(|card| card.has_button("Rematch")).await.content,
        &format!("{} wins", ana.mention()),
    );
    assert_says(
        ana.slash(&harbour.channel, "leaderboard", &[]).await.text(),
        "Ana · 1662? · 1 W 0 L",
    );
}
