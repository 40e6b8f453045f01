//! What no shot changes: the empty boards, their labels and their titles.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::art::Stamps;
use super::frame::Frame;
use super::lettering::Lettering;
use super::piece::Piece;
use super::raster::Canvas;
use super::{Look, Panel};
use crate::game::{Cell, Size};

/// How many blank panels are kept, at about 120 kB each. One size takes two in each look.
const KEPT: usize = 6;

pub fn draw(panels: &[Panel], frames: &[Frame], look: Look) -> Canvas {
    let width = frames.iter().map(|frame| frame.panel.right()).max().unwrap_or(0);
    let height = frames.iter().map(|frame| frame.panel.bottom()).max().unwrap_or(0);
    let theme = look.theme();
    let mut canvas = Canvas::new(width, height, &theme.palette, theme.background);
    for (panel, frame) in panels.iter().zip(frames) {
        let blank = Blank { look, size: frame.size, under_fire: panel.under_fire };
        // The other panels are rarer, and up to six times as large.
        if frame.paired {
            canvas.paste(&blank.paired(), frame.panel.x, frame.panel.y);
        } else {
            blank.draw(&mut canvas, frame);
        }
        title(&mut canvas, panel, frame, look);
    }
    canvas
}

/// A panel with nothing on it that belongs to one game.
#[derive(Clone, Copy, PartialEq)]
struct Blank {
    look: Look,
    size: Size,
    under_fire: bool,
}

impl Blank {
    fn paired(self) -> Arc<Canvas> {
        static RECENT: Mutex<VecDeque<(Blank, Arc<Canvas>)>> = Mutex::new(VecDeque::new());
        if let Some((_, canvas)) = RECENT.lock().iter().find(|(blank, _)| *blank == self) {
            return Arc::clone(canvas);
        }
        let (frame, theme) = (Frame::new(self.size, true, (0, 0)), self.look.theme());
        let mut canvas =
            Canvas::new(frame.panel.width, frame.panel.height, &theme.palette, theme.background);
        self.draw(&mut canvas, &frame);

        let (canvas, mut recent) = (Arc::new(canvas), RECENT.lock());
        recent.push_front((self, Arc::clone(&canvas)));
        recent.truncate(KEPT);
        canvas
    }

    fn draw(self, canvas: &mut Canvas, frame: &Frame) {
        (self.look.theme().board)(canvas, frame, self.under_fire);
        labels(canvas, frame, self.look);
    }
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
        Stamps { theme, unit }.put(canvas, Piece::Sight, corner);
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
