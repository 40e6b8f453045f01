//! Statements and their values, kept to what both databases read alike.
//!
//! If a table has a partial index, SQLite compiles a statement again at each run when its `WHERE`
//! holds a bare `$1`. The statements that every shot runs avoid that with `CAST($1 AS BIGINT)`.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::query::Query;
use sqlx::{
    Any, Arguments, AssertSqlSafe, Decode, Encode, Executor, Row as _, SqlSafeStr, SqlStr, Type,
};

use super::{Fault, Result};
use crate::model::{
    ChannelId, Day, GameId, Level, Name, PlayerId, Realm, RoleId, RulingId, ShardKey, Shards, Slot,
    SubjectId, Timestamp, TournamentId,
};

/// Short enough to tell a player "try again" inside Discord's three seconds.
const TIMEOUT: Duration = Duration::from_millis(1500);

pub(super) async fn with_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work).await.unwrap_or(Err(Fault::Slow))
}

pub(super) fn sql(text: impl SqlSafeStr) -> Sql {
    let text = text.into_sql_str();
    #[cfg(test)]
    super::tests::STATEMENTS
        .with_borrow_mut(|statements| statements.push(text.as_str().to_owned()));
    Sql { text, values: Ok(AnyArguments::default()) }
}

pub(super) fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| Fault::Corrupt)
}

pub(super) struct Sql {
    text: SqlStr,
    values: Result<AnyArguments, BoxDynError>,
}

impl Sql {
    pub fn bind(self, value: impl Column) -> Self {
        let values = self.values.and_then(|mut values| values.add(value.store()).map(|()| values));
        Self { values, ..self }
    }

    /// The same statement, with more SQL before and after it.
    pub fn between(self, before: &str, after: &str) -> Self {
        let text = AssertSqlSafe([before, self.text.as_str(), after].concat());
        Self { text: text.into_sql_str(), ..self }
    }

    /// Binds the three values of `lane % $a BETWEEN $b AND $c`.
    pub fn bind_shards(self, shards: Shards) -> Self {
        self.bind(shards.total()).bind(*shards.own().start()).bind(*shards.own().end())
    }

    /// Says how many rows changed.
    pub async fn run(self, on: impl Executor<'_, Database = Any>) -> Result<u64> {
        with_timeout(async { Ok(self.query()?.execute(on).await?.rows_affected()) }).await
    }

    pub async fn rows(self, on: impl Executor<'_, Database = Any>) -> Result<Vec<Row>> {
        with_timeout(self.rows_without_timeout(on)).await
    }

    pub async fn rows_without_timeout(
        self,
        on: impl Executor<'_, Database = Any>,
    ) -> Result<Vec<Row>> {
        Ok(self.query()?.fetch_all(on).await?.into_iter().map(Row).collect())
    }

    pub async fn all<T>(
        self,
        on: impl Executor<'_, Database = Any>,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(on).await?.iter().map(read).collect()
    }

    pub async fn first<T>(
        self,
        on: impl Executor<'_, Database = Any>,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(on).await?.first().map(read).transpose()
    }

    fn query(self) -> sqlx::Result<Query<'static, Any, AnyArguments>> {
        Ok(sqlx::query_with(self.text, self.values.map_err(sqlx::Error::Encode)?))
    }
}

pub(super) struct Row(AnyRow);

impl Row {
    pub fn get<T: Column>(&self, column: &str) -> Result<T> {
        T::load(self.0.try_get(column)?).ok_or(Fault::Corrupt)
    }

    /// Reads settings or preferences. If they are `NULL` or unreadable, gives the defaults.
    pub fn json<T: DeserializeOwned + Default>(&self, column: &str) -> Result<T> {
        Ok(self.try_json(column)?.unwrap_or_default())
    }

    /// As [`Self::json`], but gives `None` if they are unreadable.
    pub fn try_json<T: DeserializeOwned + Default>(&self, column: &str) -> Result<Option<T>> {
        let json = self.get::<Option<String>>(column)?;
        Ok(json.map_or(Some(T::default()), |json| serde_json::from_str(&json).ok()))
    }

    pub fn name(&self, display: &str, username: &str) -> Result<Option<Name>> {
        let parts = self.get::<Option<_>>(display)?.zip(self.get::<Option<_>>(username)?);
        Ok(parts.map(|(display, username)| Name { display, username }))
    }
}

/// A value that is stored as `BIGINT`, `TEXT` or `DOUBLE PRECISION`.
pub(super) trait Column: Sized {
    type Stored: for<'a> Encode<'a, Any> + for<'a> Decode<'a, Any> + Type<Any> + 'static;

    fn store(self) -> Self::Stored;
    fn load(stored: Self::Stored) -> Option<Self>;
}

macro_rules! columns {
    ($($type:ty as $stored:ty: $store:expr, $load:expr;)*) => {$(
        impl Column for $type {
            type Stored = $stored;

            fn store(self) -> $stored {
                let store: fn(Self) -> $stored = $store;
                store(self)
            }

            fn load(stored: $stored) -> Option<Self> {
                let load: fn($stored) -> Option<Self> = $load;
                load(stored)
            }
        }

        impl Column for Option<$type> {
            type Stored = Option<$stored>;

            fn store(self) -> Option<$stored> {
                self.map(Column::store)
            }

            fn load(stored: Option<$stored>) -> Option<Self> {
                stored.map_or(Some(None), |stored| <$type>::load(stored).map(Some))
            }
        }
    )*};
}

columns! {
    i64 as i64: |n| n, Some;
    f64 as f64: |x| x, Some;
    u32 as i64: i64::from, |n| n.try_into().ok();
    bool as i64: i64::from, |n| Some(n != 0);
    // PostgreSQL refuses NUL in text.
    String as String: |text| if text.contains('\0') { text.replace('\0', "") } else { text }, Some;
    GameId as i64: |id| id.0, |n| Some(GameId(n));
    TournamentId as i64: |id| id.0, |n| Some(TournamentId(n));
    SubjectId as i64: |id| id.0, |n| Some(SubjectId(n));
    PlayerId as i64: |id| id.0, |n| Some(PlayerId(n));
    ChannelId as i64: |id| id.0, |n| Some(ChannelId(n));
    RoleId as i64: |id| id.0, |n| Some(RoleId(n));
    RulingId as i64: |id| id.0, |n| Some(RulingId(n));
    ShardKey as i64: |shard_key| shard_key.0, |n| Some(ShardKey(n));
    Day as i64: |day| day.0, |n| Some(Day(n));
    Level as String:
        |level| serde_json::json!(level).as_str().unwrap_or_default().to_owned(),
        |name| serde_json::from_value(name.into()).ok();
    Timestamp as i64: |time| time.0, |n| Some(Timestamp(n));
    Realm as i64:
        |realm| match realm {
            Realm::Server(id) => id,
            Realm::Direct(player) => -player.0,
            Realm::Outside => 0,
        },
        |n| Some(match n {
            ..0 => Realm::Direct(PlayerId(n.checked_neg()?)),
            0 => Realm::Outside,
            1.. => Realm::Server(n),
        });
    // A bit each, so that one statement can name several.
    Slot as i64:
        |slot| 1 << Slot::ALL_AND_LINK.iter().take_while(|&&other| other != slot).count(),
        |n| Slot::ALL_AND_LINK.get(n.trailing_zeros() as usize).copied();
}
