//! What the referee rules on and the store keeps: matches, their terms, people, places and times.

mod ids;
mod matches;
mod shards;
mod slot;
#[cfg(test)]
pub mod specimens;
mod terms;
mod time;
mod timer;

pub use ids::{ChannelId, GameId, Name, Person, Place, PlayerId, Realm};
pub use matches::{Draft, Match, RatingChange, Record, Stage};
pub use shards::{Lane, Shards};
pub use slot::{Privately, Slot};
pub use terms::{GameOptions, Level, MoveClock, Shots, Style, Terms};
pub use time::{Clock, Timestamp};
pub use timer::{Alarm, Timer};
