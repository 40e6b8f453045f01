//! Noughts, crosses, and the other things that are pencilled on a single cell.

use std::f32::consts::TAU;

use super::pencil::{sketch, traced, whim};
use super::{BLUE, GRAPHITE, GREEN, HIGHLIGHTER, PAPER, RED};
use crate::render::raster::{Colour, Pen, Shape};

pub fn clear(pen: &mut Pen) {
    pen.fill(&Shape::circle((0.0, 0.0), 0.06), GRAPHITE.faded(0.67));
}

/// A loop that overshoots where it began.
pub fn miss(pen: &mut Pen, take: u8) {
    let (start, squash) = (0.7 + 0.15 * whim(take, 1), 0.02 * whim(take, 2));
    let nought = Shape::curve(|t| {
        let (sine, cosine) = (TAU * (start - 1.12 * t)).sin_cos();
        let radius = 0.2 + 0.06 * t;
        ((radius - squash - 0.01) * cosine - 0.025 * sine, (radius + squash) * sine)
    });
    pen.stroke(&nought, 0.065, BLUE);
}

pub fn hit(pen: &mut Pen, take: u8) {
    for bar in cross(take) {
        sketch(pen, &bar, (4.0 * pen.pixel()).max(0.09), RED, take);
    }
}

/// A cross with a rim of bare paper, to show against the hatching.
pub fn sunk(pen: &mut Pen, take: u8) {
    for bar in cross(take) {
        pen.stroke(&traced(&bar, take), 0.19, PAPER);
    }
    hit(pen, take);
}

fn cross(take: u8) -> [Shape; 2] {
    [(1.0, 1u8), (-1.0, 5)].map(|(lean, which)| {
        let reach = |end: u8| 0.25 + 0.045 * whim(take, which + end);
        Shape::line([(-lean * reach(0), -reach(1)), (lean * reach(2), reach(3))])
    })
}

/// Wider than its cell, to show on both sides of a ship.
pub fn highlight(pen: &mut Pen) {
    pen.fill(&traced(&Shape::rounded((-0.62, -0.62), (0.62, 0.62), 0.14), 0), HIGHLIGHTER);
}

pub fn latest(pen: &mut Pen) {
    pen.stroke(&traced(&Shape::rounded((-0.49, -0.49), (0.49, 0.49), 0.08), 0), 0.06, GRAPHITE);
}

pub fn aim(pen: &mut Pen) {
    pen.fill(&traced(&Shape::circle((0.0, 0.0), 0.52), 0), GREEN);
    crosshair(pen, GRAPHITE);
}

pub fn crosshair(pen: &mut Pen, colour: Colour) {
    pen.stroke(&traced(&Shape::circle((0.0, 0.0), 0.28), 1), 0.07, colour);
    for (x, y) in [(0.44, 0.0), (0.0, 0.44)] {
        pen.stroke(&traced(&Shape::line([(-x, -y), (x, y)]), 2), 0.07, colour);
    }
}
