//! The pegs look, after the plastic game: grey ships on a blue pegboard, with white and red pegs.

mod marks;
mod ships;
mod water;

use std::sync::LazyLock;

pub use self::water::colour as sea;
use super::element::Element;
use super::raster::{Colour, Palette, Pen};
use super::ship_shapes::{fragment, top_view};
use super::theme::Theme;

pub const NAVY: Colour = Colour::hex(0x0d1b30);
pub const RIM: Colour = Colour::hex(0x35517a);
const PALE_BLUE: Colour = Colour::hex(0xc9efff);
pub const WHITE: Colour = Colour::hex(0xffffff);
const STEEL: Colour = Colour::hex(0xc3ccd6);
const RED: Colour = Colour::hex(0xea2a2f);
const RUST: Colour = Colour::hex(0x7a2a28);
pub const AMBER: Colour = Colour::hex(0xffc933);
pub const GREEN: Colour = Colour::hex(0x6dff9b);
pub const LABEL: Colour = Colour::hex(0xb4cdea);

pub static THEME: Theme = Theme {
    name: "pegs",
    palette: LazyLock::new(palette),
    background: NAVY,
    title: WHITE,
    alert: AMBER,
    label: LABEL,
    sunk: RED,
    tag: WHITE,
    banner: (AMBER, NAVY),
    slant: 0.0,
    variants: 1,
    board: water::board,
    element,
};

fn palette() -> Palette {
    let seas =
        (0..water::DEPTHS).map(water::colour).flat_map(|sea| [(sea, PALE_BLUE, 5), (sea, NAVY, 3)]);
    let sea = water::colour(water::DEPTHS / 2);
    let ramps = seas.chain([
        (NAVY, STEEL, 10),
        (NAVY, LABEL, 3),
        (NAVY, RIM, 2),
        (STEEL, WHITE, 3),
        (NAVY, AMBER, 3),
        (NAVY, GREEN, 3),
        (NAVY, RED, 3),
        (NAVY, RUST, 4),
        (RUST, RED, 4),
        (RUST, STEEL, 4),
        (RED, WHITE, 3),
        (RED, AMBER, 4),
        (AMBER, STEEL, 2),
        (sea, AMBER, 3),
        (sea, RED, 2),
    ]);
    Palette::new(&[], ramps)
}

fn element(pen: &mut Pen, element: Element) {
    match element {
        Element::Water { depth, variant } => water::cell(pen, depth, variant),
        Element::Border { .. } => {}
        Element::Ship { class, sunk: false } => ships::afloat(pen, class),
        Element::Ship { class, sunk: true } => ships::wreck(pen, &top_view(class)),
        Element::Selection(class) => ships::selection(pen, class),
        Element::Silhouette { class, sunk } => ships::silhouette(pen, class, sunk),
        Element::Clear => marks::clear(pen),
        Element::Shade => marks::shade(pen),
        Element::Miss { .. } => marks::miss(pen),
        Element::Hit { .. } => marks::hit(pen),
        Element::NamedHit { .. } => marks::named_hit(pen),
        Element::Wreckage => ships::wreck(pen, &fragment()),
        Element::Sunk { .. } => marks::sunk(pen),
        Element::UnderLatest => marks::glow(pen),
        Element::OverLatest => marks::latest(pen),
        Element::Aim => marks::aim(pen),
        Element::UnderFire => marks::crosshair(pen, AMBER),
    }
}
