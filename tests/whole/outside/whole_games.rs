//! From the challenge to the rematch, by buttons and forms alone.

use super::{Chat, MINUTE, Place, QUICK, get_ready, my_fleet, pause};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, cells_listed, tap_cells};

const SHIPS: [&str; 9] = ["A1", "A2", "A3", "A4", "B1", "B2", "B3", "C1", "C2"];
const WATER: [&str; 8] = ["G1", "G2", "G3", "G4", "G5", "G6", "G7", "F1"];

async fn play_a_whole_game(place: Place) {
    let mut harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, place);
    assert_eq!(chat.guest.commands_in(&chat.channel), [""; 0]);
    let table = chat.challenge(&[("rules", "quick")]).await;
    assert_eq!(table.first_card.pings, [chat.guest.id()]);
    assert_says(&table.first_card.content, "unrated");
    let table = table.accept().await;
    chat.guest.wait_for(&chat.channel, |it| it.ephemeral && it.has_button("Ready")).await;
    get_ready(&table).await;

    let mut card = table.card_for_turn(0).await;
    let (winner, loser) = table.players_on(&card);
    let shots = SHIPS.into_iter().zip(WATER).flat_map(|(hit, miss)| [hit, miss]).chain([SHIPS[8]]);
    for (turn, cell) in shots.clone().enumerate() {
        match turn {
            3 => harbour.restart().await,
            6 => pause(&harbour, 16 * MINUTE).await,
            9 if place != Place::Dm => {
                let answer = chat.bystander.click(&card, "My fleet").await;
                assert_refused(&answer, "not a player");
                assert_says(answer.text(), "integration_type=1");
            }
            _ => {}
        }
        table.fire(&card, &[cell], Way::Card).await;
        harbour.settle().await;
        card = table.card_for_turn(turn + 1).await;
        if turn == 6 {
            assert_eq!(card.pings, [loser.id()], "the tap that passed the turn calls the absent");
        }
    }
    assert_says(&card.content, &format!("{} wins!", winner.mention()));
    assert_eq!(chat.cards().len(), 1, "{}", chat.host.transcript(&chat.channel));
    let told = chat.host.sees(&chat.channel).into_iter().filter(|it| !it.ephemeral);
    let told: String = told.map(|it| it.content).collect();
    assert!(shots.into_iter().all(|cell| told.matches(&format!("{cell}:")).count() == 1), "{told}");
    let open = chat.channel.history().into_iter().filter(|it| !it.has_button("Rematch"));
    assert!(open.into_iter().all(|it| !it.all_text().contains("C1-C2")));

    pause(&harbour, 16 * MINUTE).await;
    let offer = chat.guest.click(&card, "Rematch").await;
    assert_eq!(offer.message().pings, [chat.host.id()]);
    let rematch = Table::of(&chat.channel, &chat.guest, &chat.host, offer.message());
    get_ready(&rematch.accept().await).await;
    assert_eq!((chat.guest.dms().history().len(), chat.guest.refused_dms()), (0, 0));
}

#[tokio::test]
async fn two_people_play_in_their_dm() {
    play_a_whole_game(Place::Dm).await;
}

#[tokio::test]
async fn two_people_play_in_a_group_dm_with_a_bystander() {
    play_a_whole_game(Place::Group).await;
}

#[tokio::test]
async fn two_people_play_in_a_server_without_the_bot() {
    play_a_whole_game(Place::ServerWithoutBot).await;
}

#[tokio::test]
async fn someone_without_the_app_resigns_and_calls_off_from_their_board() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    for (answer, ending) in [("Resign", "resigned"), ("Call off", "is called off")] {
        let table = chat.battle(&[]).await;
        table.fire(&table.card_for_turn(0).await, &["G1"], Way::Card).await;
        let board = my_fleet(&table, &chat.guest).await;
        pause(&harbour, 16 * MINUTE).await;

        let question = chat.guest.click(&board, "Resign").await;
        assert_ne!(question.message().id, board.id);
        chat.guest.click(question.message(), answer).await;
        if answer == "Call off" {
            chat.host.click(&table.card(|it| it.has_button(answer)).await, answer).await;
        }
        assert_says(&table.card(|card| card.has_button("Rematch")).await.content, ending);
    }
}

#[tokio::test]
async fn a_salvo_is_typed_into_the_form_on_the_card() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Group);
    let options = [("rules", "salvo"), ("size", "7"), ("fleet", "4 3 2")];
    let table = chat.challenge(&options).await.accept().await;
    get_ready(&table).await;
    pause(&harbour, 16 * MINUTE).await;
    let card = table.card_for_turn(0).await;
    let (mover, other) = table.players_on(&card);
    let form = mover.click(&card, "Type").await;
    mover.submit(form.form(), &["A1 A2 G7"]).await;
    assert_says(
        &table.card(|it| it.pings == [other.id()] && it.id > card.id).await.content,
        "G7: miss",
    );
}

#[tokio::test]
async fn against_the_computer_the_card_is_public_and_the_fleet_is_not() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Group);
    let card = chat.host.slash(&chat.channel, "solo", &QUICK).await;
    let table = Table::of(&chat.channel, &chat.host, &harbour.discord.bot(), card.message());
    let board = chat.host.wait_for(&chat.channel, |it| it.ephemeral).await;
    let ships = cells_listed(&board.content);
    chat.host.click(&board, "Ready").await;
    let board = chat.host.wait_for(&chat.channel, |it| it.ephemeral && it.can_press("A")).await;
    tap_cells(&chat.host, &board, &["A1"]).await;
    table.card(|card| card.content.contains("A1: ") && card.can_press("A")).await;

    assert_eq!(ships.len(), 9);
    assert!(chat.channel.history().iter().all(|it| !it.all_text().contains("Your fleet")));
    assert!(chat.bystander.sees(&chat.channel).iter().all(|it| !it.ephemeral));
    assert_eq!(chat.host.dms().history().len(), 0);
}
