//! Ships outlined in pencil.

use super::pencil::{sketch, wobbled};
use super::{GRAPHITE, HIGHLIGHTER, PAPER, RED};
use crate::game::Class;
use crate::render::raster::{Pen, Shape};
use crate::render::ship_shapes::{self, Part, TopView};

pub fn afloat(pen: &mut Pen, class: Class) {
    let (top_view, variant) = (ship_shapes::top_view(class), class.length());
    pen.fill(&wobbled(&top_view.hull, variant), PAPER.toward(GRAPHITE, 0.17));
    sketch(pen, &top_view.hull, 0.055, GRAPHITE, variant);
    for (part, shape) in &top_view.parts {
        let shape = wobbled(shape, variant);
        match part {
            Part::Deck => {}
            Part::Superstructure => {
                pen.fill(&shape, PAPER);
                pen.stroke(&shape, 0.04, GRAPHITE);
            }
            Part::Opening => pen.fill(&shape, GRAPHITE),
            Part::Barrel | Part::Stripe => pen.stroke(&shape, 0.05, GRAPHITE),
        }
    }
}

pub fn wreck(pen: &mut Pen, top_view: &TopView, length: u8) {
    let hull = wobbled(&top_view.hull, length);
    pen.fill(&hull, PAPER.toward(GRAPHITE, 0.33));
    pen.within(&hull, |pen| {
        for step in 0..(length + 1) * 5 {
            let stroke = Shape::line([(-1.5, 0.5), (-0.5, -0.5)]).moved(f32::from(step) / 5.0, 0.0);
            pen.stroke(&stroke, 0.075, GRAPHITE);
        }
    });
    pen.stroke(&hull, 0.07, GRAPHITE);
}

pub fn selection(pen: &mut Pen, class: Class) {
    let berth = Shape::rounded((-0.6, -0.6), (f32::from(class.length()) - 0.4, 0.6), 0.18);
    pen.fill(&wobbled(&berth, 0), HIGHLIGHTER);
    pen.stroke(&wobbled(&berth, 0), 0.05, RED);
}

pub fn silhouette(pen: &mut Pen, class: Class, sunk: bool) {
    let shape = ship_shapes::silhouette(class);
    pen.fill(&shape, if sunk { GRAPHITE.faded(0.33) } else { GRAPHITE });
    if sunk {
        let strike = Shape::line([(-0.5, 0.42), (f32::from(class.length()) - 0.5, -0.12)]);
        pen.stroke(&wobbled(&strike, 0), 0.16, RED);
    }
}
