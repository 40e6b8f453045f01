//! A server's leaderboard tables and seasons. Banned players are in none of the tables.

use sqlx::AssertSqlSafe;

use super::daily_posts::SOLVERS_ATTEMPTS;
use super::sql::{Row, Sql, sql};
use super::{Result, Store, Transaction};
use crate::league::{Measure, Period, Table};
use crate::model::{PlayerId, Realm, Timestamp};

/// A line of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub place: u32,
    /// How many lines the whole table has.
    pub of: u32,
    pub player: PlayerId,
    pub name: Option<String>,
    /// What the table is ranked by. Accuracy is a share of 1.
    pub score: f64,
    pub provisional: bool,
    /// In the daily table, these are the puzzles solved and the misses in them.
    pub wins: u32,
    pub losses: u32,
}

/// The present season, and the champions of those before it, the latest first.
pub struct Seasons {
    pub number: u32,
    pub champions: Vec<(u32, Option<String>)>,
}

/// Selects each player's score. `$1` is the realm, and `$2` is when the period began, or now.
fn scores(Table { by, period }: Table) -> String {
    let (rating, provisional, record, accuracy, streak, rows) = match period {
        Period::Season => (
            "rating",
            "CASE WHEN settled_until <= $2 THEN 1 ELSE 0 END",
            ["wins", "losses"],
            ["hits", "shots"],
            "best_streak",
            "standings WHERE realm = $1 AND season = (SELECT season FROM realms WHERE id = $1)",
        ),
        Period::All => (
            "COALESCE(MAX(best_settled), MAX(best))",
            "CASE WHEN MAX(best_settled) IS NULL THEN 1 ELSE 0 END",
            ["SUM(wins)", "SUM(losses)"],
            ["SUM(hits)", "SUM(shots)"],
            "MAX(best_streak)",
            "standings WHERE realm = $1 GROUP BY player",
        ),
        // The `+ 0` keeps SQLite from reading a whole server's results to have them in order.
        Period::Month | Period::Week => (
            "SUM(rating_after - rating_before)",
            "0",
            ["SUM(won)", "SUM(1 - won)"],
            ["SUM(hits * classic)", "SUM(shots * classic)"],
            "MAX(CASE WHEN streak < nth THEN streak ELSE nth END)",
            if by == Measure::Streak {
                "(SELECT player, won, streak, ROW_NUMBER() OVER (PARTITION BY player + 0 ORDER BY ended_at) AS nth
                  FROM results WHERE realm = $1 AND ended_at > $2 AND rating_after IS NOT NULL) r GROUP BY player + 0"
            } else {
                "results WHERE realm = $1 AND ended_at > $2 AND rating_after IS NOT NULL GROUP BY player + 0"
            },
        ),
    };
    let ([wins, losses], [hits, shots]) = (record, accuracy);
    let (score, provisional) = match by {
        Measure::Rating => (rating.to_owned(), provisional),
        Measure::Wins => (wins.to_owned(), "0"),
        Measure::Accuracy => {
            (format!("CAST({hits} AS DOUBLE PRECISION) / NULLIF({shots}, 0)"), "0")
        }
        Measure::Streak => (streak.to_owned(), "0"),
        Measure::Daily => return daily_scores(period),
    };
    format!(
        "SELECT player + 0 AS player, CAST({score} AS DOUBLE PRECISION) AS score, CAST({provisional} AS BIGINT) AS provisional,
                CAST({wins} AS BIGINT) AS wins, CAST({losses} AS BIGINT) AS losses FROM {rows}"
    )
}

