//! The plastic game: grey ships on a blue sea full of holes, with white and red pegs.

mod marks;
mod ships;
mod water;

use std::sync::LazyLock;

pub use self::water::colour as sea;
use super::piece::Piece;
use super::raster::{Colour, Palette, Pen};
use super::theme::Theme;

pub const CASE: Colour = Colour::hex(0x0d1b30);
pub const RIM: Colour = Colour::hex(0x35517a);
const FOAM: Colour = Colour::hex(0xc9efff);
pub const WHITE: Colour = Colour::hex(0xffffff);
const STEEL: Colour = Colour::hex(0xc3ccd6);
const RED: Colour = Colour::hex(0xea2a2f);
const RUST: Colour = Colour::hex(0x7a2a28);
pub const AMBER: Colour = Colour::hex(0xffc933);
pub const RADAR: Colour = Colour::hex(0x6dff9b);
pub const LABEL: Colour = Colour::hex(0xb4cdea);

pub static THEME: Theme = Theme {
    name: "pegs",
    palette: LazyLock::new(palette),
    background: CASE,
    title: WHITE,
    alert: AMBER,
    label: LABEL,
    slant: 0.0,
    takes: 1,
    board: water::board,
    piece,
};

fn palette() -> Palette {
    let seas =
        (0..water::DEPTHS).map(water::colour).flat_map(|sea| [(sea, FOAM, 5), (sea, CASE, 3)]);
    let sea = water::colour(water::DEPTHS / 2);
    Palette::of_ramps(seas.chain([
        (CASE, STEEL, 10),
        (CASE, LABEL, 3),
        (CASE, RIM, 2),
        (STEEL, WHITE, 3),
        (CASE, AMBER, 3),
        (CASE, RADAR, 3),
        (CASE, RED, 3),
        (CASE, RUST, 4),
        (RUST, RED, 4),
        (RUST, STEEL, 4),
        (RED, WHITE, 3),
        (RED, AMBER, 4),
        (AMBER, STEEL, 2),
        (sea, AMBER, 3),
        (sea, RED, 2),
    ]))
}

fn piece(pen: &mut Pen, piece: Piece) {
    match piece {
        Piece::Water { depth, take } => water::cell(pen, depth, take),
        Piece::Border { .. } => {}
        Piece::Ship { class, sunk: false } => ships::afloat(pen, class),
        Piece::Ship { class, sunk: true } => ships::wreck(pen, class),
        Piece::Selection(class) => ships::selection(pen, class),
        Piece::Silhouette { class, sunk } => ships::silhouette(pen, class, sunk),
        Piece::Clear => marks::clear(pen),
        Piece::Miss { .. } => marks::miss(pen),
        Piece::Hit { .. } => marks::hit(pen),
        Piece::Wreckage => ships::wreckage(pen),
        Piece::Sunk { .. } => marks::sunk(pen),
        Piece::Glow => marks::glow(pen),
        Piece::Latest => marks::latest(pen),
        Piece::Aim => marks::aim(pen),
        Piece::Sight => marks::crosshair(pen, AMBER),
    }
}
