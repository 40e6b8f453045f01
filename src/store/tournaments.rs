//! Tournaments, and who is in them.

use sqlx::AnyConnection;

use super::sql::{Row, json, sql, with_timeout};
use super::{Fault, Result, Store, Transaction};
use crate::model::{
    Entrant, Place, PlayerId, Preferences, Realm, Settings, Tournament, TournamentId,
};

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let mut connection = with_timeout(async { Ok(self.reader.acquire().await?) }).await?;
        load(&mut connection, id).await
    }

    /// The open tournaments that a player has entered or organises, leaving out unreadable ones.
    pub async fn open_tournaments_of(&self, player: PlayerId) -> Result<Vec<Tournament>> {
        let ids = sql("SELECT id FROM tournaments WHERE organiser = $1 AND open = 1
                       UNION SELECT t.id FROM entrants e JOIN tournaments t ON t.id = e.tournament
                             WHERE e.player = $1 AND t.open = 1");
        let mut tournaments = Vec::new();
        for id in ids.bind(player).all(&self.reader, |row| row.get("id")).await? {
            match self.tournament(id).await {
                Err(Fault::Unreadable(_)) => {}
                loaded => tournaments.extend(loaded?),
            }
        }
        Ok(tournaments)
    }

    pub async fn open_tournaments_in(&self, realm: Realm) -> Result<Vec<TournamentId>> {
        let open = sql("SELECT id FROM tournaments WHERE realm = $1 AND open = 1");
        open.bind(realm).all(&self.reader, |row| row.get("id")).await
    }
}

impl Transaction {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        load(self.connection(), id).await
    }

    /// The open tournaments that a player has entered.
    pub async fn tournaments_of(&mut self, player: PlayerId) -> Result<Vec<(TournamentId, Realm)>> {
        let open =
            sql("SELECT t.id, t.realm FROM entrants e JOIN tournaments t ON t.id = e.tournament
                        WHERE e.player = $1 AND t.open = 1");
        open.bind(player)
            .all(self.connection(), |row| Ok((row.get("id")?, row.get("realm")?)))
            .await
    }

    /// How many open tournaments a person organises in a server.
    pub async fn count_organised(&mut self, realm: Realm, organiser: PlayerId) -> Result<usize> {
        let open =
            sql("SELECT id FROM tournaments WHERE realm = $1 AND organiser = $2 AND open = 1");
        Ok(open.bind(realm).bind(organiser).rows(self.connection()).await?.len())
    }

    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let upsert = sql(
            "INSERT INTO tournaments (id, realm, lane, channel, organiser, open, record, due_at)
                          VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
                          ON CONFLICT (id) DO UPDATE SET open = $6, record = $7, due_at = $8",
        )
        .bind(tournament.id)
        .bind(tournament.place.realm)
        .bind(tournament.place.realm.shard_key())
        .bind(tournament.place.channel)
        .bind(tournament.organiser)
        .bind(tournament.is_open())
        .bind(json(&tournament.record)?)
        .bind(tournament.due_at());
        self.write(upsert).await
    }

    pub async fn save_entrants(&mut self, tournament: &Tournament) -> Result<()> {
        self.write(sql("DELETE FROM entrants WHERE tournament = $1").bind(tournament.id)).await?;
        let insert =
            "INSERT INTO entrants (tournament, seat, player, locale) VALUES ($1, $2, $3, $4)";
        for (entrant, seat) in tournament.entrants.iter().zip(0_u32..) {
            let insert = sql(insert).bind(tournament.id).bind(seat).bind(entrant.player);
            self.write(insert.bind(entrant.locale.clone())).await?;
        }
        Ok(())
    }
}

/// One statement, so that the record and the entrants are of the same moment.
async fn load(connection: &mut AnyConnection, id: TournamentId) -> Result<Option<Tournament>> {
    let rows = sql("SELECT t.realm, t.channel, t.organiser, CASE WHEN COALESCE(e.seat, 0) = 0 THEN t.record END AS record,
                           r.settings, e.player, e.locale, m.name, m.username, p.preferences
                    FROM tournaments t
                    LEFT JOIN realms r ON r.id = t.realm
                    LEFT JOIN entrants e ON e.tournament = t.id
                    LEFT JOIN members m ON m.realm = t.realm AND m.player = e.player
                    LEFT JOIN players p ON p.id = e.player
                    WHERE t.id = $1 ORDER BY e.seat");
    let rows = rows.bind(id).rows(connection).await?;
    let Some(row) = rows.first() else { return Ok(None) };
    let entrants = rows.iter().filter_map(|row| entrant(row).transpose());
    Ok(Some(Tournament {
        id,
        place: Place { realm: row.get("realm")?, channel: row.get("channel")? },
        organiser: row.get("organiser")?,
        entrants: entrants.collect::<Result<_, _>>()?,
        language: row.json::<Settings>("settings")?.language,
        record: serde_json::from_str(&row.get::<String>("record")?)
            .map_err(|_| Fault::Unreadable(id.into()))?,
    }))
}

fn entrant(row: &Row) -> Result<Option<Entrant>> {
    let Some(player) = row.get("player")? else { return Ok(None) };
    let pings = row.json::<Preferences>("preferences")?.pings;
    let name = row.name("name", "username")?;
    Ok(Some(Entrant { player, name, locale: row.get("locale")?, pings }))
}
