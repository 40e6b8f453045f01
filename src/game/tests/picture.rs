//! Boards drawn as text, so that a test shows its case. In a fleet, `a` is the first ship.

use crate::game::fixtures::{battle, cells};
use crate::game::{
    Action, Answer, Berth, Cell, Fleet, GameState, Hits, Layout, Mark, Phase, Preset, RuleOptions,
    Rules, Sea, Side,
};

pub fn berths(picture: &str) -> Vec<Berth> {
    let ship = |letter: char| {
        let rows = (0..).zip(picture.split_whitespace());
        let cells: Vec<_> = rows
            .flat_map(|(row, line)| {
                (0..).zip(line.chars()).map(move |(column, c)| (row, column, c))
            })
            .filter(|&(.., c)| c == letter)
            .map(|(row, column, _)| Cell::new(row, column).unwrap())
            .collect();
        let berth = Berth::between(*cells.first()?, *cells.last()?).unwrap();
        assert!(berth.cells().eq(cells), "ship {letter} is broken");
        Some(berth)
    };
    ('a'..).map_while(ship).collect()
}

/// A preset, on the picture's board and with its ships.
pub fn options(preset: Preset, picture: &str) -> RuleOptions {
    RuleOptions {
        preset,
        size: Some(picture.split_whitespace().count() as u8),
        fleet: Some(berths(picture).into_iter().map(Berth::length).collect()),
        ..RuleOptions::default()
    }
}

/// A battle in which both sides have the pictured fleet, and the host fires first.
pub fn game(preset: Preset, hits: Hits, picture: &str) -> GameState {
    let rules = Rules::new(&RuleOptions { hits: Some(hits), ..options(preset, picture) }).unwrap();
    let fleet = Fleet::new(&rules, berths(picture)).unwrap();
    battle(&rules, fleet.clone(), fleet)
}

/// A layout as if it had been dealt so.
pub fn dealt(preset: Preset, picture: &str) -> (Rules, Layout) {
    let stored = serde_json::json!({ "berths": berths(picture), "placed": [] });
    (Rules::new(&options(preset, picture)).unwrap(), serde_json::from_value(stored).unwrap())
}

pub fn fire(game: &mut GameState, shooter: Side, at: &str) -> Vec<Answer> {
    game.apply(Action::Fire(shooter, cells(at))).unwrap();
    game.public().turns().last().unwrap().shots.iter().map(|shot| shot.answer).collect()
}

/// The host fires these shots one by one, and the guest misses in between.
pub fn shell(game: &mut GameState, at: &str) {
    for cell in at.split_whitespace() {
        if game.public().phase() == (Phase::Battle { to_move: Side::Guest }) {
            let own = game.own_sea(Side::Host, None);
            let is_water = |&cell: &Cell| own.hulls().iter().all(|hull| !hull.berth.contains(cell));
            fire(game, Side::Guest, &own.untried().find(is_water).unwrap().to_string());
        }
        fire(game, Side::Host, cell);
    }
}

/// `o` is a miss, `x` a hit, `#` a wreck and `-` water that is known to be clear.
#[track_caller]
pub fn assert_shows(sea: &Sea, picture: &str) {
    let symbol = |cell| match sea.mark(cell) {
        Mark::Miss => 'o',
        Mark::Hit => 'x',
        Mark::Sunk => '#',
        Mark::Clear => '-',
        Mark::Untried => match sea.hulls().iter().find(|hull| hull.berth.contains(cell)) {
            Some(hull) => char::from(b'a' + hull.ship.id.0),
            None => '.',
        },
    };
    let size = sea.size();
    let rows: Vec<String> =
        (0..size.get()).map(|row| size.row(row).map(symbol).collect()).collect();
    let drawn = rows.join("\n");
    assert!(picture.split_whitespace().eq(&rows), "the sea shows\n{drawn}");
}
