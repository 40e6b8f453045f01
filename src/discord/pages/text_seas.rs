//! Seas as text: each grid with the ships that are afloat in it, and a legend.

use super::escaping;
use super::markup::small;
use super::shots::afloat_text;
use crate::phrases::{Language, say};
use crate::render::{self, Panel};

/// Each sign that a grid can have, how the legend writes it, and what it means.
const LEGEND: [(&str, &str, &str); 8] = [
    ("X", "`X`", "legend-hit"),
    ("O", "`O`", "legend-miss"),
    ("#", "`#`", "legend-sunk"),
    ("[", "`[ ]`", "legend-latest"),
    ("xo", "`x` `o`", "legend-latest"),
    ("xo", "`<`", "legend-latest-row"),
    ("+", "`+`", "legend-aim"),
    ("@", "`@`", "legend-selected"),
];

pub fn text_seas(language: Language, panels: &[Panel], in_battle: bool) -> String {
    // The sea to aim at goes last, next to the keypad.
    let mut panels = Vec::from_iter(panels);
    panels.sort_by_key(|panel| (in_battle && !panel.sea.shows_ships_afloat(), panel.under_fire));
    let grids: Vec<_> = panels.iter().copied().map(render::text).collect();
    let mut lines = Vec::new();
    for (panel, grid) in panels.iter().zip(&grids) {
        lines.push(format!("**{}**\n```\n{grid}\n```", escaping::escape(&panel.title)));
        if in_battle && !panel.sea.shows_ships_afloat() {
            lines.push(small(say!(language, "afloat", ships = afloat_text(language, panel.sea))));
        }
    }
    // A row starts with its letter, which may be an X or an O.
    let cells = || grids.iter().flat_map(|grid| grid.lines()).flat_map(|row| row.chars().skip(1));
    let shown = LEGEND.iter().filter(|(signs, ..)| cells().any(|sign| signs.contains(sign)));
    let legend: Vec<_> = shown
        .map(|(_, signs, phrase)| format!("{signs}\u{a0}{}", say!(language, phrase)))
        .collect();
    lines.extend((!legend.is_empty()).then(|| small(legend.join(" · "))));
    lines.join("\n")
}
