//! Aiming and firing.

use fake_discord::{Message, Row};

use super::{TEXT, tap_id, turn_of};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, tap_cells};

fn layout(message: &Message) -> String {
    message.rows.iter().map(|row| row.to_string().trim().to_owned()).collect::<Vec<_>>().join("\n")
}

fn last_row(message: &Message) -> &Row {
    message.rows.last().unwrap()
}

#[tokio::test]
async fn rows_and_columns_are_there_together_and_a_row_tapped_twice_fires_nothing() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let card = table.card_for_turn(0).await;
    let rows = "[A] [B] [C] [D] [E]\n[F] [G] [H] [I] [J]";
    let idle = "(1) (2) (3) (4) (5)\n(6) (7) (8) (9) (10)";
    assert_eq!(layout(&card), format!("{rows}\n{idle}\n[My fleet]"));

    let (shooter, _) = table.players_on(&card);
    let once = shooter.click(&card, "C").await.message().clone();
    let columns = "[C1] [C2] [C3] [C4] [C5]\n[C6] [C7] [C8] [C9] [C10]";
    assert_eq!(layout(&once), format!("{rows}\n{columns}\n[My fleet]"));
    let twice = shooter.click(&once, "C").await.message().clone();
    assert_eq!((&twice.rows, &twice.content), (&once.rows, &card.content));
    assert!(shooter.click(&twice, "H").await.message().can_press("H10"));
}

#[tokio::test]
async fn a_cell_beside_a_hit_takes_one_tap_and_its_spot_is_dead_when_the_turn_comes_straight_back()
{
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.placing(&[("rules", "russian")]).await;
    bo.slash(channel, "place", &[("ships", "Battleship E4-E7")]).await;
    ana.slash(channel, "place", &[("ships", "Battleship B1-B4")]).await;
    harbour.settle().await;
    let table = table.ready().await;
    let card = table.fire(&turn_of(&table, ana).await, &["E5"], Way::Card).await;
    assert_eq!(last_row(&card).to_string(), "[My fleet] [E4] [D5] [F5] [E6] ");

    ana.click(&card, "E6").await;
    let card = table.card(|card| card.content.contains("E6: hit") && card.can_press("E7")).await;
    assert_eq!(last_row(&card).to_string(), "[My fleet] [E4] [E7] [D6] (💥) ");
}

#[tokio::test]
async fn against_the_computer_the_keypad_and_the_picture_stay_and_it_has_one_name() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, discord, .. } = &harbour;
    // The computer gets two shots at most, which cannot sink this ship.
    let card = ana.slash(channel, "solo", &[("size", "5"), ("fleet", "3")]).await.message().clone();
    ana.click(&ana.wait_for(channel, |board| board.has_button("Ready")).await, "Ready").await;
    let own_turn = ana.wait_for(channel, |it| it.id == card.id && it.can_press("A")).await;
    let waiting = tap_cells(ana, &own_turn, &["A1"]).await.message().clone();
    assert_says(&waiting.content, "🎯 Captain to fire");
    assert_eq!(waiting.rows.len(), own_turn.rows.len());
    assert!(waiting.attachments[0].description.as_ref().unwrap().starts_with("Captain’s fleet"));

    let question = ana.slash(channel, "resign", &[]).await;
    ana.click(question.message(), "Resign").await;
    let last = ana.wait_for(channel, |it| !it.ephemeral && it.has_button("Rematch")).await;
    assert_says(&last.content, "🏆 Captain wins!");
    assert!(!last.content.contains(&discord.bot().mention()));
    assert_says(ana.click(&last, "Rematch").await.text(), "Rematch · Ana 0 – 1 Captain");
}

#[tokio::test]
async fn with_confirm_a_cell_waits_for_fire_and_the_opponent_still_fires_at_once() {
    let mut harbour = Harbour::open().await;
    let table = harbour.battle(&[TEXT]).await;
    let (careful, _) = table.players().await;
    let set = careful.slash(&careful.dms(), "preferences", &[("confirm", "true")]).await;
    assert_says(set.text(), "waits for Fire");

    let mut card = table.card(|card| card.has_button("Fire")).await;
    assert!(!card.can_press("Fire"));
    for label in ["B", "B7", "B7", "B8"] {
        card = careful.click(&card, label).await.message().clone();
    }
    assert_says(&card.content, "Aiming at B8");
    harbour.restart().await;
    let board = table.board(&careful, |board| board.content.contains("Aiming at **B8**")).await;
    careful.click(&board, "Fire").await;
    let next = table.card_for_turn(1).await;
    assert!(next.content.contains("B8: ") && !next.content.contains("B7: "));
    assert!(!next.has_button("Fire"));
}

