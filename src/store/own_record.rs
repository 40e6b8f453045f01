//! What a player has done wherever they played: their puzzles, and their games against the computer.

use super::sql::{Row, sql};
use super::{Result, Store};
use crate::model::{Day, Level, PlayerId};

pub struct OwnRecord {
    /// Those that were solved on their own day.
    pub puzzles_solved: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The wins and losses against each level that has been played, from the easiest.
    pub levels: Vec<(Level, u32, u32)>,
    /// In a game that was won by sinking every ship, under any rules and under the classic ones.
    pub fewest_shots: Option<u32>,
    pub fewest_classic_shots: Option<u32>,
}

impl Store {
    /// A streak lasts until a whole day has been missed.
    pub async fn own_record(&self, player: PlayerId, today: Day) -> Result<OwnRecord> {
        let puzzles = sql("SELECT COUNT(streak) AS solved, COALESCE(MAX(streak), 0) AS best,
                                  COALESCE(MAX(CASE WHEN day >= $2 THEN streak END), 0) AS streak
                           FROM attempts WHERE player = $1");
        let read = |row: &Row| Ok((row.get("solved")?, row.get("streak")?, row.get("best")?));
        let puzzles = puzzles.bind(player).bind(today.plus(-1)).first(&self.reader, read).await?;
        let (puzzles_solved, streak, best_streak) = puzzles.unwrap_or_default();

        let games = sql("SELECT level, COUNT(*) AS games, CAST(SUM(won) AS BIGINT) AS wins,
                                MIN(CASE WHEN sank_all = 1 THEN shots END) AS fewest,
                                MIN(CASE WHEN sank_all = 1 AND classic = 1 THEN shots END) AS classic
                         FROM results WHERE player = $1 GROUP BY level");
        let (mut levels, mut fewest, mut classic) = (Vec::new(), Vec::new(), Vec::new());
        for row in games.bind(player).rows(&self.reader).await? {
            let (games, wins): (u32, u32) = (row.get("games")?, row.get("wins")?);
            levels.extend(
                row.get::<Option<Level>>("level")?.map(|level| (level, wins, games - wins)),
            );
            fewest.extend(row.get::<Option<u32>>("fewest")?);
            classic.extend(row.get::<Option<u32>>("classic")?);
        }
        levels.sort_by_key(|&(level, ..)| level as u8);
        let [fewest_shots, fewest_classic_shots] = [fewest, classic].map(|it| it.into_iter().min());
        Ok(OwnRecord {
            puzzles_solved,
            streak,
            best_streak,
            levels,
            fewest_shots,
            fewest_classic_shots,
        })
    }
}
