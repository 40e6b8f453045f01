//! The empty board: a sea that darkens toward the bottom, in a rim.

use std::f32::consts::TAU;

use super::{AMBER, CASE, FOAM, RIM, THEME};
use crate::render::art::Stamps;
use crate::render::frame::Frame;
use crate::render::piece::{self, Piece};
use crate::render::raster::{Area, Canvas, Colour, Pen, Shape};

pub const DEPTHS: u8 = 4;

pub fn colour(depth: u8) -> Colour {
    Colour::hex(0x1b86c9).toward(Colour::hex(0x115aa6), f32::from(depth) / f32::from(DEPTHS - 1))
}

pub fn board(canvas: &mut Canvas, frame: &Frame, under_fire: bool) {
    let board = frame.board;
    let (rim, width) = if under_fire { (AMBER, 5) } else { (RIM, 4) };
    canvas.fill(board.grown(width - i32::from(frame.paired)), rim);
    canvas.fill(board.grown(1), CASE);
    let stamps = Stamps { theme: &THEME, unit: frame.cell };
    for cell in frame.size.cells() {
        let depth = cell.row() * DEPTHS / frame.size.get();
        stamps.put(
            canvas,
            Piece::Water { depth, take: piece::take(cell, 5).min(2) },
            frame.corner(cell),
        );
    }
    let line = colour(DEPTHS / 2).toward(FOAM, 0.6);
    for offset in frame.guides() {
        canvas.fill(Area { x: board.x + offset - 1, width: 2, ..board }, line);
        canvas.fill(Area { y: board.y + offset - 1, height: 2, ..board }, line);
    }
}

pub fn cell(pen: &mut Pen, depth: u8, take: u8) {
    let sea = colour(depth);
    let (light, inside) = (sea.toward(FOAM, 0.2), 0.5 - pen.pixel());
    pen.fill(&Shape::rectangle((-0.5, -0.5), (0.5, 0.5)), light);
    pen.fill(&Shape::rectangle((-inside, -inside), (inside, inside)), sea);

    let ripple = Shape::curve(|t| (0.54 * t, 0.06 * (TAU * (t - 0.25)).sin().abs()));
    if let Some(&(x, y)) = [(-0.38, -0.32), (-0.16, 0.24)].get(usize::from(take)) {
        pen.stroke(&ripple.moved(x, y), 0.055, light);
    }
    pen.fill(&Shape::circle((0.0, 0.0), 0.085), sea.toward(CASE, 0.33));
}
