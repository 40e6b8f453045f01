//! Draws panels layer by layer, in any look.

use super::element::{self, Element};
use super::panel_layout::PanelLayout;
use super::raster::Canvas;
use super::sprite_set::SpriteSet;
use super::{Look, Panel, SIDE_BY_SIDE, backdrop, fleet_strip};
use crate::game::{Hull, Mark, Sea};

/// The panels side by side, or one above the other when they are wider than [`SIDE_BY_SIDE`].
pub fn png(panels: &[Panel], look: Look) -> Vec<u8> {
    draw(panels, look).png()
}

pub fn draw(panels: &[Panel], look: Look) -> Canvas {
    let layouts = arrange(panels);
    let mut canvas = backdrop::draw(panels, &layouts, look);
    for (panel, layout) in panels.iter().zip(&layouts) {
        foreground(&mut canvas, panel, layout, look);
    }
    canvas
}

pub fn arrange(panels: &[Panel]) -> Vec<PanelLayout> {
    let sizes = panels.iter().map(|panel| panel.sea.size());
    let side_by_side = panels.len() > 1 && sizes.clone().all(|size| size.get() <= SIDE_BY_SIDE);
    let layouts = sizes.scan((0, 0), |corner, size| {
        let layout = PanelLayout::new(size, side_by_side, *corner);
        *corner = if side_by_side { (layout.panel.right(), 0) } else { (0, layout.panel.bottom()) };
        Some(layout)
    });
    layouts.collect()
}

/// Ships, shots, highlights and the fleet strip.
pub fn foreground(canvas: &mut Canvas, panel: &Panel, layout: &PanelLayout, look: Look) {
    let (sea, sprites) = (panel.sea, SpriteSet { theme: look.theme(), unit: layout.cell });
    for &cell in sea.latest() {
        sprites.draw(canvas, Element::UnderLatest, layout.corner(cell));
    }
    for hull in sea.hulls().iter().filter(|hull| panel.selected == Some(hull.ship.id)) {
        let (element, berth) = (Element::Selection(hull.ship.class), hull.berth);
        sprites.draw_along(canvas, element, berth.heading(), layout.corner(berth.first()));
    }
    ships_and_shots(canvas, sea, layout, look);
    for &cell in sea.latest() {
        sprites.draw(canvas, Element::OverLatest, layout.corner(cell));
    }
    for &cell in panel.aim.iter().filter(|&&cell| layout.size.contains(cell)) {
        sprites.draw(canvas, Element::Aim, layout.corner(cell));
    }
    fleet_strip::draw(canvas, sea, layout.fleet_strip, look);
}

/// Ships and shots, without highlights.
pub fn ships_and_shots(canvas: &mut Canvas, sea: &Sea, layout: &PanelLayout, look: Look) {
    let sprites = SpriteSet { theme: look.theme(), unit: layout.cell };
    let in_hull = |cell| sea.hulls().iter().any(|hull| hull.berth.contains(cell));

    for &Hull { ship, berth, sunk } in sea.hulls() {
        let element = Element::Ship { class: ship.class, sunk };
        sprites.draw_along(canvas, element, berth.heading(), layout.corner(berth.first()));
    }
    for cell in layout.size.cells() {
        let variant = element::variant(cell, look.theme().variants);
        let element = match sea.mark(cell) {
            Mark::Untried => continue,
            Mark::Clear => Element::Clear,
            Mark::Miss => Element::Miss { variant },
            Mark::Hit => Element::Hit { variant },
            Mark::Sunk => Element::Sunk { variant },
        };
        if matches!(element, Element::Sunk { .. }) && !in_hull(cell) {
            sprites.draw(canvas, Element::Wreckage, layout.corner(cell));
        }
        sprites.draw(canvas, element, layout.corner(cell));
    }
}
