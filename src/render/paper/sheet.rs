//! The empty board: a square pencilled on a page of an exercise book.

use std::f32::consts::PI;

use super::pencil::whim;
use super::{BLUE, GRAPHITE, PAPER, RED, RULING, THEME};
use crate::game::Heading;
use crate::render::art::Stamps;
use crate::render::frame::Frame;
use crate::render::piece::Piece;
use crate::render::raster::{Area, Canvas, Pen, Shape};

pub fn board(canvas: &mut Canvas, frame: &Frame, under_fire: bool) {
    let (page, board) = (frame.panel, frame.board);
    rule(canvas, frame, page, 1.0 / 3.0);
    rule(canvas, frame, board, 1.0);
    let guide = PAPER.toward(BLUE, 0.67);
    for offset in frame.guides() {
        canvas.fill(Area { x: board.x + offset - 1, width: 2, ..board }, guide);
        canvas.fill(Area { y: board.y + offset - 1, height: 2, ..board }, guide);
    }

    let stamps = Stamps { theme: &THEME, unit: frame.cell };
    for index in 0..frame.size.get() {
        let piece = Piece::Border { alert: under_fire, take: index % 3 };
        let offset = i32::from(index) * frame.cell;
        for edge in [0, board.width] {
            stamps.lay(canvas, piece, Heading::Across, (board.x + offset, board.y + edge));
            stamps.lay(canvas, piece, Heading::Down, (board.x + edge, board.y + offset));
        }
    }
}

/// Prints the squares over an area, in step with the board's cells.
fn rule(canvas: &mut Canvas, frame: &Frame, area: Area, strength: f32) {
    let colour = PAPER.toward(RULING, strength);
    let lines = |from: i32, to, through: i32| {
        (from + (through - from).rem_euclid(frame.cell)..to).step_by(frame.cell as usize)
    };
    for x in lines(area.x, area.right(), frame.board.x) {
        canvas.fill(Area { x: x - 1, width: 2, ..area }, colour);
    }
    for y in lines(area.y, area.bottom(), frame.board.y) {
        canvas.fill(Area { y: y - 1, height: 2, ..area }, colour);
    }
}

/// Each length ends on the ruled line, so that any two join up.
pub fn border(pen: &mut Pen, alert: bool, take: u8) {
    let (pixels, colour) = if alert { (4.5, RED) } else { (2.8, GRAPHITE) };
    let bow = 0.6 * pen.pixel() * whim(take, 1);
    let line = Shape::curve(|t| (t - 0.5, bow * (PI * t).sin() - 0.5));
    pen.stroke(&line, pixels * pen.pixel(), colour);
}
