//! Puts panels together, layer on layer, in any look.

use super::art::Stamps;
use super::frame::Frame;
use super::piece::{self, Piece};
use super::raster::Canvas;
use super::{Look, Panel, SIDE_BY_SIDE, backdrop, roster};
use crate::game::{Hull, Mark, Sea};

/// The panels side by side, or one above the other when they are wider than [`SIDE_BY_SIDE`].
pub fn png(panels: &[Panel], look: Look) -> Vec<u8> {
    draw(panels, look).png()
}

pub fn draw(panels: &[Panel], look: Look) -> Canvas {
    let frames = arrange(panels);
    let mut canvas = backdrop::draw(panels, &frames, look);
    for (panel, frame) in panels.iter().zip(&frames) {
        foreground(&mut canvas, panel, frame, look);
    }
    canvas
}

pub fn arrange(panels: &[Panel]) -> Vec<Frame> {
    let sizes = panels.iter().map(|panel| panel.sea.size());
    let paired = panels.len() > 1 && sizes.clone().all(|size| size.get() <= SIDE_BY_SIDE);
    let frames = sizes.scan((0, 0), |corner, size| {
        let frame = Frame::new(size, paired, *corner);
        *corner = if paired { (frame.panel.right(), 0) } else { (0, frame.panel.bottom()) };
        Some(frame)
    });
    frames.collect()
}

/// Ships, shots and the roster.
pub fn foreground(canvas: &mut Canvas, panel: &Panel, frame: &Frame, look: Look) {
    let (sea, stamps) = (panel.sea, Stamps { theme: look.theme(), unit: frame.cell });
    for &cell in sea.latest() {
        stamps.put(canvas, Piece::Glow, frame.corner(cell));
    }
    for hull in sea.hulls().iter().filter(|hull| panel.selected == Some(hull.ship.id)) {
        let corner = frame.corner(hull.berth.first());
        stamps.lay(canvas, Piece::Selection(hull.ship.class), hull.berth.heading(), corner);
    }
    waters(canvas, sea, frame, look);
    for &cell in sea.latest() {
        stamps.put(canvas, Piece::Latest, frame.corner(cell));
    }
    for &cell in panel.aim.iter().filter(|&&cell| frame.size.contains(cell)) {
        stamps.put(canvas, Piece::Aim, frame.corner(cell));
    }
    roster::draw(canvas, sea, frame.roster, look);
}

/// Ships and shots, with nothing pointed out.
pub fn waters(canvas: &mut Canvas, sea: &Sea, frame: &Frame, look: Look) {
    let stamps = Stamps { theme: look.theme(), unit: frame.cell };
    let put = |canvas: &mut Canvas, piece, cell| stamps.put(canvas, piece, frame.corner(cell));
    let in_hull = |cell| sea.hulls().iter().any(|hull| hull.berth.contains(cell));

    for &Hull { ship, berth, sunk } in sea.hulls() {
        let piece = Piece::Ship { class: ship.class, sunk };
        stamps.lay(canvas, piece, berth.heading(), frame.corner(berth.first()));
    }
    for cell in frame.size.cells() {
        let take = piece::take(cell, look.theme().takes);
        match sea.mark(cell) {
            Mark::Untried => {}
            Mark::Clear => put(canvas, Piece::Clear, cell),
            Mark::Miss => put(canvas, Piece::Miss { take }, cell),
            Mark::Hit => put(canvas, Piece::Hit { take }, cell),
            Mark::Sunk => {
                if !in_hull(cell) {
                    put(canvas, Piece::Wreckage, cell);
                }
                put(canvas, Piece::Sunk { take }, cell);
            }
        }
    }
}
