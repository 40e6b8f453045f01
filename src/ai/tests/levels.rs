//! Every level plays by the rules and from the public's view, and they differ in strength.

use rand::seq::IndexedRandom;

use super::super::{Habits, Hiding, choose, choose_by_density, lay_out, play_one_sided};
use super::{LEVELS, mean, play, shots};
use crate::game::fixtures::{any_fleet, any_game, any_rules, custom, rng, rules, twin};
use crate::game::{Action, Ending, GameState, Phase, Preset, Side};
use crate::model::Level;

/// On bigger boards random shots go first, or the test would take minutes.
const CELLS_LEFT: usize = 50;

#[test]
fn every_level_finishes_under_any_rules_with_no_illegal_shot() {
    let extremes = [
        custom(Preset::Salvo, 26, &[5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1]),
        custom(Preset::Russian, 26, &[1]),
        custom(Preset::Classic, 5, &[5; 5]),
        custom(Preset::Classic, 5, &[1; 15]),
    ];
    let random = (0..16).map(|seed| any_rules(&mut rng(seed)));
    for (seed, rules) in (0..).zip(extremes.into_iter().chain(random)) {
        let rng = &mut rng(seed);
        let habits = if seed % 4 == 3 { Habits::learn(&rules, &[], &[]) } else { Habits::none() };
        for level in LEVELS {
            let fleet = lay_out(level, &rules, &Hiding::Edges, rng).unwrap();
            let game = play_one_sided(&rules, &fleet, |view| {
                let untried: Vec<_> = view.target(Side::Host).untried().collect();
                match untried.len() > CELLS_LEFT && view.turns().len() > 2 {
                    true => untried.sample(rng, view.shots_due(Side::Host)).copied().collect(),
                    false => choose(level, view, Side::Host, &habits, rng),
                }
            });
            let won = Phase::Over(Ending::Sunk { winner: Side::Host });
            assert_eq!(game.map(|game| game.public().phase()), Ok(won), "{level:?}, {rules:?}");
        }
    }
}

#[test]
fn the_levels_are_clearly_apart() {
    let rules = rules(Preset::Classic);
    let [cadet, captain, admiral] = LEVELS.map(|level| {
        let fleets = (0..24).map(|seed| (any_fleet(&rules, &mut rng(seed)), seed));
        mean(fleets.map(|(fleet, seed)| shots(&play(level, &rules, &fleet, &Habits::none(), seed))))
    });
    assert!(cadet > captain + 6.0 && captain > admiral + 3.0, "{cadet}, {captain}, {admiral}");
    assert!(admiral < 48.0, "{admiral}");
}

#[test]
fn two_fleets_that_fit_the_same_answers_get_the_same_move() {
    let mut compared = 0;
    for seed in 0..10 {
        let rules = rules(Preset::ALL[seed as usize % Preset::ALL.len()]);
        let game = any_game(&rules, 6 + seed as usize, &mut rng(seed));
        let Phase::Battle { to_move } = game.public().phase() else { continue };
        let Some(twin) = twin(&game, &mut rng(seed)) else { continue };
        for level in LEVELS {
            let aim = |game: &GameState| {
                choose(level, game.public(), to_move, &Habits::none(), &mut rng(seed))
            };
            assert_eq!(aim(&game), aim(&twin));
            assert_eq!(game.clone().apply(Action::Fire(to_move, aim(&game))), Ok(()));
        }
        compared += 1;
    }
    assert!(compared >= 8, "{compared}");
}

#[test]
fn the_admiral_does_not_always_open_alike() {
    let game = any_game(&rules(Preset::Classic), 0, &mut rng(0));
    let open =
        |seed| choose(Level::Admiral, game.public(), Side::Host, &Habits::none(), &mut rng(seed));
    let openings: std::collections::BTreeSet<_> = (0..20).map(open).collect();
    assert!(openings.len() >= 4, "{openings:?}");
}

#[test]
fn density_is_slower_to_find_the_admirals_fleet_than_a_dealt_one() {
    let rules = rules(Preset::Classic);
    let [dealt, hidden] = [Level::Captain, Level::Admiral].map(|level| {
        mean((0..100).map(|seed| {
            let rng = &mut rng(seed);
            let fleet = lay_out(level, &rules, &Hiding::Edges, rng).unwrap();
            shots(
                &play_one_sided(&rules, &fleet, |view| choose_by_density(view, Side::Host, rng))
                    .unwrap(),
            )
        }))
    });
    assert!(hidden > dealt + 1.0, "{hidden} against {dealt}");
}
