//! Draws elements and letters as sprites, and caches them so that each is rasterised once.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;

use super::element::Element;
use super::font;
use super::raster::{Canvas, Colour, Pen, Sprite};
use super::theme::Theme;
use crate::game::Heading;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SpriteContent {
    Element(Element, Heading),
    Glyph(char, Colour),
}

/// The sprites of one theme at one scale.
#[derive(Clone, Copy)]
pub struct SpriteSet {
    pub theme: &'static Theme,
    /// Pixels per cell, or per em for letters.
    pub unit: i32,
}

impl SpriteSet {
    pub fn draw(self, canvas: &mut Canvas, element: Element, corner: (i32, i32)) {
        self.draw_along(canvas, element, Heading::Across, corner);
    }

    pub fn draw_along(self, canvas: &mut Canvas, element: Element, along: Heading, at: (i32, i32)) {
        canvas.stamp(&self.sprite(SpriteContent::Element(element, along)), at);
    }

    pub fn glyph(self, canvas: &mut Canvas, letter: char, colour: Colour, x: i32, baseline: i32) {
        canvas.stamp(&self.sprite(SpriteContent::Glyph(letter, colour)), (x, baseline - self.unit));
    }

    fn sprite(self, content: SpriteContent) -> Arc<Sprite> {
        let key = (self.theme.name, self.unit, content);
        if let Some(sprite) = CACHE.lock().sprites.get(&key) {
            return Arc::clone(sprite);
        }
        let sprite = Arc::new(self.rasterise(content));
        let mut cache = CACHE.lock();
        // A full cache is emptied. The sprites still in use are redrawn within milliseconds.
        if cache.bytes + sprite.bytes() > CACHE_BYTES {
            *cache = Cache::default();
        }
        cache.bytes += sprite.bytes();
        cache.sprites.insert(key, Arc::clone(&sprite));
        sprite
    }

    fn rasterise(self, content: SpriteContent) -> Sprite {
        let (theme, unit) = (self.theme, self.unit as u16);
        match content {
            SpriteContent::Element(element, heading) => {
                let squares = match element {
                    Element::Ship { class, .. }
                    | Element::Silhouette { class, .. }
                    | Element::Selection(class) => class.length(),
                    _ => 1,
                };
                let mut pen = Pen::new(unit, squares, heading == Heading::Down);
                (theme.element)(&mut pen, element);
                pen.finish(&theme.palette)
            }
            SpriteContent::Glyph(letter, colour) => {
                let mut pen = Pen::new(unit, 2, false);
                if let Some(outline) = font::outline(letter, theme.slant) {
                    pen.fill_path(&outline, colour);
                }
                pen.finish(&theme.palette)
            }
        }
    }
}

/// A theme's name, the scale, and what is drawn.
type CacheKey = (&'static str, i32, SpriteContent);

#[derive(Default)]
struct Cache {
    sprites: HashMap<CacheKey, Arc<Sprite>>,
    bytes: usize,
}

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

/// Room for both looks at a few sizes.
const CACHE_BYTES: usize = 1 << 20;
