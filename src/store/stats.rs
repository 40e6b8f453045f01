//! One player's record in one server.

use sqlx::{Any, AssertSqlSafe, Executor};

use super::sql::{Row, Sql, sql};
use super::standings::read_standing;
use super::{Result, Store, Transaction};
use crate::league::Standing;
use crate::model::{PlayerId, Realm};

/// How many games the rating graph goes back.
const GRAPHED_GAMES: u32 = 200;

pub struct Stats {
    /// In the present season.
    pub standing: Option<Standing>,
    /// In each earlier season.
    pub earlier: Vec<Standing>,
    /// The rating before this season's latest games, and after each.
    pub ratings: Vec<f64>,
    /// The player's wins and losses against whoever asks, rated or not, here and outside.
    pub head_to_head: (u32, u32),
}

impl Store {
    pub async fn stats(&self, realm: Realm, player: PlayerId, asker: PlayerId) -> Result<Stats> {
        let seasons = sql("SELECT s.*, r.season - s.season AS age FROM standings s JOIN realms r ON r.id = s.realm
                           WHERE s.player = $2 AND s.realm + 0 = $1");
        let read = |row: &Row| Ok((read_standing(row)?, row.get::<u32>("age")?));
        let mut seasons = seasons.bind(realm).bind(player).all(&self.reader, read).await?;
        let standing =
            seasons.extract_if(.., |(_, age)| *age == 0).next().map(|(standing, _)| standing);

        let games =
            standing.map_or(0, |standing| standing.wins + standing.losses).min(GRAPHED_GAMES);
        let changes = sql("SELECT rating_before, rating_after FROM results
                           WHERE realm = $1 AND player = $2 AND rating_after + 0 IS NOT NULL
                           ORDER BY ended_at DESC LIMIT $3");
        let read =
            |row: &Row| Ok((row.get::<f64>("rating_before")?, row.get::<f64>("rating_after")?));
        let changes = changes.bind(realm).bind(player).bind(games).all(&self.reader, read).await?;
        let first = changes.last().map(|&(before, _)| before);
        let ratings =
            first.into_iter().chain(changes.iter().rev().map(|&(_, after)| after)).collect();

        let head_to_head = head_to_head(&self.reader, realm, player, asker).await?;
        let earlier = seasons.into_iter().map(|(standing, _)| standing).collect();
        Ok(Stats { standing, earlier, ratings, head_to_head })
    }

    /// A player's wins and losses outside, the computer's games among them.
    pub async fn record_outside(&self, player: PlayerId) -> Result<(u32, u32)> {
        wins_and_losses(&self.reader, results("realm = 0 AND player = $1").bind(player)).await
    }

    /// As [`Transaction::head_to_head`], outside only.
    pub async fn head_to_head_outside(
        &self,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<(u32, u32)> {
        head_to_head(&self.reader, Realm::Outside, player, opponent).await
    }
}

impl Transaction {
    /// A player's wins and losses against one opponent, rated or not, in a realm and outside.
    pub async fn head_to_head(
        &mut self,
        realm: Realm,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<(u32, u32)> {
        head_to_head(self.connection(), realm, player, opponent).await
    }
}

async fn head_to_head(
    on: impl Executor<'_, Database = Any>,
    realm: Realm,
    player: PlayerId,
    opponent: PlayerId,
) -> Result<(u32, u32)> {
    let meetings = results("realm IN ($1, 0) AND player = $2 AND opponent = $3");
    wins_and_losses(on, meetings.bind(realm).bind(player).bind(opponent)).await
}

fn results(condition: &str) -> Sql {
    sql(AssertSqlSafe(format!(
        "SELECT COUNT(*) AS games, CAST(COALESCE(SUM(won), 0) AS BIGINT) AS wins
         FROM results WHERE {condition}"
    )))
}

async fn wins_and_losses(
    on: impl Executor<'_, Database = Any>,
    results: Sql,
) -> Result<(u32, u32)> {
    let read = |row: &Row| Ok((row.get::<u32>("games")?, row.get::<u32>("wins")?));
    let (games, wins) = results.first(on, read).await?.unwrap_or_default();
    Ok((wins, games - wins))
}
