//! Draws panels layer by layer, in any look.

use super::element::{self, Element};
use super::panel_layout::{PanelLayout, Share};
use super::raster::Canvas;
use super::sprite_set::SpriteSet;
use super::text_style::TextStyle;
use super::{Look, Panel, SIDE_BY_SIDE, backdrop, banner, fleet_strip};
use crate::game::{Answer, Hull, Mark, Sea};

/// The panels side by side, or one above the other when they are wider than [`SIDE_BY_SIDE`]. Of two
/// side by side, the first is large if it is under fire.
pub fn png(panels: &[Panel], look: Look) -> Vec<u8> {
    draw(panels, look).png()
}

pub fn png_with_banner(panels: &[Panel], text: &str, look: Look) -> Vec<u8> {
    banner::above(&draw(panels, look), text, look).png()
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
    let fit_beside = |panel: &Panel| panel.sea.size().get() <= SIDE_BY_SIDE;
    let shares: &[Share] = match panels {
        [first, second] if fit_beside(first) && fit_beside(second) => match first.under_fire {
            true => &[Share::Large, Share::Small],
            false => &[Share::Half; 2],
        },
        _ => &[Share::Whole],
    };
    let layouts =
        panels.iter().zip(shares.iter().cycle()).scan((0, 0), |corner, (panel, &share)| {
            let layout = PanelLayout::new(panel.sea.size(), share, *corner);
            let is_beside = share == Share::Half;
            *corner =
                if is_beside { (layout.panel.right(), 0) } else { (0, layout.panel.bottom()) };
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
    ships_and_shots(canvas, sea, layout, look, layout.share != Share::Small);
    for &cell in sea.latest() {
        sprites.draw(canvas, Element::OverLatest, layout.corner(cell));
    }
    for &cell in panel.aim.iter().filter(|&&cell| layout.size.contains(cell)) {
        sprites.draw(canvas, Element::Aim, layout.corner(cell));
    }
    fleet_strip::draw(canvas, sea, layout, look);
}

/// Ships and shots, without highlights. With `tags`, a named hit says which ship it was.
pub fn ships_and_shots(
    canvas: &mut Canvas,
    sea: &Sea,
    layout: &PanelLayout,
    look: Look,
    tags: bool,
) {
    let sprites = SpriteSet { theme: look.theme(), unit: layout.cell };
    let in_hull = |cell| sea.hulls().iter().any(|hull| hull.berth.contains(cell));

    for &Hull { ship, berth, sunk } in sea.hulls() {
        let element = Element::Ship { class: ship.class, sunk };
        sprites.draw_along(canvas, element, berth.heading(), layout.corner(berth.first()));
    }
    for cell in layout.size.cells() {
        let variant = element::variant(cell, look.theme().variants);
        let named = sea.answer(cell).and_then(Answer::ship).filter(|_| tags && !in_hull(cell));
        let element = match sea.mark(cell) {
            Mark::Untried => continue,
            Mark::Clear => Element::Clear,
            Mark::Miss => Element::Miss { variant },
            Mark::Hit if named.is_some() => Element::NamedHit { variant },
            Mark::Hit => Element::Hit { variant },
            Mark::Sunk => Element::Sunk { variant },
        };
        if matches!(element, Element::Sunk { .. }) && !in_hull(cell) {
            sprites.draw(canvas, Element::Wreckage, layout.corner(cell));
        }
        sprites.draw(canvas, element, layout.corner(cell));
        if let (Element::NamedHit { .. }, Some(ship)) = (element, named) {
            let tag = fleet_strip::tag(sea, ship);
            let size = layout.cell * if tag.len() > 1 { 21 } else { 26 } / 40;
            TextStyle { look, size, colour: look.theme().tag }.centre(
                canvas,
                &tag,
                layout.centre(cell),
            );
        }
    }
}
