//! The one typeface: which letters it can show, their widths and their outlines.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The height of a capital, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(dejavu::sans_condensed::bold(), 0).expect("the embedded font is valid")
});

/// Whether a name comes out right in a picture. It does not if it is blank, if the font lacks a
/// glyph, or if its script needs shaping or runs from right to left.
pub fn can_draw(name: &str) -> bool {
    !name.trim().is_empty() && name.nfc().all(|letter| glyph(letter).is_some())
}

/// The text without the letters that cannot be drawn.
pub fn drawable(text: &str) -> String {
    text.nfc().filter(|&letter| glyph(letter).is_some()).collect::<String>().trim().to_owned()
}

/// How far a letter moves the pen, in ems.
pub fn advance(letter: char) -> f32 {
    let advance = glyph(letter).and_then(|glyph| FACE.glyph_hor_advance(glyph));
    f32::from(advance.unwrap_or(0)) / f32::from(FACE.units_per_em())
}

/// A letter's outline, with its origin at the bottom left of a unit square centred on (0, 0).
pub fn outline(letter: char, slant: f32) -> Option<Path> {
    let mut path = OutlinePath(PathBuilder::new());
    FACE.outline_glyph(glyph(letter)?, &mut path)?;
    let scale = 1.0 / f32::from(FACE.units_per_em());
    let left = -0.5 - slant * CAP_HEIGHT / 2.0;
    path.0.finish()?.transform(Transform::from_row(scale, 0.0, slant * scale, -scale, left, 0.5))
}

fn glyph(letter: char) -> Option<GlyphId> {
    FACE.glyph_index(letter).filter(|glyph| glyph.0 != 0 && stands_alone(letter))
}

/// Whether a letter can be drawn on its own from left to right, with no text shaping.
fn stands_alone(letter: char) -> bool {
    let right_to_left = matches!(
        letter,
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}'
    );
    let shaped = matches!(letter, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{18af}');
    let invisible = matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
    );
    let placeholder = matches!(letter, '\u{e000}'..='\u{f8ff}' | '\u{fff9}'..='\u{fffd}');
    let dependent = letter.is_control() || is_combining_mark(letter);
    !(right_to_left || shaped || invisible || placeholder || dependent)
}

struct OutlinePath(PathBuilder);

impl OutlineBuilder for OutlinePath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
