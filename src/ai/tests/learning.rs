//! What the admiral makes of a player's past games.

use super::super::belief::Belief;
use super::super::candidates::Candidates;
use super::super::{EFFORT, Habits};
use super::{play, shots};
use crate::game::fixtures::{any_fleet, battle, berths, custom, rng, rules};
use crate::game::{Action, Answer, Berth, Fleet, Heading, Preset, Rules, Sea, Shot};
use crate::model::Level;

fn revealed(rules: &Rules, fleet: &Fleet) -> Sea {
    let mut game = battle(rules, fleet.clone(), fleet.clone());
    game.apply(Action::CallOff).unwrap();
    game.reveal().unwrap().seas.guest
}

/// Past games of a player who takes only the berths that `likes` allows.
fn past(rules: &Rules, games: usize, likes: impl Fn(Berth) -> bool) -> Vec<Sea> {
    use rand::seq::IteratorRandom;
    let rng = &mut rng(1);
    let attempts = std::iter::repeat_with(|| {
        let berth = |length| Berth::all(rules.size(), length).filter(|&b| likes(b)).choose(rng);
        let berths = rules.ships().iter().map(|ship| ship.length()).filter_map(berth).collect();
        Fleet::new(rules, berths).ok()
    });
    attempts.flatten().take(games).map(|fleet| revealed(rules, &fleet)).collect()
}

/// The classic board's chances, after a hit on the Carrier at E5 if `struck`.
fn chances(past: &[Sea], struck: bool) -> Vec<f64> {
    let rules = rules(Preset::Classic);
    let hit = Shot { cell: "E5".parse().unwrap(), answer: Answer::Hit(Some(rules.ships()[0])) };
    let candidates = Candidates::new(&rules, struck.then_some(hit));
    Belief::new(&candidates, &Habits::learn(&rules, past, &[]), EFFORT).chances(&candidates)
}

#[test]
fn a_layout_that_is_used_again_is_found_at_once_and_a_new_one_still_falls() {
    let rules = rules(Preset::Classic);
    let usual = Fleet::new(&rules, berths("A1-A5 C3-F3 J8-J10 E6-E8 H1-I1")).unwrap();
    let habits = Habits::learn(&rules, &vec![revealed(&rules, &usual); 4], &[]);
    assert!(shots(&play(Level::Admiral, &rules, &usual, &habits, 0)) < 20.0);
    let new = any_fleet(&rules, &mut rng(0));
    assert!(shots(&play(Level::Admiral, &rules, &new, &habits, 0)) < 65.0);
}

#[test]
fn a_mirrored_layout_is_recognised() {
    let rules = rules(Preset::Classic);
    let fleet = |text| Fleet::new(&rules, berths(text)).unwrap();
    let past = ["A1-A5 C3-F3 J8-J10 E6-E8 H1-I1", "A1-E1 C3-C6 H10-J10 F5-H5 A8-A9"];
    let habits = Habits::learn(&rules, &past.map(|text| revealed(&rules, &fleet(text))), &[]);
    let upside_down = fleet("J1-J5 E3-H3 A8-A10 F6-F8 B1-C1");
    assert!(shots(&play(Level::Admiral, &rules, &upside_down, &habits, 0)) < 25.0);
}

#[test]
fn no_ship_is_looked_for_beside_a_wreck_of_a_player_who_keeps_them_apart() {
    let (classic, apart) = (rules(Preset::Classic), custom(Preset::Russian, 10, &[5, 4, 3, 3, 2]));
    let destroyer = classic.ships()[4];
    let wreck = [("E5", Answer::Hit(Some(destroyer))), ("E6", Answer::Sunk(destroyer))];
    let wreck = wreck.map(|(cell, answer)| Shot { cell: cell.parse().unwrap(), answer });
    let candidates = Candidates::new(&classic, wreck);
    let beside = |dealt_by: &Rules| {
        let past = (0..10).map(|seed| revealed(&classic, &any_fleet(dealt_by, &mut rng(seed))));
        let habits = Habits::learn(&classic, &past.collect::<Vec<_>>(), &[]);
        Belief::new(&candidates, &habits, EFFORT).chances(&candidates)[34]
    };
    assert!(beside(&apart) < 0.01, "{}", beside(&apart));
    assert!(beside(&classic) > 0.08, "{}", beside(&classic));
}

#[test]
fn a_liking_for_edges_carries_over_from_another_board() {
    let at_edge = |line| line == 0 || line == 13;
    let along_edge = |berth: Berth| match berth.heading() {
        Heading::Across => at_edge(berth.first().row()),
        Heading::Down => at_edge(berth.first().column()),
    };
    let chances = chances(&past(&custom(Preset::Russian, 14, &[4, 3, 2]), 5, along_edge), false);
    assert!(chances[4] > 5.0 * chances[44], "{} and {}", chances[4], chances[44]);
}

#[test]
fn a_liking_for_one_half_or_one_heading_is_learned() {
    let rules = rules(Preset::Classic);
    let right = chances(&past(&rules, 4, |berth| berth.first().column() >= 5), false);
    assert!(right[47] > 5.0 * right[42], "{} and {}", right[47], right[42]);
    let down = chances(&past(&rules, 4, |berth| berth.heading() == Heading::Down), true);
    assert!(down[54] > 3.0 * down[45], "{} and {}", down[54], down[45]);
}

#[test]
fn a_player_with_no_habit_is_given_none() {
    let rules = rules(Preset::Classic);
    let candidates = Candidates::new(&rules, []);
    let uniform = Belief::new(&candidates, &Habits::none(), EFFORT).chances(&candidates);
    let learned = chances(&past(&rules, 30, |_| true), false);
    let worst =
        uniform.iter().zip(learned).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max);
    assert!(worst < 0.02, "{worst}");
}
