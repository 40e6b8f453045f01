//! The seasons and the tournaments that a player has won.

use super::sql::{Row, sql};
use super::{Result, Store};
use crate::model::{PlayerId, Realm, Seat, TournamentId, TournamentRecord};

pub struct Honours {
    /// The seasons, in order.
    pub titles: Vec<u32>,
    /// The tournaments' names.
    pub cups: Vec<String>,
}

impl Store {
    pub async fn honours(&self, server: Realm, player: PlayerId) -> Result<Honours> {
        let titles =
            sql("SELECT season FROM seasons WHERE realm = $1 AND champion = $2 ORDER BY season");
        let titles =
            titles.bind(server).bind(player).all(&self.reader, |row| row.get("season")).await?;
        let cups = self.cups(player).await?.into_iter().filter(|(realm, ..)| *realm == server);
        Ok(Honours { titles, cups: cups.map(|(.., name)| name).collect() })
    }

    /// Only a tournament's record says who won it. The latest come first.
    pub(super) async fn cups(
        &self,
        player: PlayerId,
    ) -> Result<Vec<(Realm, TournamentId, String)>> {
        let entered = sql("SELECT t.realm, t.id, t.record, e.seat
                           FROM entrants e JOIN tournaments t ON t.id = e.tournament
                           WHERE e.player = $1 AND t.open = 0");
        let read = |row: &Row| {
            let (realm, id, seat) =
                (row.get("realm")?, row.get("id")?, Seat(row.get::<u32>("seat")? as u8));
            let record = row.try_json::<Option<TournamentRecord>>("record")?.flatten();
            let won =
                record.filter(|it| it.bracket.as_ref().and_then(|it| it.champion()) == Some(seat));
            Ok(won.map(|record| (record.lapses_at, (realm, id, record.name))))
        };
        let mut won: Vec<_> =
            entered.bind(player).all(&self.reader, read).await?.into_iter().flatten().collect();
        // A sign-up's end is a fixed time after it was made.
        won.sort_by_key(|&(made, _)| std::cmp::Reverse(made));
        Ok(won.into_iter().map(|(_, cup)| cup).collect())
    }
}
