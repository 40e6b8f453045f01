//! Who has left a server, as far as Discord has said.

use super::sql::sql;
use super::{Result, Store};
use crate::model::{Name, Person, PlayerId, Realm};

pub(super) const FORGET_LEAVER: &str = "DELETE FROM leavers WHERE realm = $1 AND player = $2";

impl Store {
    /// Does nothing for a player who has just been erased.
    pub async fn note_left(&self, server: Realm, player: PlayerId) -> Result<()> {
        let insert = sql("INSERT INTO leavers (realm, player)
                          SELECT realm, player FROM members WHERE realm = $1 AND player = $2
                          ON CONFLICT DO NOTHING");
        self.write_unsynced(insert.bind(server).bind(player)).await.map(drop)
    }

    /// Also brings their name up to date, if the server has one for them.
    pub async fn note_member(&self, server: Realm, person: &Person) -> Result<()> {
        self.write_unsynced(sql(FORGET_LEAVER).bind(server).bind(person.id)).await?;
        let rename = sql("UPDATE members SET name = $3, username = $4
                          WHERE realm = $1 AND player = $2 AND (name <> $3 OR username <> $4)");
        let Name { display, username } = person.name.clone();
        self.write_unsynced(rename.bind(server).bind(person.id).bind(display).bind(username))
            .await
            .map(drop)
    }
}
