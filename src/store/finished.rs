//! Finding a player's finished games: those with a result, and those that were called off.

use super::games::{readable_games, select_games};
use super::sql::{Row, Sql, sql};
use super::{Result, Store, Transaction};
use crate::model::{Game, PlayerId, Realm, Timestamp};

/// Where a player's games are looked for.
#[derive(Clone, Copy)]
pub enum Scope {
    Everywhere,
    In(Realm),
    /// In this realm, and outside.
    AlsoOutside(Realm),
}

/// Games as they came from the database. Parsing replays every shot, so a long list is best parsed
/// off the answering thread.
pub struct UnparsedGames(Vec<Row>);

impl UnparsedGames {
    /// Newest first.
    pub fn parse(self) -> Vec<Game> {
        let mut games = readable_games(&self.0);
        games.sort_by_key(|game| std::cmp::Reverse(game.record.ended_at));
        games
    }
}

impl Store {
    /// Those that had a shot, newest first.
    pub async fn finished_games(
        &self,
        player: PlayerId,
        scope: Scope,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Game>> {
        Ok(self.unparsed_finished_games(player, scope, skip, most).await?.parse())
    }

    pub async fn unparsed_finished_games(
        &self,
        player: PlayerId,
        scope: Scope,
        skip: u32,
        most: u32,
    ) -> Result<UnparsedGames> {
        // The `+ 0` makes SQLite search the games by their player, and not by their realm.
        let (realm, in_realm, game_in_realm) = match scope {
            Scope::Everywhere => (None, "", ""),
            Scope::In(realm) => (Some(realm), "AND realm = $5", "AND realm + 0 = $5"),
            Scope::AlsoOutside(realm) => {
                (Some(realm), "AND realm + 0 IN ($5, 0)", "AND realm + 0 IN ($5, 0)")
            }
        };
        let called_off = |side| {
            format!(
                "SELECT id, called_off_at FROM games
                 WHERE {side} = $1 AND called_off_at IS NOT NULL AND called_off_turns > 0 {game_in_realm}"
            )
        };
        let select = select_games(&format!(
            "g.id IN (SELECT game FROM (
                 SELECT * FROM (SELECT game, ended_at FROM results WHERE player = $1 {in_realm}
                                ORDER BY ended_at DESC LIMIT $4) decided
                 UNION ALL {} UNION ALL {}
             ) finished ORDER BY ended_at DESC LIMIT $2 OFFSET $3)",
            called_off("host"),
            called_off("guest"),
        ));
        let select = select.bind(player).bind(most).bind(skip).bind(skip.saturating_add(most));
        self.unparsed(realm.into_iter().fold(select, Sql::bind)).await
    }

    /// Those that have ended anywhere since a moment, with or without a shot, newest first.
    pub async fn ended_since(&self, player: PlayerId, since: Timestamp) -> Result<Vec<Game>> {
        let select = select_games(
            "g.id IN (SELECT game FROM results WHERE player = $1 AND ended_at >= $2
                      UNION ALL SELECT id FROM games WHERE host = $1 AND called_off_at >= $2
                      UNION ALL SELECT id FROM games WHERE guest = $1 AND called_off_at >= $2)",
        );
        Ok(self.unparsed(select.bind(player).bind(since)).await?.parse())
    }

    async fn unparsed(&self, select: Sql) -> Result<UnparsedGames> {
        Ok(UnparsedGames(select.rows(&self.reader).await?))
    }
}

impl Transaction {
    pub async fn note_called_off(&mut self, game: &Game, at: Timestamp) -> Result<()> {
        let note = sql("UPDATE games SET called_off_at = $2, called_off_turns = $3 WHERE id = $1");
        self.write(note.bind(game.id).bind(at).bind(game.turn() as u32)).await
    }
}
