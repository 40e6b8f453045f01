//! The parts of a picture that shots do not change: the empty boards, their labels and titles.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::element::Element;
use super::panel_layout::{PanelLayout, Share};
use super::raster::Canvas;
use super::sprite_set::SpriteSet;
use super::text_style::TextStyle;
use super::{Look, Panel};
use crate::game::{Cell, Size};

/// How many blank panels are cached, at up to 210 kB each. One board size takes two in each look.
const CACHED_PANELS: usize = 4;

pub fn draw(panels: &[Panel], layouts: &[PanelLayout], look: Look) -> Canvas {
    let blank = |panel: &Panel, &PanelLayout { size, share, .. }| BlankPanel {
        look,
        size,
        share,
        under_fire: panel.under_fire,
    };
    let mut canvas = match (panels, layouts) {
        ([panel, ..], [layout, ..]) if layout.share == Share::Large => {
            Canvas::clone(&blank(panel, layout).cached())
        }
        _ => {
            let width = layouts.iter().map(|layout| layout.panel.right()).max().unwrap_or(0);
            let height = layouts.iter().map(|layout| layout.panel.bottom()).max().unwrap_or(0);
            Canvas::new(width, height, &look.theme().palette, look.theme().background)
        }
    };
    for (panel, layout) in panels.iter().zip(layouts) {
        let blank = blank(panel, layout);
        match layout.share {
            Share::Half => canvas.paste(&blank.cached(), layout.panel.x, layout.panel.y),
            // The large panel's blank is the whole picture.
            Share::Large | Share::Small => {}
            // These are rarer, and up to three times as large.
            Share::Whole => blank.draw(&mut canvas, layout),
        }
        title(&mut canvas, panel, layout, look);
    }
    canvas
}

/// A panel's board and labels, which are the same in every game.
#[derive(Clone, Copy, PartialEq)]
struct BlankPanel {
    look: Look,
    size: Size,
    share: Share,
    under_fire: bool,
}

impl BlankPanel {
    fn cached(self) -> Arc<Canvas> {
        static RECENT: Mutex<VecDeque<(BlankPanel, Arc<Canvas>)>> = Mutex::new(VecDeque::new());
        if let Some((_, canvas)) = RECENT.lock().iter().find(|(blank, _)| *blank == self) {
            return Arc::clone(canvas);
        }
        let (layout, theme) = (PanelLayout::new(self.size, self.share, (0, 0)), self.look.theme());
        let mut canvas =
            Canvas::new(layout.panel.width, layout.panel.height, &theme.palette, theme.background);
        self.draw(&mut canvas, &layout);

        let (canvas, mut recent) = (Arc::new(canvas), RECENT.lock());
        recent.push_front((self, Arc::clone(&canvas)));
        recent.truncate(CACHED_PANELS);
        canvas
    }

    fn draw(self, canvas: &mut Canvas, layout: &PanelLayout) {
        let board = self.look.theme().board;
        board(canvas, layout, self.under_fire);
        labels(canvas, layout, self.look);
        if self.share == Share::Large {
            board(canvas, &PanelLayout::new(self.size, Share::Small, (0, 0)), false);
        }
    }
}

fn title(canvas: &mut Canvas, panel: &Panel, layout: &PanelLayout, look: Look) {
    let (area, theme) = (layout.title, look.theme());
    let colour = if panel.under_fire { theme.alert } else { theme.title };
    let text_style = TextStyle { look, size: area.height * 4 / 5, colour };
    let (text_style, text) = text_style.shrink_to_fit(&panel.title, area.width);
    text_style.write(canvas, &text, (area.x, area.y + area.height / 2));
    if panel.under_fire {
        let unit = layout.letters.width * 7 / 6;
        let corner = (area.x - unit * 8 / 7, area.y + (area.height - unit) / 2);
        SpriteSet { theme, unit }.draw(canvas, Element::UnderFire, corner);
    }
}

fn labels(canvas: &mut Canvas, layout: &PanelLayout, look: Look) {
    let size = layout.label_size;
    let text_style = TextStyle { look, size, colour: look.theme().label };
    let staggered = layout.numbers.height > size;
    for cell in (0..layout.size.get()).filter_map(|index| Cell::new(index, index)) {
        let (x, y) = layout.centre(cell);
        let raised = if staggered && cell.number() % 2 == 0 { size } else { 0 };
        let above = (x, layout.numbers.bottom() - size / 2 - raised);
        text_style.centre(canvas, &cell.number().to_string(), above);
        let beside = (layout.letters.x + layout.letters.width / 2, y);
        text_style.centre(canvas, &cell.letter().to_string(), beside);
    }
}
