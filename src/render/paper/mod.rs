//! The paper look: pencil on squared paper.

mod marks;
mod pencil;
mod sheet;
mod ships;

use std::sync::LazyLock;

use super::element::Element;
use super::raster::{Colour, Palette, Pen};
use super::ship_shapes::{fragment, top_view};
use super::theme::Theme;

const PAPER: Colour = Colour::hex(0xfbf7ea);
const RULING: Colour = Colour::hex(0xa6c6de);
const GRAPHITE: Colour = Colour::hex(0x3d3f48);
const RED: Colour = Colour::hex(0xcc2a2a);
const BLUE: Colour = Colour::hex(0x2f5fa6);
const GREEN: Colour = Colour::hex(0x9aeea8);
const HIGHLIGHTER: Colour = Colour::hex(0xffe45c);

pub static THEME: Theme = Theme {
    name: "paper",
    palette: LazyLock::new(palette),
    background: PAPER,
    title: GRAPHITE,
    alert: RED,
    label: GRAPHITE,
    sunk: RED,
    tag: PAPER,
    banner: (HIGHLIGHTER, GRAPHITE),
    slant: 0.16,
    variants: 3,
    board: sheet::board,
    element,
};

fn palette() -> Palette {
    let ramps = [
        (PAPER, GRAPHITE, 6),
        (PAPER, RULING, 3),
        (PAPER, RED, 3),
        (PAPER, BLUE, 3),
        (PAPER, HIGHLIGHTER, 2),
        (GRAPHITE, RED, 2),
        (GREEN, GRAPHITE, 2),
        (HIGHLIGHTER, GRAPHITE, 4),
        (HIGHLIGHTER, RED, 3),
        (HIGHLIGHTER, BLUE, 3),
    ];
    Palette::new(&[], ramps)
}

fn element(pen: &mut Pen, element: Element) {
    match element {
        Element::Water { .. } => {}
        Element::Border { alert, variant } => sheet::border(pen, alert, variant),
        Element::Ship { class, sunk: false } => ships::afloat(pen, class),
        Element::Ship { class, sunk: true } => ships::wreck(pen, &top_view(class), class.length()),
        Element::Selection(class) => ships::selection(pen, class),
        Element::Silhouette { class, sunk } => ships::silhouette(pen, class, sunk),
        Element::Clear => marks::clear(pen),
        Element::Shade => marks::shade(pen),
        Element::Miss { variant } => marks::miss(pen, variant),
        Element::Hit { variant } => marks::hit(pen, variant),
        Element::NamedHit { variant } => marks::named_hit(pen, variant),
        Element::Sunk { variant } => marks::sunk(pen, variant),
        Element::Wreckage => ships::wreck(pen, &fragment(), 1),
        Element::UnderLatest => marks::highlight(pen),
        Element::OverLatest => marks::latest(pen),
        Element::Aim => marks::aim(pen),
        Element::UnderFire => marks::crosshair(pen, RED),
    }
}
