//! The empty board: a square pencilled on a page of an exercise book.

use std::f32::consts::PI;

use super::pencil::noise;
use super::{BLUE, GRAPHITE, PAPER, RED, RULING, THEME};
use crate::game::Heading;
use crate::render::element::Element;
use crate::render::panel_layout::{PanelLayout, Share};
use crate::render::raster::{Area, Canvas, Pen, Shape};
use crate::render::sprite_set::SpriteSet;

pub fn board(canvas: &mut Canvas, layout: &PanelLayout, under_fire: bool) {
    let (page, board) = (layout.panel, layout.board);
    match layout.share {
        // The page around it is the large panel's.
        Share::Small => canvas.fill(board, PAPER),
        _ => draw_grid(canvas, layout, page, 1.0 / 3.0),
    }
    draw_grid(canvas, layout, board, 1.0);
    layout.guides().for_each(|guide| canvas.fill(guide, PAPER.toward(BLUE, 0.67)));

    let sprites = SpriteSet { theme: &THEME, unit: layout.cell };
    for index in 0..layout.size.get() {
        let border = Element::Border { alert: under_fire, variant: index % 3 };
        let offset = i32::from(index) * layout.cell;
        for edge in [0, board.width] {
            sprites.draw(canvas, border, (board.x + offset, board.y + edge));
            sprites.draw_along(canvas, border, Heading::Down, (board.x + edge, board.y + offset));
        }
    }
}

/// Draws the paper's grid over an area, aligned with the board's cells.
fn draw_grid(canvas: &mut Canvas, layout: &PanelLayout, area: Area, strength: f32) {
    let colour = PAPER.toward(RULING, strength);
    let width = if layout.share == Share::Small { 1 } else { 2 };
    let lines = |from: i32, to, through: i32| {
        (from + (through - from).rem_euclid(layout.cell)..to).step_by(layout.cell as usize)
    };
    for x in lines(area.x, area.right(), layout.board.x) {
        canvas.fill(Area { x: x - 1, width, ..area }, colour);
    }
    for y in lines(area.y, area.bottom(), layout.board.y) {
        canvas.fill(Area { y: y - 1, height: width, ..area }, colour);
    }
}

/// One cell's length of border. Both its ends are on the grid line, so that any two join up.
pub fn border(pen: &mut Pen, alert: bool, variant: u8) {
    let (pixels, colour) = if alert { (4.5, RED) } else { (2.8, GRAPHITE) };
    let bow = 0.6 * pen.pixel() * noise(variant, 1);
    let line = Shape::curve(|t| (t - 0.5, bow * (PI * t).sin() - 0.5));
    pen.stroke(&line, pixels * pen.pixel(), colour);
}
