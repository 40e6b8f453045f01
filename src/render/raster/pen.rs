//! Draws one sprite, in full colour and with smooth edges.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, Path, Pixmap, Stroke, Transform};

use super::{Canvas, Colour, Palette, Shape, Sprite};

/// Works on a row of squares, one unit to a square, with the origin in the middle of the first.
/// It may stray half a square outside them.
pub struct Pen {
    pixmap: Pixmap,
    transform: Transform,
    clip: Option<Mask>,
    unit: u16,
}

impl Pen {
    /// A pen for `squares` squares of `unit` pixels each. `down` swaps x and y, which turns the row
    /// into a column and keeps the light coming from the top left.
    pub fn new(unit: u16, squares: u8, down: bool) -> Self {
        let (long, short) = (u32::from(unit) * (u32::from(squares) + 1), u32::from(unit) * 2);
        let (scale, origin) = (f32::from(unit), f32::from(unit / 2) + f32::from(unit) / 2.0);
        let (width, height, transform) = if down {
            (short, long, Transform::from_row(0.0, scale, scale, 0.0, origin, origin))
        } else {
            (long, short, Transform::from_row(scale, 0.0, 0.0, scale, origin, origin))
        };
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero");
        Self { pixmap, transform, clip: None, unit }
    }

    /// For a drawing that is used once, with a pixel to a unit and the origin at the top left.
    pub fn over(canvas: &Canvas) -> Self {
        let pixmap = Pixmap::new(canvas.width as u32, canvas.height as u32)
            .expect("a canvas is never empty");
        Self { pixmap, transform: Transform::identity(), clip: None, unit: 1 }
    }

    /// The width of one pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / f32::from(self.unit)
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        if let Some(path) = shape.path() {
            self.fill_path(&path, colour);
        }
    }

    pub fn fill_path(&mut self, path: &Path, colour: Colour) {
        let clip = self.clip.as_ref();
        self.pixmap.fill_path(path, &paint(colour), FillRule::Winding, self.transform, clip);
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Colour) {
        let Some(path) = shape.path() else { return };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, self.clip.as_ref());
    }

    /// Clips what `draw` does to a shape.
    pub fn within(&mut self, shape: &Shape, draw: impl FnOnce(&mut Self)) {
        let mask = Mask::new(self.pixmap.width(), self.pixmap.height());
        let Some((mut mask, path)) = mask.zip(shape.path()) else { return };
        mask.fill_path(&path, FillRule::Winding, true, self.transform);
        let outer = self.clip.replace(mask);
        draw(self);
        self.clip = outer;
    }

    /// The sprite's origin is the top left corner of the first square.
    pub fn finish(self, palette: &Palette) -> Sprite {
        Sprite::new(&self.pixmap, (self.unit / 2) as i16, palette)
    }
}

fn paint(Colour { rgb: [red, green, blue], alpha }: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
