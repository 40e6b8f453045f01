//! How players are ranked. Pure, like the rules.

mod rating;

pub use rating::{Rating, Standing};
