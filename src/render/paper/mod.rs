//! The game as it was first played: pencil on squared paper.

mod marks;
mod pencil;
mod sheet;
mod ships;

use std::sync::LazyLock;

use super::piece::Piece;
use super::raster::{Colour, Palette, Pen};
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
    slant: 0.16,
    takes: 3,
    board: sheet::board,
    piece,
};

fn palette() -> Palette {
    Palette::of_ramps([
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
    ])
}

fn piece(pen: &mut Pen, piece: Piece) {
    match piece {
        Piece::Water { .. } => {}
        Piece::Border { alert, take } => sheet::border(pen, alert, take),
        Piece::Ship { class, sunk: false } => ships::afloat(pen, class),
        Piece::Ship { class, sunk: true } => ships::wreck(pen, class),
        Piece::Selection(class) => ships::selection(pen, class),
        Piece::Silhouette { class, sunk } => ships::silhouette(pen, class, sunk),
        Piece::Clear => marks::clear(pen),
        Piece::Miss { take } => marks::miss(pen, take),
        Piece::Hit { take } => marks::hit(pen, take),
        Piece::Sunk { take } => marks::sunk(pen, take),
        Piece::Wreckage => ships::wreckage(pen),
        Piece::Glow => marks::highlight(pen),
        Piece::Latest => marks::latest(pen),
        Piece::Aim => marks::aim(pen),
        Piece::Sight => marks::crosshair(pen, RED),
    }
}
