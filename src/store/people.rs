//! What is kept about players apart from their games.

use super::sql::sql;
use super::{Fault, Store, Transaction};
use crate::model::{ChannelId, Person, PlayerId, Realm};

impl Store {
    pub async fn dm_channel(&self, player: PlayerId) -> Result<Option<ChannelId>, Fault> {
        let channel = sql("SELECT dm_channel FROM players WHERE id = $1")
            .bind(player)
            .first(&self.reader, |row| row.get::<Option<ChannelId>>("dm_channel"));
        Ok(channel.await?.flatten())
    }

    pub async fn set_dm_channel(
        &self,
        player: PlayerId,
        channel: Option<ChannelId>,
    ) -> Result<(), Fault> {
        let upsert = sql("INSERT INTO players (id, dm_channel) VALUES ($1, $2)
                          ON CONFLICT (id) DO UPDATE SET dm_channel = $2");
        self.jot(upsert.bind(player).bind(channel)).await.map(drop)
    }
}

impl Transaction {
    pub async fn remember_name(&mut self, realm: Realm, person: &Person) -> Result<(), Fault> {
        sql("INSERT INTO members (realm, player, name, username) VALUES ($1, $2, $3, $4)
             ON CONFLICT (realm, player) DO UPDATE SET name = $3, username = $4")
        .bind(realm)
        .bind(person.id)
        .bind(person.name.display.clone())
        .bind(person.name.username.clone())
        .run(&mut *self.inner)
        .await
        .map(drop)
    }
}
