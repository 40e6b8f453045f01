//! Laying out a fleet.

use fake_discord::Message;

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, cells_listed};

const IN_ROWS: &str = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";

/// Ana's DM board, once it shows her fleet in the top left corner.
async fn in_rows(harbour: &Harbour) -> (Table, Message) {
    let table = harbour.placing(&[]).await;
    let answer = harbour.ana.slash(&harbour.channel, "place", &[("ships", IN_ROWS)]).await;
    assert!(answer.is_private());
    let board = table
        .board(&harbour.ana, |board| board.content.contains("Carrier A1-A5\nBattleship B1-B4"))
        .await;
    (table, board)
}

#[tokio::test]
async fn ready_takes_the_fleet_as_it_was_shown_after_a_shuffle() {
    let harbour = Harbour::open().await;
    let (table, board) = in_rows(&harbour).await;
    let shuffled = harbour.ana.click(&board, "Shuffle").await.message().clone();
    assert_ne!(cells_listed(&shuffled.content), cells_listed(&board.content));

    let stale = harbour.ana.click(&board, "Ready").await;
    assert_says(stale.text(), "out of date");
    assert_says(harbour.ana.click(stale.message(), "Ready").await.text(), "You are ready");
    assert_eq!(table.ships(&harbour.ana).await, cells_listed(&shuffled.content));
}

#[tokio::test]
async fn a_ship_is_picked_from_a_menu_then_moved_and_turned() {
    let harbour = Harbour::open().await;
    let (ana, (_, board)) = (&harbour.ana, in_rows(&harbour).await);
    let picked = ana.choose(&board, "Carrier").await.message().clone();
    assert!(["←", "↑"].iter().all(|arrow| picked.button(arrow).unwrap().disabled));
    let moved = ana.click(&picked, "→").await.message().clone();
    assert_says(&moved.content, "Carrier A2-A6");
    ana.click(&moved, "←").await;
    assert_says(ana.click(&moved, "←").await.text(), "Carrier would go off the board");

    ana.click(&picked, "→").await;
    assert_says(ana.click(&picked, "↓").await.text(), "Carrier F2-F6");
    assert_says(ana.click(&picked, "Rotate").await.text(), "Carrier F2-J2");
}

#[tokio::test]
async fn the_form_places_ships_as_the_command_does() {
    let harbour = Harbour::open().await;
    let (ana, (_, board)) = (&harbour.ana, in_rows(&harbour).await);
    let form = ana.click(&board, "Type").await.form().clone();
    let after = ana.submit(&form, &["carrier j1 right\nDestroyer G7 down"]).await;
    assert_eq!(after.message().id, board.id);
    assert_says(after.text(), "Carrier J1-J5");
    assert_says(after.text(), "Destroyer G7-H7");
}

#[tokio::test]
async fn ships_that_break_the_rules_are_refused_and_nothing_moves() {
    let harbour = Harbour::open().await;
    let (table, board) = in_rows(&harbour).await;
    for (ships, cause) in [
        ("Destroyer A2 down", "Carrier and the Destroyer would overlap"),
        ("Carrier H1-H5, Cruiser G3-I3", "Carrier and the Cruiser would overlap"),
        ("Carrier A8 right", "off the board"),
        ("Carrier K1 right", "runs from A1 to J10"),
        ("Carrier A1-E5", "diagonal"),
        ("Carrier J1-J4", "Carrier is 5 long"),
        ("Yacht A1-A2", "no “Yacht”"),
        ("J1-J2, H1-H2", "one ship too many"),
    ] {
        assert_refused(
            &harbour.ana.slash(&harbour.channel, "place", &[("ships", ships)]).await,
            cause,
        );
    }
    assert_eq!(table.ships(&harbour.ana).await, cells_listed(&board.content));
}

#[tokio::test]
async fn after_ready_nothing_moves() {
    let harbour = Harbour::open().await;
    let (ana, (table, board)) = (&harbour.ana, in_rows(&harbour).await);
    let picked = ana.choose(&board, "Destroyer").await.message().clone();
    let form = ana.click(&picked, "Type").await.form().clone();
    ana.click(&picked, "Ready").await;

    for button in ["↓", "Rotate", "Shuffle", "Type", "Ready"] {
        assert_refused(&ana.click(&picked, button).await, "already ready");
    }
    assert_refused(&ana.choose(&picked, "Carrier").await, "already ready");
    assert_refused(&ana.submit(&form, &["Carrier J1-J5"]).await, "already ready");
    assert_refused(
        &ana.slash(&ana.dms(), "place", &[("ships", "Carrier J1-J5")]).await,
        "already ready",
    );
    assert_eq!(table.ships(ana).await, cells_listed(&board.content));
}

#[tokio::test]
async fn a_game_is_played_with_another_edition_s_names_and_the_commands_typed_again() {
    let harbour = Harbour::open().await;
    let (ana, bo, channel) = (&harbour.ana, &harbour.bo, &harbour.channel);
    let table = harbour.placing(&[]).await;
    let short = ana.slash(channel, "place", &[("ships", "place Carrier A1 till A4")]).await;
    assert_refused(&short, "Carrier is 5 long");

    let of_2002 = "Fleet: Carrier a1 till a5, Battleship B1-B4, Destroyer C1-C3, Submarine D1-D3, \
        Patrol Boat E1-E2";
    let paper = "/place ships:Battleship from A1 to A5, Cruiser B1 until B4, Destroyer C1 => C3, \
        Frigate D1 thru D3, Submarine E1-E2";
    for (player, ships) in [(ana, of_2002), (bo, paper)] {
        let answer = player.slash(channel, "place", &[("ships", ships)]).await;
        assert_says(answer.text(), "Cruiser C1-C3");
        assert_says(answer.text(), "Destroyer E1-E2");
        table
            .board(player, |board| board.content.contains("Carrier A1-A5\nBattleship B1-B4"))
            .await;
    }
    let table = table.ready().await;
    let targets = table.ships(ana).await;
    assert_eq!(targets, table.ships(bo).await);

    let (first, _) = table.players().await;
    assert_refused(
        &first.slash(channel, "fire", &[("at", "place A1")]).await,
        "can't read “place”",
    );
    // Both fire at the same cells, so whoever starts wins with the last of them.
    let shots = targets.iter().flat_map(|cell| [cell, cell]).take(2 * targets.len() - 1);
    let commands = ["FIRE ", "Shot: ", "/fire at:", "fire at ", "cell:"].iter().cycle();
    let mut card = table.card_for_turn(0).await;
    for (cell, command) in shots.zip(commands) {
        card = table.fire(&card, &[&format!("{command}{cell}")], Way::Typed).await;
    }
    assert!(card.has_button("Rematch"));
}
