//! When challenges were made, accepted and declined. The referee's limits are based on these times.

use super::sql::sql;
use super::{Result, Transaction};
use crate::game::BySide;
use crate::model::{GameId, PlayerId, Realm, Timestamp};

impl Transaction {
    /// When each of a player's challenges was made, from `since` on, oldest first. Solo and
    /// tournament games are left out: they are accepted at the moment that they are made.
    pub async fn challenges_made(
        &mut self,
        host: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<Timestamp>> {
        let made = sql("SELECT created_at FROM games
                        WHERE host = $1 AND created_at > $2 AND COALESCE(accepted_at, 0) <> created_at
                        ORDER BY created_at");
        made.bind(host).bind(since).all(self.connection(), |row| row.get("created_at")).await
    }

    /// When `guest` last declined one of the challenges that `host` has made from `since` on.
    pub async fn last_declined(
        &mut self,
        host: PlayerId,
        guest: PlayerId,
        since: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let last = "SELECT declined_at FROM games
                    WHERE host = $1 AND created_at > $3 AND guest = $2 AND declined_at IS NOT NULL
                    ORDER BY declined_at DESC LIMIT 1";
        let last = sql(last).bind(host).bind(guest).bind(since);
        last.first(self.connection(), |row| row.get("declined_at")).await
    }

    /// How many games two players have begun in a realm from `since` on, not counting those called
    /// off. `offered_since` bounds the search by when the challenge was made.
    pub async fn games_between(
        &mut self,
        realm: Realm,
        pair: BySide<PlayerId>,
        since: Timestamp,
        offered_since: Timestamp,
    ) -> Result<usize> {
        let games = sql("SELECT id FROM games
             WHERE host IN ($2, $3) AND created_at > $5 AND COALESCE(guest, 0) IN ($2, $3) AND realm = $1
               AND accepted_at >= $4 AND (open = 1 OR EXISTS (SELECT 1 FROM results WHERE game = games.id))");
        let games =
            games.bind(realm).bind(pair.host).bind(pair.guest).bind(since).bind(offered_since);
        Ok(games.rows(self.connection()).await?.len())
    }

    pub async fn note_accepted(&mut self, id: GameId, at: Timestamp) -> Result<()> {
        self.write(sql("UPDATE games SET accepted_at = $2 WHERE id = $1").bind(id).bind(at)).await
    }

    pub async fn note_declined(&mut self, id: GameId, at: Timestamp) -> Result<()> {
        self.write(sql("UPDATE games SET declined_at = $2 WHERE id = $1").bind(id).bind(at)).await
    }
}
