//! A server's results, a page at a time, and their correction after a void.

use sqlx::AssertSqlSafe;

use super::games::{readable_games, select_games};
use super::sql::{Row, Sql, sql};
use super::{Result, Store, Transaction};
use crate::game::Tally;
use crate::league::{Part, Played};
use crate::model::{Game, GameId, PlayerId, Realm, Timestamp, Unrated};

/// Few enough to be read without holding up an answer.
const PAGE: u32 = 250;

/// A point among a server's games, in the order that they ended.
#[derive(Clone, Copy)]
pub struct Cursor(Timestamp, GameId);

impl Cursor {
    pub fn before(time: Timestamp) -> Self {
        Self(time, GameId(0))
    }

    pub fn at(game: &Played) -> Self {
        Self(game.ended_at, game.game)
    }
}

/// Each game once: by its winner's row, or by the only one that an erasure has left.
fn select_played(condition: &str) -> Sql {
    sql(AssertSqlSafe(format!(
        "SELECT r.game, r.season, r.ended_at, r.classic, r.voided, r.won,
                r.player, r.shots, r.hits, r.rating_before, r.rating_after, r.streak,
                r.opponent, o.shots AS o_shots, o.hits AS o_hits, o.rating_before AS o_before,
                o.rating_after AS o_after, o.streak AS o_streak
         FROM results r LEFT JOIN results o ON o.game = r.game AND o.player = r.opponent
         WHERE r.level IS NULL AND (r.won = 1 OR o.game IS NULL) AND {condition}"
    )))
}

fn page(server: Realm, Cursor(time, game): Cursor, (sign, order): (&str, &str)) -> Sql {
    let condition = format!(
        "r.realm = $1 AND (r.ended_at, r.game) {sign} ($2, $3)
         ORDER BY r.ended_at {order}, r.game {order} LIMIT {PAGE}"
    );
    select_played(&condition).bind(server).bind(time).bind(game)
}

fn read(row: &Row) -> Result<Played> {
    let part = |[player, shots, hits, before, after, streak]: [&str; 6]| -> Result<Part> {
        let count = |column| row.get::<Option<u32>>(column).map(Option::unwrap_or_default);
        Ok(Part {
            player: row.get(player)?,
            tally: Tally { shots: count(shots)?, hits: count(hits)? },
            rating: row.get::<Option<f64>>(before)?.zip(row.get::<Option<f64>>(after)?),
            streak: row.get(streak)?,
        })
    };
    let own = part(["player", "shots", "hits", "rating_before", "rating_after", "streak"])?;
    let other = part(["opponent", "o_shots", "o_hits", "o_before", "o_after", "o_streak"])?;
    Ok(Played {
        game: row.get("game")?,
        season: row.get("season")?,
        ended_at: row.get("ended_at")?,
        is_classic: row.get("classic")?,
        is_voided: row.get("voided")?,
        parts: if row.get("won")? { [own, other] } else { [other, own] },
    })
}

impl Store {
    pub async fn played_after(&self, server: Realm, cursor: Cursor) -> Result<Vec<Played>> {
        page(server, cursor, (">", "ASC")).all(&self.reader, read).await
    }

    /// The newest first.
    pub async fn played_before(&self, server: Realm, cursor: Cursor) -> Result<Vec<Played>> {
        page(server, cursor, ("<", "DESC")).all(&self.reader, read).await
    }

    /// The latest rated games of a server's present season: all, or those with the same name as `like`.
    pub async fn rated_games(
        &self,
        server: Realm,
        like: Option<GameId>,
        player: Option<PlayerId>,
        most: u32,
    ) -> Result<Vec<Game>> {
        let select = select_games(
            "g.id IN (SELECT game FROM results
                      WHERE realm = $1 AND ended_at >= (SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE realm = $1)
                        AND game % $2 = $3 AND rating_after + 0 IS NOT NULL
                        AND CASE WHEN $4 = 0 THEN won = 1 OR opponent <= 0 ELSE player = $4 END
                      ORDER BY ended_at DESC LIMIT $5)
             ORDER BY g.created_at DESC",
        );
        let (divisor, remainder) = like.map_or((1, 0), |id| (GameId::NAMES, id.0 % GameId::NAMES));
        let select = select
            .bind(server)
            .bind(divisor)
            .bind(remainder)
            .bind(player.unwrap_or(PlayerId::ERASED));
        Ok(readable_games(&select.bind(most).rows(&self.reader).await?))
    }

    /// A game's record has the ratings that it made when it ended. This gives it those that hold after
    /// any voids.
    pub async fn correct_ratings(&self, game: &mut Game) -> Result<()> {
        let Some(mut ratings) = game.record.ratings else { return Ok(()) };
        let played = select_played("r.game = $1").bind(game.id).first(&self.reader, read).await?;
        for part in played.iter().flat_map(|played| played.parts) {
            if let Some((side, rating)) = game.side_of(part.player).zip(part.rating) {
                (ratings[side].before, ratings[side].after) = rating;
            }
        }
        let is_voided = played.is_some_and(|played| played.is_voided);
        game.record.ratings = (!is_voided).then_some(ratings);
        game.record.unrated = is_voided.then_some(Unrated::Voided);
        Ok(())
    }
}

impl Transaction {
    pub async fn played(&mut self, game: GameId) -> Result<Option<Played>> {
        select_played("r.game = $1").bind(game).first(self.connection(), read).await
    }

    pub async fn played_after(&mut self, server: Realm, cursor: Cursor) -> Result<Vec<Played>> {
        page(server, cursor, (">", "ASC")).all(self.connection(), read).await
    }

    pub async fn correct_result(&mut self, played: &Played) -> Result<()> {
        for part in played.parts {
            let update = sql(
                "UPDATE results SET rating_before = $3, rating_after = $4, streak = $5, voided = $6
                              WHERE game = CAST($1 AS BIGINT) AND player = CAST($2 AS BIGINT)",
            );
            let (before, after) = part.rating.unzip();
            let update = update.bind(played.game).bind(part.player).bind(before).bind(after);
            self.write(update.bind(part.streak).bind(played.is_voided)).await?;
        }
        Ok(())
    }
}
