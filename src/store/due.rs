//! When each game and tournament sign-up next needs the timer loop.

use std::time::Duration;

use super::sql::sql;
use super::{Result, Store};
use crate::model::{GameId, Realm, Shards, SubjectId, Timestamp, TournamentId};

impl Store {
    /// The earliest due time, whichever process it belongs to.
    pub async fn next_due(&self) -> Result<Option<Timestamp>> {
        let next = sql("SELECT MIN(due_at) AS due_at FROM games WHERE due_at IS NOT NULL
                        UNION ALL SELECT MIN(due_at) FROM tournaments WHERE due_at IS NOT NULL");
        let times = self.read_quickly(next, |row| row.get::<Option<Timestamp>>("due_at")).await?;
        Ok(times.into_iter().flatten().min())
    }

    /// This process's games that are due, the longest overdue first.
    pub async fn due_games(
        &self,
        now: Timestamp,
        shards: Shards,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let due = sql("SELECT id FROM games WHERE due_at <= $1 AND lane % $2 BETWEEN $3 AND $4
                       ORDER BY due_at LIMIT $5");
        self.read_quickly(due.bind(now).bind_shards(shards).bind(most), |row| row.get("id")).await
    }

    pub async fn due_sign_ups(
        &self,
        now: Timestamp,
        shards: Shards,
        most: u32,
    ) -> Result<Vec<(Realm, TournamentId)>> {
        let due = "SELECT realm, id FROM tournaments
                   WHERE due_at <= $1 AND lane % $2 BETWEEN $3 AND $4 ORDER BY due_at LIMIT $5";
        let due = sql(due).bind(now).bind_shards(shards).bind(most);
        self.read_quickly(due, |row| Ok((row.get("realm")?, row.get("id")?))).await
    }

    /// Makes a game or a sign-up due later, unless an action has done so meanwhile.
    pub async fn postpone(&self, id: SubjectId, now: Timestamp, by: Duration) -> Result<()> {
        for postpone in [
            "UPDATE games SET due_at = $3 WHERE id = $1 AND due_at <= $2",
            "UPDATE tournaments SET due_at = $3 WHERE id = $1 AND due_at <= $2",
        ] {
            if self.write_unsynced(sql(postpone).bind(id).bind(now).bind(now + by)).await? > 0 {
                break;
            }
        }
        Ok(())
    }
}
