//! Pegs, and the other things that go on a single cell.

use super::{AMBER, CASE, FOAM, RED, RUST, STEEL, WHITE};
use crate::render::raster::{Colour, Pen, Shape};

fn disc(radius: f32) -> Shape {
    Shape::circle((0.0, 0.0), radius)
}

fn square(reach: f32, corner: f32) -> Shape {
    Shape::rounded((-reach, -reach), (reach, reach), corner)
}

fn peg(pen: &mut Pen, radius: f32, side: Colour, top: Colour) {
    pen.fill(&disc(radius).moved(0.04, 0.06), CASE.faded(0.4));
    pen.fill(&disc(radius), side);
    pen.fill(&disc(radius * 0.8).moved(-0.02, -0.03), top);
}

pub fn clear(pen: &mut Pen) {
    pen.fill(&disc(0.11), FOAM.faded(0.45));
}

pub fn miss(pen: &mut Pen) {
    peg(pen, 0.24, STEEL, WHITE);
}

/// The burst around the peg tells it from a miss without colour.
pub fn hit(pen: &mut Pen) {
    let burst = Shape::star(&[0.47, 0.29].repeat(8));
    pen.stroke(&burst, 0.05, RUST);
    pen.fill(&burst, RED.toward(AMBER, 0.75));
    pen.fill(&disc(0.28), RUST.toward(RED, 0.5));
    pen.fill(&disc(0.235).moved(-0.015, -0.02), RED);
    pen.fill(&disc(0.06).moved(-0.09, -0.1), RED.toward(WHITE, 0.6));
}

pub fn slick(pen: &mut Pen) {
    pen.fill(&Shape::rectangle((-0.5, -0.5), (0.5, 0.5)), CASE.toward(super::RIM, 0.5));
}

pub fn sunk(pen: &mut Pen) {
    pen.fill(&disc(0.25), CASE);
    pen.fill(&disc(0.215), RED);
    for lean in [-0.09, 0.09] {
        pen.stroke(&Shape::line([(-0.09, -lean), (0.09, lean)]), 0.065, WHITE);
    }
}

pub fn glow(pen: &mut Pen) {
    pen.fill(&square(0.47, 0.12), CASE.faded(0.4));
}

pub fn latest(pen: &mut Pen) {
    pen.stroke(&square(0.48, 0.14), 0.15, CASE);
    pen.stroke(&square(0.48, 0.14), 0.09, AMBER);
}

pub fn crosshair(pen: &mut Pen) {
    for (width, colour) in [(0.15, CASE), (0.08, AMBER)] {
        pen.stroke(&disc(0.28), width, colour);
        for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
            pen.stroke(&Shape::line([(x * 0.15, y * 0.15), (x * 0.42, y * 0.42)]), width, colour);
        }
    }
}
