//! Moving ships with the arrows and the keypad.

use fake_discord::Answer;

use super::TEXT;
use crate::harness::{Harbour, assert_says};

#[tokio::test]
async fn a_fleet_is_laid_out_with_the_keypad() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let table = harbour.placing(&[("rules", "quick"), TEXT]).await;
    ana.slash(channel, "place", &[("ships", "A1-A4, C1-C3, E1-E2")]).await;
    let board = table.board(ana, |board| board.content.contains("Destroyer E1-E2")).await;
    let mut board = ana.choose(&board, "Battleship").await.message().clone();
    let mut tap = async |labels: &[&str]| {
        for label in labels {
            board = ana.click(&board, label).await.message().clone();
        }
        board.clone()
    };

    assert_says(&tap(&["Send to", "G", "G2"]).await.content, "Battleship G2-G5");
    assert_says(&tap(&["B", "B7"]).await.content, "Battleship B4-B7");
    let row = tap(&["Next ship", "B"]).await;
    assert!(row.can_press("B1") && !row.can_press("B4"));
    assert_says(&tap(&["D", "D6", "Rotate"]).await.content, "Cruiser D5-F5");
    assert!(tap(&["Done"]).await.can_press("Ready"));
}

#[tokio::test]
async fn an_arrow_that_cannot_move_its_ship_is_disabled_and_a_late_tap_on_it_names_the_other_ship()
{
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let table = harbour.placing(&[("rules", "quick"), TEXT]).await;
    ana.slash(channel, "place", &[("ships", "A1-A4, C1-C3, G6-G7")]).await;
    let board = table.board(ana, |board| board.content.contains("Destroyer G6-G7")).await;
    let selected = ana.choose(&board, "Cruiser").await.message().clone();
    let moved = ana.click(&selected, "↑").await.message().clone();
    assert_eq!(moved.rows[1].to_string(), "(←) (↑) [↓] [→] ");

    let Answer::Update(late) = ana.click(&selected, "↑").await else { panic!("it was refused") };
    assert_says(&late.content, "The Battleship and the Cruiser would overlap");
    assert_says(&late.content, "Cruiser B1-B3");
    assert_eq!(ana.sees(&ana.dms()).len(), 1);
}
