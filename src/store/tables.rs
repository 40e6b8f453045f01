//! A server's leaderboard tables. Banned players are in none of the tables.

use sqlx::{Any, AssertSqlSafe, Executor};

use super::daily_posts::SOLVERS_ATTEMPTS;
use super::sql::{Row, sql};
use super::{Result, Store, Transaction};
use crate::league::{Lacking, Measure, Period, Table};
use crate::model::{PlayerId, Realm, Timestamp};

/// A line of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    /// The line's number, which is a place only if nothing is `lacking`.
    pub place: u32,
    /// How many players in the whole table have a place, and how many lines it has.
    pub placed: u32,
    pub lines: u32,
    pub lacking: Lacking,
    /// The player has left the server, so the line is not to be shown.
    pub has_left: bool,
    pub player: PlayerId,
    pub name: Option<String>,
    /// What the table is ranked by. Accuracy is a share of 1.
    pub score: f64,
    pub provisional: bool,
    /// In the daily table, these are the puzzles solved and the misses in them.
    pub wins: u32,
    pub losses: u32,
}

/// The season that a table is of. `$6` is its number, if it names one.
const SEASON: &str = "COALESCE($6, (SELECT season FROM realms WHERE id = $1))";

/// Selects each player's score. `$1` is the realm, and `$2` is when the period began, or now.
fn scores(Table { by, period, .. }: Table) -> String {
    let of_season = format!("standings WHERE realm = $1 AND season = {SEASON}");
    let unsettled = format!("CASE WHEN settled_until <= {} THEN 1 ELSE 0 END", season_end(0, "$2"));
    let (rating, provisional, record, accuracy, streak, rows) = match period {
        Period::Season => (
            "rating",
            &*unsettled,
            ["wins", "losses", "opponents"],
            ["hits", "shots"],
            "best_streak",
            &*of_season,
        ),
        Period::All => (
            "COALESCE(MAX(best_settled), MAX(best))",
            "CASE WHEN MAX(best_settled) IS NULL THEN 1 ELSE 0 END",
            ["SUM(wins)", "SUM(losses)", "0"],
            ["SUM(hits)", "SUM(shots)"],
            "MAX(best_streak)",
            "standings WHERE realm = $1 GROUP BY player",
        ),
        // The `+ 0` keeps SQLite from reading a whole server's results to have them in order.
        Period::Month | Period::Week => (
            "SUM(rating_after - rating_before)",
            "0",
            ["SUM(won)", "SUM(1 - won)", "0"],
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
    let ([wins, losses, opponents], [hits, shots]) = (record, accuracy);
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
                CAST({wins} AS BIGINT) AS wins, CAST({losses} AS BIGINT) AS losses, CAST({opponents} AS BIGINT) AS opponents
         FROM {rows}"
    )
}

/// When the season ended that is so many before the table's, or else `otherwise`.
fn season_end(before: u32, otherwise: &str) -> String {
    format!(
        "COALESCE((SELECT ended_at FROM seasons WHERE realm = $1 AND season = {SEASON} - {before}), {otherwise})"
    )
}

/// A week is today and the six days before it.
fn daily_scores(period: Period) -> String {
    let recent = match period {
        Period::Season => format!(
            "AND solved_at > {} AND solved_at <= {}",
            season_end(1, "0"),
            season_end(0, "solved_at")
        ),
        Period::Month | Period::Week => "AND day > $2 / 86400000".to_owned(),
        Period::All => String::new(),
    };
    format!(
        "SELECT s.player, CAST(COUNT(*) AS DOUBLE PRECISION) AS score, CAST(0 AS BIGINT) AS provisional,
                COUNT(*) AS wins, CAST(SUM(misses) AS BIGINT) AS losses, CAST(0 AS BIGINT) AS opponents
         FROM {SOLVERS_ATTEMPTS} AND streak IS NOT NULL {recent} GROUP BY s.player"
    )
}

/// Those who lack something for a place come last. Someone who has left takes up no line, and is given
/// the number that they would have.
async fn ranking(
    on: impl Executor<'_, Database = Any>,
    realm: Realm,
    table: Table,
    ((first, last), caller): ((u32, u32), PlayerId),
    now: Timestamp,
) -> Result<Vec<Ranked>> {
    let entry @ Lacking { games, opponents } = table.entry();
    // Among best ratings, a provisional one may come from a single lucky game.
    let settled_first = if table.period == Period::All { "provisional," } else { "" };
    let text = format!(
        "SELECT t.*, m.name FROM (
             SELECT e.*, CAST(SUM(1 - gone) OVER () AS BIGINT) AS lines,
                    CAST(SUM(entered * (1 - gone)) OVER () AS BIGINT) AS placed,
                    CAST(gone + SUM(1 - gone) OVER (ORDER BY entered DESC, {settled_first} score DESC, losses, player
                                                    ROWS UNBOUNDED PRECEDING) AS BIGINT) AS place
             FROM (SELECT s.*, CASE WHEN wins + losses >= {games} AND opponents >= {opponents} THEN 1 ELSE 0 END AS entered,
                          CAST(CASE WHEN player IN (SELECT player FROM leavers WHERE realm = $1) THEN 1 ELSE 0 END AS BIGINT) AS gone
                   FROM ({}) s
                   WHERE score IS NOT NULL AND player > 0 AND player NOT IN (SELECT player FROM bans WHERE realm = $1)) e
         ) t
         LEFT JOIN members m ON m.realm = $1 AND m.player = t.player
         WHERE t.place BETWEEN $3 AND $4 OR t.player = $5
         ORDER BY t.place",
        scores(table)
    );
    let read = |row: &Row| {
        let (wins, losses): (u32, u32) = (row.get("wins")?, row.get("losses")?);
        Ok(Ranked {
            place: row.get("place")?,
            placed: row.get("placed")?,
            lines: row.get("lines")?,
            player: row.get("player")?,
            name: row.get("name")?,
            has_left: row.get("gone")?,
            lacking: entry.after(wins + losses, row.get("opponents")?),
            score: row.get("score")?,
            provisional: row.get("provisional")?,
            wins,
            losses,
        })
    };
    let time = table.period.span().map_or(now, |span| now - span);
    let select = sql(AssertSqlSafe(text)).bind(realm).bind(time).bind(first).bind(last);
    select.bind(caller).bind(table.season).all(on, read).await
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
        ranking(&self.reader, realm, table, (places, caller), now).await
    }
}

impl Transaction {
    /// The first line of the present season's table of ratings.
    pub async fn top_of_table(&mut self, realm: Realm, now: Timestamp) -> Result<Option<Ranked>> {
        let wanted = ((1, 1), PlayerId::ERASED);
        let lines = ranking(self.connection(), realm, Table::default(), wanted, now).await?;
        Ok(lines.into_iter().find(|line| !line.has_left))
    }
}
