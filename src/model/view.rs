//! What pages are given of a game: everyone's view, and one player's.

use super::{
    Act, Game, GameId, Level, Name, Pairing, Place, PlayerId, Preferences, RatingChange, Stage,
    Terms, Timestamp, Unrated,
};
use crate::game::{BySide, Ending, PublicView, Reveal, Sea, Side};

/// All of a game that anyone may see. It has no way to reach a fleet until the game is over.
pub struct PublicGame<'a> {
    pub id: GameId,
    pub place: Place,
    pub created_at: Timestamp,
    /// `None` for a player who has erased their data, or the guest of a challenge to anyone.
    pub players: BySide<Option<PlayerId>>,
    pub is_for_anyone: bool,
    pub names: &'a BySide<Option<Name>>,
    pub preferences: &'a BySide<Preferences>,
    pub locales: &'a BySide<Option<String>>,
    /// The language that the server has chosen, and then its Discord locale.
    pub server_languages: [Option<&'a str>; 2],
    pub stage: Stage,
    pub terms: Terms,
    pub unrated: Option<Unrated>,
    pub pairing: Option<&'a Pairing>,
    pub computer: Option<Level>,
    pub view: &'a PublicView,
    pub first: Side,
    pub turn: usize,
    pub awaits: BySide<bool>,
    pub deadline: Timestamp,
    pub call_off: Option<Side>,
    pub rolled_back: Option<usize>,
    pub is_open: bool,
    pub is_in_dms: bool,
    pub ending: Option<Ending>,
    pub timed_out: bool,
    pub ended_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
    pub reveal: Option<Reveal>,
}

/// What one player knows besides: their own ships.
pub struct PlayerView {
    pub side: Side,
    pub own: Sea,
    /// The revision of their draft, until they are ready.
    pub draft: Option<u32>,
    pub last_act: Option<Act>,
    /// Whether another game is waiting for them. It is for the caller to find that out.
    pub has_next_game: bool,
}

impl PublicGame<'_> {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == Some(player))
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Guest && self.computer.is_some()
    }
}

impl Game {
    pub fn to_public(&self) -> PublicGame<'_> {
        let record = &self.record;
        PublicGame {
            id: self.id,
            place: self.place,
            created_at: self.created_at,
            players: self.players(),
            is_for_anyone: self.guest.is_none(),
            names: &self.names,
            preferences: &self.preferences,
            locales: &record.locales,
            server_languages: [self.language.as_deref(), record.server_locale.as_deref()],
            stage: record.stage,
            terms: record.terms,
            unrated: record.unrated,
            pairing: record.pairing.as_ref(),
            computer: record.computer,
            view: self.view(),
            first: record.state.first(),
            turn: self.turn(),
            awaits: BySide::from_fn(|side| self.awaits(side)),
            deadline: self.deadline(),
            call_off: record.call_off,
            rolled_back: record.rolled_back,
            is_open: self.is_open(),
            is_in_dms: self.is_in_dms(),
            ending: self.ending(),
            timed_out: record.state.timed_out(),
            ended_at: record.ended_at,
            ratings: record.ratings,
            reveal: record.state.reveal(),
        }
    }

    pub fn player_view(&self, side: Side) -> PlayerView {
        let draft = self.record.drafts[side].as_ref();
        let own = self.record.state.own_sea(side, draft.map(|draft| &draft.layout));
        let (draft, last_act) = (draft.map(|draft| draft.revision), self.record.last_acts[side]);
        PlayerView { side, own, draft, last_act, has_next_game: false }
    }
}
