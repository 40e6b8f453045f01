//! Heartbeats, and the outages that gaps in them are.
//!
//! Heartbeats are in the system's time, so that a test's skip of the clock is no gap.

use std::ops::Range;
use std::time::Duration;

use super::sql::sql;
use super::{Fault, Store, Transaction};
use crate::model::{Clock, Timestamp};

/// A shard that has not been heard from for this long is down.
const SILENCE: Duration = Duration::from_secs(3);
/// Far longer than any turn.
const KEPT_FOR: Duration = Duration::from_secs(60 * 24 * 60 * 60);

impl Store {
    /// Notes that a shard is connected. If it has only just become so, any gap is an outage.
    pub async fn heartbeat(
        &self,
        shard: u32,
        just_connected: bool,
        now: Timestamp,
    ) -> Result<(), Fault> {
        let system = Clock::system();
        let gap = sql("INSERT INTO outages (shard, began_at, ended_at)
                       SELECT shard, $3 - ($4 - beat_at), $3 FROM heartbeats WHERE shard = $1 AND beat_at < $2
                       ON CONFLICT DO NOTHING");
        let silent_since = if just_connected { system } else { system - SILENCE };
        if self.jot(gap.bind(shard).bind(silent_since).bind(now).bind(system)).await? > 0 {
            self.jot(sql("DELETE FROM outages WHERE ended_at < $1").bind(now - KEPT_FOR)).await?;
        }
        let beat = sql("INSERT INTO heartbeats (shard, beat_at) VALUES ($1, $2)
                        ON CONFLICT (shard) DO UPDATE SET beat_at = $2");
        self.jot(beat.bind(shard).bind(system)).await.map(drop)
    }
}

impl Transaction {
    /// The outages that reach past `since`, and any that is still going on, of a shard and of
    /// shard 0, which all DMs go through.
    pub async fn outages(
        &mut self,
        shard: u32,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<Vec<Range<Timestamp>>, Fault> {
        let system = Clock::system();
        sql("SELECT began_at, ended_at FROM outages WHERE shard IN (0, $1) AND ended_at > $2
             UNION ALL
             SELECT $3 - ($4 - beat_at), $3 FROM heartbeats WHERE shard IN (0, $1) AND beat_at < $5")
        .bind(shard)
        .bind(since)
        .bind(now)
        .bind(system)
        .bind(system - SILENCE)
        .all(self.connection(), |row| Ok(row.get("began_at")?..row.get("ended_at")?))
        .await
    }
}
