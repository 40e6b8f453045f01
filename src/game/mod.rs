//! The rules of Battleship, as a pure library: no Discord, SQL, time or async, and randomness only
//! as an argument.
//!
//! Nothing outside this module reads a fleet. It hands out views instead: [`PublicView`],
//! [`GameState::own_sea`] and [`Reveal`].

mod cell;
mod deal;
mod example;
#[cfg(test)]
pub mod fixtures;
mod fleet;
mod illegal;
mod layout;
pub mod notation;
mod phase;
mod presets;
pub mod puzzle;
mod rules;
mod sea;
mod ship;
mod shot;
mod side;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use cell::{Cell, Direction, Grid, Size};
pub use example::Example;
pub use fleet::{Fleet, Misplaced};
pub use illegal::Illegal;
pub use layout::{Layout, ShipMoves};
pub use phase::{Ending, Phase};
pub use presets::{Preset, RuleOptions};
pub use rules::{BadRules, Firing, Hits, Rules};
pub use sea::{Hull, Mark, Sea};
pub use ship::{Berth, Class, Heading, Ship, ShipId};
pub use shot::{Answer, Shot, Turn};
pub use side::{BySide, Side};
pub use state::{Action, GameState};
pub use view::{PublicView, Reveal, Tally};
