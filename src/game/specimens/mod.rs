//! Rules, fleets and games for tests.

mod twin;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::{
    Action, Berth, Cell, Fleet, Game, Hits, Layout, Phase, Preset, RuleOptions, Rules, Side,
};
pub use twin::twin;

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn rules(preset: Preset) -> Rules {
    Rules::new(&RuleOptions { preset, ..RuleOptions::default() }).unwrap()
}

/// A preset on another board, with another fleet.
pub fn custom(preset: Preset, size: u8, fleet: &[u8]) -> Rules {
    let (size, fleet) = (Some(size), Some(fleet.to_vec()));
    Rules::new(&RuleOptions { preset, size, fleet, ..RuleOptions::default() }).unwrap()
}

/// From `"A1 B2"`.
pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

/// From `"A1-A5 B1-B4"`.
pub fn berths(text: &str) -> Vec<Berth> {
    text.split_whitespace().map(|berth| berth.to_owned().try_into().unwrap()).collect()
}

/// Any playable rules, with small boards the likeliest.
pub fn any_rules(rng: &mut impl Rng) -> Rules {
    loop {
        let widest = *[6, 8, 10, 10, 26].choose(rng).unwrap();
        let most = *[3, 6, 15].choose(rng).unwrap();
        let options = RuleOptions {
            preset: *Preset::ALL.choose(rng).unwrap(),
            size: Some(rng.random_range(5..=widest)),
            fleet: Some((0..rng.random_range(1..=most)).map(|_| rng.random_range(1..=5)).collect()),
            hits: Some(if rng.random() { Hits::Named } else { Hits::Plain }),
            touching: Some(rng.random()),
            extra_shot: rng.random::<bool>().then(|| rng.random()),
        };
        if let Ok(rules) = Rules::new(&options) {
            return rules;
        }
    }
}

pub fn any_fleet(rules: &Rules, rng: &mut impl Rng) -> Fleet {
    Layout::deal(rules, rng).unwrap().to_fleet(rules).unwrap()
}

/// A battle in which the host is about to fire first.
pub fn battle(rules: &Rules, host: Fleet, guest: Fleet) -> Game {
    let mut game = Game::new(rules.clone(), Side::Host);
    game.apply(Action::Ready(Side::Host, host)).unwrap();
    game.apply(Action::Ready(Side::Guest, guest)).unwrap();
    game
}

/// A legal turn at random cells, unless the battle is over.
pub fn any_turn(game: &Game, rng: &mut impl Rng) -> Option<Action> {
    let Phase::Battle { to_move } = game.public().phase() else { return None };
    let mut cells: Vec<_> = game.public().target(to_move).untried().collect();
    cells.shuffle(rng);
    cells.truncate(game.public().shots_due(to_move));
    Some(Action::Fire(to_move, cells))
}

/// Random fleets after at most so many random turns.
pub fn any_game(rules: &Rules, turns: usize, rng: &mut impl Rng) -> Game {
    let mut game = battle(rules, any_fleet(rules, rng), any_fleet(rules, rng));
    for _ in 0..turns {
        let Some(turn) = any_turn(&game, rng) else { break };
        game.apply(turn).unwrap();
    }
    game
}
