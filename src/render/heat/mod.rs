//! A sea tinted by each cell's chance of a hit, with the shot that was taken and the best one.

mod markers;
mod scale;

use self::markers::Marker;
use self::scale::{STEPS, Scale};
use super::panel_layout::{PanelLayout, Share};
use super::raster::{Area, Canvas};
use super::text_style::TextStyle;
use super::{Look, Panel, backdrop, fleet_strip, picture};
use crate::game::{Cell, Grid, Mark, Sea};

/// The widest board whose cells have room for a readable number.
const WIDEST_NUMBERED: u8 = 15;

/// A PNG of `sea` as it was before the shot. `chances` run from 0 to 1.
pub fn heat_map(
    sea: &Sea,
    title: &str,
    chances: &Grid<f64>,
    fired: Cell,
    best: Cell,
    look: Look,
) -> Vec<u8> {
    let percent = |cell| match chances.size().contains(cell) && chances[cell] > 0.0 {
        true => chances[cell].min(1.0) * 100.0,
        false => 0.0,
    };
    let untried = || sea.untried().filter(|&cell| sea.mark(cell) == Mark::Untried);
    let scale = Scale::up_to(untried().map(percent).fold(0.0, f64::max), look);

    let mut layout = PanelLayout::new(sea.size(), Share::Whole, (0, 0));
    let em = layout.panel.width / 24;
    let legend = Area { y: layout.panel.bottom(), height: em * 7 / 2, ..layout.board };
    layout.panel.height += legend.height;
    let backdrop = backdrop::draw(&[Panel::new(sea, title)], std::slice::from_ref(&layout), look);
    let mut canvas = backdrop.with_palette(scale.palette());

    for cell in untried() {
        let ((x, y), (tint, ink)) = (layout.corner(cell), scale.colours(scale.step(percent(cell))));
        let square = Area { x, y, width: layout.cell, height: layout.cell };
        canvas.fill(square.grown(-1), tint);
        if sea.size().get() <= WIDEST_NUMBERED && cell != best {
            let text = percent_label(percent(cell));
            let size = (layout.cell / 2).max(22).min(layout.cell * 4 / 3 / text.len() as i32);
            TextStyle { look, size, colour: ink }.centre(&mut canvas, &text, layout.centre(cell));
        }
    }
    // A hit's tag would read as a chance.
    picture::ships_and_shots(&mut canvas, sea, &layout, look, false);
    fleet_strip::draw(&mut canvas, sea, &layout, look);

    let text_style = TextStyle { look, size: em, colour: look.theme().title };
    colour_bar(&mut canvas, legend, scale, text_style);
    for (line, (marker, cell)) in (0..).zip([(Marker::Crosshair, fired), (Marker::Star, best)]) {
        if sea.size().contains(cell) {
            marker.draw(&mut canvas, look, layout.cell.max(em * 3 / 2), layout.centre(cell));
            let (x, y) = (legend.right() - em * 7, legend.y + em * 3 / 4 + line * em * 8 / 5);
            marker.draw(&mut canvas, look, em + line * em / 3, (x, y));
            text_style.write(&mut canvas, &cell.to_string(), (x + em * 5 / 4, y));
            let chance = format!("{}%", percent_label(percent(cell)));
            text_style.write(&mut canvas, &chance, (legend.right() - text_style.width(&chance), y));
        }
    }
    canvas.png()
}

/// A chance from 0 to 1 as a heat map writes it, for text that goes with one.
pub fn percent(chance: f64) -> String {
    percent_label(chance.clamp(0.0, 1.0) * 100.0)
}

/// Never rounds a chance to 0 or to 100.
fn percent_label(percent: f64) -> String {
    match percent.round() as u8 {
        0 if percent > 1e-9 => "<1".to_owned(),
        100 if percent < 100.0 - 1e-9 => "99".to_owned(),
        whole => whole.to_string(),
    }
}

fn colour_bar(canvas: &mut Canvas, legend: Area, scale: Scale, text_style: TextStyle) {
    let (em, swatches) = (text_style.size, i32::from(STEPS) + 1);
    let swatch = (legend.width - em * 19 / 2) / swatches;
    let bar = Area { y: legend.y + em / 4, width: swatch * swatches, height: em, ..legend };
    canvas.fill(bar.grown(2), text_style.look.theme().label);
    for step in 0..=STEPS {
        let (x, (tint, _)) = (bar.x + i32::from(step) * swatch, scale.colours(step));
        canvas.fill(Area { x, width: swatch, ..bar }, tint);
    }
    for halves in 0..=2 {
        let text = format!("{}%", i32::from(scale.top) * halves / 2);
        let x = bar.x + (bar.width - text_style.width(&text)) * halves / 2;
        text_style.write(canvas, &text, (x, bar.bottom() + em * 11 / 10));
    }
}
