//! The empty board: a sea that darkens toward the bottom, in a rim.

use std::f32::consts::TAU;

use super::{AMBER, NAVY, PALE_BLUE, RIM, THEME};
use crate::render::element::{self, Element};
use crate::render::panel_layout::{PanelLayout, Share};
use crate::render::raster::{Canvas, Colour, Pen, Shape};
use crate::render::sprite_set::SpriteSet;

pub const DEPTHS: u8 = 4;
/// The variant of a cell that has no ripple.
const CALM: u8 = 2;

pub fn colour(depth: u8) -> Colour {
    Colour::hex(0x1b86c9).toward(Colour::hex(0x115aa6), f32::from(depth) / f32::from(DEPTHS - 1))
}

pub fn board(canvas: &mut Canvas, layout: &PanelLayout, under_fire: bool) {
    let board = layout.board;
    let (rim, width) = if under_fire { (AMBER, 5) } else { (RIM, 4) };
    canvas.fill(board.grown(width - i32::from(layout.share != Share::Whole)), rim);
    canvas.fill(board.grown(1), NAVY);
    let sprites = SpriteSet { theme: &THEME, unit: layout.cell };
    for cell in layout.size.cells() {
        let depth = cell.row() * DEPTHS / layout.size.get();
        // Ripples would only blur a small sea.
        let variant = if layout.share == Share::Small { CALM } else { element::variant(cell, 5) };
        let water = Element::Water { depth, variant: variant.min(CALM) };
        sprites.draw(canvas, water, layout.corner(cell));
    }
    layout.guides().for_each(|guide| canvas.fill(guide, colour(DEPTHS / 2).toward(PALE_BLUE, 0.6)));
}

pub fn cell(pen: &mut Pen, depth: u8, variant: u8) {
    let sea = colour(depth);
    let (light, inside) = (sea.toward(PALE_BLUE, 0.2), 0.5 - pen.pixel());
    pen.fill(&Shape::rectangle((-0.5, -0.5), (0.5, 0.5)), light);
    pen.fill(&Shape::rectangle((-inside, -inside), (inside, inside)), sea);

    let ripple = Shape::curve(|t| (0.54 * t, 0.06 * (TAU * (t - 0.25)).sin().abs()));
    if let Some(&(x, y)) = [(-0.38, -0.32), (-0.16, 0.24)].get(usize::from(variant)) {
        pen.stroke(&ripple.moved(x, y), 0.055, light);
    }
    pen.fill(&Shape::circle((0.0, 0.0), 0.085), sea.toward(NAVY, 0.33));
}
