//! The game as it was first played: pencil on squared paper.

mod marks;
mod pencil;
mod sheet;
mod ships;

use std::sync::LazyLock;

use super::art::Piece;
use super::look::Theme;
use super::raster::{Colour, Palette, Pen};

const PAPER: Colour = Colour::hex(0xfbf7ea);
const RULING: Colour = Colour::hex(0xa6c6de);
const GRAPHITE: Colour = Colour::hex(0x33353d);
const RED: Colour = Colour::hex(0xcc2a2a);
const BLUE: Colour = Colour::hex(0x2f5fa6);
const HIGHLIGHTER: Colour = Colour::hex(0xffe45c);

pub static THEME: Theme = Theme {
    palette: LazyLock::new(palette),
    background: PAPER,
    title: GRAPHITE,
    alert: RED,
    label: GRAPHITE.faded(0.85),
    slant: 0.16,
    takes: 4,
    board: sheet::board,
    piece,
};

fn palette() -> Palette {
    Palette::of_ramps([
        (PAPER, GRAPHITE, 7),
        (PAPER, RULING, 3),
        (PAPER, RED, 4),
        (PAPER, BLUE, 4),
        (PAPER, HIGHLIGHTER, 2),
        (GRAPHITE, RED, 2),
        (HIGHLIGHTER, GRAPHITE, 4),
        (HIGHLIGHTER, RED, 3),
        (HIGHLIGHTER, BLUE, 3),
    ])
}

fn piece(pen: &mut Pen, piece: Piece) {
    match piece {
        Piece::Water { .. } => {}
        Piece::Border { alert, take } => sheet::border(pen, alert, take),
        Piece::Ship { class, sunk } => ships::ship(pen, class, sunk),
        Piece::Selection(class) => ships::selection(pen, class),
        Piece::Silhouette { class, sunk } => ships::silhouette(pen, class, sunk),
        Piece::Clear => marks::clear(pen),
        Piece::Miss { take } => marks::miss(pen, take),
        Piece::Hit { take } | Piece::Sunk { take } => marks::hit(pen, take),
        Piece::Slick => marks::hatching(pen),
        Piece::Glow => marks::highlight(pen),
        Piece::Latest => marks::latest(pen),
        Piece::Crosshair => marks::crosshair(pen),
    }
}
