//! How work is shared between processes.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// The part of an id that picks a shard. Background work on a server or on a player's DMs is done
/// by the one process that runs that shard, so no two compete for a channel's rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardKey(pub i64);

impl ShardKey {
    pub fn of(snowflake: i64) -> Self {
        Self(snowflake >> 22)
    }
}

/// One process's share of the shards, written `0-3/8` or `5/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn own(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn total(self) -> u32 {
        self.total
    }

    pub fn shard_of(self, shard_key: ShardKey) -> u32 {
        shard_key.0.rem_euclid(i64::from(self.total)) as u32
    }

    pub fn owns(self, shard_key: ShardKey) -> bool {
        self.own().contains(&self.shard_of(shard_key))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write it as first-last/total, counting from 0, such as 0-3/8")]
pub struct BadShards;

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Self, BadShards> {
        let number = |text: &str| text.trim().parse().map_err(|_| BadShards);
        let (own, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        if first <= last && last < total { Ok(Self { first, last, total }) } else { Err(BadShards) }
    }
}
