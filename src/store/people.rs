//! What is kept about players and servers apart from their games.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::leavers::FORGET_LEAVER;
use super::sql::{Column, Row, Sql, json, sql};
use super::{Fault, Result, Store, Transaction};
use crate::model::{ChannelId, Name, Person, PlayerId, Preferences, Realm, Settings};
use crate::sync::Throttle;

/// The preferences, settings and ban that apply to one player in one realm.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub preferences: Preferences,
    pub settings: Settings,
    pub banned: bool,
}

fn profile(realm: Realm, player: PlayerId) -> Sql {
    let select = "SELECT (SELECT preferences FROM players WHERE id = $2) AS preferences,
                         (SELECT settings FROM realms WHERE id = $1) AS settings,
                         (SELECT COUNT(*) FROM bans WHERE realm = $1 AND player = $2) AS banned";
    sql(select).bind(realm).bind(player)
}

fn settings(realm: Realm) -> Sql {
    sql("SELECT settings FROM realms WHERE id = $1").bind(realm)
}

fn read_settings(row: &Row, realm: Realm) -> Result<Settings> {
    let id = realm.store();
    row.try_json("settings")?
        .ok_or_else(|| Fault::UnreadableSettings(format!("the settings in row {id} of `realms`")))
}

fn read_preferences(row: &Row, PlayerId(id): PlayerId) -> Result<Preferences> {
    row.try_json("preferences")?.ok_or_else(|| {
        Fault::UnreadableSettings(format!("the preferences in row {id} of `players`"))
    })
}

fn read_profile(row: &Row, realm: Realm, player: PlayerId) -> Result<Profile> {
    Ok(Profile {
        preferences: or_defaults(read_preferences(row, player)),
        settings: or_defaults(read_settings(row, realm)),
        banned: row.get("banned")?,
    })
}

/// Unreadable settings or preferences must not stop anyone from playing.
fn or_defaults<T: Default>(stored: Result<T>) -> T {
    static LOGGED: LazyLock<Throttle<String>> = LazyLock::new(Throttle::default);
    stored.unwrap_or_else(|fault| {
        if LOGGED.allow(fault.to_string()).is_some() {
            tracing::warn!("{fault}. Meanwhile the defaults apply");
        }
        T::default()
    })
}

impl Store {
    pub async fn profile(&self, realm: Realm, player: PlayerId) -> Result<Profile> {
        let read = |row: &Row| read_profile(row, realm, player);
        Ok(self.read_quickly(profile(realm, player), read).await?.pop().unwrap_or_default())
    }

    pub async fn settings(&self, realm: Realm) -> Result<Settings> {
        let read = |row: &Row| Ok(or_defaults(read_settings(row, realm)));
        Ok(self.read_quickly(settings(realm), read).await?.pop().unwrap_or_default())
    }

    pub async fn banned(&self, realm: Realm) -> Result<Vec<PlayerId>> {
        let select = sql("SELECT player FROM bans WHERE realm = $1 ORDER BY player");
        select.bind(realm).all(&self.reader, |row| row.get("player")).await
    }

    /// What each player was last called in a realm.
    pub async fn names(&self, realm: Realm) -> Result<HashMap<PlayerId, String>> {
        let select = sql("SELECT player, name FROM members WHERE realm = $1").bind(realm);
        select
            .rows(&self.reader)
            .await?
            .iter()
            .map(|row| Ok((row.get("player")?, row.get("name")?)))
            .collect()
    }

    pub async fn dm_channel(&self, player: PlayerId) -> Result<Option<ChannelId>> {
        let select = sql("SELECT dm_channel FROM players WHERE id = $1").bind(player);
        Ok(self.read_quickly(select, |row| row.get("dm_channel")).await?.pop().flatten())
    }

    /// Whether a channel is known to be a player's DMs with the bot.
    pub async fn is_own_dm(&self, player: PlayerId, channel: ChannelId) -> Result<bool> {
        let known = "SELECT id FROM players WHERE id = $1 AND dm_channel = $2
                     UNION ALL SELECT id FROM games WHERE realm = 0 - $1 AND open = 1 AND channel = $2";
        Ok(!sql(known).bind(player).bind(channel).rows(&self.reader).await?.is_empty())
    }

