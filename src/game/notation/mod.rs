//! What people type: cells, salvos, fleets, ships' lengths and times.
//!
//! An ordinary spelling reads the same as the clean one. An ambiguous one is refused with its
//! cause, and never guessed at.
//!
//! Characters are folded into glyphs and gathered into tokens. For salvos and fleets the command's
//! own words are dropped and the other tokens are grouped into pieces. For fleets the pieces are
//! grouped into orders, one for each ship.

mod alias;
mod command;
mod duration;
mod edition;
mod fleet;
mod fold;
mod lengths;
mod lexeme;
mod placement;
mod row;
mod salvo;
mod shortcode;
#[cfg(test)]
mod tests;
mod token;
mod unreadable;
mod vocabulary;

pub use duration::duration;
pub use fleet::fleet;
pub use lengths::lengths;
pub use salvo::{Completions, completions, salvo};
pub use unreadable::Unreadable;
pub use vocabulary::{Term, Vocabulary};

/// The most characters that are read. Longer text is refused before any other work.
pub const LIMIT: usize = 400;
