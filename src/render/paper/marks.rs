//! Noughts, crosses, and the other things that are pencilled on a single cell.

use std::f32::consts::TAU;

use super::pencil::{noise, sketch, wobbled};
use super::{BLUE, GRAPHITE, GREEN, HIGHLIGHTER, PAPER, RED};
use crate::render::raster::{Colour, Pen, Shape};

pub fn clear(pen: &mut Pen) {
    pen.fill(&Shape::circle((0.0, 0.0), 0.06), GRAPHITE.faded(0.67));
}

pub fn shade(pen: &mut Pen) {
    for (offset, reach) in [(-0.2, 0.2), (0.0, 0.38), (0.2, 0.2)] {
        let ends = [(offset - reach, offset + reach), (offset + reach, offset - reach)];
        pen.stroke(&Shape::line(ends), 0.03, GRAPHITE.faded(0.33));
    }
}

/// A loop that overshoots where it began.
pub fn miss(pen: &mut Pen, variant: u8) {
    let (start, squash) = (0.7 + 0.15 * noise(variant, 1), 0.02 * noise(variant, 2));
    let nought = Shape::curve(|t| {
        let (sine, cosine) = (TAU * (start - 1.12 * t)).sin_cos();
        let radius = 0.2 + 0.06 * t;
        ((radius - squash - 0.01) * cosine - 0.025 * sine, (radius + squash) * sine)
    });
    pen.stroke(&nought, 0.065, BLUE);
}

pub fn hit(pen: &mut Pen, variant: u8) {
    for bar in cross(variant) {
        sketch(pen, &bar, (4.0 * pen.pixel()).max(0.09), RED, variant);
    }
}

/// A blot with the ends of the cross showing around it.
pub fn named_hit(pen: &mut Pen, variant: u8) {
    for bar in cross(variant) {
        sketch(pen, &bar.map(|(x, y)| (1.55 * x, 1.55 * y)), 0.1, RED, variant);
    }
    pen.fill(&wobbled(&Shape::circle((0.0, 0.0), 0.38), variant), RED);
}

/// A cross with a rim of bare paper, to show against the hatching.
pub fn sunk(pen: &mut Pen, variant: u8) {
    for bar in cross(variant) {
        pen.stroke(&wobbled(&bar, variant), 0.19, PAPER);
    }
    hit(pen, variant);
}

fn cross(variant: u8) -> [Shape; 2] {
    [(1.0, 1u8), (-1.0, 5)].map(|(lean, which)| {
        let reach = |end: u8| 0.25 + 0.045 * noise(variant, which + end);
        Shape::line([(-lean * reach(0), -reach(1)), (lean * reach(2), reach(3))])
    })
}

/// Wider than its cell, to show on both sides of a ship.
pub fn highlight(pen: &mut Pen) {
    pen.fill(&wobbled(&Shape::rounded((-0.62, -0.62), (0.62, 0.62), 0.14), 0), HIGHLIGHTER);
}

pub fn latest(pen: &mut Pen) {
    pen.stroke(&wobbled(&Shape::rounded((-0.49, -0.49), (0.49, 0.49), 0.08), 0), 0.06, GRAPHITE);
}

pub fn aim(pen: &mut Pen) {
    pen.fill(&wobbled(&Shape::circle((0.0, 0.0), 0.52), 0), GREEN);
    crosshair(pen, GRAPHITE);
}

pub fn crosshair(pen: &mut Pen, colour: Colour) {
    pen.stroke(&wobbled(&Shape::circle((0.0, 0.0), 0.28), 1), 0.07, colour);
    for (x, y) in [(0.44, 0.0), (0.0, 0.44)] {
        pen.stroke(&wobbled(&Shape::line([(-x, -y), (x, y)]), 2), 0.07, colour);
    }
}
