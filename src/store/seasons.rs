//! A server's seasons, their champions, and who holds the champion's role.

use super::sql::{Row, sql};
use super::{Fault, Result, Store, Transaction};
use crate::model::{PlayerId, Preferences, Realm, RoleId, Timestamp};

pub struct Seasons {
    /// Of the present one.
    pub number: u32,
    /// The latest first.
    pub champions: Vec<Champion>,
}

pub struct Champion {
    pub season: u32,
    pub player: PlayerId,
    pub name: Option<String>,
    pub pings: bool,
    /// The role that the bot has given them, and not taken back.
    pub role: Option<RoleId>,
}

impl Store {
    pub async fn seasons(&self, realm: Realm) -> Result<Seasons> {
        let past = sql("SELECT s.season, s.champion, s.role, m.name, p.preferences FROM seasons s
                        LEFT JOIN players p ON p.id = s.champion
                        LEFT JOIN members m ON m.realm = s.realm AND m.player = s.champion
                        WHERE s.realm = $1 ORDER BY s.season DESC");
        let mut seasons = Seasons { number: 1, champions: Vec::new() };
        for row in past.bind(realm).rows(&self.reader).await? {
            let (season, name, role) = (row.get("season")?, row.get("name")?, row.get("role")?);
            let pings = row.json::<Preferences>("preferences")?.pings;
            seasons.number = seasons.number.max(season + 1);
            let champion = row.get::<Option<PlayerId>>("champion")?;
            seasons.champions.extend(champion.map(|player| Champion {
                season,
                player,
                name,
                pings,
                role,
            }));
        }
        Ok(seasons)
    }

    /// Waits for the disk, so that a role that was given is taken back after any crash.
    pub async fn note_role(&self, server: Realm, season: u32, role: Option<RoleId>) -> Result<()> {
        let update = sql("UPDATE seasons SET role = $3 WHERE realm = $1 AND season = $2");
        let mut tx = self.begin().await?;
        tx.write(update.bind(server).bind(season).bind(role)).await?;
        tx.commit().await
    }

    pub async fn roles_held(&self, player: PlayerId) -> Result<Vec<(Realm, RoleId)>> {
        let select =
            sql("SELECT realm, role FROM seasons WHERE champion = $1 AND role IS NOT NULL");
        select.bind(player).all(&self.reader, |row| Ok((row.get("realm")?, row.get("role")?))).await
    }
}

impl Transaction {
    /// The present season, and when it began.
    pub async fn season(&mut self, realm: Realm) -> Result<(u32, Timestamp)> {
        let select = sql("SELECT season, (SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE realm = $1) AS began_at
                          FROM realms WHERE id = $1");
        let read = |row: &Row| Ok((row.get("season")?, row.get("began_at")?));
        select.bind(realm).first(self.connection(), read).await?.ok_or(Fault::Corrupt)
    }

    pub async fn end_season(
        &mut self,
        realm: Realm,
        champion: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<()> {
        let insert = sql("INSERT INTO seasons (realm, season, ended_at, champion)
                          VALUES ($1, (SELECT season FROM realms WHERE id = $1), $2, $3)");
        self.write(insert.bind(realm).bind(now).bind(champion)).await?;
        self.write(sql("UPDATE realms SET season = season + 1 WHERE id = $1").bind(realm)).await
    }
}
