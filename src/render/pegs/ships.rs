//! Ships of grey plastic, and their burnt-out wrecks.

use super::{AMBER, LABEL, NAVY, RED, RUST, STEEL, WHITE};
use crate::game::Class;
use crate::render::raster::{Colour, Pen, Shape};
use crate::render::ship_shapes::{self, Part, TopView};

struct ShipColours {
    outline: Colour,
    hull: Colour,
    deck: Colour,
    superstructure: Colour,
}

pub fn afloat(pen: &mut Pen, class: Class) {
    let grey = |share| NAVY.toward(STEEL, share);
    let (hull, deck) = match class {
        Class::Carrier => (STEEL, grey(0.3)),
        Class::Submarine => (grey(0.7), grey(0.5)),
        _ => (STEEL, grey(0.6)),
    };
    let top_view = ship_shapes::top_view(class);
    pen.fill(&top_view.hull.moved(0.06, 0.09), NAVY.faded(0.33));
    let superstructure = STEEL.toward(WHITE, 0.67);
    paint(pen, &top_view, &ShipColours { outline: NAVY, hull, deck, superstructure });
}

pub fn wreck(pen: &mut Pen, top_view: &TopView) {
    let (outline, hull) = (RUST.toward(RED, 0.75), NAVY.toward(RUST, 0.75));
    let (deck, superstructure) = (NAVY.toward(RUST, 0.5), RUST.toward(STEEL, 0.25));
    pen.stroke(&top_view.hull, 0.19, NAVY);
    paint(pen, top_view, &ShipColours { outline, hull, deck, superstructure });
}

fn paint(pen: &mut Pen, top_view: &TopView, colours: &ShipColours) {
    pen.stroke(&top_view.hull, 0.07, colours.outline);
    pen.fill(&top_view.hull, colours.hull);
    for (part, shape) in &top_view.parts {
        match part {
            Part::Deck => pen.fill(shape, colours.deck),
            Part::Superstructure => {
                pen.stroke(&shape.moved(0.012, 0.018), 0.06, colours.deck.toward(NAVY, 0.67));
                pen.fill(shape, colours.superstructure);
            }
            Part::Opening => pen.fill(shape, NAVY.toward(colours.hull, 0.2)),
            Part::Barrel => pen.stroke(shape, 0.075, NAVY.toward(colours.hull, 0.1)),
            Part::Stripe => pen.stroke(shape, 0.06, colours.superstructure),
        }
    }
}

pub fn selection(pen: &mut Pen, class: Class) {
    let berth = Shape::rounded((-0.58, -0.58), (f32::from(class.length()) - 0.42, 0.58), 0.2);
    pen.stroke(&berth, 0.07, NAVY);
    pen.fill(&berth, AMBER);
}

pub fn silhouette(pen: &mut Pen, class: Class, sunk: bool) {
    let shape = ship_shapes::silhouette(class);
    pen.fill(&shape, if sunk { RUST.toward(RED, 0.25) } else { LABEL });
    if sunk {
        let middle = f32::from(class.length() - 1) / 2.0;
        for lean in [-0.36, 0.36] {
            let bar = Shape::line([(-0.36, -lean), (0.36, lean)]).moved(middle, 0.08);
            pen.stroke(&bar, 0.17, RED.toward(WHITE, 0.33));
        }
    }
}
