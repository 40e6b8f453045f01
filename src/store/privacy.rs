//! Everything that is kept about one player: reading it, and erasing it.

use super::sql::{Row, sql};
use super::standings::read_standing;
use super::{Engine, Fault, Store, Transaction};
use crate::league::Standing;
use crate::model::{GameId, Name, PlayerId, Realm};

/// What is kept about a player apart from their games and preferences.
pub struct Dossier {
    pub names: Vec<(Realm, Name)>,
    /// With the number of each one's season.
    pub standings: Vec<(Realm, u32, Standing)>,
    pub bans: Vec<Realm>,
    pub championships: Vec<(Realm, u32)>,
    /// Entered or organised.
    pub tournaments: Vec<GameId>,
    /// Every game and challenge, newest first.
    pub games: Vec<GameId>,
}

/// In order. `$1` is the player. Others keep their rows, against player 0. A ban stays, or erasing
/// would be the way out of one.
const ERASURES: [&str; 15] = [
    "DELETE FROM surfaces WHERE subject IN (SELECT id FROM games WHERE host = $1 AND realm = 0 - $1)",
    "DELETE FROM surfaces WHERE slot IN (2, 8) AND subject IN (SELECT id FROM games WHERE host = $1)",
    "DELETE FROM surfaces WHERE slot IN (4, 16) AND subject IN (SELECT id FROM games WHERE guest = $1)",
    "DELETE FROM games WHERE host = $1 AND realm = 0 - $1",
    "UPDATE games SET host = 0 WHERE host = $1",
    "UPDATE games SET guest = 0 WHERE guest = $1",
    "UPDATE results SET opponent = 0 WHERE opponent = $1 AND game IN (SELECT game FROM results WHERE player = $1)",
    "DELETE FROM results WHERE player = $1",
    "DELETE FROM standings WHERE player = $1",
    "UPDATE seasons SET champion = 0 WHERE champion = $1",
    "UPDATE tournaments SET organiser = 0 WHERE organiser = $1",
    "UPDATE entrants SET player = 0, locale = NULL WHERE player = $1",
    "DELETE FROM members WHERE player = $1",
    "DELETE FROM players WHERE id = $1",
    "DELETE FROM realms WHERE id = 0 - $1",
];

impl Store {
    pub async fn dossier(&self, player: PlayerId) -> Result<Dossier, Fault> {
        let (of, on) = (|text| sql(text).bind(player), &self.reader);
        let name =
            |row: &Row| Ok((row.get("realm")?, row.name("name", "username")?.unwrap_or_default()));
        let season = |row: &Row| Ok((row.get("realm")?, row.get("season")?));
        let standing = |row: &Row| Ok((row.get("realm")?, row.get("season")?, read_standing(row)?));
        let id = |row: &Row| row.get("id");
        Ok(Dossier {
            names: of("SELECT * FROM members WHERE player = $1").all(on, name).await?,
            standings: of("SELECT * FROM standings WHERE player = $1").all(on, standing).await?,
            bans: of("SELECT realm FROM bans WHERE player = $1").all(on, |row| row.get("realm")).await?,
            championships: of("SELECT * FROM seasons WHERE champion = $1").all(on, season).await?,
            tournaments: of("SELECT id FROM tournaments WHERE organiser = $1
                             UNION SELECT tournament FROM entrants WHERE player = $1")
            .all(on, id)
            .await?,
            games: of("SELECT id, created_at FROM games WHERE host = $1
                       UNION ALL SELECT id, created_at FROM games WHERE guest = $1 ORDER BY created_at DESC")
            .all(on, id)
            .await?,
        })
    }

    /// Locks every realm that knows a player, in an order that cannot deadlock.
    pub async fn lock_player(&self, player: PlayerId) -> Result<Transaction, Fault> {
        let mut tx = self.begin().await?;
        if let Engine::Postgres { .. } = self.engine {
            sql("SELECT id FROM realms WHERE id IN (SELECT realm FROM members WHERE player = $1)
                 ORDER BY id FOR UPDATE")
            .bind(player)
            .run(tx.connection())
            .await?;
        }
        Ok(tx)
    }
}

impl Transaction {
    pub async fn erase(&mut self, player: PlayerId) -> Result<(), Fault> {
        for erasure in ERASURES {
            sql(erasure).bind(player).run(self.connection()).await?;
        }
        Ok(())
    }
}