/// A week is today and the six days before it.
fn daily_scores(period: Period) -> String {
    let recent = match period {
        Period::Season => {
            "AND solved_at > (SELECT COALESCE(MAX(ended_at), 0) FROM seasons WHERE realm = $1)"
        }
        Period::Month | Period::Week => "AND day > $2 / 86400000",
        Period::All => "",
    };
    format!(
        "SELECT s.player, CAST(COUNT(*) AS DOUBLE PRECISION) AS score, CAST(0 AS BIGINT) AS provisional,
                COUNT(*) AS wins, CAST(SUM(misses) AS BIGINT) AS losses
         FROM {SOLVERS_ATTEMPTS} AND streak IS NOT NULL {recent} GROUP BY s.player"
    )
}

fn ranking(
    realm: Realm,
    table: Table,
    (first, last): (u32, u32),
    caller: PlayerId,
    now: Timestamp,
) -> Sql {
    let text = format!(
        "SELECT t.*, m.name FROM (
             SELECT s.*, COUNT(*) OVER () AS lines,
                    ROW_NUMBER() OVER (ORDER BY provisional, score DESC, losses, player) AS place
             FROM ({}) s
             WHERE score IS NOT NULL AND player NOT IN (SELECT player FROM bans WHERE realm = $1)
         ) t
         LEFT JOIN members m ON m.realm = $1 AND m.player = t.player
         WHERE t.place BETWEEN $3 AND $4 OR t.player = $5
         ORDER BY t.place",
        scores(table)
    );
    let time = table.period.span().map_or(now, |span| now - span);
    sql(AssertSqlSafe(text)).bind(realm).bind(time).bind(first).bind(last).bind(caller)
}

fn read(row: &Row) -> Result<Ranked> {
    Ok(Ranked {
        place: row.get("place")?,
        of: row.get("lines")?,
        player: row.get("player")?,
        name: row.get("name")?,
        score: row.get("score")?,
        provisional: row.get("provisional")?,
        wins: row.get("wins")?,
        losses: row.get("losses")?,
    })
}

impl Store {
    /// The lines from one place to another, and `caller`'s own wherever it is.
    pub async fn table(
        &self,
        realm: Realm,
        table: Table,
        places: (u32, u32),
        caller: PlayerId,
        now: Timestamp,
    ) -> Result<Vec<Ranked>> {
        ranking(realm, table, places, caller, now).all(&self.reader, read).await
    }

    /// `most` limits the number of champions.
    pub async fn seasons(&self, realm: Realm, most: u32) -> Result<Seasons> {
        let past = sql("SELECT s.season, s.champion, m.name FROM seasons s
                        LEFT JOIN members m ON m.realm = s.realm AND m.player = s.champion
                        WHERE s.realm = $1 ORDER BY s.season DESC LIMIT $2");
        let read = |row: &Row| {
            Ok((row.get("season")?, row.get::<Option<PlayerId>>("champion")?, row.get("name")?))
        };
        let past: Vec<(u32, _, _)> = past.bind(realm).bind(most).all(&self.reader, read).await?;
        let number = past.first().map_or(1, |(season, ..)| season + 1);
        let won = past.into_iter().filter(|(_, champion, _)| champion.is_some());
        Ok(Seasons { number, champions: won.map(|(season, _, name)| (season, name)).collect() })
    }
}

impl Transaction {
    /// Ends a season, unless it has ended already, and returns the top of its table.
    pub async fn end_season(
        &mut self,
        realm: Realm,
        season: u32,
        now: Timestamp,
    ) -> Result<Option<Vec<Ranked>>> {
        let podium = ranking(realm, Table::default(), (1, 3), PlayerId::ERASED, now);
        let podium = podium.all(self.connection(), read).await?;
        let next = sql("UPDATE realms SET season = season + 1 WHERE id = $1 AND season = $2");
        if next.bind(realm).bind(season).run(self.connection()).await? == 0 {
            return Ok(None);
        }
        let insert =
            "INSERT INTO seasons (realm, season, ended_at, champion) VALUES ($1, $2, $3, $4)";
        let champion = podium.first().map(|first| first.player);
        self.write(sql(insert).bind(realm).bind(season).bind(now).bind(champion)).await?;
        Ok(Some(podium))
    }
}
