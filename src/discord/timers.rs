//! The one loop over due times in the database.

use std::sync::Arc;
use std::time::Duration;

use super::Bot;
use super::meters::{self, During};
use crate::store::Fault;

const LOOK_EVERY: Duration = Duration::from_millis(250);
const BATCH: u32 = 200;

impl Bot {
    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            if let Err(fault) = self.see_to_clocks().await {
                meters::fault(During::Timer);
                tracing::warn!(%fault, "cannot see to the clocks");
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }

    /// No clock is looked at until the last outage is on record, nor during one.
    async fn see_to_clocks(self: &Arc<Self>) -> Result<(), Fault> {
        self.beat().await?;
        self.leave().await?;
        for game in self.store.due_games(self.clock.now(), self.shards, BATCH).await? {
            self.beat().await?;
            if !self.presence.is_connected(self.shards) {
                break;
            }
            match self.referee.ring(game).await {
                Ok(change) => self.show(change),
                Err(error) => {
                    meters::fault(During::Timer);
                    tracing::warn!(%game, %error, "cannot see to a clock yet");
                }
            }
        }
        Ok(())
    }
}
