//! Puts panels together, layer on layer, in any look.

use super::art::{self, Piece, Stamps};
use super::frame::Frame;
use super::lettering::Lettering;
use super::raster::Canvas;
use super::{Look, Panel, SIDE_BY_SIDE, roster};
use crate::game::{Cell, Hull, Mark, Sea};

pub fn draw(panels: &[Panel], look: Look) -> Canvas {
    let frames = arrange(panels);
    let mut canvas = backdrop(panels, &frames, look);
    for (panel, frame) in panels.iter().zip(&frames) {
        foreground(&mut canvas, panel, frame, look);
    }
    canvas
}

/// What no shot changes.
pub fn backdrop(panels: &[Panel], frames: &[Frame], look: Look) -> Canvas {
    let width = frames.iter().map(|frame| frame.panel.right()).max().unwrap_or(0);
    let height = frames.iter().map(|frame| frame.panel.bottom()).max().unwrap_or(0);
    let theme = look.theme();
    let mut canvas = Canvas::new(width, height, &theme.palette, theme.background);
    for (panel, frame) in panels.iter().zip(frames) {
        (theme.board)(&mut canvas, frame, panel.under_fire);
        title(&mut canvas, panel, frame, look);
        labels(&mut canvas, frame, look);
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

fn title(canvas: &mut Canvas, panel: &Panel, frame: &Frame, look: Look) {
    let (area, theme) = (frame.title, look.theme());
    let colour = if panel.under_fire { theme.alert } else { theme.title };
    let lettering = Lettering { look, size: area.height * 4 / 5, colour };
    let text = lettering.fit(&panel.title, area.width);
    lettering.write(canvas, &text, (area.x, area.y + area.height / 2));
    if panel.under_fire {
        let unit = frame.letters.width * 7 / 6;
        let corner = (area.x - unit * 8 / 7, area.y + (area.height - unit) / 2);
        Stamps { look, unit }.put(canvas, Piece::Sight, corner);
    }
}

fn labels(canvas: &mut Canvas, frame: &Frame, look: Look) {
    let size = frame.label_size;
    let lettering = Lettering { look, size, colour: look.theme().label };
    let staggered = frame.numbers.height > size;
    for cell in (0..frame.size.get()).filter_map(|index| Cell::new(index, index)) {
        let (x, y) = frame.corner(cell);
        let raised = if staggered && cell.number() % 2 == 0 { size } else { 0 };
        let above = (x + frame.cell / 2, frame.numbers.bottom() - size / 2 - raised);
        lettering.centre(canvas, &cell.number().to_string(), above);
        let beside = (frame.letters.x + frame.letters.width / 2, y + frame.cell / 2);
        lettering.centre(canvas, &cell.letter().to_string(), beside);
    }
}

/// Ships, shots and the roster.
pub fn foreground(canvas: &mut Canvas, panel: &Panel, frame: &Frame, look: Look) {
    let (sea, stamps) = (panel.sea, Stamps { look, unit: frame.cell });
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
    let stamps = Stamps { look, unit: frame.cell };
    let put = |canvas: &mut Canvas, piece, cell| stamps.put(canvas, piece, frame.corner(cell));
    let in_hull = |cell| sea.hulls().iter().any(|hull| hull.berth.contains(cell));

    for &Hull { ship, berth, sunk } in sea.hulls() {
        let piece = Piece::Ship { class: ship.class, sunk };
        stamps.lay(canvas, piece, berth.heading(), frame.corner(berth.first()));
    }
    for cell in frame.size.cells() {
        let take = art::take(cell, look.theme().takes);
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
