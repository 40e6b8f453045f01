//! Ships outlined in pencil.

use super::pencil::{sketch, traced};
use super::{GRAPHITE, HIGHLIGHTER, PAPER, RED};
use crate::game::Class;
use crate::render::raster::{Pen, Shape};
use crate::render::shipyard::{self, Part};

/// A wreck is left unfilled, for the hatching of its cells to show through.
pub fn ship(pen: &mut Pen, class: Class, sunk: bool) {
    let (plan, take) = (shipyard::plan(class), class.length());
    if !sunk {
        pen.fill(&traced(&plan.hull, take), PAPER.toward(GRAPHITE, 1.0 / 7.0));
    }
    sketch(pen, &plan.hull, 0.065, GRAPHITE, take);
    let lead = if sunk { GRAPHITE.faded(0.6) } else { GRAPHITE };
    for (part, shape) in &plan.parts {
        let shape = traced(shape, take);
        match part {
            Part::Deck => {}
            Part::House => {
                pen.fill(&shape, PAPER);
                pen.stroke(&shape, 0.045, lead);
            }
            Part::Opening => pen.fill(&shape, lead),
            Part::Barrel | Part::Stripe => pen.stroke(&shape, 0.055, lead),
        }
    }
}

pub fn selection(pen: &mut Pen, class: Class) {
    let berth = Shape::rounded((-0.53, -0.53), (f32::from(class.length()) - 0.47, 0.53), 0.18);
    pen.fill(&traced(&berth, 0), HIGHLIGHTER);
    pen.stroke(&traced(&berth, 0), 0.05, RED);
}

pub fn silhouette(pen: &mut Pen, class: Class, sunk: bool) {
    let shape = shipyard::silhouette(class);
    pen.fill(&shape, GRAPHITE.faded(if sunk { 0.28 } else { 0.86 }));
    if sunk {
        let strike = Shape::line([(-0.5, 0.42), (f32::from(class.length()) - 0.5, -0.12)]);
        pen.stroke(&traced(&strike, 0), 0.16, RED);
    }
}
