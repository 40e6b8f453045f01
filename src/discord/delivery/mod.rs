//! Getting pages to people: as answers to interactions, and through the refresher.
//!
//! Each message that shows a game is a [`surface`]. An interaction is answered with its own
//! surface, and the [`refresher`] brings the others up to date. Posted shots, pings, deleted
//! messages, closed DMs, outages and restarts are all that one mechanism.

mod answer;
mod destination;
mod drawing;
mod ledger;
mod page;
mod projection;
mod refresher;
mod reply;
mod subject;
mod surface;
mod ticket;
mod wire;
mod worker;

pub use destination::new_thread;
pub use page::{Page, Secret};
pub use projection::Redraw;
pub use refresher::Refresher;
pub use reply::{Reply, Source};
