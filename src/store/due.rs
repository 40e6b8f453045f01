//! When each game and tournament sign-up next needs the timer loop.

use std::time::Duration;

use super::sql::{Row, sql};
use super::{Result, Store};
use crate::model::{GameId, Realm, Shards, SubjectId, Timestamp, TournamentId};

/// The earliest due times, whichever process they belong to.
#[derive(Default)]
pub struct NextDue {
    pub game_or_sign_up: Option<Timestamp>,
    pub task: Option<Timestamp>,
}

impl Store {
    pub async fn next_due(&self) -> Result<NextDue> {
        let next = sql("SELECT (SELECT MIN(due_at) FROM games WHERE due_at IS NOT NULL) AS game,
                               (SELECT MIN(due_at) FROM tournaments WHERE due_at IS NOT NULL) AS sign_up,
                               (SELECT MIN(due_at) FROM tasks) AS task");
        let read = |row: &Row| {
            let times: [Option<Timestamp>; 2] = [row.get("game")?, row.get("sign_up")?];
            Ok(NextDue {
                game_or_sign_up: times.into_iter().flatten().min(),
                task: row.get("task")?,
            })
        };
        Ok(self.read_quickly(next, read).await?.pop().unwrap_or_default())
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
