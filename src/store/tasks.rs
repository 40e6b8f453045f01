//! The tasks that are waiting to be done.

use super::sql::{Row, Sql, json, sql};
use super::{Result, Store, Transaction};
use crate::model::{Realm, Shards, Task, Timestamp};

pub struct DueTask {
    pub id: i64,
    pub server: Realm,
    /// The server's Discord locale, when the task was made.
    pub locale: Option<String>,
    /// There is none if it cannot be read.
    pub task: Option<Task>,
}

fn read(row: &Row) -> Result<DueTask> {
    let (id, server, locale) = (row.get("id")?, row.get("realm")?, row.get("locale")?);
    Ok(DueTask { id, server, locale, task: row.try_json("task")?.flatten() })
}

fn delete(id: i64) -> Sql {
    sql("DELETE FROM tasks WHERE id = $1").bind(id)
}

impl Store {
    /// Those of this process, the longest overdue first.
    pub async fn due_tasks(
        &self,
        now: Timestamp,
        shards: Shards,
        most: u32,
    ) -> Result<Vec<DueTask>> {
        let due = sql("SELECT * FROM tasks WHERE due_at <= $1 AND lane % $2 BETWEEN $3 AND $4
                       ORDER BY due_at LIMIT $5");
        self.read_quickly(due.bind(now).bind_shards(shards).bind(most), read).await
    }

    pub async fn postpone_task(&self, id: i64, until: Timestamp) -> Result<()> {
        let postpone = sql("UPDATE tasks SET due_at = $2 WHERE id = $1");
        self.write_unsynced(postpone.bind(id).bind(until)).await.map(drop)
    }

    pub async fn remove_task(&self, id: i64) -> Result<()> {
        self.write_unsynced(delete(id)).await.map(drop)
    }
}

impl Transaction {
    pub async fn add_task(
        &mut self,
        server: Realm,
        locale: Option<String>,
        task: &Task,
        due_at: Timestamp,
    ) -> Result<()> {
        let insert = sql(
            "INSERT INTO tasks (id, realm, lane, due_at, locale, task) VALUES ($1, $2, $3, $4, $5, $6)",
        );
        let insert =
            insert.bind(rand::random_range(1..i64::MAX)).bind(server).bind(server.shard_key());
        self.write(insert.bind(due_at).bind(locale).bind(json(task)?)).await
    }

    /// Removes those of a server's tasks that match, and says whether there were any.
    pub async fn remove_tasks(
        &mut self,
        server: Realm,
        matches: impl Fn(i64, &Task) -> bool,
    ) -> Result<bool> {
        let mut tasks = sql("SELECT * FROM tasks WHERE realm = $1")
            .bind(server)
            .all(self.connection(), read)
            .await?;
        tasks.retain(|it| it.task.as_ref().is_some_and(|task| matches(it.id, task)));
        for task in &tasks {
            self.write(delete(task.id)).await?;
        }
        Ok(!tasks.is_empty())
    }
}
