//! What the referee rules on and the store keeps: games, tournaments, people, places and times.

mod act;
mod bracket;
mod deadlines;
#[cfg(test)]
pub mod fixtures;
mod game;
mod ids;
mod presence;
mod settings;
mod shards;
mod slot;
mod subject;
mod terms;
mod thread;
mod time;
mod timer;
mod tournament;
mod turn_range;
mod view;

pub use act::{Act, Chat};
pub use bracket::{Bracket, Seat, Tie};
pub use game::{Draft, Game, GameRecord, RatingChange, Stage};
pub use ids::{ChannelId, GameId, Name, Person, Place, PlayerId, Realm, SubjectId, TournamentId};
pub use settings::{Preferences, Settings};
pub use shards::{ShardKey, Shards};
pub use slot::{BoardKind, Slot};
pub use subject::Subject;
pub use terms::{GameOptions, Level, MoveClock, Shots, Style, Terms, Unrated};
pub use thread::{Thread, ThreadKind};
pub use time::{Clock, Timestamp};
pub use timer::{Alarm, Timer};
pub use tournament::{Entrant, Pairing, Tournament, TournamentAction, TournamentRecord};
pub use turn_range::TurnRange;
pub use view::{PlayerView, PublicGame};
