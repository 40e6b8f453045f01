//! Each day's puzzle, and the players' attempts at it.

use super::sql::{Row, Sql, json, sql};
use super::{Fault, Result, Store, Transaction};
use crate::game::puzzle::Puzzle;
use crate::model::{Attempt, Day, PlayerId, Realm, Timestamp};

/// What a player's other days add to the page of one.
pub struct OtherDays {
    pub has_solved: bool,
    /// The latest earlier day whose puzzle they have begun and not finished.
    pub unfinished: Option<Day>,
}

fn attempt(player: PlayerId, day: Day) -> Sql {
    sql("SELECT * FROM attempts WHERE player = $1 AND day = $2").bind(player).bind(day)
}

pub(super) fn read_attempt(row: &Row) -> Result<Attempt> {
    Ok(Attempt {
        day: row.get("day")?,
        shots: row.try_json("shots")?.ok_or(Fault::Corrupt)?,
        misses: row.get("misses")?,
        started_at: row.get("started_at")?,
        solved_at: row.get("solved_at")?,
        streak: row.get("streak")?,
    })
}

impl Store {
    pub async fn puzzle(&self, day: Day) -> Result<Option<Puzzle>> {
        let read = |row: &Row| {
            serde_json::from_str(&row.get::<String>("puzzle")?).map_err(|_| Fault::Corrupt)
        };
        let select = sql("SELECT puzzle FROM puzzles WHERE day = $1").bind(day);
        Ok(self.read_quickly(select, read).await?.pop())
    }

    /// Does nothing if the day has a puzzle already.
    pub async fn add_puzzle(&self, day: Day, puzzle: &Puzzle) -> Result<()> {
        let insert =
            sql("INSERT INTO puzzles (day, puzzle) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let mut tx = self.begin().await?;
        tx.write(insert.bind(day).bind(json(puzzle)?)).await?;
        tx.commit().await
    }

    pub async fn attempt(&self, player: PlayerId, day: Day) -> Result<Option<Attempt>> {
        Ok(self.read_quickly(attempt(player, day), read_attempt).await?.pop())
    }

    pub async fn is_solver(&self, server: Realm, player: PlayerId) -> Result<bool> {
        let select = sql("SELECT player FROM solvers WHERE realm = $1 AND player = $2");
        Ok(!select.bind(server).bind(player).rows(&self.reader).await?.is_empty())
    }

    pub async fn other_days(&self, player: PlayerId, day: Day) -> Result<OtherDays> {
        let select = sql("SELECT COUNT(solved_at) AS solved,
                                 MAX(CASE WHEN solved_at IS NULL AND day < $2 THEN day END) AS unfinished
                          FROM attempts WHERE player = $1");
        let read = |row: &Row| {
            let has_solved = row.get::<u32>("solved")? > 0;
            Ok(OtherDays { has_solved, unfinished: row.get("unfinished")? })
        };
        select.bind(player).bind(day).first(&self.reader, read).await?.ok_or(Fault::Corrupt)
    }
}

impl Transaction {
    pub async fn attempt(&mut self, player: PlayerId, day: Day) -> Result<Option<Attempt>> {
        attempt(player, day).first(self.connection(), read_attempt).await
    }

    /// Does nothing if the player has begun that day's puzzle already.
    pub async fn begin_attempt(
        &mut self,
        player: PlayerId,
        day: Day,
        now: Timestamp,
    ) -> Result<()> {
        self.hold_off_erasure(player).await?;
        let insert = sql("INSERT INTO attempts (player, day, shots, misses, started_at)
                          VALUES ($1, $2, '[]', 0, $3) ON CONFLICT DO NOTHING");
        self.write(insert.bind(player).bind(day).bind(now)).await
    }

    pub async fn save_attempt(&mut self, player: PlayerId, attempt: &Attempt) -> Result<()> {
        let update = sql("UPDATE attempts SET shots = $3, misses = $4, solved_at = $5, streak = $6
                          WHERE player = $1 AND day = $2");
        let update = update.bind(player).bind(attempt.day).bind(json(&attempt.shots)?);
        self.write(update.bind(attempt.misses).bind(attempt.solved_at).bind(attempt.streak)).await
    }

    pub async fn add_solver(&mut self, server: Realm, player: PlayerId) -> Result<()> {
        let insert =
            sql("INSERT INTO solvers (realm, player) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.write(insert.bind(server).bind(player)).await
    }
}
