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
mod pairing;
mod presence;
mod ruling;
mod settings;
mod shards;
mod slot;
mod subject;
mod task;
mod terms;
mod thread;
mod tie_break;
mod time;
mod timer;
mod tournament;
mod turn_range;
mod view;

pub use act::{Act, Chat};
pub use bracket::{Bracket, Format, Seat, Tie};
pub use daily::{Attempt, Day};
pub use game::{Draft, Game, GameRecord, RatingChange, Recap, Stage, TypedText};
pub use ids::{
    ChannelId, GameId, Name, Person, Place, PlayerId, Realm, RoleId, SubjectId, TournamentId,
};
pub use outside::TOKEN_LIFE;
pub use pairing::{Interruption, Pairing, TieBreak, TimeShare};
pub use ruling::{RecordedRuling, Ruling, RulingId};
pub use settings::{Preferences, SeasonLength, Settings};
pub use shards::{ShardKey, Shards};
pub use slot::{BoardKind, Slot};
pub use subject::Subject;
pub use task::{Notice, Task};
pub use terms::{Bank, GameOptions, Level, MoveClock, Shots, Style, Terms, Unrated};
pub use thread::{Thread, ThreadKind};
pub use time::{Clock, Timestamp};
pub use timer::{Alarm, BankUse, Timer};
pub use tournament::{Entrant, Tournament, TournamentAction, TournamentRecord};
pub use turn_range::TurnRange;
pub use view::{DraftView, PlayerView, PublicGame};
