//! A tournament's time, and what it tells its players.

use std::collections::HashSet;
use std::time::Duration;

use super::cup::{Cup, HOUR, get_ready};
use crate::harness::{Harbour, Table, Way, assert_says};

const MINUTE: Duration = Duration::from_secs(60);

async fn final_of(options: &[(&str, &str)]) -> (Cup, Table) {
    let cup = Cup::with(Harbour::open().await, 2, options).await;
    cup.start().await;
    let table = cup.next_game(&mut HashSet::new()).await;
    (cup, table)
}

async fn wait(cup: &Cup, time: Duration) {
    cup.harbour.settle().await;
    cup.harbour.skip(time);
    cup.harbour.pass_alarms().await;
}

#[tokio::test]
async fn a_player_who_is_a_hit_ahead_and_uses_up_each_moves_clock_loses() {
    let (cup, table) = final_of(&[("clock", "10 min"), ("bank", "2h")]).await;
    assert_says(&cup.card.content, "10 minutes a move · 20 minutes spare");
    let (staller, other) = (&table.host, &table.guest);
    get_ready(&table, other).await;
    wait(&cup, 4 * MINUTE).await;
    get_ready(&table, staller).await;

    let (ships, own) = (table.ships(other).await, table.ships(staller).await);
    let mut water = ('A'..='J')
        .flat_map(|row| [1, 10].map(|it| format!("{row}{it}")))
        .filter(|it| !own.contains(it));
    let (mut card, mut hits) = (table.card_for_turn(0).await, ships.into_iter());
    assert_says(&card.content, "Time in all: P0 25 minutes · P1 29 minutes");
    // Two moves of twelve minutes leave less than two.
    for _ in 0..2 {
        if table.players_on(&card).0.id() == other.id() {
            card = table.fire(&card, &[&water.next().unwrap()], Way::Typed).await;
        }
        wait(&cup, 12 * MINUTE).await;
        card = table.fire(&card, &[&hits.next().unwrap()], Way::Typed).await;
    }
    table.fire(&card, &[&water.next().unwrap()], Way::Typed).await;
    wait(&cup, 2 * MINUTE).await;
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_says(
        &last.content,
        &format!("{} wins! {} ran out of time", other.mention(), staller.mention()),
    );
    cup.assert_champion(1).await;
}

#[tokio::test]
async fn when_both_are_ready_and_nobody_fires_the_rule_on_the_card_decides() {
    let (cup, table) = final_of(&[]).await;
    assert_says(&cup.card.content, "each player has 30 minutes in all");
    let (_, waiting) = table.clone().ready().await.players().await;
    wait(&cup, HOUR / 2).await;
    cup.assert_champion(usize::from(waiting.name() == "P1")).await;

    // By the first release's card it is the better seed, whoever was to start.
    for first in ["host", "guest"] {
        let cup = Cup::sign_up(Harbour::open().await, 2).await;
        cup.make_first_release().await;
        cup.start().await;
        let table = cup.next_game(&mut HashSet::new()).await;
        let other = if first == "host" { "guest" } else { "host" };
        cup.harbour.execute(format!(r#"UPDATE games SET record = REPLACE(record, '"first":"{other}"', '"first":"{first}"')"#)).await;
        table.ready().await;
        wait(&cup, HOUR).await;
        cup.assert_champion(0).await;
    }
}

#[tokio::test]
async fn a_clock_longer_than_a_players_time_is_not_promised() {
    let (cup, table) = final_of(&[("round", "50s"), ("clock", "1h")]).await;
    for card in [&cup.card, &table.first_card] {
        assert!(!card.content.contains("a move"), "{}", card.content);
        assert_says(&card.content, "25 seconds in all");
    }
}

#[tokio::test]
async fn whoever_agrees_to_call_off_is_told_first_who_gets_the_game() {
    let (cup, table) = final_of(&[]).await;
    let (host, guest) = (&table.host, &table.guest);
    host.click(host.slash(&table.channel, "resign", &[]).await.message(), "Call off").await;
    let question =
        guest.click(&table.card(|card| card.has_button("Call off")).await, "Call off").await;
    assert!(question.is_private());
    assert_says(question.text(), "it goes to P0, which can put the other player out");
    assert_says(guest.slash(&table.channel, "games", &[]).await.text(), "Your open game");
    guest.click(question.message(), "Call off").await;
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "Both agreed");
    cup.assert_champion(0).await;
}

#[tokio::test]
async fn whoever_resigns_before_the_first_shot_is_not_told_that_the_game_is_called_off() {
    let (cup, table) = final_of(&[]).await;
    let question = table.host.slash(&table.channel, "resign", &[]).await;
    assert_says(table.host.click(question.message(), "Resign").await.text(), "You resigned");
    cup.assert_champion(1).await;
}

#[tokio::test]
async fn an_offer_to_call_off_lapses_when_the_game_would_go_to_the_other_player() {
    let (_cup, table) = final_of(&[]).await;
    let (host, guest) = (&table.host, &table.guest);
    host.click(host.slash(&table.channel, "resign", &[]).await.message(), "Call off").await;
    let card = table.card(|card| card.has_button("Call off")).await;
    get_ready(&table, guest).await;
    assert_says(guest.click(&card, "Call off").await.text(), "no longer stands");
}

#[tokio::test]
async fn the_card_and_the_boards_of_a_game_always_name_its_round_and_the_tournament_has_its_score()
{
    let (cup, table) = final_of(&[("rules", "quick")]).await;
    let table = table.ready().await;
    let mut card = table.card_for_turn(0).await;
    let mut cells = [table.ships(&table.guest).await, table.ships(&table.host).await];
    // The last two cells are the destroyer's.
    for _ in 0..4 {
        let shooter = usize::from(table.players_on(&card).0.name() == "P1");
        table.fire(&card, &[&cells[shooter].pop().unwrap()], Way::Card).await;
        card = cup.harbour.leave(&table).await;
        assert_eq!(card.content.matches("Cup · Final").count(), 1);
    }
    cup.card_saying(&format!("P0 – P1\n-# 🚢\u{a0}1–1 · {}", table.channel.mention())).await;
    assert_says(&table.board(&table.host, |_| true).await.content, "Cup · Final");
    table.give_up(&table.guest).await;
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_says(&last.content, "Cup · Final");
    assert_says(&last.content, "P1 is out of the tournament");
}

#[tokio::test]
async fn a_player_with_a_bye_who_is_banned_is_shown_as_out_at_once_and_stays_out() {
    let cup = Cup::sign_up(Harbour::open().await, 3).await;
    let (Cup { harbour, players, admin, .. }, before) = (&cup, cup.start().await);
    let bye = admin.wait_for(&harbour.channel, |it| it.content.contains("a bye")).await;
    assert_eq!(bye.pings, [players[0].id()]);
    assert_says(
        before.attachments[0].description.as_ref().unwrap(),
        "Semi-final: P1 – P2. Final: P0 – Winner of 1.",
    );
    let table = cup.next_game(&mut HashSet::new()).await;

    for command in ["setup ban", "setup unban"] {
        admin.slash(&harbour.channel, command, &[("player", &players[0].mention())]).await;
    }
    assert!(!players[0].slash(&harbour.channel, "games", &[]).await.text().contains("Cup"));
    let is_redrawn = |it: &fake_discord::Message| {
        it.id == before.id && it.attachments[0].bytes != before.attachments[0].bytes
    };
    admin.wait_for(&harbour.channel, is_redrawn).await;
    table.give_up(&players[1]).await;
    cup.assert_champion(2).await;
}
