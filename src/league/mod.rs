//! How players are ranked. Pure, like the rules.

mod rating;
mod table;

pub use rating::{Rating, Standing};
pub use table::{Measure, Period, Table};
