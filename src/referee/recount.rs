//! Bringing a server's ratings into line after a void, without holding anyone up.
//!
//! The season's games are read with no lock. What they change is then written in many short
//! transactions, each of which first takes in the games that have ended meanwhile. Nothing depends
//! on the ratings that are stored, so after a crash it simply starts again.

use std::time::Duration;

use super::Referee;
use crate::league::{Played, Recount};
use crate::model::{Realm, Task, Timestamp};
use crate::store::{Cursor, Fault, Transaction};

/// How many games or players one transaction stores. On SQLite, every server waits for it.
const BATCH: usize = 25;
/// A game's time of ending can be a little before that of one that was stored earlier.
const OVERLAP: Duration = Duration::from_secs(1);

struct Progress {
    server: Realm,
    season: u32,
    /// The number that the store had for this recount when it began. A new void or an erasure changes it.
    wanted: i64,
    /// When the latest game ended that has been read.
    read_until: Timestamp,
    recount: Recount,
}

impl Referee {
    /// Does nothing if the server needs no recount.
    pub async fn recount(&self, server: Realm) -> Result<(), Fault> {
        let _only_one = self.recounts.lock(server).await;
        while let Some(mut progress) = self.begin_recount(server).await? {
            let mut cursor = progress.cursor();
            while let Some(next) = progress.add(self.store.played_after(server, cursor).await?) {
                cursor = next;
            }
            while progress.store_some(self.store.lock(server).await?).await? {}
        }
        Ok(())
    }

    async fn begin_recount(&self, server: Realm) -> Result<Option<Progress>, Fault> {
        let mut tx = self.store.lock(server).await?;
        let Some(wanted) = tx.wanted_recount(server).await? else { return Ok(None) };
        let (season, read_until) = tx.season(server).await?;
        let recount = Recount::new(&tx.rulings_of_season(server, season).await?);
        Ok(Some(Progress { server, season, wanted, read_until, recount }))
    }
}

impl Progress {
    fn cursor(&self) -> Cursor {
        Cursor::before(self.read_until - OVERLAP)
    }

    /// Returns where the next page starts, unless this one is empty.
    fn add(&mut self, page: Vec<Played>) -> Option<Cursor> {
        let last = *page.last()?;
        self.read_until = self.read_until.max(last.ended_at);
        page.into_iter().filter(|it| it.season == self.season).for_each(|it| self.recount.add(it));
        Some(Cursor::at(&last))
    }

    /// Says whether there is more to store. There is none if the recount must start over.
    async fn store_some(&mut self, mut tx: Transaction) -> Result<bool, Fault> {
        let (server, mut cursor) = (self.server, self.cursor());
        if tx.wanted_recount(server).await? != Some(self.wanted) {
            return Ok(false);
        }
        while let Some(next) = self.add(tx.played_after(server, cursor).await?) {
            cursor = next;
        }
        for _ in 0..BATCH {
            if let Some(game) = self.recount.next_corrected_game() {
                tx.correct_result(&game).await?;
                continue;
            }
            match self.recount.next_standing() {
                Some((player, Some(standing))) => {
                    tx.save_standing(server, player, &standing).await?;
                    tx.count_opponents(server, player).await?;
                }
                Some((player, None)) => tx.remove_standing(server, player).await?,
                None => {
                    tx.set_recount_wanted(server, false).await?;
                    tx.remove_tasks(server, |_, task| *task == Task::Recount).await?;
                    return tx.commit().await.map(|()| false);
                }
            }
        }
        tx.commit().await.map(|()| true)
    }
}
