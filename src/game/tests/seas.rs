//! What each view shows of a sea.

use super::picture::{assert_shows, dealt, game, shell};
use crate::game::Side::{Guest, Host};
use crate::game::fixtures::{any_game, any_rules, any_turn, rng};
use crate::game::{Action, GameState, Hits, Preset};

const CROWDED: &str = "
    .....
    aaabb
    .....
    ..c..
    .....";

#[test]
fn named_hits_say_where_a_wreck_lies() {
    let mut game = game(Preset::Classic, Hits::Named, CROWDED);
    shell(&mut game, "A1 B3 B5 B4");
    assert_shows(
        game.public().sea(Guest),
        "o....
         ..x##
         .....
         .....
         .....",
    );
}

#[test]
fn plain_hits_on_touching_ships_do_not_say_which_belonged_to_a_wreck() {
    let mut game = game(Preset::Classic, Hits::Plain, CROWDED);
    shell(&mut game, "B3 B5 B4 D3");
    assert_shows(
        game.public().sea(Guest),
        ".....
         ..x#x
         .....
         ..#..
         .....",
    );
    assert_shows(
        &game.own_sea(Guest, None),
        ".....
         aax##
         .....
         ..#..
         .....",
    );
}

#[test]
fn where_ships_may_not_touch_the_water_around_a_wreck_is_clear() {
    let fleet = "
        aaa..
        .....
        ...b.
        ...b.
        .....";
    let mut game = game(Preset::Russian, Hits::Plain, fleet);
    shell(&mut game, "A2 C4 C5 D4");
    assert_shows(
        game.public().sea(Guest),
        ".x...
         ..---
         ..-#o
         ..-#-
         ..---",
    );
}

#[test]
fn fleets_are_revealed_only_at_the_end() {
    let mut game = game(Preset::Classic, Hits::Named, CROWDED);
    shell(&mut game, "B1");
    assert_eq!(game.reveal(), None);
    game.apply(Action::Resign(Guest)).unwrap();
    assert_shows(&game.reveal().unwrap().seas[Host], CROWDED);
    assert_shows(&game.reveal().unwrap().seas[Guest], "..... xaabb ..... ..c.. .....");
    assert_eq!(game.public().sea(Guest).hulls(), []);
}

#[test]
fn a_draft_is_shown_until_its_player_is_ready() {
    let (rules, draft) = dealt(Preset::Classic, CROWDED);
    let (_, later) = dealt(Preset::Classic, "aaa.. bb... c.... ..... .....");
    let mut game = GameState::new(rules.clone(), Host);
    assert_shows(&game.own_sea(Host, Some(&draft)), CROWDED);
    game.apply(Action::Ready(Host, draft.to_fleet(&rules).unwrap())).unwrap();
    assert_shows(&game.own_sea(Host, Some(&later)), CROWDED);
}

#[test]
fn debug_output_holds_no_live_fleet() {
    let printed = |picture| {
        let (game, (_, draft)) =
            (game(Preset::Classic, Hits::Named, picture), dealt(Preset::Classic, picture));
        format!("{game:?} {draft:?}")
    };
    assert_eq!(printed(CROWDED), printed("aaa.. bb... c.... ..... ....."));
}

#[test]
fn the_past_is_recalled_as_the_public_saw_it() {
    for seed in 0..20 {
        let rng = &mut rng(seed);
        let mut game = any_game(&any_rules(rng), 0, rng);
        let mut seen = vec![game.public().clone()];
        while let Some(turn) = any_turn(&game, rng).filter(|_| seen.len() < 80) {
            game.apply(turn).unwrap();
            seen.push(game.public().clone());
        }
        for (turn, view) in seen.iter().enumerate() {
            assert_eq!(&game.public().before(turn), view, "seed {seed}, turn {turn}");
        }
        assert_eq!(game.public().history().count(), seen.len() - 1);
        for ((turn, sea), view) in game.public().history().zip(&seen[1..]) {
            assert_eq!((Some(turn), &sea), (view.turns().last(), view.target(turn.shooter)));
        }
    }
}
