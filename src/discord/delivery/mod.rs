//! Getting pages to people: as answers to interactions, and through the refresher.
//!
//! Each message that shows a game is a [`surface`]. An interaction is answered with its own
//! surface, and the [`refresher`] brings the others up to date. Posted shots, pings, deleted
//! messages, closed DMs, outages and restarts are all that one mechanism.

mod destination;
mod drawing;
mod refresher;
mod reply;
mod reply_surface;
mod reply_write;
mod responder;
mod rows;
mod surface;
mod worker;

pub use destination::new_thread;
pub use refresher::Refresher;
pub use reply_surface::Redraw;
pub use responder::{Reply, Source};
