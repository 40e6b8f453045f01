//! Noughts, crosses, and the other things that are pencilled on a single cell.

use std::f32::consts::TAU;

use super::pencil::{sketch, traced, whim};
use super::{BLUE, GRAPHITE, HIGHLIGHTER, RED};
use crate::render::raster::{Pen, Shape};

pub fn clear(pen: &mut Pen) {
    pen.fill(&Shape::circle((0.0, 0.0), 0.06), GRAPHITE.faded(0.45));
}

/// A loop that overshoots where it began.
pub fn miss(pen: &mut Pen, take: u8) {
    let (start, squash) = (0.7 + 0.15 * whim(take, 1), 0.02 * whim(take, 2));
    let nought = Shape::curve(|t| {
        let (sine, cosine) = (TAU * (start - 1.12 * t)).sin_cos();
        let radius = 0.2 + 0.06 * t;
        ((radius - squash - 0.01) * cosine - 0.025 * sine, (radius + squash) * sine)
    });
    pen.stroke(&nought, 0.07, BLUE);
}

pub fn hit(pen: &mut Pen, take: u8) {
    for (lean, which) in [(1.0, 1u8), (-1.0, 5)] {
        let reach = |end: u8| 0.27 + 0.045 * whim(take, which + end);
        let bar = Shape::line([(-lean * reach(0), -reach(1)), (lean * reach(2), reach(3))]);
        sketch(pen, &bar, 0.11, RED, take);
    }
}

/// The strokes line up with those of the cells around.
pub fn hatching(pen: &mut Pen) {
    pen.within(&Shape::rectangle((-0.5, -0.5), (0.5, 0.5)), |pen| {
        for step in -4..=4i8 {
            let stroke = Shape::line([(-0.6, 0.6), (0.6, -0.6)]).moved(f32::from(step) / 4.0, 0.0);
            pen.stroke(&stroke, 0.045, GRAPHITE.faded(0.6));
        }
    });
}

pub fn highlight(pen: &mut Pen) {
    pen.fill(&traced(&Shape::rounded((-0.5, -0.48), (0.5, 0.48), 0.1), 0), HIGHLIGHTER);
}

pub fn latest(pen: &mut Pen) {
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let corner =
            Shape::line([(0.25 * x, 0.48 * y), (0.48 * x, 0.48 * y), (0.48 * x, 0.25 * y)]);
        pen.stroke(&traced(&corner, 0), 0.07, GRAPHITE);
    }
}

pub fn crosshair(pen: &mut Pen) {
    pen.stroke(&traced(&Shape::circle((0.0, 0.0), 0.28), 1), 0.07, RED);
    for (x, y) in [(0.44, 0.0), (0.0, 0.44)] {
        pen.stroke(&traced(&Shape::line([(-x, -y), (x, y)]), 2), 0.06, GRAPHITE);
    }
}
