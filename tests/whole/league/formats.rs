//! Round robins, Swiss tournaments, ties of several games, and starting by the clock.

use std::collections::{BTreeSet, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::cup::{Cup, HOUR};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

fn names(table: &Table) -> [String; 2] {
    [table.host.name(), table.guest.name()]
}

#[tokio::test]
async fn in_a_round_robin_of_three_each_meets_each_and_is_told_of_their_bye() {
    let (cup, seen) = (
        Cup::with(Harbour::open().await, 3, &[("format", "round_robin")]).await,
        &mut HashSet::new(),
    );
    cup.start().await;
    for (pair, resting) in [(["P1", "P2"], 0), (["P0", "P2"], 1), (["P0", "P1"], 2)] {
        let table = cup.next_game(seen).await;
        assert_eq!(names(&table), pair);
        let told = |it: &fake_discord::Message| {
            it.content.contains("a bye") && it.pings.contains(&cup.players[resting].id())
        };
        cup.admin.wait_for(&cup.harbour.channel, told).await;
        cup.card_saying(&table.channel.mention()).await;
        table.give_up(&table.host).await;
    }
    cup.assert_champion(2).await;
    cup.card_saying("` 1` P2 · 2 W 0 L\n` 2` P1 · 1 W 1 L\n` 3` P0 · 0 W 2 L").await;

    let full = Cup::with(Harbour::open().await, 12, &[("format", "round_robin")]).await;
    assert_refused(&full.harbour.ana.click(&full.card, "Join").await, "full");
}

#[tokio::test]
async fn a_swiss_of_five_has_three_rounds_each_of_which_waits_for_the_last() {
    let (cup, seen) =
        (Cup::with(Harbour::open().await, 5, &[("format", "swiss")]).await, &mut HashSet::new());
    assert_says(&cup.card.content, "Buchholz");
    cup.start().await;
    let mut pairs = BTreeSet::new();
    for round in ["Round 1 of 3", "Round 2 of 3", "Round 3 of 3"] {
        let games = cup.next_games(seen, 2).await;
        assert_eq!(games.len(), 2);
        for table in games {
            assert_says(&table.first_card.content, round);
            assert!(pairs.insert(names(&table)));
            cup.card_saying(round).await;
            table.give_up(&table.guest).await;
        }
    }
    cup.assert_champion(0).await;
    cup.card_saying("` 1` P0 · 3 W 0 L").await;
}

#[tokio::test]
async fn a_best_of_three_takes_turns_to_start_and_ends_once_it_is_decided() {
    let options = [("best_of", "3"), ("rules", "quick")];
    let (cup, seen) = (Cup::with(Harbour::open().await, 3, &options).await, &mut HashSet::new());
    cup.start().await;
    let mut starters = Vec::new();
    for (number, loser, score) in
        [(1, 1, "P1 0 – 1 P2"), (2, 2, "P1 1 – 1 P2"), (3, 1, "P2 wins the tie.\nP1 is out")]
    {
        let table = cup.next_game(seen).await.ready().await;
        assert_says(&table.first_card.content, &format!("Semi-final · game {number} of at most 3"));
        starters.push(table.players().await.0.name());
        assert_says(&table.resign(&cup.players[loser]).await.content, score);
    }
    assert!(starters[0] != starters[1] && starters[0] == starters[2]);

    let first = cup.next_game(seen).await.ready().await;
    first.play_out(&cup.players[0], 7, &[Way::Typed]).await;
    let second = cup.next_game(seen).await;
    cup.card_saying("P0 1–0 P2").await;
    second.give_up(&cup.players[2]).await;
    cup.assert_champion(0).await;
    assert!(cup.new_games(seen).is_empty());
}

#[tokio::test]
async fn it_starts_by_itself_with_a_reminder_also_after_a_restart_unless_too_few_have_joined() {
    let mut cup = Cup::with(Harbour::open().await, 2, &[("starts", "2 hours")]).await;
    assert_says(&cup.card.content, "starts by itself");
    let Cup { admin, harbour: Harbour { channel, .. }, .. } = &cup;
    let alone =
        admin.slash(channel, "tournament create", &[("name", "Few"), ("starts", "1h")]).await;
    admin.click(alone.message(), "Join").await;
    assert_refused(
        &admin.slash(channel, "tournament create", &[("name", "X"), ("starts", "2")]).await,
        "needs a unit",
    );
    cup.harbour.skip(HOUR);
    admin.wait_for(channel, |card| card.content.contains("fewer than two had joined")).await;
    assert!(cup.new_games(&mut HashSet::new()).is_empty());

    cup.harbour.restart().await;
    cup.harbour.skip(HOUR);
    let reminder =
        cup.admin.wait_for(&cup.harbour.channel, |it| it.content.contains("starts now")).await;
    assert_eq!(BTreeSet::from_iter(reminder.pings), cup.players.iter().map(|it| it.id()).collect());
    assert_ne!(cup.next_game(&mut HashSet::new()).await.channel.id(), cup.harbour.channel.id());
}

#[tokio::test]
async fn a_large_swiss_fits_its_card_and_a_button_shows_all_the_standings() {
    let cup = Cup::with(Harbour::open().await, 64, &[("format", "swiss")]).await;
    cup.harbour.execute(format!("UPDATE members SET name = '{}'", "*".repeat(32))).await;
    let card = cup.start().await;
    assert_eq!(card.all_text().matches("⚔️").count(), 32);
    let all = cup.harbour.ana.click(&card, "Standings").await;
    assert!(all.is_private() && all.message().all_text().contains("`64`"));
}

/// The stored bracket, and the players of each game that is open.
async fn state(cup: &Cup) -> (Value, Vec<[i64; 2]>) {
    let database = &mut cup.harbour.database.connect().await;
    let record: String = sqlx::query_scalar("SELECT record FROM tournaments")
        .fetch_one(&mut *database)
        .await
        .unwrap();
    let open = sqlx::query_as::<_, (i64, i64)>(
        "SELECT host, guest FROM games WHERE open = 1 ORDER BY host",
    );
    let open = open.fetch_all(database).await.unwrap().into_iter().map(Into::into);
    (serde_json::from_str::<Value>(&record).unwrap()["bracket"].take(), open.collect())
}

/// `league::pairing` has the same test for every size, without the bot around it.
async fn survives(format: &str, entrants: usize, best_of: &str, seed: u64) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cup =
        Cup::with(Harbour::open().await, entrants, &[("format", format), ("best_of", best_of)])
            .await;
    cup.start().await;
    let mut gone = Vec::new();
    for _ in 0..200 {
        let (bracket, open) = state(&cup).await;
        let playing = open.concat();
        assert_eq!(BTreeSet::from_iter(&playing).len(), playing.len(), "two games at once");
        assert!(playing.iter().all(|player| !gone.contains(player)));
        let Some(&id) = playing.iter().choose(rng) else {
            let crowned = cup.card_saying("is the champion").await;
            let champion =
                cup.players.iter().find(|it| crowned.content.contains(&it.mention())).unwrap();
            assert!(!gone.contains(&(champion.id() as i64)));
            let ties =
                bracket["rounds"].as_array().unwrap().iter().flat_map(|it| it.as_array().unwrap());
            let pairs: Vec<_> = ties
                .map(|tie| BTreeSet::from([0, 1].map(|at| tie["seats"][at].as_u64())))
                .collect();
            return assert_eq!(BTreeSet::from_iter(&pairs).len(), pairs.len(), "{bracket}");
        };
        let player = cup.players.iter().find(|it| it.id() as i64 == id).unwrap().clone();
        let (harbour, named) = (&cup.harbour, [("player", &*player.mention())]);
        let step = rng.random_range(0..9);
        gone.extend((step < 3).then_some(id));
        match step {
            0 => drop(harbour.rule("kick", &named, "Kick").await),
            1 => drop(harbour.rule("ban", &named, "Ban").await),
            2 => drop(
                player
                    .click(
                        player.slash(&harbour.channel, "privacy delete", &[]).await.message(),
                        "Delete",
                    )
                    .await,
            ),
            3 => drop(harbour.rule("award", &named, "Award").await),
            4 => cup.harbour.restart().await,
            _ => {
                harbour.settle().await;
                harbour.skip(HOUR);
                harbour.pass_alarms().await;
            }
        }
    }
    panic!("{format} of {entrants} does not end");
}

#[tokio::test]
async fn a_knockout_ends_through_absences_kicks_bans_erasures_and_restarts() {
    survives("knockout", 2, "5", 1).await;
    survives("knockout", 11, "1", 2).await;
}

#[tokio::test]
async fn a_round_robin_ends_through_absences_kicks_bans_erasures_and_restarts() {
    survives("round_robin", 3, "3", 3).await;
    survives("round_robin", 7, "1", 4).await;
}

#[tokio::test]
async fn a_swiss_ends_through_absences_kicks_bans_erasures_and_restarts() {
    survives("swiss", 4, "3", 5).await;
    survives("swiss", 17, "1", 6).await;
}
