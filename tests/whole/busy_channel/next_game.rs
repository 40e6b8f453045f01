//! Going from one game to the next that is waiting.

use super::{TEXT, public};
use crate::harness::{Harbour, Table, assert_refused, assert_says};

#[tokio::test]
async fn next_game_goes_round_the_games_that_wait_and_is_offered_only_while_one_does() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, server, .. } = &harbour;
    let first = harbour.placing(&[TEXT]).await;
    assert!(
        !ana.click(&first.card(|_| true).await, "My fleet").await.message().has_button("Next game")
    );
    for name in ["Cy", "Di"] {
        Table::challenge(channel, ana, &server.member(name), &[TEXT]).await.accept().await;
    }

    let mut board = ana.click(&first.card(|_| true).await, "My fleet").await;
    for name in ["Cy", "Di", "Bo", "Cy"] {
        board = ana.click(board.message(), "Next game").await;
        assert!(board.is_private());
        assert_says(board.text(), &format!("Against {name}"));
    }

    let with_cy = ana.click(board.message(), "Ready").await;
    board = ana.click(with_cy.message(), "Next game").await;
    board = ana.click(ana.click(board.message(), "Ready").await.message(), "Next game").await;
    assert_says(board.text(), "Against Bo");
    assert!(!board.message().has_button("Next game"));
    ana.click(board.message(), "Ready").await;
    assert_refused(&ana.click(with_cy.message(), "Next game").await, "No other game is waiting");
}

#[tokio::test]
async fn in_dms_the_next_games_board_moves_to_the_bottom() {
    let harbour = Harbour::open().await;
    let (ana, cy) = (&harbour.ana, harbour.server.member("Cy"));
    harbour.placing(&[TEXT]).await.board(ana, |_| true).await;
    let second = Table::challenge(&harbour.channel, ana, &cy, &[TEXT]).await.accept().await;
    ana.click(&second.board(ana, |board| board.has_button("Next game")).await, "Next game").await;
    harbour.settle().await;

    let [above, below] = &public(ana, &ana.dms())[..] else { panic!("not two boards") };
    assert_says(&above.content, "Against Cy");
    assert_says(&below.content, "Against Bo");
}

#[tokio::test]
async fn a_board_gains_the_button_when_it_is_next_drawn() {
    let harbour = Harbour::open().await;
    let (ana, cy) = (&harbour.ana, harbour.server.member("Cy"));
    let first = harbour.placing(&[TEXT]).await;
    let board = first.board(ana, |_| true).await;
    Table::challenge(&harbour.channel, ana, &cy, &[TEXT]).await.accept().await;
    assert!(ana.click(&board, "Ready").await.message().has_button("Next game"));
}
