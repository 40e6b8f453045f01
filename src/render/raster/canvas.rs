//! An image of one byte a pixel, and its encoding.

use std::ops::Range;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{Colour, Palette, Sprite};

const INFALLIBLE: &str = "a canvas is never empty, and writing to memory cannot fail";

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn grown(self, by: i32) -> Self {
        let (width, height) = (self.width + 2 * by, self.height + 2 * by);
        Self { x: self.x - by, y: self.y - by, width, height }
    }
}

/// Drawing is clipped to its edges.
#[derive(Clone)]
pub struct Canvas {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) palette: &'static Palette,
    pub(super) pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, palette: &'static Palette, background: Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let pixels = vec![palette.nearest(background.rgb); (width * height) as usize];
        Self { width, height, palette, pixels }
    }

    pub fn area(&self) -> Area {
        Area { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The same picture with more colours to draw in. The palette must extend the present one.
    pub fn with_palette(self, palette: &'static Palette) -> Self {
        debug_assert!(palette.colours().starts_with(self.palette.colours()));
        Self { palette, ..self }
    }

    /// Copies an area from a canvas of the same size and palette.
    pub fn copy(&mut self, other: &Self, area: Area) {
        for y in area.y..area.bottom() {
            let span = self.span(area.x, y, area.width);
            self.pixels[span.clone()].copy_from_slice(&other.pixels[span]);
        }
    }

    /// Lays the whole of a canvas of the same palette over this one, in which it must fit.
    pub fn paste(&mut self, other: &Self, x: i32, y: i32) {
        for (row, y) in other.pixels.chunks(other.width as usize).zip(y..) {
            self.run(x, y, other.width).copy_from_slice(row);
        }
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        let index = self.palette.nearest(colour.rgb);
        for y in area.y..area.bottom() {
            self.run(area.x, y, area.width).fill(index);
        }
    }

    /// The sprite must have been made for this canvas's palette, or for one that it extends.
    pub fn stamp(&mut self, sprite: &Sprite, (x, y): (i32, i32)) {
        for (right, down, indices) in sprite.solid() {
            let cut = (-(x + right)).max(0) as usize;
            let run = self.run(x + right, y + down, indices.len() as i32);
            if !run.is_empty() {
                run.copy_from_slice(&indices[cut..cut + run.len()]);
            }
        }
        for &(right, down, translucent) in &sprite.translucent {
            let (x, y) = (x + i32::from(right), y + i32::from(down));
            if x >= 0 && x < self.width && y >= 0 && y < self.height {
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = self.palette.blend(translucent, *pixel);
            }
        }
    }

    fn run(&mut self, x: i32, y: i32, length: i32) -> &mut [u8] {
        let span = self.span(x, y, length);
        &mut self.pixels[span]
    }

    pub(super) fn span(&self, x: i32, y: i32, length: i32) -> Range<usize> {
        let (start, end) = (x.max(0), (x + length).min(self.width));
        if start >= end || y < 0 || y >= self.height {
            return 0..0;
        }
        (y * self.width + start) as usize..(y * self.width + end) as usize
    }

    /// Uses the quickest level that keeps a shot's three pictures and their text under 60 kB.
    pub fn png(&self) -> Vec<u8> {
        self.encode(2, Filter::Up).expect(INFALLIBLE)
    }

    /// Several times as slow, and much smaller where a picture is mostly text.
    pub fn small_png(&self) -> Vec<u8> {
        self.encode(7, Filter::NoFilter).expect(INFALLIBLE)
    }

    fn encode(&self, level: u8, filter: Filter) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.colours().as_flattened());
        encoder.set_deflate_compression(DeflateCompression::Level(level));
        encoder.set_filter(filter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
