//! Matches: one row each, with the whole log in it.

use super::sql::{Row, Sql, sql};
use super::{Fault, Store, Transaction};
use crate::game::BySide;
use crate::model::{GameId, Match, Name, Place, PlayerId, Shards, Timestamp};

macro_rules! select_matches {
    ($condition:literal) => {
        concat!(
            "SELECT g.id, g.realm, g.channel, g.host, g.guest, g.created_at, g.record,
                    h.name AS host_name, h.username AS host_username,
                    v.name AS guest_name, v.username AS guest_username
             FROM games g
             LEFT JOIN members h ON h.realm = g.realm AND h.player = g.host
             LEFT JOIN members v ON v.realm = g.realm AND v.player = g.guest
             WHERE ",
            $condition
        )
    };
}

fn by_id(id: GameId) -> Sql {
    sql(select_matches!("g.id = $1")).bind(id)
}

fn open_of(player: PlayerId) -> Sql {
    sql(select_matches!(
        "g.id IN (SELECT id FROM games WHERE host = $1 AND open = 1
                  UNION ALL SELECT id FROM games WHERE guest = $1 AND open = 1)
         ORDER BY g.created_at, g.id"
    ))
    .bind(player)
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Match>, Fault> {
        by_id(id).first(&self.reader, read).await
    }

    /// A player's open games and challenges everywhere, oldest first.
    pub async fn open_games(&self, player: PlayerId) -> Result<Vec<Match>, Fault> {
        Ok(readable(&open_of(player).rows(&self.reader).await?))
    }

    /// This process's games whose clock needs looking at, the longest overdue first.
    pub async fn due_games(
        &self,
        now: Timestamp,
        shards: Shards,
        most: u32,
    ) -> Result<Vec<GameId>, Fault> {
        sql("SELECT id FROM games WHERE due_at <= $1 AND lane % $2 BETWEEN $3 AND $4
             ORDER BY due_at LIMIT $5")
        .bind(now)
        .bind_shards(shards)
        .bind(most)
        .all(&self.reader, |row| row.get("id"))
        .await
    }

    pub async fn postpone_game(&self, id: GameId, until: Timestamp) -> Result<(), Fault> {
        self.jot(sql("UPDATE games SET due_at = $2 WHERE id = $1").bind(id).bind(until))
            .await
            .map(drop)
    }
}

impl Transaction {
    pub async fn game(&mut self, id: GameId) -> Result<Option<Match>, Fault> {
        by_id(id).first(&mut *self.inner, read).await
    }

    pub async fn insert_game(&mut self, game: &Match) -> Result<(), Fault> {
        sql("INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, record, due_at)
             VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8, $9)")
        .bind(game.id)
        .bind(game.place.realm)
        .bind(game.place.realm.lane())
        .bind(game.place.channel)
        .bind(game.host)
        .bind(game.guest)
        .bind(game.created_at)
        .bind(write(game)?).bind(game.due_at())
        .run(&mut *self.inner)
        .await
        .map(drop)
    }

    pub async fn update_game(&mut self, game: &Match) -> Result<(), Fault> {
        sql("UPDATE games SET guest = $2, open = $3, record = $4, due_at = $5 WHERE id = $1")
            .bind(game.id)
            .bind(game.guest)
            .bind(game.is_open())
            .bind(write(game)?)
            .bind(game.due_at())
            .run(&mut *self.inner)
            .await
            .map(drop)
    }
}

fn write(game: &Match) -> Result<String, Fault> {
    serde_json::to_string(&game.record).map_err(|_| Fault::Unreadable(game.id))
}

fn read(row: &Row) -> Result<Match, Fault> {
    let id = row.get("id")?;
    let name = |display, username| -> Result<_, Fault> {
        let parts = row.get::<Option<_>>(display)?.zip(row.get::<Option<_>>(username)?);
        Ok(parts.map(|(display, username)| Name { display, username }))
    };
    let record = row.get::<String>("record").ok().and_then(|json| serde_json::from_str(&json).ok());
    Ok(Match {
        id,
        place: Place { realm: row.get("realm")?, channel: row.get("channel")? },
        created_at: row.get("created_at")?,
        host: row.get("host")?,
        guest: row.get("guest")?,
        names: BySide {
            host: name("host_name", "host_username")?,
            guest: name("guest_name", "guest_username")?,
        },
        record: record.ok_or(Fault::Unreadable(id))?,
    })
}

/// One unreadable game must not hide a player's others.
fn readable(rows: &[Row]) -> Vec<Match> {
    let warn = |fault: &Fault| tracing::warn!(%fault, "left a game out of a list");
    rows.iter().filter_map(|row| read(row).inspect_err(warn).ok()).collect()
}
