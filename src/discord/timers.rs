//! The one loop over due times in the database.

use std::sync::Arc;
use std::time::Duration;

use super::Bot;

const LOOK_EVERY: Duration = Duration::from_millis(250);
const BATCH: u32 = 200;

impl Bot {
    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            // The sweep for stale messages reports a database that is away.
            let due = self.store.due_games(self.clock.now(), self.shards, BATCH).await;
            for game in due.unwrap_or_default() {
                match self.referee.ring(game).await {
                    Ok(change) => self.show(change),
                    Err(error) => tracing::warn!(%game, %error, "cannot see to a clock yet"),
                }
            }
        }
    }
}
