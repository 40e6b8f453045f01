//! Ships, cells and shots in words.

use crate::game::{Answer, Cell, Hull, Sea, Ship, Shot};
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

/// `Carrier (5), Cruiser (3, hit at B7 B8)`.
pub fn afloat_text(language: Language, sea: &Sea) -> String {
    let afloat = sea.ships().iter().filter(|&&ship| !sea.has_sunk(ship)).map(|&ship| {
        let is_its = |&cell: &Cell| sea.answer(cell) == Some(Answer::Hit(Some(ship)));
        let (cells, length) = (cell_list(sea.size().cells().filter(is_its)), ship.length());
        match (ship_name(language, ship), cells.is_empty()) {
            (ship, true) => format!("{ship} ({length})"),
            (ship, false) => say!(language, "afloat-and-hit", ship, length, cells),
        }
    });
    afloat.collect::<Vec<_>>().join(", ")
}

pub fn answer_sign(answer: Answer) -> &'static str {
    match answer {
        Answer::Miss => "💧",
        Answer::Hit(_) => "💥",
        Answer::Sunk(_) => "☠️",
    }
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
