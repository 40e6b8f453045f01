//! When the bot was connected to Discord: each shard's heartbeat, the outages that gaps between
//! heartbeats reveal, and the outages of single servers.
//!
//! Heartbeats leave out the time that a test has skipped, so that a skip is not taken for a gap.

use std::ops::Range;
use std::time::Duration;

use super::sql::{Row, sql};
use super::{Result, Store, Transaction};
use crate::model::{Realm, Timestamp};

/// A link that has not been known to be up for this long is down.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(3);
/// Far longer than any turn.
const OUTAGES_KEPT_FOR: Duration = Duration::from_secs(60 * 24 * 60 * 60);

pub struct Heartbeat {
    pub shard: u32,
    /// The last moment at which the shard's link seemed to be up.
    pub up_at: Timestamp,
    /// Every event from before this moment has arrived.
    pub heard_at: Timestamp,
    /// If so, any gap since the last heartbeat is an outage, however short.
    pub just_connected: bool,
}

/// How well the bot was connected to one game's players.
pub struct Connectivity {
    /// Every event from before this moment has arrived.
    pub heard_until: Timestamp,
    pub outages: Vec<Range<Timestamp>>,
}

impl Store {
    /// Stores a heartbeat, and first the outage that it ends, if any.
    pub async fn heartbeat(&self, beat: Heartbeat, skipped: Duration) -> Result<()> {
        let Heartbeat { shard, up_at, heard_at, just_connected } = beat;
        let gap = sql("INSERT INTO outages (shard, began_at, ended_at)
                       SELECT shard, CASE WHEN heard_at < beat_at THEN heard_at ELSE beat_at END + $3, $4
                       FROM heartbeats WHERE shard = $1 AND beat_at < $2
                       ON CONFLICT (shard, began_at) DO UPDATE SET ended_at = $4")
        .bind(shard)
        .bind(if just_connected { up_at } else { up_at - OUTAGE_AFTER })
        .bind(Timestamp(0) + skipped)
        .bind(up_at + skipped);
        if self.write_unsynced(gap).await? > 0 {
            let too_old = up_at + skipped - OUTAGES_KEPT_FOR;
            let forget = |delete| self.write_unsynced(sql(delete).bind(too_old));
            forget("DELETE FROM outages WHERE ended_at < $1").await?;
            forget("DELETE FROM server_outages WHERE ended_at < $1").await?;
        }
        let beat = sql("INSERT INTO heartbeats (shard, beat_at, heard_at) VALUES ($1, $2, $3)
                        ON CONFLICT (shard) DO UPDATE SET beat_at = $2, heard_at = $3");
        self.write_unsynced(beat.bind(shard).bind(up_at).bind(heard_at)).await.map(drop)
    }

    /// Says whether the outage is new.
    pub async fn begin_server_outage(&self, server: Realm, now: Timestamp) -> Result<bool> {
        let begin = sql("INSERT INTO server_outages (realm, began_at) SELECT $1, $2
                         WHERE NOT EXISTS (SELECT 1 FROM server_outages WHERE realm = $1 AND ended_at IS NULL)
                         ON CONFLICT (realm, began_at) DO UPDATE SET ended_at = NULL");
        Ok(self.write_unsynced(begin.bind(server).bind(now)).await? > 0)
    }

    pub async fn end_server_outage(&self, server: Realm, now: Timestamp) -> Result<()> {
        let end =
            sql("UPDATE server_outages SET ended_at = $2 WHERE realm = $1 AND ended_at IS NULL");
        self.write_unsynced(end.bind(server).bind(now)).await.map(drop)
    }
}

impl Transaction {
    /// The outages from `since` on of a server, its shard, and shard 0, which carries all DMs.
    /// Gives `None` while any of the three is down.
    pub async fn connectivity(
        &mut self,
        (realm, shard): (Realm, u32),
        since: Timestamp,
        now: Timestamp,
        skipped: Duration,
    ) -> Result<Option<Connectivity>> {
        // Heartbeats are read first, since an outage is stored before the heartbeat that ends it.
        let beats = sql("SELECT shard, beat_at, COALESCE(heard_at, beat_at) AS heard_at
                         FROM heartbeats WHERE shard IN (0, $1)");
        let read = |row: &Row| Ok((row.get("shard")?, row.get("beat_at")?, row.get("heard_at")?));
        let beats: Vec<(u32, Timestamp, Timestamp)> =
            beats.bind(shard).all(self.connection(), read).await?;
        let is_up = beats.iter().any(|&(other, ..)| other == shard)
            && beats.iter().all(|&(_, up_at, _)| now - OUTAGE_AFTER <= up_at + skipped);
        let heard = beats.iter().map(|&(.., heard_at)| heard_at + skipped).min();
        let Some(heard_until) = heard.filter(|_| is_up) else { return Ok(None) };

        let outages = "SELECT began_at, ended_at FROM outages
                       WHERE shard IN (0, $1) AND ended_at > $3
                       UNION ALL SELECT began_at, ended_at FROM server_outages
                       WHERE realm = $2 AND (ended_at > $3 OR ended_at IS NULL)";
        let mut ended = Vec::new();
        for row in sql(outages).bind(shard).bind(realm).bind(since).rows(self.connection()).await? {
            let Some(end) = row.get("ended_at")? else { return Ok(None) };
            ended.push(row.get::<Timestamp>("began_at")?..end);
        }
        // One that ends in the future is from before the clock was set back.
        ended.retain(|outage| outage.end <= now + OUTAGE_AFTER);
        Ok(Some(Connectivity { heard_until, outages: ended }))
    }
}
