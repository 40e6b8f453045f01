//! A game's short name, such as "Malta 42". It is the same in every language.

use std::fmt;

use super::GameId;

/// Islands that are easy to say. A name is worked out from its game's id, so changing this list
/// would rename the games in play.
const ISLANDS: [&str; 32] = [
    "Aruba", "Bali", "Bermuda", "Capri", "Cebu", "Corfu", "Elba", "Fiji", "Flores", "Gozo",
    "Ibiza", "Java", "Lipari", "Luzon", "Madeira", "Malta", "Maui", "Milos", "Nauru", "Naxos",
    "Nevis", "Palau", "Paros", "Samoa", "Sumatra", "Tahiti", "Texel", "Timor", "Tobago", "Tonga",
    "Tuvalu", "Zanzibar",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameName {
    pub island: &'static str,
    number: usize,
}

impl GameId {
    /// Two ids have the same name if they leave the same remainder when divided by this.
    pub const NAMES: i64 = 90 * ISLANDS.len() as i64;

    pub fn name(self) -> GameName {
        let id = self.0.unsigned_abs();
        let (island, rest) = (id % ISLANDS.len() as u64, id / ISLANDS.len() as u64);
        GameName { island: ISLANDS[island as usize], number: 10 + (rest % 90) as usize }
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.island, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_its_name() {
        let names = [0, 31, 32, 36_i64.pow(9) - 1].map(|id| GameId(id).name().to_string());
        assert_eq!(names, ["Aruba 10", "Zanzibar 10", "Aruba 11", "Zanzibar 27"]);
    }
}
