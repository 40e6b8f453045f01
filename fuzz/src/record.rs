//! Stored games and drafts, sound or damaged.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::fleet::rng;
use crate::game::{Action, Berth, Cell, Direction, GameState, Heading, Layout, Misplaced, Phase};
use crate::game::{Rules, Sea, Side};
use crate::model::GameRecord;

pub fn check(text: &str) {
    if let Some(game) = load(text) {
        check_game(&game);
    }
    let Some(GameRecord { state: game, drafts, .. }) = load(text) else { return };
    check_game(&game);
    for side in Side::BOTH {
        if let Some(draft) = &drafts[side] {
            check_sea(&game.own_sea(side, Some(&draft.layout)));
            check_draft(&draft.layout, game.public().rules());
        }
    }
}

fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(text: &str) -> Option<T> {
    let value = serde_json::from_str(text).ok()?;
    let stored = serde_json::to_string(&value).unwrap();
    assert!(serde_json::from_str::<T>(&stored).unwrap() == value, "{stored} loads as another");
    Some(value)
}

fn check_game(game: &GameState) {
    let public = game.public();
    assert_eq!(game.reveal().is_some(), matches!(public.phase(), Phase::Over(_)));
    for side in Side::BOTH {
        let sea = public.target(side);
        assert!(sea.hulls().iter().all(|hull| hull.sunk), "a ship afloat is public");
        assert_eq!(sea.untried().count() + public.tally(side).shots as usize, sea.size().area());
        check_sea(sea);
        check_sea(&game.own_sea(side, None));
        game.reveal().inspect(|reveal| check_sea(&reveal.seas[side]));
        if public.check_turn(side).is_ok() {
            let cells = sea.untried().take(public.shots_due(side)).collect();
            assert_eq!(game.clone().apply(Action::Fire(side, cells)), Ok(()));
        }
    }
}

fn check_sea(sea: &Sea) {
    for (index, hull) in sea.hulls().iter().enumerate() {
        assert!(hull.berth.is_on(sea.size()), "{hull:?}");
        assert_eq!(hull.berth.length(), hull.ship.length(), "{hull:?}");
        assert!(sea.hulls()[..index].iter().all(|other| other.berth.distance(hull.berth) > 0));
        let is_hit = |cell| sea.answer(cell).is_some_and(|answer| answer.is_hit());
        assert_eq!(hull.berth.cells().all(is_hit), hull.sunk, "{hull:?}");
    }
}

fn check_draft(draft: &Layout, rules: &Rules) {
    let is_sound = |layout: &Layout| layout.to_fleet(rules).is_ok();
    let check = |change: &dyn Fn(&mut Layout) -> Result<(), Misplaced>| {
        let mut layout = draft.clone();
        match change(&mut layout) {
            Ok(()) => assert!(is_sound(&layout) || !is_sound(draft), "a change spoils a draft"),
            Err(_) => assert_eq!(&layout, draft, "a refusal moves ships"),
        }
    };
    for &ship in rules.ships() {
        for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
            check(&|layout| layout.nudge(rules, ship, direction));
        }
        check(&|layout| layout.rotate(rules, ship));
        let corner = Berth::new(Cell::A1, Heading::Down, ship.length()).unwrap();
        check(&|layout| layout.place(rules, &[(ship, corner)], &mut rng()));
    }
}
