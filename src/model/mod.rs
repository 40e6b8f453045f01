//! What the referee rules on and the store keeps: games, tournaments, people, places and times.

mod act;
mod bank;
mod bracket;
mod daily;
mod deadlines;
#[cfg(test)]
pub mod fixtures;
mod game;
mod game_name;
mod ids;
mod outside;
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
pub use daily::{Attempt, Day};
pub use game::{Draft, Game, GameRecord, RatingChange, Recap, Stage, TypedText};
pub use ids::{ChannelId, GameId, Name, Person, Place, PlayerId, Realm, SubjectId, TournamentId};
pub use outside::TOKEN_LIFE;
pub use settings::{Preferences, Settings};
pub use shards::{ShardKey, Shards};
pub use slot::{BoardKind, Slot};
pub use subject::Subject;
pub use terms::{Bank, GameOptions, Level, MoveClock, Shots, Style, Terms, Unrated};
pub use thread::{Thread, ThreadKind};
pub use time::{Clock, Timestamp};
pub use timer::{Alarm, BankUse, Timer};
pub use tournament::{Entrant, Pairing, Tournament, TournamentAction, TournamentRecord};
pub use turn_range::TurnRange;
pub use view::{DraftView, PlayerView, PublicGame};
