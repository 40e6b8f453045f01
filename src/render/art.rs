//! The pieces that pictures are made of, and the cache that saves drawing one twice.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::raster::{Canvas, Colour, Pen, Sprite};
use super::{Look, font};
use crate::game::{Cell, Class, Heading};

/// What each look draws in its own way. A `take` picks one of a few renditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// One cell of the empty board. `depth` grows toward the bottom.
    Water { depth: u8, take: u8 },
    /// One cell's length of the board's border, along the top of the cell.
    Border { alert: bool, take: u8 },
    /// A ship from above.
    Ship { class: Class, sunk: bool },
    /// Lies under the ship that is being moved.
    Selection(Class),
    /// A ship from the side, for the roster.
    Silhouette { class: Class, sunk: bool },
    /// An untried cell that is known to be empty.
    Clear,
    /// A shot into open water.
    Miss { take: u8 },
    /// A shot into a ship that is not known to have sunk.
    Hit { take: u8 },
    /// Lies under a sunk cell whose ship's berth is not known.
    Wreckage,
    /// A shot into a ship that is known to have sunk.
    Sunk { take: u8 },
    /// Lies under a cell of the last turn.
    Glow,
    /// Lies over a cell of the last turn.
    Latest,
    /// A cell gathered for a salvo.
    Aim,
    /// Stands beside the title of the sea under fire.
    Sight,
}

/// One of `takes` renditions, scattered over the board without a pattern.
pub fn take(cell: Cell, takes: u8) -> u8 {
    let seed =
        (u32::from(cell.row()) * 31 + u32::from(cell.column()) + 7).wrapping_mul(0x9e37_79b9);
    (((seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8) % takes
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Piece(Piece, Heading),
    Glyph(char, Colour),
}

/// A look at one scale.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stamps {
    pub look: Look,
    /// The pixels to a cell, or to an em.
    pub unit: i32,
}

impl Stamps {
    pub fn put(self, canvas: &mut Canvas, piece: Piece, corner: (i32, i32)) {
        self.lay(canvas, piece, Heading::Across, corner);
    }

    pub fn lay(self, canvas: &mut Canvas, piece: Piece, heading: Heading, (x, y): (i32, i32)) {
        canvas.stamp(&self.sprite(Subject::Piece(piece, heading)), x, y);
    }

    pub fn glyph(self, canvas: &mut Canvas, letter: char, colour: Colour, x: i32, baseline: i32) {
        canvas.stamp(&self.sprite(Subject::Glyph(letter, colour)), x, baseline - self.unit);
    }

    fn sprite(self, subject: Subject) -> Arc<Sprite> {
        if let Some(sprite) = cache().sprites.get(&(self, subject)) {
            return Arc::clone(sprite);
        }
        let sprite = Arc::new(self.draw(subject));
        cache().keep((self, subject), Arc::clone(&sprite));
        sprite
    }

    fn draw(self, subject: Subject) -> Sprite {
        let (theme, unit) = (self.look.theme(), self.unit as u16);
        match subject {
            Subject::Piece(piece, heading) => {
                let squares = match piece {
                    Piece::Ship { class, .. }
                    | Piece::Silhouette { class, .. }
                    | Piece::Selection(class) => class.length(),
                    _ => 1,
                };
                let mut pen = Pen::new(unit, squares, heading == Heading::Down);
                (theme.piece)(&mut pen, piece);
                pen.finish(&theme.palette)
            }
            Subject::Glyph(letter, colour) => {
                let mut pen = Pen::new(unit, 2, false);
                if let Some(outline) = font::outline(letter, theme.slant) {
                    pen.fill_path(&outline, colour);
                }
                pen.finish(&theme.palette)
            }
        }
    }
}

/// Room for both looks at a few sizes.
const CACHE_BYTES: usize = 1 << 20;

#[derive(Default)]
struct Cache {
    sprites: HashMap<(Stamps, Subject), Arc<Sprite>>,
    bytes: usize,
}

impl Cache {
    /// A full cache starts afresh: what is still in use is back within milliseconds.
    fn keep(&mut self, key: (Stamps, Subject), sprite: Arc<Sprite>) {
        if self.bytes + sprite.bytes() > CACHE_BYTES {
            *self = Self::default();
        }
        self.bytes += sprite.bytes();
        self.sprites.insert(key, sprite);
    }
}

fn cache() -> MutexGuard<'static, Cache> {
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}
