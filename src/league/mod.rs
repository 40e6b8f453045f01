//! How players are ranked and paired. Pure, like the rules.

mod pairing;
mod rating;
mod recount;
mod table;

pub use pairing::{Line, Unplayed, advance, draw, due, record_game, standings};
pub use rating::{Rating, Standing};
pub use recount::{Part, Played, Recount};
pub use table::{Lacking, Measure, Period, Table};
