//! The line above a finished game's seas, which names the winner.

use super::Look;
use super::raster::{Area, Canvas};
use super::text_style::TextStyle;

/// The picture with a band above it.
pub fn above(picture: &Canvas, text: &str, look: Look) -> Canvas {
    let (theme, Area { width, height, .. }) = (look.theme(), picture.area());
    let band = Area { x: 0, y: 0, width, height: width / 8 };
    let mut canvas = Canvas::new(width, band.height + height, &theme.palette, theme.background);
    canvas.paste(picture, 0, band.height);
    let (colour, ink) = theme.banner;
    canvas.fill(band, colour);

    let style = TextStyle { look, size: band.height * 3 / 5, colour: ink };
    let (style, text) = style.shrink_to_fit(text, width - band.height / 2);
    style.centre(&mut canvas, &text, (width / 2, band.height / 2));
    canvas
}
