//! Ships and shots in words.

use crate::game::{Answer, Ship, Shot};
use crate::phrases::{Language, class_name, say};

pub fn ship_name(language: Language, ship: Ship) -> String {
    let name = class_name(language, ship.class);
    ship.number.map_or(name.clone(), |number| format!("{name} {number}"))
}

/// `B7: hit, Cruiser`.
pub fn shot_text(language: Language, Shot { cell, answer }: Shot) -> String {
    let cell = cell.to_string();
    match answer {
        Answer::Miss => say!(language, "shot-miss", cell = cell),
        Answer::Hit(None) => say!(language, "shot-hit", cell = cell),
        Answer::Hit(Some(hit)) => {
            say!(language, "shot-hit-named", cell = cell, ship = ship_name(language, hit))
        }
        Answer::Sunk(sunk) => {
            say!(language, "shot-sunk", cell = cell, ship = ship_name(language, sunk))
        }
    }
}
