//! Nothing public depends on where the ships are, beyond the answers given.

use rand::RngExt;

use super::picture::{game, shell};
use crate::game::fixtures::{any_game, any_rules, any_turn, cells, rng, twin};
use crate::game::{Action, GameState, Hits, Preset, Side};

#[test]
fn twins_have_the_same_public_view_and_the_same_refusals() {
    const GAMES: u64 = 100;
    let mut found = 0;
    for seed in 0..GAMES {
        let rng = &mut rng(seed);
        let rules = any_rules(rng);
        let game = any_game(&rules, rng.random_range(0..rules.size().area().min(80)), rng);
        let Some(twin) = twin(&game, rng) else { continue };
        found += 1;
        assert!(Side::BOTH.iter().any(|&s| game.own_sea(s, None) != twin.own_sea(s, None)));
        assert_eq!(game.public(), twin.public(), "seed {seed}");

        let Some(Action::Fire(shooter, mut salvo)) = any_turn(&game, rng) else { continue };
        for _ in 0..20 {
            salvo[0] = rules.size().cells().nth(rng.random_range(0..rules.size().area())).unwrap();
            for side in [shooter, shooter.other()] {
                let outcome =
                    |game: &GameState| game.clone().apply(Action::Fire(side, salvo.clone()));
                assert_eq!(outcome(&game), outcome(&twin), "seed {seed}");
            }
        }
    }
    assert!(found > GAMES * 3 / 4, "only {found} twins");
}

#[test]
fn a_twin_may_give_plain_hits_to_other_ships() {
    let fleet = "
        .....
        aaabb
        .....
        .....
        .....";
    let mut game = game(Preset::Classic, Hits::Plain, fleet);
    shell(&mut game, "B3 B5 B4");
    let b3 = cells("B3")[0];
    let is_reassigned = |seed| {
        let twin = twin(&game, &mut rng(seed)).unwrap();
        assert_eq!(twin.public(), game.public());
        twin.own_sea(Side::Guest, None).hulls()[1].berth.contains(b3)
    };
    assert!((0..20).any(is_reassigned));
}

#[test]
fn a_game_whose_answers_give_both_fleets_away_has_no_twin() {
    let mut game = game(Preset::Classic, Hits::Named, "aaaaa ..... ..... ..... .....");
    for side in Side::BOTH.into_iter().cycle().take(4) {
        let cell = game.public().target(side).untried().next().unwrap();
        game.apply(Action::Fire(side, vec![cell])).unwrap();
    }
    assert_eq!(twin(&game, &mut rng(0)), None);
}
