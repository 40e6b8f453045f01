//! Ships, cells and shots in words.

use crate::game::{Answer, Cell, Hull, Ship, Shot};
use crate::phrases::{Language, class_name, say};

pub fn ship_name(language: Language, ship: Ship) -> String {
    let name = class_name(language, ship.class);
    ship.number.map_or(name.clone(), |number| format!("{name} {number}"))
}

/// `Cruiser B7-B9`.
pub fn hull_text(language: Language, hull: &Hull) -> String {
    format!("{} {}", ship_name(language, hull.ship), hull.berth)
}

/// `B7 C3`.
pub fn cell_list(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// `B7: hit, Cruiser`.
pub fn shot_text(language: Language, Shot { cell, answer }: Shot) -> String {
    let name = |ship| ship_name(language, ship);
    match answer {
        Answer::Miss => say!(language, "shot-miss", cell),
        Answer::Hit(None) => say!(language, "shot-hit", cell),
        Answer::Hit(Some(ship)) => say!(language, "shot-hit-named", cell, ship = name(ship)),
        Answer::Sunk(ship) => say!(language, "shot-sunk", cell, ship = name(ship)),
    }
}
