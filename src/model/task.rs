//! What the bot has yet to do in a server. A task is stored with the change that calls for it, so no
//! restart loses one.

use serde::{Deserialize, Serialize};

use super::{ChannelId, RulingId, Seat, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Post(ChannelId, Notice),
    /// Has the latest champion hold the champion's role. If that fails, this channel is told why.
    PassRole(ChannelId),
    /// Ends the season. This channel is told, unless there is one for announcements.
    EndSeason(ChannelId),
    /// Finishes a recount that a crash has cut short.
    Recount,
}

/// A message that is posted once, and never edited.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    SeasonEnded(u32),
    /// With `pings`, it notifies the player that it is about.
    Ruling {
        id: RulingId,
        pings: bool,
    },
    Starting(TournamentId),
    /// These entrants sit a round out, or win a tie without playing.
    Byes {
        tournament: TournamentId,
        byes: Vec<Seat>,
        walkovers: Vec<Seat>,
    },
    Champion(TournamentId),
}
