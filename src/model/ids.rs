//! Who and where. Ids are signed because the databases' integers are, and Discord's all fit.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::ShardKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Stands for anyone who has erased their data.
    pub const ERASED: Self = Self(0);

    /// In results and rulings, each person who has erased their data is a negative number.
    pub fn is_erased(self) -> bool {
        self <= Self::ERASED
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChannelId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoleId(pub i64);

const RADIX: u32 = 36;
const DIGITS: u32 = 9;

/// Defines an id that is random, so that it says nothing of other games, and is shown in base 36.
macro_rules! random_id {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl $name {
            pub fn random(rng: &mut impl Rng) -> Self {
                let radix = i64::from(RADIX);
                Self(rng.random_range(radix.pow(DIGITS - 1)..radix.pow(DIGITS)))
            }
        }

        impl From<$name> for SubjectId {
            fn from(id: $name) -> Self {
                Self(id.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                SubjectId(self.0).fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(text: &str) -> Result<Self, BadId> {
                let is_id = text.len() == DIGITS as usize
                    && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
                i64::from_str_radix(text, RADIX).ok().filter(|_| is_id).map(Self).ok_or(BadId)
            }
        }
    };
}

random_id!(GameId);
random_id!(TournamentId);

/// The id of a game or of a tournament, where it may be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SubjectId(pub i64);

impl fmt::Display for SubjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let radix = i64::from(RADIX);
        let digit = |place| char::from_digit((self.0 / radix.pow(place) % radix) as u32, RADIX);
        (0..DIGITS).rev().filter_map(digit).try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct BadId;

/// A server, or something that counts as a server of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Realm {
    Server(i64),
    /// One player's DMs with the bot.
    Direct(PlayerId),
    /// All the places where the bot is not a member: chats between people, and other servers.
    Outside,
}

impl Realm {
    pub fn shard_key(self) -> ShardKey {
        match self {
            Self::Server(id) | Self::Direct(PlayerId(id)) => ShardKey::of(id),
            Self::Outside => ShardKey(0),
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
