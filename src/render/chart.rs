//! What pictures without a sea have in common: the plastic game's colours, a width and a title.

use super::Look;
use super::lettering::Lettering;
use super::pegs::{CASE, THEME, WHITE};
use super::raster::{Canvas, Colour};

pub const WIDTH: i32 = 800;
pub const MARGIN: i32 = 20;
/// The height that the title takes.
pub const HEADING: i32 = 76;

pub fn titled(title: &str, height: i32) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, height, &THEME.palette, CASE);
    let lettering = lettering(34, WHITE);
    lettering.write(&mut canvas, &lettering.fit(title, WIDTH - 2 * MARGIN), (MARGIN, HEADING / 2));
    canvas
}

pub fn lettering(size: i32, colour: Colour) -> Lettering {
    Lettering { look: Look::Pegs, size, colour }
}
