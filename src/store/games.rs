//! Games: one row each, with the whole log in it.

use sqlx::AssertSqlSafe;

use super::sql::{Row, Sql, json, sql};
use super::{Engine, EngineTransaction, Fault, Result, Store, SurfaceRow, Transaction, surfaces};
use crate::game::{BySide, Side};
use crate::model::{
    ChannelId, Game, GameId, Place, PlayerId, Realm, Settings, Shards, Slot, Stage, Timestamp,
};

const OPEN_GAME_IDS: &str = "SELECT id FROM games WHERE host = $1 AND open = 1
                             UNION ALL SELECT id FROM games WHERE guest = $1 AND open = 1";

pub(super) fn select_games(condition: &str) -> Sql {
    let [host_has_others, guest_has_others] = ["host", "guest"].map(|side| {
        let other = "SELECT 1 FROM games o WHERE o.open = 1 AND o.id <> g.id";
        format!(
            "CAST(CASE WHEN EXISTS ({other} AND o.host = g.{side})
                         OR EXISTS ({other} AND o.guest = g.{side}) THEN 1 ELSE 0 END AS BIGINT)"
        )
    });
    sql(AssertSqlSafe(format!(
        "SELECT g.id, g.realm, g.channel, g.host, g.guest, g.created_at, g.record,
                h.name AS host_name, h.username AS host_username,
                v.name AS guest_name, v.username AS guest_username,
                hp.preferences AS host_preferences, vp.preferences AS guest_preferences, r.settings,
                {host_has_others} AS host_has_others, {guest_has_others} AS guest_has_others
         FROM games g
         LEFT JOIN realms r ON r.id = g.realm
         LEFT JOIN players hp ON hp.id = g.host
         LEFT JOIN players vp ON vp.id = g.guest
         LEFT JOIN members h ON h.realm = g.realm AND h.player = g.host
         LEFT JOIN members v ON v.realm = g.realm AND v.player = g.guest
         WHERE {condition}"
    )))
}

fn by_id(id: GameId) -> Sql {
    select_games("g.id = CAST($1 AS BIGINT)").bind(id)
}

fn open_games_of(player: PlayerId) -> Sql {
    select_games(&format!("g.id IN ({OPEN_GAME_IDS}) ORDER BY g.created_at, g.id")).bind(player)
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        Ok(self.read_quickly(by_id(id), read).await?.pop())
    }

    /// Locks the realm that a game is in, and then reads the game.
    pub async fn lock_game(&self, id: GameId) -> Result<(Transaction, Option<Game>)> {
        if let Engine::Sqlite(writer) = &self.engine {
            let (open, rows) = writer.begin(by_id(id)).await?;
            let tx = Transaction(EngineTransaction::Sqlite(open));
            return Ok((tx, rows.first().map(read).transpose()?));
        }
        let mut tx = self.begin().await?;
        let lock = "SELECT id FROM realms WHERE id = (SELECT realm FROM games WHERE id = $1)
                    FOR UPDATE";
        tx.write(sql(lock).bind(id)).await?;
        let game = tx.game(id).await?;
        Ok((tx, game))
    }

    /// A player's open games and challenges everywhere, oldest first.
    pub async fn open_games(&self, player: PlayerId) -> Result<Vec<Game>> {
        Ok(readable_games(&open_games_of(player).rows(&self.reader).await?))
    }

    /// The next game after this one that is waiting for the same player, in the order that they
    /// were made and then from the oldest again.
    pub async fn next_game(&self, game: &Game, side: Side) -> Result<Option<Game>> {
        let Some(player) = game.player(side).filter(|_| game.has_other_games[side]) else {
            return Ok(None);
        };
        let waiting = self.open_games(player).await?.into_iter().filter(|other| {
            let is_awaited = other.side_of(player).is_some_and(|side| other.awaits(side));
            other.id != game.id && other.record.stage == Stage::Accepted && is_awaited
        });
        let age = |game: &Game| (game.created_at, game.id.0);
        Ok(waiting.min_by_key(|other| age(other) < age(game)))
    }

    /// The challenges to anyone that are waiting in a realm, newest first.
    pub async fn open_challenges(&self, realm: Realm, most: u32) -> Result<Vec<Game>> {
        let select = select_games(
            "g.id IN (SELECT id FROM games WHERE realm = $1 AND open = 1 AND guest + 0 IS NULL)
             ORDER BY g.created_at DESC LIMIT $2",
        );
        Ok(readable_games(&select.bind(realm).bind(most).rows(&self.reader).await?))
    }

    /// The servers of one shard that have something open.
    pub async fn active_servers(&self, shards: Shards, shard: u32) -> Result<Vec<Realm>> {
        let busy = "SELECT DISTINCT realm FROM games
                    WHERE open = 1 AND realm > 0 AND lane % $1 = $2
                    UNION SELECT realm FROM tournaments WHERE open = 1 AND lane % $1 = $2";
        sql(busy).bind(shards.total()).bind(shard).all(&self.reader, |row| row.get("realm")).await
    }

    pub async fn has_open_game(&self, place: Place) -> Result<bool> {
        let open = sql("SELECT id FROM games WHERE realm = $1 AND open = 1 AND channel = $2");
        Ok(!open.bind(place.realm).bind(place.channel).rows(&self.reader).await?.is_empty())
    }

    pub async fn open_games_in(&self, realm: Realm) -> Result<Vec<GameId>> {
        let open = sql("SELECT id FROM games WHERE realm = $1 AND open = 1");
        open.bind(realm).all(&self.reader, |row| row.get("id")).await
    }
}

