//! The one loop over due times in the database.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;

use super::Bot;
use crate::model::{GameId, SubjectId};
use crate::ops::metrics::During;
use crate::referee::{Error, Reachability};
use crate::store::{Fault, QUARANTINE};

const LOOK_EVERY: Duration = Duration::from_millis(250);
const BATCH: u32 = 200;
/// Whatever fails is put back for this long, so that it holds up no other clock.
const RETRY_AFTER: Duration = Duration::from_secs(5);

impl Bot {
    pub async fn keep_time(self: Arc<Self>) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            if let Err(fault) = self.see_to_clocks().await {
                self.health.fault(During::Timer, "cannot see to the clocks", &fault);
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }

    async fn see_to_clocks(self: &Arc<Self>) -> Result<(), Fault> {
        let (next, now) = (self.store.next_due().await?, self.clock.now());
        self.links.set_next_due_in(next.map(|next| next.since(now)));
        if next.is_none_or(|next| now < next) || self.links.count_up() == 0 {
            return Ok(());
        }
        for game in self.store.due_games(now, self.shards, BATCH).await? {
            self.postpone_on_failure(game.into(), self.handle_due(game)).await?;
        }
        for (realm, tournament) in self.store.due_sign_ups(now, self.shards, BATCH).await? {
            let expire_sign_up =
                async { self.referee.expire_sign_up(realm, tournament).await.map(drop) };
            self.postpone_on_failure(tournament.into(), expire_sign_up).await?;
        }
        Ok(())
    }

    async fn handle_due(self: &Arc<Self>, game: GameId) -> Result<(), Error> {
        let card_is_undelivered = self.card_is_undelivered(game).await?;
        let quiet_for = self.sender.contact().answered_at.map_or(Duration::MAX, |at| at.elapsed());
        let reach = Reachability { answered_at: self.clock.now() - quiet_for, card_is_undelivered };
        self.referee.handle_due(game, reach).await
    }

    async fn postpone_on_failure(
        &self,
        id: SubjectId,
        work: impl Future<Output = Result<(), Error>>,
    ) -> Result<(), Fault> {
        let fault = match AssertUnwindSafe(work).catch_unwind().await {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(Error::Fault(fault))) => fault,
            Ok(Err(Error::Refused(_))) => Fault::Corrupt,
            Err(_) => Fault::Panic,
        };
        self.health.fault(
            During::Timer,
            format_args!("cannot see to the clock of game {id}"),
            &fault,
        );
        let wait = if let Fault::Unreadable(_) = fault { QUARANTINE } else { RETRY_AFTER };
        self.store.postpone(id, self.clock.now(), wait).await
    }
}
