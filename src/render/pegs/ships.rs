//! Ships of grey plastic, and their burnt-out wrecks.

use super::{AMBER, CASE, LABEL, RED, RUST, STEEL, WHITE};
use crate::game::Class;
use crate::render::raster::{Colour, Pen, Shape};
use crate::render::shipyard::{self, Part, Plan};

struct Livery {
    outline: Colour,
    hull: Colour,
    deck: Colour,
    house: Colour,
}

pub fn afloat(pen: &mut Pen, class: Class) {
    let grey = |share| CASE.toward(STEEL, share);
    let (hull, deck) = match class {
        Class::Carrier => (STEEL, grey(0.3)),
        Class::Submarine => (grey(0.7), grey(0.5)),
        _ => (STEEL, grey(0.6)),
    };
    let plan = shipyard::plan(class);
    pen.fill(&plan.hull.moved(0.06, 0.09), CASE.faded(0.33));
    paint(pen, &plan, &Livery { outline: CASE, hull, deck, house: STEEL.toward(WHITE, 0.67) });
}

pub fn wreck(pen: &mut Pen, class: Class) {
    burnt(pen, &shipyard::plan(class));
}

pub fn wreckage(pen: &mut Pen) {
    burnt(pen, &Plan { hull: shipyard::fragment(), parts: Vec::new() });
}

fn burnt(pen: &mut Pen, plan: &Plan) {
    let (outline, deck) = (RUST.toward(RED, 0.75), CASE.toward(RUST, 0.5));
    pen.stroke(&plan.hull, 0.19, CASE);
    paint(
        pen,
        plan,
        &Livery { outline, hull: CASE.toward(RUST, 0.75), deck, house: RUST.toward(STEEL, 0.25) },
    );
}

fn paint(pen: &mut Pen, plan: &Plan, livery: &Livery) {
    pen.stroke(&plan.hull, 0.07, livery.outline);
    pen.fill(&plan.hull, livery.hull);
    for (part, shape) in &plan.parts {
        match part {
            Part::Deck => pen.fill(shape, livery.deck),
            Part::House => {
                pen.stroke(&shape.moved(0.012, 0.018), 0.06, livery.deck.toward(CASE, 0.67));
                pen.fill(shape, livery.house);
            }
            Part::Opening => pen.fill(shape, CASE.toward(livery.hull, 0.2)),
            Part::Barrel => pen.stroke(shape, 0.075, CASE.toward(livery.hull, 0.1)),
            Part::Stripe => pen.stroke(shape, 0.06, livery.house),
        }
    }
}

pub fn selection(pen: &mut Pen, class: Class) {
    let berth = Shape::rounded((-0.58, -0.58), (f32::from(class.length()) - 0.42, 0.58), 0.2);
    pen.stroke(&berth, 0.07, CASE);
    pen.fill(&berth, AMBER);
}

pub fn silhouette(pen: &mut Pen, class: Class, sunk: bool) {
    let shape = shipyard::silhouette(class);
    pen.fill(&shape, if sunk { RUST.toward(RED, 0.25) } else { LABEL });
    if sunk {
        let middle = f32::from(class.length() - 1) / 2.0;
        for lean in [-0.36, 0.36] {
            let bar = Shape::line([(-0.36, -lean), (0.36, lean)]).moved(middle, 0.08);
            pen.stroke(&bar, 0.17, RED.toward(WHITE, 0.33));
        }
    }
}
