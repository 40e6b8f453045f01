//! The free cells beside a wounded ship's hits, each of which gets a button of its own.
//!
//! A cell keeps its spot from turn to turn. One that has just been fired at keeps it for one more, as
//! a disabled button, so that a second tap there cannot fire at another.

use crate::game::{Answer, Cell, Direction, Mark, Sea};

/// What each of `room` spots holds. `history` is the sea after each turn that was fired at it. A cell
/// that has been fired at stays until its spot is needed.
pub fn shortcuts(history: impl Iterator<Item = Sea>, room: usize) -> Vec<Option<Cell>> {
    let (mut spots, mut hits) = (vec![None; room], Vec::new());
    for sea in history {
        hits.extend(sea.latest());
        hits.retain(|&cell| sea.mark(cell) == Mark::Hit);
        rearrange(&mut spots, &sea, beside(&sea, &hits));
    }
    spots
}

fn rearrange(spots: &mut [Option<Cell>], sea: &Sea, mut wanted: Vec<Cell>) {
    if wanted.is_empty() {
        return spots.fill(None);
    }
    // After a salvo, `Fire` was the last tap. Only a single shot can have been a shortcut's.
    let is_held = |spot: &Option<Cell>| spot.is_some_and(|cell| sea.latest() == [cell]);
    wanted.truncate(spots.iter().filter(|spot| !is_held(spot)).count());
    let is_kept =
        |spot: &Option<Cell>| is_held(spot) || spot.is_some_and(|it| wanted.contains(&it));
    let new: Vec<_> = wanted.iter().filter(|&&cell| !spots.contains(&Some(cell))).collect();
    let mut new = new.into_iter().copied();
    for spot in spots.iter_mut().filter(|spot| !is_kept(spot)) {
        *spot = new.next().or(spot.filter(|&cell| sea.answer(cell).is_some()));
    }
}

/// The untried cells next to `hits`. Those that continue a line of hits come first, and then those
/// by the latest hit.
fn beside(sea: &Sea, hits: &[Cell]) -> Vec<Cell> {
    if hits.is_empty() || !sea.has_wounded_ship() {
        return Vec::new();
    }
    let mut cells = Vec::new();
    for &hit in hits.iter().rev() {
        let is_same_ship = |other| hits.contains(&other) && same_ship(sea, hit, other);
        for way in Direction::ALL {
            let is_free =
                |&cell: &Cell| sea.size().contains(cell) && sea.mark(cell) == Mark::Untried;
            let is_in_line = hit.step(way.opposite(), 1).is_some_and(is_same_ship);
            cells.extend(hit.step(way, 1).filter(is_free).map(|cell| (!is_in_line, cell)));
        }
    }
    cells.sort_by_key(|&(is_off_line, _)| is_off_line);
    let mut distinct = Vec::new();
    for (_, cell) in cells {
        if !distinct.contains(&cell) {
            distinct.push(cell);
        }
    }
    distinct
}

/// Hits that name no ship may all be one ship's.
fn same_ship(sea: &Sea, one: Cell, other: Cell) -> bool {
    sea.answer(one).and_then(Answer::ship) == sea.answer(other).and_then(Answer::ship)
}
