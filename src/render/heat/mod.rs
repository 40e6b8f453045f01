//! A sea tinted by each cell's chance of a hit, with the shot that was taken and the best one.

mod markers;
mod scale;

use self::markers::Marker;
use self::scale::{STEPS, Scale};
use super::frame::Frame;
use super::lettering::Lettering;
use super::raster::{Area, Canvas};
use super::{Look, Panel, backdrop, picture, roster};
use crate::game::{Cell, Grid, Mark, Sea};

/// The widest board whose cells have room for a readable number.
const NUMBERED: u8 = 15;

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
    let scale = Scale::reaching(untried().map(percent).fold(0.0, f64::max), look);

    let mut frame = Frame::new(sea.size(), false, (0, 0));
    let em = frame.panel.width / 24;
    let legend = Area { y: frame.panel.bottom(), height: em * 7 / 2, ..frame.board };
    frame.panel.height += legend.height;
    let backdrop = backdrop::draw(&[Panel::new(sea, title)], std::slice::from_ref(&frame), look);
    let mut canvas = backdrop.with_palette(scale.palette());

    let centre = |cell| {
        let (x, y) = frame.corner(cell);
        (x + frame.cell / 2, y + frame.cell / 2)
    };
    for cell in untried() {
        let ((x, y), step) = (frame.corner(cell), scale.step(percent(cell)));
        let square = Area { x, y, width: frame.cell, height: frame.cell };
        canvas.fill(square.grown(-1), scale.tint(step));
        if sea.size().get() <= NUMBERED && cell != best {
            let text = figure(percent(cell));
            let size = (frame.cell / 2).max(22).min(frame.cell * 4 / 3 / text.len() as i32);
            Lettering { look, size, colour: scale.ink(step) }.centre(
                &mut canvas,
                &text,
                centre(cell),
            );
        }
    }
    picture::waters(&mut canvas, sea, &frame, look);
    roster::draw(&mut canvas, sea, frame.roster, look);

    let lettering = Lettering { look, size: em, colour: look.theme().title };
    colour_bar(&mut canvas, legend, scale, lettering);
    for (line, (marker, cell)) in (0..).zip([(Marker::Crosshair, fired), (Marker::Star, best)]) {
        if sea.size().contains(cell) {
            marker.put(&mut canvas, look, frame.cell.max(em * 3 / 2), centre(cell));
            let (x, y) = (legend.right() - em * 7, legend.y + em * 3 / 4 + line * em * 8 / 5);
            marker.put(&mut canvas, look, em + line * em / 3, (x, y));
            lettering.write(&mut canvas, &cell.to_string(), (x + em * 5 / 4, y));
            let chance = format!("{}%", figure(percent(cell)));
            lettering.write(&mut canvas, &chance, (legend.right() - lettering.width(&chance), y));
        }
    }
    canvas.png()
}

/// Rounding never makes a chance look impossible or certain.
fn figure(percent: f64) -> String {
    match percent.round() as u8 {
        0 if percent > 1e-9 => "<1".to_owned(),
        100 if percent < 100.0 - 1e-9 => "99".to_owned(),
        whole => whole.to_string(),
    }
}

fn colour_bar(canvas: &mut Canvas, legend: Area, scale: Scale, lettering: Lettering) {
    let (em, swatches) = (lettering.size, i32::from(STEPS) + 1);
    let swatch = (legend.width - em * 19 / 2) / swatches;
    let bar = Area { y: legend.y + em / 4, width: swatch * swatches, height: em, ..legend };
    canvas.fill(bar.grown(2), lettering.look.theme().label);
    for step in 0..=STEPS {
        let x = bar.x + i32::from(step) * swatch;
        canvas.fill(Area { x, width: swatch, ..bar }, scale.tint(step));
    }
    for halves in 0..=2 {
        let text = format!("{}%", i32::from(scale.top) * halves / 2);
        let x = bar.x + (bar.width - lettering.width(&text)) * halves / 2;
        lettering.write(canvas, &text, (x, bar.bottom() + em * 11 / 10));
    }
}
