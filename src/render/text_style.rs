//! One line of text on a canvas.

use super::raster::{Canvas, Colour};
use super::sprite_set::SpriteSet;
use super::{Look, font};

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub look: Look,
    /// The font size, in pixels per em.
    pub size: i32,
    pub colour: Colour,
}

impl TextStyle {
    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// As much of the text as can be drawn in `room` pixels, ending in … if it was cut.
    pub fn fit(self, text: &str, room: i32) -> String {
        let text = font::drawable(text);
        if self.width(&text) <= room {
            return text;
        }
        let mut left = room - self.advance('…');
        let fits = |&letter: &char| {
            left -= self.advance(letter);
            left >= 0
        };
        format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end())
    }

    /// Makes the letters up to a third smaller, and only then cuts the text.
    pub fn shrink_to_fit(self, text: &str, room: i32) -> (Self, String) {
        let (whole, smallest) = (font::drawable(text), Self { size: self.size * 2 / 3, ..self });
        let mut styles = (smallest.size..=self.size).rev().map(|size| Self { size, ..self });
        let style = styles.find(|style| style.width(&whole) <= room).unwrap_or(smallest);
        (style, style.fit(text, room))
    }

    /// Starts at `x`, with capitals centred on `y`.
    pub fn write(self, canvas: &mut Canvas, text: &str, (mut x, y): (i32, i32)) {
        let baseline = y + (self.size as f32 * font::CAP_HEIGHT / 2.0).round() as i32;
        let sprites = SpriteSet { theme: self.look.theme(), unit: self.size };
        for letter in text.chars() {
            sprites.glyph(canvas, letter, self.colour, x, baseline);
            x += self.advance(letter);
        }
    }

    pub fn centre(self, canvas: &mut Canvas, text: &str, (x, y): (i32, i32)) {
        self.write(canvas, text, (x - self.width(text) / 2, y));
    }

    fn advance(self, letter: char) -> i32 {
        (font::advance(letter) * self.size as f32).round() as i32
    }
}
