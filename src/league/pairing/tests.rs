//! Every format ends with a champion, and keeps its rules of pairing on the way.

use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::*;
use crate::game::fixtures::rng;

/// Gives every due tie a game, whose id is new.
fn start_games(bracket: &mut Bracket, games: &mut i64) {
    advance(bracket);
    for (round, index) in due(bracket) {
        *games += 1;
        bracket.rounds[round][index].game = Some(GameId(*games));
    }
}

/// At each step someone leaves with a chance of `leaving`, as after a kick, a ban or an erasure.
/// Otherwise a game ends. The bracket is then stored and loaded, as over a restart.
fn play(
    format: Format,
    entrants: u8,
    wins_needed: u8,
    leaving: f64,
    rng: &mut impl Rng,
) -> Bracket {
    let (mut bracket, mut games) = (draw(format, entrants), 0);
    for _ in 0..2000 {
        start_games(&mut bracket, &mut games);
        let playing = bracket.ties().filter(|tie| tie.game_in_play().is_some());
        let seats: Vec<_> = playing.clone().flat_map(|tie| tie.seats).flatten().collect();
        assert_eq!(BTreeSet::from_iter(&seats).len(), seats.len(), "two games at once");
        assert!(seats.iter().all(|seat| !bracket.withdrawn.contains(seat)));
        assert_eq!(bracket.champion().is_some(), seats.is_empty(), "{bracket:?}");
        let Some(&(mut tie)) = playing.choose(rng) else { return bracket };
        let mut winner = if rng.random() { Side::Host } else { Side::Guest };
        if rng.random_bool(leaving) {
            let leaver = bracket.seats().filter(|&it| bracket.is_still_in(it)).choose(rng).unwrap();
            bracket.withdrawn.push(leaver);
            let Some(game) = bracket.game_of(leaver) else { continue };
            tie = *bracket.tie_of_game(game).unwrap();
            winner = if tie.sides().unwrap().host == leaver { Side::Guest } else { Side::Host };
        }
        record_game(&mut bracket, tie.game.unwrap(), winner, wins_needed).unwrap();
        if rng.random_bool(0.02) {
            bracket = serde_json::from_str(&serde_json::to_string(&bracket).unwrap()).unwrap();
        }
    }
    panic!("{format:?} of {entrants} does not end");
}

#[test]
fn every_format_and_size_ends_with_a_champion_who_is_still_in_and_repeats_no_pairing_or_bye() {
    let rng = &mut rng(1);
    for format in [Format::Knockout, Format::RoundRobin, Format::Swiss] {
        for entrants in 2..=format.most_entrants() as u8 {
            let small =
                (entrants <= 12).then_some([(2, 0.1), (3, 0.0), (1, 0.6), (1, 0.0), (1, 0.2)]);
            for (wins_needed, leaving) in
                [(1, 0.0), (1, 0.3)].into_iter().chain(small.into_iter().flatten())
            {
                let bracket = play(format, entrants, wins_needed, leaving, rng);
                assert!(bracket.is_still_in(bracket.champion().unwrap()));
                let pairs: Vec<_> = bracket.ties().map(|tie| BTreeSet::from(tie.seats)).collect();
                assert_eq!(BTreeSet::from_iter(&pairs).len(), pairs.len(), "{bracket:?}");
                assert!(bracket.ties().all(|tie| tie.wins.host + tie.wins.guest < 2 * wins_needed));
                if leaving == 0.0 {
                    assert_complete(&bracket, entrants.into(), wins_needed);
                }
            }
        }
    }
}

fn assert_complete(bracket: &Bracket, entrants: usize, wins_needed: u8) {
    let played: Vec<_> = bracket.ties().filter(|tie| tie.game.is_some()).collect();
    assert!(played.iter().all(|tie| tie.wins.host.max(tie.wins.guest) == wins_needed));
    match bracket.format {
        Format::Knockout => assert_eq!(played.len(), entrants - 1),
        Format::RoundRobin => assert_eq!(played.len(), entrants * (entrants - 1) / 2),
        Format::Swiss => {
            assert_eq!(bracket.rounds.len(), (entrants as f64).log2().ceil() as usize);
            assert_eq!(played.len(), bracket.rounds.len() * (entrants / 2));
            assert!(standings(bracket).iter().filter(|line| line.losses == 0).count() <= 1);
        }
    }
}

