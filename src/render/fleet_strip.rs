//! The strip of silhouettes under a board, which shows what is still afloat.

use super::Look;
use super::element::Element;
use super::raster::{Area, Canvas};
use super::sprite_set::SpriteSet;
use crate::game::{Sea, Ship};

pub fn draw(canvas: &mut Canvas, sea: &Sea, area: Area, look: Look) {
    let (unit, lines) = arrange(sea.ships(), area);
    let mut y = area.y + (area.height - lines.len() as i32 * unit) / 2;
    for line in lines {
        let mut x = area.x + (area.width - width(line, unit)) / 2;
        for &ship in line {
            let element = Element::Silhouette { class: ship.class, sunk: sea.has_sunk(ship) };
            SpriteSet { theme: look.theme(), unit }.draw(canvas, element, (x, y));
            x += i32::from(ship.length()) * unit + gap(unit);
        }
        y += unit + 2;
    }
}

/// The scale in pixels per cell, and the split into one or two lines, that make the ships largest.
fn arrange(ships: &[Ship], area: Area) -> (i32, Vec<&[Ship]>) {
    let splits = (1..=ships.len()).map(|first| {
        let (upper, lower) = ships.split_at(first);
        let lines = if lower.is_empty() { vec![upper] } else { vec![upper, lower] };
        let tallest = area.height * 2 / (2 * lines.len() as i32 + 1);
        let widest = |unit| width(upper, unit).max(width(lower, unit));
        let unit = (1..=tallest).rfind(|&unit| widest(unit) <= area.width).unwrap_or(1);
        let evenness = if lower.is_empty() { 0 } else { -widest(unit) };
        (unit, evenness, lines)
    });
    let best = splits.max_by_key(|&(unit, evenness, _)| (unit, evenness));
    best.map(|(unit, _, lines)| (unit, lines)).unwrap_or_default()
}

fn width(line: &[Ship], unit: i32) -> i32 {
    line.iter().map(|ship| i32::from(ship.length()) * unit + gap(unit)).sum::<i32>() - gap(unit)
}

fn gap(unit: i32) -> i32 {
    unit / 3 + 1
}
