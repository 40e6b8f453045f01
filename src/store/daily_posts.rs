//! The servers that want a post about the puzzle each day, and what that post tells.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use super::sql::{Row, Sql, sql};
use super::{Result, Store, Transaction};
use crate::model::{ChannelId, Day, Place, PlayerId, Realm, Shards};

/// A server whose post for today has not been dealt with.
pub struct DuePost {
    pub place: Place,
    /// The server's Discord locale, when the channel was chosen.
    pub locale: Option<String>,
    pub chosen_day: Day,
    /// An earlier try may have posted it.
    pub was_tried: bool,
}

/// One player's result on a day.
pub struct Solved {
    pub player: PlayerId,
    pub name: Option<String>,
    pub misses: u32,
    pub time: Duration,
}

/// How a server's solvers have done up to a day, without those who have left it.
pub struct Roundup {
    /// Those of that day, the best first.
    pub results: Vec<Solved>,
    /// For how many days in a row at least one of them has solved the puzzle.
    pub streak: u32,
    /// The last day on which any of them began one.
    pub last_played: Option<Day>,
}

/// The attempts of a server's solvers, without those who are banned. `$1` is the realm.
pub(super) const SOLVERS_ATTEMPTS: &str = "solvers s JOIN attempts a ON a.player = s.player
    WHERE s.realm = $1 AND s.player NOT IN (SELECT player FROM bans WHERE realm = $1)";

impl Store {
    pub async fn daily_channel(&self, server: Realm) -> Result<Option<ChannelId>> {
        let select = sql("SELECT channel FROM daily_posts WHERE realm = $1").bind(server);
        select.first(&self.reader, |row| row.get("channel")).await
    }

    /// Those of this process.
    pub async fn due_posts(&self, today: Day, shards: Shards) -> Result<Vec<DuePost>> {
        let due =
            sql("SELECT * FROM daily_posts WHERE done_day < $1 AND lane % $2 BETWEEN $3 AND $4");
        let read = |row: &Row| {
            Ok(DuePost {
                place: Place { realm: row.get("realm")?, channel: row.get("channel")? },
                locale: row.get("locale")?,
                chosen_day: row.get("chosen_day")?,
                was_tried: row.get::<Day>("tried_day")? == today,
            })
        };
        due.bind(today).bind_shards(shards).all(&self.reader, read).await
    }

    pub async fn roundup(&self, server: Realm, day: Day) -> Result<Roundup> {
        let select = |columns: &str, rest: &str| -> Sql {
            let text = format!(
                "SELECT {columns} FROM {SOLVERS_ATTEMPTS}
                 AND s.player NOT IN (SELECT player FROM leavers WHERE realm = $1) AND {rest}"
            );
            sql(AssertSqlSafe(text)).bind(server).bind(day)
        };
        let results = select(
            "(SELECT name FROM members WHERE realm = $1 AND player = s.player) AS name, s.player, misses,
             solved_at - started_at AS taken",
            "a.day = $2 AND a.streak IS NOT NULL ORDER BY misses, taken",
        );
        let read = |row: &Row| {
            let time = Duration::from_millis(row.get::<i64>("taken")?.max(0).unsigned_abs());
            Ok(Solved {
                player: row.get("player")?,
                name: row.get("name")?,
                misses: row.get("misses")?,
                time,
            })
        };
        let days = select(
            "a.day, MAX(a.streak) AS streak",
            "a.day <= $2 GROUP BY a.day ORDER BY a.day DESC",
        );
        let read_day = |row: &Row| Ok((row.get("day")?, row.get("streak")?));
        let days: Vec<(Day, Option<u32>)> = days.all(&self.reader, read_day).await?;
        let in_a_row = days
            .iter()
            .zip(0..)
            .take_while(|&(&(it, streak), back)| it == day.plus(-back) && streak.is_some());
        Ok(Roundup {
            streak: in_a_row.count() as u32,
            last_played: days.first().map(|&(day, _)| day),
            results: results.all(&self.reader, read).await?,
        })
    }

    /// Waits for the disk, so that the post is looked for after any crash.
    pub async fn note_post_tried(&self, server: Realm, day: Day) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.write(
            sql("UPDATE daily_posts SET tried_day = $2 WHERE realm = $1").bind(server).bind(day),
        )
        .await?;
        tx.commit().await
    }

    pub async fn note_post_done(&self, server: Realm, day: Day) -> Result<()> {
        let update = sql("UPDATE daily_posts SET done_day = $2 WHERE realm = $1");
        self.write_unsynced(update.bind(server).bind(day)).await.map(drop)
    }

    /// For a channel that has been deleted.
    pub async fn end_daily_posts_in(&self, place: Place) -> Result<()> {
        let delete = sql("DELETE FROM daily_posts WHERE realm = $1 AND channel = $2");
        self.write_unsynced(delete.bind(place.realm).bind(place.channel)).await.map(drop)
    }
}

impl Transaction {
    /// Another channel gets today's post at once, and the same channel does not get it again.
    pub async fn set_daily_channel(
        &mut self,
        place: Place,
        locale: Option<String>,
        today: Day,
    ) -> Result<()> {
        let other = sql("DELETE FROM daily_posts WHERE realm = $1 AND channel <> $2");
        self.write(other.bind(place.realm).bind(place.channel)).await?;
        let upsert = sql("INSERT INTO daily_posts (realm, lane, channel, locale, chosen_day, tried_day, done_day)
                          VALUES ($1, $2, $3, $4, $5, 0, 0)
                          ON CONFLICT (realm) DO UPDATE SET locale = $4, chosen_day = $5");
        let upsert = upsert.bind(place.realm).bind(place.realm.shard_key()).bind(place.channel);
        self.write(upsert.bind(locale).bind(today)).await
    }

    pub async fn end_daily_posts(&mut self, server: Realm) -> Result<()> {
        self.write(sql("DELETE FROM daily_posts WHERE realm = $1").bind(server)).await
    }
}
