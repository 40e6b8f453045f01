//! The rules of Battleship, as a pure library: no Discord, SQL, time or async, and randomness only
//! as an argument.
//!
//! Nothing outside this module reads a fleet. It hands out views instead: [`PublicView`],
//! [`PrivateView`] and [`Reveal`].

mod battle;
mod cell;
mod deal;
#[cfg(test)]
pub mod fixtures;
mod fleet;
mod layout;
pub mod notation;
mod record;
mod rules;
mod sea;
mod ship;
mod shot;
mod side;
#[cfg(test)]
mod tests;
mod view;

pub use battle::{Action, Ending, GameState, Illegal, Phase};
pub use cell::{Cell, Direction, Grid, Size};
pub use fleet::{Fleet, Misplaced};
pub use layout::Layout;
pub use rules::{BadRules, Firing, Hits, Preset, RuleOptions, Rules};
pub use sea::{Hull, Mark, Sea};
pub use ship::{Berth, Class, Heading, Ship, ShipId};
pub use shot::{Answer, Shot, Turn};
pub use side::{BySide, Side};
pub use view::{PrivateView, PublicView, Reveal, Tally};
