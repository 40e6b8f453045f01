//! The two sides of a game, and a pair of values indexed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The host made the challenge and the guest accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub host: T,
    pub guest: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { host: value(Side::Host), guest: value(Side::Guest) }
    }
}

impl<T> BySide<Option<T>> {
    /// Both values, if neither is missing.
    pub fn both(self) -> Option<BySide<T>> {
        Some(BySide { host: self.host?, guest: self.guest? })
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Host => &self.host,
            Side::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Host => &mut self.host,
            Side::Guest => &mut self.guest,
        }
    }
}
