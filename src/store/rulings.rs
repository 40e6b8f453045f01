//! The record of what referees have ruled, and whether a server's ratings must be counted again.

use sqlx::AssertSqlSafe;

use super::sql::{Row, Sql, sql};
use super::{Fault, Result, Store, Transaction};
use crate::model::{PlayerId, Realm, RecordedRuling, Ruling, RulingId, SubjectId, TournamentId};

/// The newest first.
pub(super) fn select_rulings(condition: &str) -> Sql {
    sql(AssertSqlSafe(format!(
        "SELECT r.*, m.name, p.name AS player_name FROM rulings r
         LEFT JOIN members m ON m.realm = r.realm AND m.player = r.referee
         LEFT JOIN members p ON p.realm = r.realm AND p.player = r.player
         WHERE {condition} ORDER BY r.made_at DESC"
    )))
}

pub(super) fn read_ruling(row: &Row) -> Result<RecordedRuling> {
    let ruling = match &*row.get::<String>("kind")? {
        "void_game" => Ruling::VoidGame(row.get("subject")?),
        "void_player" => Ruling::VoidPlayer(row.get("player")?),
        "kick" => Ruling::Kick(row.get("subject")?, row.get("player")?),
        "award" => Ruling::Award(row.get("subject")?, row.get("player")?),
        "ban" => Ruling::Ban(row.get("player")?),
        "unban" => Ruling::Unban(row.get("player")?),
        _ => return Err(Fault::Corrupt),
    };
    Ok(RecordedRuling {
        id: row.get("id")?,
        realm: row.get("realm")?,
        ruling,
        referee: row.get("referee")?,
        referee_name: row.get("name")?,
        player_name: row.get("player_name")?,
        made_at: row.get("made_at")?,
        tournament: row.get("tournament")?,
        until: row.get("until_at")?,
    })
}

impl Store {
    pub async fn ruling(&self, id: RulingId) -> Result<Option<RecordedRuling>> {
        select_rulings("r.id = $1").bind(id).first(&self.reader, read_ruling).await
    }

    pub async fn latest_rulings(
        &self,
        server: Realm,
        skip: u32,
        most: u32,
    ) -> Result<Vec<RecordedRuling>> {
        let select = select_rulings("r.realm = $1").between("", " LIMIT $2 OFFSET $3");
        select.bind(server).bind(most).bind(skip).all(&self.reader, read_ruling).await
    }
}

impl Transaction {
    pub async fn add_ruling(&mut self, recorded: &RecordedRuling) -> Result<()> {
        let (kind, subject): (_, Option<SubjectId>) = match recorded.ruling {
            Ruling::VoidGame(game) => ("void_game", Some(game.into())),
            Ruling::VoidPlayer(_) => ("void_player", None),
            Ruling::Kick(tournament, _) => ("kick", Some(tournament.into())),
            Ruling::Award(game, _) => ("award", Some(game.into())),
            Ruling::Ban(_) => ("ban", None),
            Ruling::Unban(_) => ("unban", None),
        };
        let insert = sql("INSERT INTO rulings (id, realm, season, made_at, referee, kind, player, subject, until_at, tournament)
                          VALUES ($1, $2, (SELECT season FROM realms WHERE id = $2), $3, $4, $5, $6, $7, $8, $9)");
        let insert = insert
            .bind(recorded.id)
            .bind(recorded.realm)
            .bind(recorded.made_at)
            .bind(recorded.referee);
        let insert = insert.bind(kind.to_owned()).bind(recorded.ruling.player()).bind(subject);
        self.write(insert.bind(recorded.until).bind(recorded.tournament.clone())).await
    }

    pub async fn was_kicked(&mut self, tournament: TournamentId, player: PlayerId) -> Result<bool> {
        let select =
            sql("SELECT id FROM rulings WHERE player = $2 AND subject = $1 AND kind = 'kick'");
        Ok(!select.bind(tournament).bind(player).rows(self.connection()).await?.is_empty())
    }

    pub async fn rulings_of_season(
        &mut self,
        server: Realm,
        season: u32,
    ) -> Result<Vec<RecordedRuling>> {
        let select = select_rulings("r.realm = $1 AND r.season = $2");
        select.bind(server).bind(season).all(self.connection(), read_ruling).await
    }

    /// A number that stands for the recount that a server needs, if it needs one. It changes when that
    /// must start over.
    pub async fn wanted_recount(&mut self, server: Realm) -> Result<Option<i64>> {
        let select = sql("SELECT recount FROM realms WHERE id = $1").bind(server);
        Ok(select.first(self.connection(), |row| row.get("recount")).await?.flatten())
    }

    pub async fn set_recount_wanted(&mut self, server: Realm, is_wanted: bool) -> Result<()> {
        let update = sql("UPDATE realms SET recount = $2 WHERE id = $1").bind(server);
        self.write(update.bind(is_wanted.then(rand::random::<u32>))).await
    }
}
