//! The chances of a hit, against brute force and the known counts.

use super::super::belief::Belief;
use super::super::candidates::Candidates;
use super::super::overlaps::propagate;
use super::super::weights::{ShipGroup, Spacing};
use super::super::{EFFORT, Habits};
use crate::game::fixtures::{any_game, custom, rng, rules};
use crate::game::{Answer, Berth, Hits, Preset, RuleOptions, Rules, Ship, Shot, Side};

const CLASSIC_LAYOUTS: f64 = 30_093_975_536.0;

fn chances(rules: &Rules, shots: &[Shot], habits: &Habits) -> Vec<f64> {
    let candidates = Candidates::new(rules, shots.iter().copied());
    Belief::new(&candidates, habits, EFFORT).chances(&candidates)
}

/// Goes through every layout, and keeps those that would have given the same answers.
fn brute_force(rules: &Rules, shots: &[Shot]) -> Vec<f64> {
    let answers_alike = |ship: Ship, berth: Berth| {
        let taken = shots.iter().filter(|shot| berth.contains(shot.cell));
        (1..).zip(taken).all(|(damage, shot)| match damage == ship.length() {
            true => shot.answer == Answer::Sunk(ship),
            false => shot.answer == Answer::Hit((rules.hits() == Hits::Named).then_some(ship)),
        })
    };
    let mut layouts = vec![Vec::new()];
    for &ship in rules.ships() {
        let all = Berth::all(rules.size(), ship.length());
        let berths: Vec<_> = all.filter(|&berth| answers_alike(ship, berth)).collect();
        let mut longer = Vec::new();
        for laid in &layouts {
            let is_free = |berth: &&Berth| laid.iter().all(|&other| !rules.clash(**berth, other));
            longer
                .extend(berths.iter().filter(is_free).map(|&berth| [&laid[..], &[berth]].concat()));
        }
        layouts = longer;
    }
    let hits: Vec<_> = shots.iter().filter(|shot| shot.answer.is_hit()).collect();
    layouts.retain(|laid| hits.iter().all(|hit| laid.iter().any(|at| at.contains(hit.cell))));

    let mut chances = vec![0.0; rules.size().area()];
    for cell in layouts.iter().flatten().flat_map(|berth| berth.cells()) {
        chances[rules.size().index(cell)] += 1.0 / layouts.len() as f64;
    }
    shots.iter().for_each(|shot| chances[rules.size().index(shot.cell)] = 0.0);
    chances
}

/// The largest error on any cell, over positions of random games under each kind of rules.
fn worst_error(size: u8, fleet: &[u8], touching: bool, turns: [usize; 4]) -> f64 {
    let mut worst: f64 = 0.0;
    for hits in [Hits::Named, Hits::Plain] {
        let (size, fleet, touching) = (Some(size), Some(fleet.to_vec()), Some(touching));
        let options = RuleOptions { size, fleet, touching, hits: Some(hits), ..Default::default() };
        let rules = Rules::new(&options).unwrap();
        for turns in turns {
            let game = any_game(&rules, 2 * turns, &mut rng(turns as u64));
            let own = game.public().turns().iter().filter(|turn| turn.shooter == Side::Host);
            let shots: Vec<_> = own.flat_map(|turn| turn.shots.clone()).collect();
            let pairs = chances(&rules, &shots, &Habits::none())
                .into_iter()
                .zip(brute_force(&rules, &shots));
            worst = pairs.map(|(ours, exact)| (ours - exact).abs()).fold(worst, f64::max);
        }
    }
    worst
}

#[test]
fn on_a_small_board_the_chances_are_those_of_brute_force() {
    for touching in [true, false] {
        for fleet in [&[4, 3, 2][..], &[3, 3, 1], &[2, 2]] {
            let error = worst_error(5, fleet, touching, [2, 6, 11, 17]);
            assert!(error < 1e-6, "{fleet:?}, touching {touching}: {error}");
        }
    }
}

#[test]
fn on_a_roomy_board_the_chances_are_within_a_hundredth_of_brute_force() {
    let error = worst_error(7, &[4, 3, 2], true, [8, 13, 19, 30]);
    assert!(error < 0.01, "{error}");
}

#[test]
fn the_empty_classic_board_has_the_known_chances_to_a_thousandth() {
    let chances = chances(&rules(Preset::Classic), &[], &Habits::none());
    for (squares, count) in [([0, 9, 90, 99], 2_407_483_864.0), ([44, 45, 54, 55], 6_428_054_040.0)]
    {
        for at in squares {
            assert!((chances[at] - count / CLASSIC_LAYOUTS).abs() < 0.001, "{at}: {}", chances[at]);
        }
    }
}

#[test]
fn the_classic_layouts_are_counted_to_a_hundredth_and_those_kept_apart_to_a_fifth() {
    let candidates = Candidates::new(&rules(Preset::Classic), []);
    let known = [(Spacing::ANY, CLASSIC_LAYOUTS, 0.01), (Spacing::APART, 3_851_502_784.0, 0.2)];
    for (spacing, layouts, tolerance) in known {
        let mut fleet = [(5, 1), (4, 1), (3, 2), (2, 1)].map(|(length, ships)| {
            let berths = &candidates.open[length];
            ShipGroup { ships, berths, weights: vec![1.0; berths.len()] }
        });
        let ratio = propagate(&mut fleet, spacing, 3) / layouts;
        assert!((ratio - 1.0).abs() < tolerance, "{spacing:?}: {ratio}");
    }
}

#[test]
fn a_stranger_is_taken_to_like_corners_about_as_well_as_the_centre() {
    let rules = rules(Preset::Classic);
    let chances = chances(&rules, &[], &Habits::learn(&rules, &[], &[]));
    assert!((0.14..0.20).contains(&chances[0]), "{}", chances[0]);
    assert!((0.14..0.18).contains(&chances[44]), "{}", chances[44]);
}

#[test]
fn habits_learned_for_other_rules_say_nothing() {
    let (classic, other) = (rules(Preset::Classic), custom(Preset::Classic, 12, &[5, 1]));
    let uniform = chances(&other, &[], &Habits::none());
    assert_eq!(chances(&other, &[], &Habits::learn(&classic, &[], &[])), uniform);
}
