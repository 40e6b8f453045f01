//! Pegs, and the other things that go on a single cell.

use super::{AMBER, GREEN, NAVY, PALE_BLUE, RED, RUST, STEEL, WHITE};
use crate::render::raster::{Colour, Pen, Shape};

fn disc(radius: f32) -> Shape {
    Shape::circle((0.0, 0.0), radius)
}

fn square(reach: f32, corner: f32) -> Shape {
    Shape::rounded((-reach, -reach), (reach, reach), corner)
}

pub fn clear(pen: &mut Pen) {
    pen.fill(&square(0.5 - pen.pixel(), 0.0), NAVY.faded(0.33));
    pen.fill(&disc(0.09), PALE_BLUE.faded(0.33));
}

pub fn shade(pen: &mut Pen) {
    pen.fill(&square(0.5 - pen.pixel(), 0.0), NAVY.faded(0.67));
}

pub fn miss(pen: &mut Pen) {
    pen.fill(&disc(0.23).moved(0.04, 0.06), NAVY.faded(0.33));
    pen.fill(&disc(0.23), STEEL);
    pen.fill(&disc(0.18).moved(-0.02, -0.03), WHITE);
}

/// The burst around the peg tells it from a miss without colour.
pub fn hit(pen: &mut Pen) {
    burst(pen, 0.0);
    pen.fill(&disc(0.25), RUST.toward(RED, 0.5));
    pen.fill(&disc(0.21).moved(-0.015, -0.02), RED);
    pen.fill(&disc(0.055).moved(-0.08, -0.09), RED.toward(WHITE, 0.67));
}

pub fn named_hit(pen: &mut Pen) {
    burst(pen, 0.08);
    pen.fill(&disc(0.39), RUST.toward(RED, 0.75));
}

fn burst(pen: &mut Pen, growth: f32) {
    let flames = [0.41, 0.53, 0.4, 0.45, 0.52, 0.38, 0.48, 0.42, 0.53];
    let burst = Shape::star(flames.map(|flame| [flame + growth, 0.28 + growth]).as_flattened());
    pen.stroke(&burst, 0.05, RUST.toward(RED, 0.5));
    pen.fill(&burst, AMBER);
}

pub fn sunk(pen: &mut Pen) {
    pen.fill(&disc(0.25), NAVY);
    pen.fill(&disc(0.215), RED);
    for lean in [-0.09, 0.09] {
        pen.stroke(&Shape::line([(-0.09, -lean), (0.09, lean)]), 0.065, WHITE);
    }
}

pub fn glow(pen: &mut Pen) {
    pen.fill(&square(0.47, 0.12), NAVY.faded(0.33));
}

pub fn latest(pen: &mut Pen) {
    pen.stroke(&square(0.48, 0.14), 0.15, NAVY);
    pen.stroke(&square(0.48, 0.14), 0.09, AMBER);
}

pub fn aim(pen: &mut Pen) {
    pen.fill(&square(0.5, 0.12), NAVY);
    crosshair(pen, GREEN);
}

pub fn crosshair(pen: &mut Pen, colour: Colour) {
    pen.stroke(&disc(0.28), 0.085, colour);
    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        pen.stroke(&Shape::line([(x * 0.15, y * 0.15), (x * 0.42, y * 0.42)]), 0.085, colour);
    }
}
