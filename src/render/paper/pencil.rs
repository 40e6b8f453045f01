//! Deterministic wobble that makes lines look drawn by hand.

use crate::render::raster::{Colour, Pen, Shape};

/// A pseudo-random number from -1 to 1, fixed by its arguments.
pub fn noise(variant: u8, which: u8) -> f32 {
    (f32::from(variant) * 12.99 + f32::from(which) * 78.23 + 1.7).powi(2).sin()
}

/// The shape with a slight wobble.
pub fn wobbled(shape: &Shape, variant: u8) -> Shape {
    let phase = 3.0 * noise(variant, 0);
    let shake = |along: f32, across: f32| 0.014 * (4.3 * along + 2.9 * across + phase).sin();
    shape.divided(0.1).map(|(x, y)| (x + shake(y, x), y + shake(x, -y)))
}

/// Goes over a line twice, the second time more lightly and not quite in the same place.
pub fn sketch(pen: &mut Pen, shape: &Shape, width: f32, colour: Colour, variant: u8) {
    pen.stroke(&wobbled(shape, variant + 1).moved(0.025, -0.02), width * 0.6, colour.faded(0.4));
    pen.stroke(&wobbled(shape, variant), width, colour);
}
