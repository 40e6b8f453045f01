//! An image of one byte a pixel, and its encoding.

use std::ops::Range;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, Writer, chunk};

use super::{Colour, Palette, Sprite, deflate};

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

/// Whatever is drawn beyond its edges is cut off.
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
        // With room for the byte that a PNG puts before each row.
        let mut pixels = Vec::with_capacity(((width + 1) * height) as usize);
        pixels.resize((width * height) as usize, palette.nearest(background.rgb));
        Self { width, height, palette, pixels }
    }

    /// The same picture with more colours to draw in. The palette must extend the present one.
    pub fn with_palette(self, palette: &'static Palette) -> Self {
        debug_assert!(palette.colours().starts_with(self.palette.colours()));
        Self { palette, ..self }
    }

    /// Takes an area from a canvas of the same size and palette.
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
    pub fn stamp(&mut self, sprite: &Sprite, x: i32, y: i32) {
        for (right, down, indices) in sprite.solid() {
            let cut = (-(x + right)).max(0) as usize;
            let run = self.run(x + right, y + down, indices.len() as i32);
            if !run.is_empty() {
                run.copy_from_slice(&indices[cut..cut + run.len()]);
            }
        }
        for (right, down, glaze) in sprite.translucent() {
            let (x, y) = (x + right, y + down);
            if x >= 0 && x < self.width && y >= 0 && y < self.height {
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = self.palette.blend(glaze, *pixel);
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

    pub fn png(mut self) -> Vec<u8> {
        // Each row begins with its filter, 0 for none. The rows move apart in place, because with a
        // second buffer this large the allocator gives its pages back after every picture.
        let (width, height) = (self.width as usize, self.height as usize);
        let stride = width + 1;
        self.pixels.resize(stride * height, 0);
        for y in (0..height).rev() {
            self.pixels.copy_within(y * width..(y + 1) * width, y * stride + 1);
            self.pixels[y * stride] = 0;
        }
        let stream = deflate::compress(&self.pixels, stride);
        self.encode(|writer| writer.write_chunk(chunk::IDAT, &stream)).expect(INFALLIBLE)
    }

    /// Slower, and smaller where a picture is mostly text.
    pub fn small_png(&self) -> Vec<u8> {
        self.encode(|writer| writer.write_image_data(&self.pixels)).expect(INFALLIBLE)
    }

    fn encode(
        &self,
        write_pixels: impl FnOnce(&mut Writer<&mut Vec<u8>>) -> Result<(), EncodingError>,
    ) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.palette.colours().as_flattened());
        encoder.set_deflate_compression(DeflateCompression::Level(7));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        write_pixels(&mut writer)?;
        writer.finish()?;
        Ok(bytes)
    }
}
