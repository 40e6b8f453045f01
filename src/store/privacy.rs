//! Reading everything that is kept about one player.

use super::sql::{Row, sql};
use super::standings::read_standing;
use super::{Result, Store};
use crate::league::Standing;
use crate::model::{GameId, Name, PlayerId, Realm, TournamentId};

/// What is kept about a player apart from their games and preferences.
pub struct PersonalData {
    pub names: Vec<(Realm, Name)>,
    /// With the number of each one's season.
    pub standings: Vec<(Realm, u32, Standing)>,
    pub bans: Vec<Realm>,
    pub championships: Vec<(Realm, u32)>,
    /// Entered or organised.
    pub tournaments: Vec<TournamentId>,
    /// Every game and challenge, newest first.
    pub games: Vec<GameId>,
}

impl Store {
    pub async fn personal_data(&self, player: PlayerId) -> Result<PersonalData> {
        let (of, on) = (|text| sql(text).bind(player), &self.reader);
        let name =
            |row: &Row| Ok((row.get("realm")?, row.name("name", "username")?.unwrap_or_default()));
        let season = |row: &Row| Ok((row.get("realm")?, row.get("season")?));
        let standing = |row: &Row| Ok((row.get("realm")?, row.get("season")?, read_standing(row)?));
        Ok(PersonalData {
            names: of("SELECT * FROM members WHERE player = $1").all(on, name).await?,
            standings: of("SELECT * FROM standings WHERE player = $1").all(on, standing).await?,
            bans: of("SELECT realm FROM bans WHERE player = $1").all(on, |row| row.get("realm")).await?,
            championships: of("SELECT * FROM seasons WHERE champion = $1").all(on, season).await?,
            tournaments: of("SELECT id FROM tournaments WHERE organiser = $1
                             UNION SELECT tournament FROM entrants WHERE player = $1")
            .all(on, |row| row.get("id"))
            .await?,
            games: of("SELECT id, created_at FROM games WHERE host = $1
                       UNION ALL SELECT id, created_at FROM games WHERE guest = $1 ORDER BY created_at DESC")
            .all(on, |row| row.get("id"))
            .await?,
        })
    }
}
