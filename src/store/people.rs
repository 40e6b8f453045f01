//! What is kept about players and servers apart from their games.

use super::sql::{Row, Sql, json, sql};
use super::{Fault, Store, Transaction};
use crate::model::{ChannelId, Person, PlayerId, Preferences, Realm, Settings};

/// What governs one player in one realm.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub preferences: Preferences,
    pub settings: Settings,
    pub banned: bool,
}

fn profile(realm: Realm, player: PlayerId) -> Sql {
    sql("SELECT (SELECT preferences FROM players WHERE id = $2) AS preferences,
                (SELECT settings FROM realms WHERE id = $1) AS settings,
                (SELECT COUNT(*) FROM bans WHERE realm = $1 AND player = $2) AS banned")
    .bind(realm)
    .bind(player)
}

fn read_profile(row: &Row) -> Result<Profile, Fault> {
    Ok(Profile {
        preferences: row.json("preferences")?,
        settings: row.json("settings")?,
        banned: row.get("banned")?,
    })
}

impl Store {
    pub async fn profile(&self, realm: Realm, player: PlayerId) -> Result<Profile, Fault> {
        self.glance(profile(realm, player))
            .await?
            .first()
            .map_or(Ok(Profile::default()), read_profile)
    }

    pub async fn banned(&self, realm: Realm) -> Result<Vec<PlayerId>, Fault> {
        sql("SELECT player FROM bans WHERE realm = $1 ORDER BY player")
            .bind(realm)
            .all(&self.reader, |row| row.get("player"))
            .await
    }

    pub async fn dm_channel(&self, player: PlayerId) -> Result<Option<ChannelId>, Fault> {
        let select = sql("SELECT dm_channel FROM players WHERE id = $1").bind(player);
        self.glance(select).await?.first().map_or(Ok(None), |row| row.get("dm_channel"))
    }

    /// Does nothing for a player who has just been erased.
    pub async fn set_dm_channel(
        &self,
        player: PlayerId,
        channel: Option<ChannelId>,
    ) -> Result<(), Fault> {
        let upsert = sql("INSERT INTO players (id, dm_channel)
                          SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM members WHERE player = $1)
                          ON CONFLICT (id) DO UPDATE SET dm_channel = $2");
        self.jot(upsert.bind(player).bind(channel)).await.map(drop)
    }
}

impl Transaction {
    pub async fn profile(&mut self, realm: Realm, player: PlayerId) -> Result<Profile, Fault> {
        Ok(profile(realm, player).first(self.connection(), read_profile).await?.unwrap_or_default())
    }

    pub async fn save_preferences(
        &mut self,
        player: PlayerId,
        preferences: &Preferences,
    ) -> Result<(), Fault> {
        let upsert = sql("INSERT INTO players (id, preferences) VALUES ($1, $2)
                          ON CONFLICT (id) DO UPDATE SET preferences = $2");
        upsert.bind(player).bind(json(preferences)?).run(self.connection()).await.map(drop)
    }

    pub async fn save_settings(&mut self, realm: Realm, settings: &Settings) -> Result<(), Fault> {
        let update = sql("UPDATE realms SET settings = $2 WHERE id = $1");
        update.bind(realm).bind(json(settings)?).run(self.connection()).await.map(drop)
    }

    /// Says whether that changed anything.
    pub async fn set_banned(
        &mut self,
        realm: Realm,
        player: PlayerId,
        banned: bool,
    ) -> Result<bool, Fault> {
        let change = match banned {
            true => sql("INSERT INTO bans (realm, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"),
            false => sql("DELETE FROM bans WHERE realm = $1 AND player = $2"),
        };
        Ok(change.bind(realm).bind(player).run(self.connection()).await? > 0)
    }

    pub async fn remember_name(&mut self, realm: Realm, person: &Person) -> Result<(), Fault> {
        sql("INSERT INTO members (realm, player, name, username) VALUES ($1, $2, $3, $4)
             ON CONFLICT (realm, player) DO UPDATE SET name = $3, username = $4")
        .bind(realm)
        .bind(person.id)
        .bind(person.name.display.clone())
        .bind(person.name.username.clone())
        .run(self.connection())
        .await
        .map(drop)
    }
}
