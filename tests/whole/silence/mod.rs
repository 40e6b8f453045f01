//! Every failure explains itself: to the player, or in the log to the operator.

mod calls;
mod channels;
mod database;
mod events;
mod sessions;
