//! What brackets and rating graphs share: the colours of the pegs look, a width and a title.

use super::Look;
use super::pegs::{NAVY, THEME, WHITE};
use super::raster::{Canvas, Colour};
use super::text_style::TextStyle;

pub const WIDTH: i32 = 800;
pub const MARGIN: i32 = 20;
/// The height that the title takes.
pub const TITLE_HEIGHT: i32 = 76;

pub fn titled(title: &str, height: i32) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, height, &THEME.palette, NAVY);
    let text_style = text_style(34, WHITE);
    let title = text_style.fit(title, WIDTH - 2 * MARGIN);
    text_style.write(&mut canvas, &title, (MARGIN, TITLE_HEIGHT / 2));
    canvas
}

pub fn text_style(size: i32, colour: Colour) -> TextStyle {
    TextStyle { look: Look::Pegs, size, colour }
}