#[tokio::test]
async fn a_salvo_has_one_aim_on_the_card_and_on_the_board() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "salvo"), TEXT]).await;
    let (shooter, _) = table.players().await;
    let row = shooter.click(&table.card_for_turn(0).await, "A").await.message().clone();
    // The second tap comes before the first has been answered.
    tokio::join!(shooter.click(&row, "A1"), shooter.click(&row, "A2"));

    let board = table.board(&shooter, |board| board.content.contains("(2 of 5)")).await;
    shooter.click(shooter.click(&board, "C").await.message(), "C3").await;
    let card = table.card(|card| card.content.contains("C3** (3 of 5)")).await;
    assert_says(shooter.click(&card, "Undo").await.text(), "(2 of 5)");
}

#[tokio::test]
async fn the_first_releases_buttons_gather_and_fire_a_salvo() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "salvo"), TEXT]).await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let tap = async |id| tap_id(&harbour, &shooter, &card, format!("g:{}:{id}", table.id)).await;

    assert_says(tap("aim:0:A1:B2").await.text(), "Aiming at A1 B2 (2 of 5)");
    let row = tap("row:0:4:A1:B2:C3").await;
    assert!(row.text().contains("(3 of 5)") && row.message().can_press("E5"));
    assert_eq!(tap("type-salvo:0:A1:D4").await.form().fields[0].value.as_deref(), Some("A1 D4"));
    assert_says(tap("fire:0:A1:B2:C3:D4:E5").await.text(), "E5: ");
}

#[tokio::test]
async fn on_a_wide_board_the_chosen_row_keeps_its_spot_among_the_columns() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("size", "15"), TEXT]).await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let columns = shooter.click(&card, "C").await.message().clone();
    assert_eq!(columns.rows[0].to_string(), "[C1] [C2] [C] [C3] ");
    assert_eq!(shooter.click(&columns, "C").await.message().rows, columns.rows);
    assert_eq!(shooter.click(&columns, "Back").await.message().rows, card.rows);
}

#[tokio::test]
async fn a_refused_form_opens_again_with_its_text_until_something_is_played() {
    let harbour = Harbour::open().await;
    let ana = &harbour.ana;
    let text = |answer: &fake_discord::Answer| answer.form().fields[0].value.clone();
    let table = harbour.placing(&[("rules", "salvo"), TEXT]).await;
    let board = table.board(ana, |board| board.has_button("Type")).await;
    let typed = "Carrier A1-A5\nCruser C1-C3 ???";
    assert!(ana.submit(ana.click(&board, "Type").await.form(), &[typed]).await.is_private());
    let again = ana.click(&board, "Type").await;
    assert_eq!(text(&again).as_deref(), Some(typed));
    let board = ana.submit(again.form(), &["Carrier A1-A5"]).await.message().clone();
    assert_eq!(text(&ana.click(&board, "Type").await), None);

    let table: Table = table.ready().await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let form = shooter.click(&card, "Type").await;
    assert_refused(&shooter.submit(form.form(), &["A1 B2 C3"]).await, "Too few");
    assert_eq!(text(&shooter.click(&card, "Type").await).as_deref(), Some("A1 B2 C3"));
}

#[tokio::test]
async fn the_widest_text_board_fits_a_phone_and_explains_its_signs() {
    let harbour = Harbour::open().await;
    let table = harbour.placing(&[("size", "26"), TEXT]).await;
    for player in [&harbour.ana, &harbour.bo] {
        player.slash(&harbour.channel, "place", &[("ships", "Carrier A1-A5")]).await;
    }
    harbour.settle().await;
    let table = table.ready().await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    let text = table.fire(&card, &["A2"], Way::Card).await.all_text();
    let grid = text.split("```").nth(1).unwrap();
    assert!(grid.contains("\nA<x") && grid.lines().all(|line| line.chars().count() <= 28));
    assert_says(&text, "`x` `o`\u{a0}last turn · `<`\u{a0}its row");
    assert_says(&text, "Afloat: Carrier (5, hit at A1), Battleship (4),");
}
