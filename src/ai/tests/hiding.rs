use std::collections::BTreeSet;

use super::super::{Habits, Hiding, Search, choose_by_density, lay_out, play_one_sided};
use super::{mean, play, shots};
use crate::game::fixtures::{any_fleet, any_rules, battle, berths, cells, custom, rng, rules};
use crate::game::{Action, Cell, Fleet, GameState, Preset, Rules, Side};
use crate::model::Level;

fn hidden(rules: &Rules, past: &[Search], seed: u64) -> Fleet {
    lay_out(Level::Admiral, rules, &Hiding::learn(rules, past), &mut rng(seed)).unwrap()
}

fn is_hiding(rules: &Rules, past: &[Search]) -> bool {
    matches!(Hiding::learn(rules, past), Hiding::Learned { .. })
}

fn search(game: &GameState) -> Search {
    Search::of(game, Side::Host).unwrap()
}

fn searches_by_density(rules: &Rules, games: u64) -> Vec<Search> {
    let mut past = Vec::new();
    for seed in 0..games {
        let (fleet, rng) = (hidden(rules, &past, seed), &mut rng(seed));
        let game = play_one_sided(rules, &fleet, |view| choose_by_density(view, Side::Host, rng));
        past.push(search(&game.unwrap()));
    }
    past
}

/// Both sides fire at these cells.
fn opening(rules: &Rules, fleet: &Fleet, cells: impl IntoIterator<Item = Cell>) -> GameState {
    let mut game = battle(rules, fleet.clone(), fleet.clone());
    for cell in cells {
        for side in Side::BOTH {
            game.apply(Action::Fire(side, vec![cell])).unwrap();
        }
    }
    game
}

fn resigned(mut game: GameState) -> GameState {
    game.apply(Action::Resign(Side::Host)).unwrap();
    game
}

/// A search of every cell in reading order, which reaches the bottom right corner last.
fn sweep(rules: &Rules, fleet: &Fleet) -> Search {
    let game = play_one_sided(rules, fleet, |view| {
        view.target(Side::Host).untried().take(view.shots_due(Side::Host)).collect()
    });
    search(&game.unwrap())
}

fn fleet_with_destroyer_in_last_corner(rules: &Rules) -> Fleet {
    Fleet::new(rules, berths("I1-I5 J1-J4 H1-H3 H6-H8 J9-J10")).unwrap()
}

#[test]
fn a_fixed_opening_finds_far_less_after_four_resigned_games() {
    let rules = rules(Preset::Classic);
    let runs = (0..10).map(|run| {
        let mut past = Vec::new();
        [0, 1, 2, 3, 4].map(|number| {
            let fleet = hidden(&rules, &past, 5 * run + number);
            let game = resigned(opening(&rules, &fleet, rules.size().cells().take(16)));
            past.push(search(&game));
            f64::from(game.public().tally(Side::Host).hits)
        })
    });
    let runs: Vec<_> = runs.collect();
    let [first, fifth] = [0, 4].map(|game| mean(runs.iter().map(|hits| hits[game])));
    assert!(first > 1.5 && fifth < 0.3, "{first} and then {fifth}");
}

#[test]
fn a_game_in_progress_teaches_nothing() {
    let rules = rules(Preset::Classic);
    let game = opening(&rules, &any_fleet(&rules, &mut rng(0)), cells("A1 B2"));
    assert!(Search::of(&game, Side::Host).is_none());
}

#[test]
fn the_admiral_stops_hiding_within_three_games_of_being_exploited() {
    let rules = rules(Preset::Classic);
    let mut past = searches_by_density(&rules, 12);
    assert!(is_hiding(&rules, &past));
    for seed in 100..103 {
        let habits = Habits::exploiting(&rules, &Hiding::learn(&rules, &past));
        let fleet = hidden(&rules, &past, seed);
        past.push(search(&play(Level::Admiral, &rules, &fleet, &habits, seed)));
    }
    assert!(!is_hiding(&rules, &past));
}

#[test]
fn a_player_who_aims_only_for_the_shortest_ship_is_noticed_and_later_hidden_from_again() {
    let rules = rules(Preset::Classic);
    let fleet = fleet_with_destroyer_in_last_corner(&rules);
    let usual = sweep(&rules, &fleet);
    let mut past = vec![usual.clone(); 20];
    let corner_first = cells("J10 J9").into_iter().chain(rules.size().cells().take(60));
    let exploit = search(&resigned(opening(&rules, &fleet, corner_first)));

    past.push(exploit.clone());
    assert!(is_hiding(&rules, &past), "one lucky game proves nothing");
    past.push(exploit);
    past.extend(vec![usual.clone(); 49]);
    assert!(matches!(Hiding::learn(&rules, &past), Hiding::Uniform));
    past.push(usual);
    assert!(is_hiding(&rules, &past));
}

#[test]
fn the_fleet_stays_random_against_a_player_who_never_varies() {
    let rules = rules(Preset::Classic);
    let past = vec![sweep(&rules, &fleet_with_destroyer_in_last_corner(&rules)); 30];
    let hiding = Hiding::learn(&rules, &past);
    let mut seen = vec![BTreeSet::new(); rules.ships().len()];
    for seed in 0..40 {
        let fleet = lay_out(Level::Admiral, &rules, &hiding, &mut rng(seed)).unwrap();
        let sea = battle(&rules, fleet.clone(), fleet).own_sea(Side::Host, None);
        for (seen, hull) in seen.iter_mut().zip(sea.hulls()) {
            seen.insert(hull.berth.to_string());
        }
    }
    let counts: Vec<_> = seen.iter().map(BTreeSet::len).collect();
    assert!(counts[..4].iter().all(|&count| count >= 12) && counts[4] >= 4, "{counts:?}");
}

#[test]
fn games_on_another_size_of_board_teach_nothing() {
    let (classic, quick) = (rules(Preset::Classic), rules(Preset::Quick));
    let past = [sweep(&quick, &any_fleet(&quick, &mut rng(0)))];
    assert!(is_hiding(&quick, &past));
    assert!(matches!(Hiding::learn(&classic, &past), Hiding::Edges));
}

#[test]
fn the_admiral_finds_a_fleet_that_hides_from_its_shots_sooner_for_remembering_them() {
    let rules = rules(Preset::Classic);
    let past = searches_by_density(&rules, 8);
    let [forgetting, remembering] = [&[], &past[..]].map(|searches| {
        let habits = Habits::learn(&rules, &[], searches);
        let game = |seed| play(Level::Admiral, &rules, &hidden(&rules, &past, seed), &habits, seed);
        mean((0..5).map(|seed| shots(&game(seed))))
    });
    assert!(remembering < forgetting - 5.0, "{remembering} against {forgetting}");
}

#[test]
fn a_hidden_fleet_is_legal_under_any_rules_after_games_under_any_others() {
    let extremes = [
        custom(Preset::Russian, 26, &[5, 1]),
        custom(Preset::Classic, 5, &[5; 5]),
        custom(Preset::Classic, 5, &[1; 15]),
    ];
    let mut past = Vec::new();
    for rules in extremes.into_iter().chain((0..8).map(|seed| any_rules(&mut rng(seed)))) {
        for seed in 0..3 {
            let fleet =
                lay_out(Level::Admiral, &rules, &Hiding::learn(&rules, &past), &mut rng(seed));
            assert!(fleet.is_ok(), "{rules:?}");
            past.push(sweep(&rules, &fleet.unwrap()));
        }
    }
}
