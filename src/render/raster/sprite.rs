//! A finished drawing, in the form that is quickest to copy.

use std::collections::HashMap;

use tiny_skia::Pixmap;

use super::Palette;
use super::palette::{OPACITIES, Translucent};

/// Opaque pixels are stored as runs of palette indices. Translucent ones are stored singly, and
/// blended with the canvas.
#[derive(Default)]
pub struct Sprite {
    runs: Vec<Run>,
    indices: Vec<u8>,
    /// Each after its x and y.
    pub(super) translucent: Vec<(i16, i16, Translucent)>,
}

struct Run {
    x: i16,
    y: i16,
    start: u32,
    end: u32,
}

impl Sprite {
    /// The sprite's origin is `margin` pixels in from the pixmap's top and left.
    pub(super) fn new(pixmap: &Pixmap, margin: i16, palette: &Palette) -> Self {
        let mut sprite = Self::default();
        let mut known = HashMap::new();
        for (row, y) in pixmap.pixels().chunks(pixmap.width() as usize).zip(-margin..) {
            for (pixel, x) in row.iter().zip(-margin..) {
                let opacity = ((u16::from(pixel.alpha()) * u16::from(OPACITIES) + 127) / 255) as u8;
                if opacity == 0 {
                    continue;
                }
                let pixel = pixel.demultiply();
                let rgb = [pixel.red(), pixel.green(), pixel.blue()];
                let index = *known.entry(rgb).or_insert_with(|| palette.nearest(rgb));
                if opacity == OPACITIES {
                    sprite.push(x, y, index);
                } else {
                    sprite.translucent.push((x, y, Translucent { index, opacity }));
                }
            }
        }
        sprite.runs.shrink_to_fit();
        sprite.indices.shrink_to_fit();
        sprite.translucent.shrink_to_fit();
        sprite
    }

    fn push(&mut self, x: i16, y: i16, index: u8) {
        let start = self.indices.len() as u32;
        self.indices.push(index);
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + (run.end - run.start) as i16 == x => run.end += 1,
            _ => self.runs.push(Run { x, y, start, end: start + 1 }),
        }
    }

    pub(super) fn solid(&self) -> impl Iterator<Item = (i32, i32, &[u8])> {
        self.runs.iter().map(|run| {
            (run.x.into(), run.y.into(), &self.indices[run.start as usize..run.end as usize])
        })
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.runs) + self.indices.len() + size_of_val(&*self.translucent);
        size_of::<Self>() + lists
    }
}
