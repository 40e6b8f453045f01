//! Knockouts, from the sign-up to a champion.

use std::collections::HashSet;

use fake_discord::permissions;

use super::cup::{Cup, HOUR, confirm, get_ready};
use crate::harness::{Harbour, Way, assert_refused, assert_says};

#[tokio::test]
async fn the_sign_up_refuses_what_it_should() {
    let cup = Cup::sign_up(Harbour::open().await, 1).await;
    let (player, ana) = (&cup.players[0], &cup.harbour.ana);
    assert_refused(&player.click(&cup.card, "Join").await, "already joined");
    assert_refused(&ana.click(&cup.card, "Leave").await, "not in this tournament");
    assert_refused(&cup.admin.click(&cup.card, "Start").await, "at least two");
    for button in ["Start", "Cancel"] {
        assert_refused(&player.click(&cup.card, button).await, "Manage Events");
    }
    assert_says(ana.click(&cup.card, "Join").await.text(), "P0, Ana");
    assert_says(player.click(&cup.card, "Leave").await.text(), "Signed up: 1 of");
    let question = cup.admin.click(&cup.card, "Cancel").await;
    assert!(question.is_private());
    assert_says(ana.click(&cup.card, "Leave").await.text(), "Signed up: 0 of");
    cup.admin.click(question.message(), "Cancel").await;
    ana.wait_for(&cup.harbour.channel, |card| card.content.contains("was cancelled")).await;
    assert_refused(&player.click(&cup.card, "Join").await, "is over");
}

#[tokio::test]
async fn two_are_seeded_by_rating_and_play_their_final_in_a_thread() {
    let cup = Cup::sign_up(Harbour::open().await, 2).await;
    cup.harbour.beat(&cup.players[1], &cup.players[0], &[]).await;
    cup.start().await;
    assert_refused(&cup.harbour.ana.click(&cup.card, "Join").await, "already started");

    let table = cup.next_games(&mut HashSet::new(), 1).await.remove(0);
    assert_eq!((table.host.id(), table.first_card.pings.len()), (cup.players[1].id(), 2));
    assert_ne!(table.channel.id(), cup.harbour.channel.id());
    assert_says(&table.first_card.content, "Cup · Final");
    let thread = table.channel.clone();
    table.ready().await.play_out(&cup.players[0], 10, &[Way::Card]).await;
    cup.assert_champion(0).await;
    cup.harbour.settle().await;
    assert!(thread.is_archived());
}

#[tokio::test]
async fn five_play_quietly_without_threads_and_by_the_rule_that_the_first_release_put_on_its_card()
{
    let harbour = Harbour::open().await;
    harbour.channel.deny(permissions::CREATE_PUBLIC_THREADS);
    let (cup, seen) = (Cup::sign_up(harbour, 5).await, &mut HashSet::new());
    cup.make_first_release().await;
    cup.start().await;

    // P1 and P2 have byes and meet at once, but neither turns up. Of P3 and P4, only P4 does.
    let games = cup.next_games(seen, 2).await;
    get_ready(games.iter().find(|table| table.guest.name() == "P4").unwrap(), &cup.players[4])
        .await;
    cup.harbour.skip(HOUR);

    // P0 against P4: time runs out with P4 a hit ahead.
    let table = cup.next_games(seen, 1).await.remove(0).ready().await;
    assert_eq!([table.host.name(), table.guest.name()], ["P0", "P4"]);
    let mut card = table.card_for_turn(0).await;
    for _ in 0..2 {
        let (shooter, target) = table.players_on(&card);
        let ships = table.ships(&target).await;
        let cells = ('A'..='J')
            .map(|row| format!("{row}1"))
            .chain((2..=10).map(|column| format!("A{column}")));
        let cell = ships
            .iter()
            .cloned()
            .chain(cells)
            .find(|cell| ships.contains(cell) == (shooter.name() == "P4"));
        card = table.fire(&card, &[&cell.unwrap()], Way::Card).await;
        assert_eq!(card.id, table.first_card.id);
    }
    cup.harbour.skip(HOUR);
    let card = table.card(|card| card.has_button("Rematch")).await;
    let boards = [
        table.board(&table.host, |it| it.has_button("Rematch")).await,
        table.board(&table.guest, |it| it.has_button("Rematch")).await,
    ];
    for page in boards.iter().chain([&card]) {
        assert_says(
            &page.content,
            "The round has run out of time.\n🏟️ In the tournament, this game goes to P4.",
        );
        assert_says(&page.content, "They had more hits.\nP0 is out of the tournament.");
    }

    let last = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([last.host.name(), last.guest.name()], ["P1", "P4"]);
    last.give_up(&last.host).await;
    cup.assert_champion(4).await;
    assert!(cup.harbour.channel.threads().is_empty());
}