    /// Whether anything has ever been stored for a realm.
    pub async fn knows(&self, realm: Realm) -> Result<bool> {
        let select = sql("SELECT id FROM realms WHERE id = $1").bind(realm);
        Ok(!select.rows(&self.reader).await?.is_empty())
    }

    /// Does nothing for a player who has just been erased.
    pub async fn set_dm_channel(&self, player: PlayerId, channel: Option<ChannelId>) -> Result<()> {
        let upsert = sql("INSERT INTO players (id, dm_channel)
                          SELECT $1, $2 WHERE EXISTS (SELECT 1 FROM members WHERE player = $1)
                          ON CONFLICT (id) DO UPDATE SET dm_channel = $2");
        self.write_unsynced(upsert.bind(player).bind(channel)).await.map(drop)
    }
}

impl Transaction {
    pub async fn profile(&mut self, realm: Realm, player: PlayerId) -> Result<Profile> {
        let read = |row: &Row| read_profile(row, realm, player);
        Ok(profile(realm, player).first(self.connection(), read).await?.unwrap_or_default())
    }

    pub async fn settings(&mut self, realm: Realm) -> Result<Settings> {
        let read = |row: &Row| Ok(or_defaults(read_settings(row, realm)));
        Ok(settings(realm).first(self.connection(), read).await?.unwrap_or_default())
    }

    /// Fails if they cannot be read, so that a change does not replace them with the defaults.
    pub async fn settings_to_change(&mut self, realm: Realm) -> Result<Settings> {
        let read = |row: &Row| read_settings(row, realm);
        Ok(settings(realm).first(self.connection(), read).await?.unwrap_or_default())
    }

    /// As [`Self::settings_to_change`].
    pub async fn preferences_to_change(&mut self, player: PlayerId) -> Result<Preferences> {
        let select = sql("SELECT preferences FROM players WHERE id = $1").bind(player);
        let read = |row: &Row| read_preferences(row, player);
        Ok(select.first(self.connection(), read).await?.unwrap_or_default())
    }

    pub async fn save_preferences(
        &mut self,
        player: PlayerId,
        preferences: &Preferences,
    ) -> Result<()> {
        let upsert = sql("INSERT INTO players (id, preferences) VALUES ($1, $2)
                          ON CONFLICT (id) DO UPDATE SET preferences = $2");
        self.write(upsert.bind(player).bind(json(preferences)?)).await
    }

    pub async fn save_settings(&mut self, realm: Realm, settings: &Settings) -> Result<()> {
        let update = sql("UPDATE realms SET settings = $2 WHERE id = $1");
        self.write(update.bind(realm).bind(json(settings)?)).await
    }

    pub async fn change_settings(
        &mut self,
        realm: Realm,
        change: impl FnOnce(&mut Settings),
    ) -> Result<()> {
        let mut settings = self.settings_to_change(realm).await?;
        change(&mut settings);
        self.save_settings(realm, &settings).await
    }

    pub async fn set_banned(&mut self, realm: Realm, player: PlayerId, banned: bool) -> Result<()> {
        let change = match banned {
            true => sql("INSERT INTO bans (realm, player) VALUES ($1, $2) ON CONFLICT DO NOTHING"),
            false => sql("DELETE FROM bans WHERE realm = $1 AND player = $2"),
        };
        self.write(change.bind(realm).bind(player)).await
    }

    pub async fn remember_name(&mut self, realm: Realm, person: &Person) -> Result<()> {
        self.hold_off_erasure(person.id).await?;
        self.write(sql(FORGET_LEAVER).bind(realm).bind(person.id)).await?;
        let upsert = "INSERT INTO members (realm, player, name, username) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (realm, player) DO UPDATE SET name = $3, username = $4";
        let Name { display, username } = person.name.clone();
        self.write(sql(upsert).bind(realm).bind(person.id).bind(display).bind(username)).await
    }
}
