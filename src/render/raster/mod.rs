//! From shapes to PNG and GIF bytes, knowing nothing of the game.
//!
//! A [`Pen`] draws [`Shape`]s in full colour, which is slow and done once. The resulting [`Sprite`]
//! is quick to stamp on a [`Canvas`], whose pixels are indices into a [`Palette`].

mod animation;
mod canvas;
mod palette;
mod pen;
mod shape;
mod sprite;

pub use animation::Animation;
pub use canvas::{Area, Canvas};
pub use palette::{Colour, Palette};
pub use pen::Pen;
pub use shape::{Point, Shape};
pub use sprite::Sprite;
