//! What a server's referees can rule.

use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId, Realm, Timestamp, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    VoidGame(GameId),
    /// All of the player's rated games of this season so far.
    VoidPlayer(PlayerId),
    Kick(TournamentId, PlayerId),
    /// Gives the player the tie that this game is of.
    Award(GameId, PlayerId),
    Ban(PlayerId),
    Unban(PlayerId),
}

impl Ruling {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::VoidGame(_) => None,
            Self::VoidPlayer(player)
            | Self::Kick(_, player)
            | Self::Award(_, player)
            | Self::Ban(player)
            | Self::Unban(player) => Some(player),
        }
    }

    pub fn is_void(self) -> bool {
        matches!(self, Self::VoidGame(_) | Self::VoidPlayer(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulingId(pub i64);

/// A ruling that has been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedRuling {
    pub id: RulingId,
    pub realm: Realm,
    pub ruling: Ruling,
    pub referee: PlayerId,
    pub referee_name: Option<String>,
    /// There is none for someone who has never played in the server.
    pub player_name: Option<String>,
    pub made_at: Timestamp,
    /// The name of the tournament that it was made in.
    pub tournament: Option<String>,
    /// When the last game ended that [`Ruling::VoidPlayer`] covers.
    pub until: Option<Timestamp>,
}
