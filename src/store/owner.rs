//! Which Discord application a database belongs to.

use super::sql::{Row, Sql, sql};
use super::{Result, Store};
use crate::model::{ChannelId, PlayerId, Realm, Shards, Timestamp};

/// The first schema that names its application.
pub(super) const OWNED_FROM: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    pub application: i64,
    pub bot: PlayerId,
}

/// What a database says of its application, before it is migrated.
pub enum Ownership {
    Recorded(Owner),
    /// An earlier release wrote it. `bot` is the bot's user in the latest solo game, if there is
    /// one, and `dm_channel` is any of the bot's DM channels.
    Unrecorded {
        bot: Option<PlayerId>,
        dm_channel: Option<ChannelId>,
        active_servers: Vec<Realm>,
    },
    New,
}

impl Store {
    pub async fn ownership(&self) -> Result<Ownership> {
        let schema = self.schema().await?;
        if schema == 0 {
            return Ok(Ownership::New);
        }
        let recorded = sql("SELECT id, bot FROM application");
        let read = |row: &Row| Ok(Owner { application: row.get("id")?, bot: row.get("bot")? });
        if schema >= OWNED_FROM
            && let Some(owner) = recorded.first(&self.reader, read).await?
        {
            return Ok(Ownership::Recorded(owner));
        }
        let solo = sql(r#"SELECT guest FROM games WHERE record LIKE '%"computer":"%'
                          ORDER BY created_at DESC LIMIT 1"#);
        let solo = solo.rows_without_timeout(&self.reader).await?;
        let dm = sql("SELECT dm_channel FROM players WHERE dm_channel IS NOT NULL LIMIT 1");
        Ok(Ownership::Unrecorded {
            bot: solo.first().map_or(Ok(None), |row| row.get("guest"))?,
            dm_channel: dm.first(&self.reader, |row| row.get("dm_channel")).await?,
            active_servers: self.active_servers(Shards::all(1), 0).await?,
        })
    }

    /// It always writes, so that a database which cannot be written stops the start.
    pub async fn record_owner(&self, owner: Owner) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.write(upsert_owner(owner)).await?;
        tx.commit().await
    }

    /// Gives the database to another application. That cannot edit the old one's messages or use
    /// its DM channels, so every open game is posted anew.
    pub async fn change_owner(
        &self,
        old_bot: Option<PlayerId>,
        new: Owner,
        now: Timestamp,
    ) -> Result<()> {
        let mut tx = self.begin().await?;
        for statement in [
            upsert_owner(new),
            sql("UPDATE players SET dm_channel = NULL"),
            sql("UPDATE surfaces SET notes = '{}', revision = revision + 1, due_at = $1").bind(now),
            sql("UPDATE games SET guest = $2 WHERE guest = $1").bind(old_bot).bind(new.bot),
            sql("UPDATE results SET opponent = $2 WHERE opponent = $1").bind(old_bot).bind(new.bot),
        ] {
            statement.rows_without_timeout(tx.connection()).await?;
        }
        tx.commit().await
    }
}

fn upsert_owner(owner: Owner) -> Sql {
    let upsert = "INSERT INTO application (one, id, bot) VALUES (1, $1, $2)
                  ON CONFLICT (one) DO UPDATE SET id = $1, bot = $2";
    sql(upsert).bind(owner.application).bind(owner.bot)
}
