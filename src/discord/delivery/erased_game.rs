//! The message of a game that is gone, because it was played in the DMs of a player who is erased.

use std::time::Duration;

use super::Delivery;
use super::message::message;
use super::surface::Surface;
use crate::discord::rest::{Call, Failure};
use crate::phrases::{Language, say};
use crate::store::{Fault, SurfaceRow};

const RETRY_AFTER: Duration = Duration::from_secs(5);

impl Delivery {
    /// Has the message say that the game is over, and then deletes the surface's row.
    pub(super) async fn close_erased_game(&self, row: SurfaceRow) -> Result<(), Fault> {
        let surface = Surface::from(row);
        let language = Language::first_of([surface.state.language.as_deref()]);
        for address in surface.live_addresses(self.clock.now()) {
            let body = message(say!(language, "board-erased").into()).body();
            match self.sender.send(Call::Edit(address), body).await {
                Ok(_) => break,
                Err(Failure::Later(_) | Failure::Unanswered) => {
                    let (key, later) = (surface.row.key, self.clock.now() + RETRY_AFTER);
                    return self.store.postpone_surface(key, later).await;
                }
                Err(_) => {}
            }
        }
        self.store.remove_surface(&surface.row).await.map(drop)
    }
}
