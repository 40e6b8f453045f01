//! Reading everything that is kept about one player.

use super::attempts::read_attempt;
use super::rulings::{read_ruling, select_rulings};
use super::sql::{Row, sql};
use super::standings::read_standing;
use super::{Result, Store};
use crate::league::Standing;
use crate::model::{
    Attempt, ChannelId, GameId, Name, PlayerId, Realm, RecordedRuling, Timestamp, TournamentId,
};

/// What is kept about a player apart from their games and preferences.
pub struct PersonalData {
    pub dm_channel: Option<ChannelId>,
    pub names: Vec<(Realm, Name)>,
    /// With the number of each one's season.
    pub standings: Vec<(Realm, u32, Standing)>,
    pub bans: Vec<Realm>,
    pub championships: Vec<(Realm, u32)>,
    pub organised: Vec<TournamentId>,
    /// With the locale that the player had when they joined.
    pub entered: Vec<(TournamentId, Option<String>)>,
    pub cups: Vec<TournamentId>,
    /// Those that the player made, and those about them.
    pub rulings: Vec<RecordedRuling>,
    pub has_left: Vec<Realm>,
    pub attempts: Vec<Attempt>,
    /// The servers in which the player has opened a daily puzzle.
    pub solver_in: Vec<Realm>,
    /// Every game and challenge, newest first.
    pub games: Vec<GameRow>,
}

/// What is kept of a game beside its record.
pub struct GameRow {
    pub id: GameId,
    pub accepted_at: Option<Timestamp>,
    pub declined_at: Option<Timestamp>,
}

impl Store {
    pub async fn personal_data(&self, player: PlayerId) -> Result<PersonalData> {
        let (of, on) = (|text| sql(text).bind(player), &self.reader);
        let name =
            |row: &Row| Ok((row.get("realm")?, row.name("name", "username")?.unwrap_or_default()));
        let season = |row: &Row| Ok((row.get("realm")?, row.get("season")?));
        let standing = |row: &Row| Ok((row.get("realm")?, row.get("season")?, read_standing(row)?));
        let entry = |row: &Row| Ok((row.get("tournament")?, row.get("locale")?));
        let game = |row: &Row| {
            let (accepted_at, declined_at) = (row.get("accepted_at")?, row.get("declined_at")?);
            Ok(GameRow { id: row.get("id")?, accepted_at, declined_at })
        };
        let dm_channel = of("SELECT dm_channel FROM players WHERE id = $1");
        Ok(PersonalData {
            dm_channel: dm_channel.first(on, |row| row.get("dm_channel")).await?.flatten(),
            names: of("SELECT * FROM members WHERE player = $1").all(on, name).await?,
            standings: of("SELECT * FROM standings WHERE player = $1").all(on, standing).await?,
            bans: of("SELECT realm FROM bans WHERE player = $1").all(on, |row| row.get("realm")).await?,
            championships: of("SELECT * FROM seasons WHERE champion = $1").all(on, season).await?,
            organised: of("SELECT id FROM tournaments WHERE organiser = $1").all(on, |row| row.get("id")).await?,
            entered: of("SELECT * FROM entrants WHERE player = $1").all(on, entry).await?,
            cups: self.cups(player).await?.into_iter().map(|(_, id, _)| id).collect(),
            rulings: select_rulings("r.referee = $1 OR r.player = $1").bind(player).all(on, read_ruling).await?,
            has_left: of("SELECT realm FROM leavers WHERE player = $1").all(on, |row| row.get("realm")).await?,
            attempts: of("SELECT * FROM attempts WHERE player = $1 ORDER BY day").all(on, read_attempt).await?,
            solver_in: of("SELECT realm FROM solvers WHERE player = $1").all(on, |row| row.get("realm")).await?,
            games: of("SELECT id, created_at, accepted_at, declined_at FROM games WHERE host = $1
                       UNION ALL SELECT id, created_at, accepted_at, declined_at FROM games WHERE guest = $1
                       ORDER BY created_at DESC")
            .all(on, game)
            .await?,
        })
    }
}
