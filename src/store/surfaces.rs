//! Surfaces: one row for each message that shows a game or a tournament, which says where the
//! message is and whether it is out of date.

use super::sql::{Column, Row, Sql, sql};
use super::{Result, Store, Transaction};
use crate::model::{ShardKey, Shards, Slot, SubjectId, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SurfaceKey {
    pub subject: SubjectId,
    pub slot: Slot,
}

impl SurfaceKey {
    pub fn card(subject: impl Into<SubjectId>) -> Self {
        Self { subject: subject.into(), slot: Slot::Card }
    }
}

#[derive(Clone)]
pub struct SurfaceRow {
    pub key: SurfaceKey,
    pub shard_key: ShardKey,
    /// Counts writes to the row. A write succeeds only if this is unchanged since it was read.
    pub revision: i64,
    /// The version of the game that the message should show.
    pub wanted_version: u32,
    pub due_at: Option<Timestamp>,
    /// JSON that only the Discord side reads.
    pub state_json: String,
}

impl Store {
    pub async fn surface(&self, key: SurfaceKey) -> Result<Option<SurfaceRow>> {
        let select = sql("SELECT * FROM surfaces
                          WHERE subject = CAST($1 AS BIGINT) AND slot = CAST($2 AS BIGINT)");
        Ok(self.read_quickly(select.bind(key.subject).bind(key.slot), read).await?.pop())
    }

    /// This process's surfaces that need attention, cards first.
    pub async fn due_surfaces(
        &self,
        now: Timestamp,
        shards: Shards,
        most: u32,
    ) -> Result<Vec<SurfaceKey>> {
        let due = sql("SELECT subject, slot FROM surfaces
                       WHERE due_at <= $1 AND lane % $2 BETWEEN $3 AND $4
                       ORDER BY slot <> $5, due_at LIMIT $6");
        let due = due.bind(now).bind_shards(shards).bind(Slot::Card).bind(most);
        due.all(&self.reader, read_key).await
    }

    /// Makes every surface due that is waiting for a later time.
    pub async fn wake_surfaces(&self, now: Timestamp, shards: Shards) -> Result<()> {
        let wake = sql("UPDATE surfaces SET due_at = $1, revision = revision + 1
                        WHERE due_at > $1 AND lane % $2 BETWEEN $3 AND $4");
        self.write_unsynced(wake.bind(now).bind_shards(shards)).await.map(drop)
    }

    pub async fn postpone_surface(&self, key: SurfaceKey, until: Timestamp) -> Result<()> {
        let postpone = sql("UPDATE surfaces SET due_at = $3 WHERE subject = $1 AND slot = $2");
        self.write_unsynced(postpone.bind(key.subject).bind(key.slot).bind(until)).await.map(drop)
    }

    /// Adds a surface outside any transaction, unless it exists.
    pub async fn add_surface(&self, key: SurfaceKey, shard_key: ShardKey) -> Result<()> {
        self.write_unsynced(insert(key, shard_key)).await.map(drop)
    }

    /// Stores the row as its next revision. Returns false if someone else has written since it was
    /// read.
    pub async fn replace_surface(&self, row: &SurfaceRow) -> Result<bool> {
        Ok(self.write_unsynced(replace(row)).await? == 1)
    }

    /// As [`Self::replace_surface`], and waits for the disk.
    pub async fn replace_surface_durably(&self, row: &SurfaceRow) -> Result<bool> {
        let replace = replace(row).between("", " RETURNING slot");
        Ok(!self.begin().await?.commit_after(replace).await?.is_empty())
    }

    /// Returns false if someone else has written since the row was read.
    pub async fn remove_surface(&self, row: &SurfaceRow) -> Result<bool> {
        let delete = sql("DELETE FROM surfaces WHERE subject = $1 AND slot = $2 AND revision = $3");
        let delete = delete.bind(row.key.subject).bind(row.key.slot).bind(row.revision);
        Ok(self.write_unsynced(delete).await? == 1)
    }
}

impl Transaction {
    pub async fn add_surface(&mut self, key: SurfaceKey, shard_key: ShardKey) -> Result<()> {
        self.write(insert(key, shard_key)).await
    }

    /// Marks a tournament's card as older than `version`, and returns its row.
    pub async fn mark_card_outdated(
        &mut self,
        subject: SubjectId,
        version: u32,
        due_at: Timestamp,
    ) -> Result<Vec<SurfaceRow>> {
        mark_outdated(subject, &[Slot::Card], version, due_at).all(self.connection(), read).await
    }
}

/// Uses `$1` (the subject) to `$4`, so a statement that is joined to it starts at `$5`.
pub(super) fn mark_outdated(
    subject: SubjectId,
    slots: &[Slot],
    version: u32,
    due_at: Timestamp,
) -> Sql {
    sql("UPDATE surfaces SET revision = revision + 1, wanted = $3,
                             due_at = CASE WHEN due_at < $4 THEN due_at ELSE $4 END
         WHERE subject = CAST($1 AS BIGINT) AND (slot & CAST($2 AS BIGINT)) <> 0 RETURNING *")
    .bind(subject)
    .bind(slots.iter().map(|slot| slot.store()).sum::<i64>())
    .bind(version)
    .bind(due_at)
}

fn insert(key: SurfaceKey, shard_key: ShardKey) -> Sql {
    let insert = "INSERT INTO surfaces (subject, slot, lane, revision, wanted, notes)
                  VALUES ($1, $2, $3, 0, 0, '{}') ON CONFLICT DO NOTHING";
    sql(insert).bind(key.subject).bind(key.slot).bind(shard_key)
}

fn replace(row: &SurfaceRow) -> Sql {
    let update = "UPDATE surfaces SET revision = revision + 1, wanted = $4, due_at = $5, notes = $6
                  WHERE subject = CAST($1 AS BIGINT) AND slot = CAST($2 AS BIGINT)
                    AND revision = CAST($3 AS BIGINT)";
    let update = sql(update).bind(row.key.subject).bind(row.key.slot).bind(row.revision);
    update.bind(row.wanted_version).bind(row.due_at).bind(row.state_json.clone())
}

fn read_key(row: &Row) -> Result<SurfaceKey> {
    Ok(SurfaceKey { subject: row.get("subject")?, slot: row.get("slot")? })
}

pub(super) fn read(row: &Row) -> Result<SurfaceRow> {
    Ok(SurfaceRow {
        key: read_key(row)?,
        shard_key: row.get("lane")?,
        revision: row.get("revision")?,
        wanted_version: row.get("wanted")?,
        due_at: row.get("due_at")?,
        state_json: row.get("notes")?,
    })
}