#[tokio::test]
async fn eight_reach_a_champion_through_kills_a_ban_an_erasure_and_someone_leaving() {
    let (mut cup, seen) =
        (Cup::sign_up(Harbour::with_binary().await, 8).await, &mut HashSet::new());
    let bracket = cup.start().await;
    let games = cup.next_games(seen, 4).await;
    cup.harbour.restart().await;
    let (players, channel) = (cup.players.clone(), cup.harbour.channel.clone());

    // P0 wins, and is banned while waiting for the next round.
    games.iter().find(|table| table.host.name() == "P0").unwrap().give_up(&players[7]).await;
    cup.admin.slash(&channel, "setup ban", &[("player", &players[0].mention())]).await;
    players[3]
        .click(players[3].slash(&channel, "privacy delete", &[]).await.message(), "Delete")
        .await;
    cup.harbour.restart().await;
    confirm(&players[1], &bracket, "Leave").await;
    confirm(&players[5], &bracket, "Leave").await;
    assert_refused(&players[7].click(&bracket, "Leave").await, "already out");
    assert_refused(&players[2].click(&bracket, "Cancel").await, "Manage Events");

    let semi_final = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([semi_final.host.name(), semi_final.guest.name()], ["P2", "P6"]);
    semi_final.give_up(&players[2]).await;
    cup.harbour.restart().await;
    let last = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([last.host.name(), last.guest.name()], ["P4", "P6"]);
    last.give_up(&players[4]).await;
    cup.assert_champion(6).await;
}

#[tokio::test]
async fn sixty_four_reach_a_champion_through_absences_resignations_and_restarts() {
    let (mut cup, seen) = (Cup::sign_up(Harbour::open().await, 64).await, &mut HashSet::new());
    assert_refused(&cup.harbour.ana.click(&cup.card, "Join").await, "full");
    cup.start().await;
    for count in [32, 16, 8, 4, 2, 1] {
        let games = cup.next_games(seen, count).await;
        if count % 8 == 0 {
            cup.harbour.skip(HOUR);
        } else {
            for table in &games {
                table.give_up(&table.host).await;
            }
            cup.harbour.restart().await;
        }
    }
    // The eight best seeds come through the empty rounds, and then each upset goes to the worse.
    cup.assert_champion(7).await;
}

#[tokio::test]
async fn cancelling_calls_its_games_off() {
    let cup = Cup::sign_up(Harbour::open().await, 4).await;
    let bracket = cup.start().await;
    let tables = cup.next_games(&mut HashSet::new(), 2).await;
    confirm(&cup.admin, &bracket, "Cancel").await;
    for table in tables {
        assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "called off");
        for player in [&table.host, &table.guest] {
            assert_says(
                &table.board(player, |it| it.has_button("Rematch")).await.content,
                "Its tournament was cancelled",
            );
        }
        let games = table.host.slash(&cup.harbour.channel, "games", &[]).await;
        assert_says(games.text(), "no open games");
    }
}

#[tokio::test]
async fn a_better_seed_who_gets_ready_but_never_fires_is_out() {
    let harbour = Harbour::open().await;
    let defaults =
        harbour.admin().slash(&harbour.channel, "tournament create", &[("name", "Day")]).await;
    assert_says(defaults.text(), "6 hours a move");

    let cup = Cup::sign_up(harbour, 2).await;
    cup.start().await;
    let table = cup.next_games(&mut HashSet::new(), 1).await.remove(0).ready().await;
    assert_says(
        table.host.slash(&table.channel, "resign", &[]).await.text(),
        "it goes to P0, which can put the other player out",
    );
    let card = table.card_for_turn(0).await;
    if table.players_on(&card).0.id() == table.guest.id() {
        let ships = table.ships(&table.host).await;
        let water = ('A'..='J')
            .flat_map(|row| [format!("{row}1"), format!("{row}10")])
            .find(|cell| !ships.contains(cell));
        table.fire(&card, &[&water.unwrap()], Way::Card).await;
    }
    cup.harbour.skip(HOUR);
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "P0 is out");
    cup.assert_champion(1).await;
}

#[tokio::test]
async fn games_lists_a_tournament_and_brings_back_its_deleted_sign_up() {
    let cup = Cup::sign_up(Harbour::open().await, 2).await;
    let channel = &cup.harbour.channel;
    channel.delete_message(cup.card.id);
    assert_says(cup.players[0].slash(channel, "games", &[]).await.text(), "🏟️ Cup");
    assert!(!cup.harbour.ana.slash(channel, "games", &[]).await.text().contains("Cup"));

    let again = cup.admin.wait_for(channel, |card| card.has_button("Start")).await;
    assert_says(&again.content, "Signed up: 2");
    assert_says(cup.admin.click(&again, "Start").await.text(), "One game is being played");
}