impl Transaction {
    pub async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        by_id(id).first(self.connection(), read).await
    }

    pub async fn open_games(&mut self, player: PlayerId) -> Result<Vec<Game>> {
        Ok(readable_games(&open_games_of(player).rows(self.connection()).await?))
    }

    pub async fn open_game_ids(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        sql(OPEN_GAME_IDS).bind(player).all(self.connection(), |row| row.get("id")).await
    }

    pub async fn move_game(&mut self, id: GameId, to: ChannelId) -> Result<()> {
        self.write(sql("UPDATE games SET channel = $2 WHERE id = $1").bind(id).bind(to)).await
    }

    pub async fn insert_game(&mut self, game: &Game) -> Result<()> {
        let insert = sql("INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, record, due_at)
                          VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8, $9)")
        .bind(game.id)
        .bind(game.place.realm)
        .bind(game.place.realm.shard_key())
        .bind(game.place.channel)
        .bind(game.host)
        .bind(game.guest)
        .bind(game.created_at)
        .bind(json(&game.record)?)
        .bind(game.due_at());
        self.write(insert).await
    }

    /// Stores a game, marks the surfaces in `slots` as out of date, and returns them.
    pub async fn save_game(
        &mut self,
        game: &Game,
        slots: &[Slot],
        due_at: Timestamp,
    ) -> Result<Vec<SurfaceRow>> {
        self.save_statement(game, slots, due_at)?.all(self.connection(), surfaces::read).await
    }

    /// As [`Self::save_game`], and commits.
    pub async fn commit_game(
        self,
        game: &Game,
        slots: &[Slot],
        due_at: Timestamp,
    ) -> Result<Vec<SurfaceRow>> {
        let save_statement = self.save_statement(game, slots, due_at)?;
        self.commit_after(save_statement).await?.iter().map(surfaces::read).collect()
    }

    /// Updates the game and its surfaces in one trip. The two databases spell that differently.
    fn save_statement(&self, game: &Game, slots: &[Slot], due_at: Timestamp) -> Result<Sql> {
        let save = "UPDATE games SET guest = $5, open = $6, record = $7, due_at = $8
                    WHERE id = CAST($1 AS BIGINT)";
        let save = match self.0 {
            EngineTransaction::Sqlite(_) => format!("{save}; "),
            EngineTransaction::Postgres(_) => format!("WITH saved AS ({save}) "),
        };
        Ok(surfaces::mark_outdated(game.id.into(), slots, game.record.version, due_at)
            .between(&save, "")
            .bind(game.guest)
            .bind(game.is_open())
            .bind(json(&game.record)?)
            .bind(game.due_at()))
    }
}

fn read(row: &Row) -> Result<Game> {
    let id: GameId = row.get("id")?;
    let record = row.get::<String>("record").ok().and_then(|json| serde_json::from_str(&json).ok());
    Ok(Game {
        id,
        place: Place { realm: row.get("realm")?, channel: row.get("channel")? },
        created_at: row.get("created_at")?,
        host: row.get("host")?,
        guest: row.get("guest")?,
        names: BySide {
            host: row.name("host_name", "host_username")?,
            guest: row.name("guest_name", "guest_username")?,
        },
        preferences: BySide {
            host: row.json("host_preferences")?,
            guest: row.json("guest_preferences")?,
        },
        language: row.json::<Settings>("settings")?.language,
        has_other_games: BySide {
            host: row.get("host_has_others")?,
            guest: row.get("guest_has_others")?,
        },
        record: record.ok_or(Fault::Unreadable(id.into()))?,
    })
}

/// One unreadable game must not hide a player's others.
pub(super) fn readable_games(rows: &[Row]) -> Vec<Game> {
    let warn = |fault: &Fault| tracing::warn!(%fault, "left a game out of a list");
    rows.iter().filter_map(|row| read(row).inspect_err(warn).ok()).collect()
}
