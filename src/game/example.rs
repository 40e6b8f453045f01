//! A small game in progress, with which the rules are taught.

use super::{
    Action, Berth, Cell, Fleet, GameState, Preset, PublicView, RuleOptions, Rules, Sea, Side,
};

/// The two ends of each ship, as a row and a column from 0: the host's, and then the guest's.
const FLEETS: [[[(u8, u8); 2]; 3]; 2] = [
    [[(1, 1), (1, 4)], [(3, 5), (5, 5)], [(5, 1), (5, 2)]],
    [[(5, 2), (5, 5)], [(1, 5), (3, 5)], [(1, 1), (2, 1)]],
];
/// The host's shot and the guest's, in each round. The host sinks one ship and hits another.
const ROUNDS: [[(u8, u8); 2]; 6] = [
    [(3, 3), (3, 2)],
    [(1, 1), (6, 4)],
    [(2, 1), (0, 6)],
    [(0, 4), (4, 0)],
    [(6, 0), (1, 3)],
    [(5, 4), (2, 3)],
];

/// The game as its host sees it.
pub struct Example {
    pub view: PublicView,
    pub own: Sea,
}

impl Example {
    pub fn new() -> Self {
        let game = play().expect("the example keeps to the rules");
        Self { view: game.public().clone(), own: game.own_sea(Side::Host, None) }
    }
}

fn play() -> Option<GameState> {
    let rules = Rules::new(&RuleOptions { preset: Preset::Quick, ..Default::default() }).ok()?;
    let cell = |(row, column)| Cell::new(row, column);
    let mut game = GameState::new(rules.clone(), Side::Host);
    for (side, ships) in Side::BOTH.into_iter().zip(FLEETS) {
        let berths = ships.iter().map(|&[first, last]| Berth::between(cell(first)?, cell(last)?));
        let fleet = Fleet::new(&rules, berths.collect::<Option<_>>()?).ok()?;
        game.apply(Action::Ready(side, fleet)).ok()?;
    }
    for (side, shot) in ROUNDS.into_iter().flat_map(|round| Side::BOTH.into_iter().zip(round)) {
        game.apply(Action::Fire(side, vec![cell(shot)?])).ok()?;
    }
    Some(game)
}
