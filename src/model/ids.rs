//! Who and where. Ids are signed because the databases' integers are, and Discord's all fit.

use std::fmt;
use std::hash::Hash;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::ShardKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Stands for anyone who has erased their data.
    pub const ERASED: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChannelId(pub i64);

/// Random, so that it says nothing of other games. People see it in base 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

impl GameId {
    const RADIX: u32 = 36;
    const DIGITS: u32 = 9;

    pub fn random(rng: &mut impl Rng) -> Self {
        let radix = i64::from(Self::RADIX);
        Self(rng.random_range(radix.pow(Self::DIGITS - 1)..radix.pow(Self::DIGITS)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let radix = i64::from(Self::RADIX);
        (0..Self::DIGITS)
            .rev()
            .filter_map(|place| {
                char::from_digit((self.0 / radix.pow(place) % radix) as u32, Self::RADIX)
            })
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a game's id")]
pub struct NotAGameId;

impl FromStr for GameId {
    type Err = NotAGameId;

    fn from_str(text: &str) -> Result<Self, NotAGameId> {
        let digits = text.len() == Self::DIGITS as usize
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        i64::from_str_radix(text, Self::RADIX).ok().filter(|_| digits).map(Self).ok_or(NotAGameId)
    }
}

/// A server, or one player's DMs, which count as a server of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Realm {
    Server(i64),
    Direct(PlayerId),
}

impl Realm {
    pub fn shard_key(self) -> ShardKey {
        match self {
            Self::Server(id) | Self::Direct(PlayerId(id)) => ShardKey::of(id),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub realm: Realm,
    pub channel: ChannelId,
}

/// What someone is called. Both parts are their own text, to be escaped wherever it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub display: String,
    pub username: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
}
