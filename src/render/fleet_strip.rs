//! The list of a sea's ships, which shows what is still afloat and how long it is.

use super::Look;
use super::element::Element;
use super::panel_layout::{PanelLayout, Share};
use super::raster::{Area, Canvas};
use super::sprite_set::SpriteSet;
use super::text_style::TextStyle;
use crate::game::{Sea, Ship};

/// Pixels per cell of a silhouette.
const LARGEST: i32 = 28;
/// Below this, the list leaves the silhouettes out, so that the lengths can still be read.
const SMALLEST: i32 = 12;
const LARGEST_TEXT: i32 = 22;

/// What a picture calls a ship: its length. Where hits name their ships, a letter tells those of one
/// length apart, as in `3a`.
pub fn tag(sea: &Sea, ship: Ship) -> String {
    let alike = || sea.ships().iter().filter(|other| other.length() == ship.length());
    let letter = alike().zip('a'..).find(|(other, _)| **other == ship).map(|(_, letter)| letter);
    let letter = letter.filter(|_| sea.names_hits() && alike().count() > 1);
    format!("{}{}", ship.length(), String::from_iter(letter))
}

/// The sizes of one ship's entry: its tag, and then its silhouette.
#[derive(Clone, Copy)]
struct Scale {
    text: TextStyle,
    /// Pixels per cell, if there are silhouettes.
    unit: Option<i32>,
    /// Only a sea whose hits are tagged needs the tags' letters.
    has_letters: bool,
}

pub fn draw(canvas: &mut Canvas, sea: &Sea, layout: &PanelLayout, look: Look) {
    let (area, theme) = (layout.fleet_strip, look.theme());
    let text = |size| TextStyle { look, size, colour: theme.title };
    let has_letters = layout.share != Share::Small && !sea.shows_ships_afloat();
    let pictured = (SMALLEST..=LARGEST).rev().filter(|_| layout.share != Share::Small);
    let pictured =
        pictured.map(|unit| Scale { text: text(unit + 3), unit: Some(unit), has_letters });
    let bare =
        (8..=LARGEST_TEXT).rev().map(|size| Scale { text: text(size), unit: None, has_letters });
    let mut fitting =
        pictured.chain(bare).filter_map(|scale| Some((scale, scale.lines(sea, area)?)));
    let Some((scale, lines)) = fitting.next() else { return };

    let is_column = matches!(layout.share, Share::Large | Share::Small);
    let pitch = (area.height / lines.len() as i32).min(scale.text.size * 3 / 2);
    let top =
        if is_column { area.y } else { area.y + (area.height - pitch * lines.len() as i32) / 2 };
    for (line, index) in lines.into_iter().zip(0..) {
        let indent = if is_column { 0 } else { (area.width - scale.line_width(sea, line)) / 2 };
        let (mut x, y) = (area.x + indent, top + pitch * index + pitch / 2);
        for &ship in line {
            scale.draw(canvas, sea, ship, (x, y));
            x += scale.width(sea, ship) + scale.gap();
        }
    }
}

impl Scale {
    /// The ships in as few lines as hold them, if those fit.
    fn lines(self, sea: &Sea, area: Area) -> Option<Vec<&[Ship]>> {
        let (mut rest, mut lines) = (sea.ships(), Vec::new());
        while !rest.is_empty() {
            let fits = |count: &usize| self.line_width(sea, &rest[..*count]) <= area.width;
            let (line, later) = rest.split_at((1..=rest.len()).take_while(fits).last()?);
            lines.push(line);
            rest = later;
        }
        (lines.len() as i32 * self.text.size * 6 / 5 <= area.height).then_some(lines)
    }

    fn line_width(self, sea: &Sea, line: &[Ship]) -> i32 {
        line.iter().map(|&ship| self.width(sea, ship) + self.gap()).sum::<i32>() - self.gap()
    }

    fn width(self, sea: &Sea, ship: Ship) -> i32 {
        let silhouette = self.unit.map_or(0, |unit| unit / 4 + unit * i32::from(ship.length()));
        self.text.width(&self.tag(sea, ship)) + silhouette
    }

    fn tag(self, sea: &Sea, ship: Ship) -> String {
        if self.has_letters { tag(sea, ship) } else { ship.length().to_string() }
    }

    fn gap(self) -> i32 {
        self.text.size / 2
    }

    /// A sunk ship keeps its place, so that the others do not move.
    fn draw(self, canvas: &mut Canvas, sea: &Sea, ship: Ship, (x, y): (i32, i32)) {
        let (tag, sunk, theme) = (self.tag(sea, ship), sea.has_sunk(ship), self.text.look.theme());
        let width = self.text.width(&tag);
        if !sunk {
            self.text.write(canvas, &tag, (x, y));
        }
        match self.unit {
            Some(unit) => {
                let (element, at) = (
                    Element::Silhouette { class: ship.class, sunk },
                    (x + width + unit / 4, y - unit / 2),
                );
                SpriteSet { theme, unit }.draw(canvas, element, at);
            }
            None if sunk => {
                TextStyle { colour: theme.sunk, ..self.text }.write(canvas, &tag, (x, y));
                canvas.fill(Area { x: x - 3, y: y - 1, width: width + 6, height: 2 }, theme.sunk);
            }
            None => {}
        }
    }
}