fn pairs(ties: &[Tie]) -> Vec<Vec<u8>> {
    ties.iter().map(|tie| tie.seats.iter().flatten().map(|seat| seat.0).collect()).collect()
}

#[test]
fn of_five_in_a_knockout_the_best_three_get_byes() {
    let mut bracket = draw(Format::Knockout, 5);
    assert_eq!(advance(&mut bracket).byes, [0, 1, 2].map(Seat));
    let due: Vec<_> =
        due(&bracket).into_iter().map(|(round, at)| bracket.rounds[round][at]).collect();
    assert_eq!(pairs(&due), [[3, 4], [1, 2]]);
}

/// Plays to the end, with `winner` picking each tie's from its better seed and the other.
fn order_after(
    format: Format,
    entrants: u8,
    winner: impl Fn(u8, u8) -> u8,
) -> (Bracket, Vec<(u8, u32)>) {
    let (mut bracket, mut games) = (draw(format, entrants), 0);
    for game in (1..100).map(GameId) {
        start_games(&mut bracket, &mut games);
        let Some(seats) = bracket.tie_of_game(game).and_then(|tie| tie.sides()) else { break };
        let side = if winner(seats.host.0, seats.guest.0) == seats.host.0 {
            Side::Host
        } else {
            Side::Guest
        };
        record_game(&mut bracket, game, side, 1);
    }
    let order = standings(&bracket).iter().map(|line| (line.seat.0, line.wins)).collect();
    (bracket, order)
}

#[test]
fn in_a_round_robin_the_winner_of_their_meeting_comes_first_of_two_who_are_level() {
    let winner = |better, other| match (better, other) {
        (0, 1) | (1, 3) => other,
        _ => better,
    };
    assert_eq!(order_after(Format::RoundRobin, 4, winner).1, [(1, 2), (0, 2), (2, 1), (3, 1)]);
}

#[test]
fn a_swiss_pairs_halves_scores_a_bye_and_puts_stronger_opponents_before_the_seed() {
    let (bracket, order) = order_after(Format::Swiss, 5, |better, _| better);
    assert_eq!(pairs(&bracket.rounds[0]), [&[0, 2][..], &[1, 3], &[4]]);
    assert_eq!(pairs(&bracket.rounds[1]), [&[0, 1][..], &[4, 2], &[3]]);
    assert_eq!(pairs(&bracket.rounds[2]), [&[0, 3][..], &[1, 4], &[2]]);
    assert_eq!(order, [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)]);

    let (bracket, order) =
        order_after(
            Format::Swiss,
            8,
            |better, other| if better + other == 11 { better } else { other },
        );
    let opponents_wins = |seat| {
        let opponents = bracket.ties().filter_map(|tie| tie.opponent_of(Seat(seat)));
        opponents.map(|it| order.iter().find(|line| line.0 == it.0).unwrap().1).sum::<u32>()
    };
    assert!(
        order.is_sorted_by_key(|&(seat, wins)| std::cmp::Reverse((wins, opponents_wins(seat))))
    );
    assert!(!order.is_sorted_by_key(|&(seat, wins)| (std::cmp::Reverse(wins), seat)));
}

#[test]
fn a_swiss_that_would_have_to_repeat_a_pairing_ends_on_its_standings() {
    let (mut bracket, mut games) = (draw(Format::Swiss, 4), 0);
    start_games(&mut bracket, &mut games);
    record_game(&mut bracket, GameId(1), Side::Guest, 1);
    record_game(&mut bracket, GameId(2), Side::Host, 1);
    bracket.withdrawn = vec![Seat(1), Seat(3)];
    advance(&mut bracket);
    assert_eq!((bracket.rounds.len(), bracket.champion()), (1, Some(Seat(2))));
}
