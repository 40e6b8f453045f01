//! Parses what people type: cells, salvos, fleets, ships' lengths and durations.
//!
//! Any usual spelling is accepted. Ambiguous text is refused with its cause, and never guessed at.
//!
//! Characters are normalised ([`fold`]) and gathered into words and numbers ([`token`]). For salvos
//! and fleets, the command's own words are dropped ([`command`]) and the other tokens are grouped
//! into cells and known words ([`lexeme`]). For fleets, those are grouped into one [`placement`]
//! for each ship.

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
pub use fold::is_same_word;
pub use lengths::lengths;
pub use salvo::{Completions, completions, salvo};
pub use unreadable::Unreadable;
pub use vocabulary::{Term, Vocabulary};

/// The most characters that are read. Longer text is refused before any other work.
pub const LIMIT: usize = 400;
