//! What pages are given of a game: everyone's view, and one player's.

use std::time::Duration;

use super::{
    Act, Draft, Game, GameId, Level, Name, Pairing, Place, PlayerId, Preferences, RatingChange,
    Stage, Terms, Timestamp, Unrated,
};
use crate::game::{BySide, Cell, Ending, PublicView, Reveal, Rules, Sea, Ship, ShipMoves, Side};

/// All of a game that anyone may see. It has no way to reach a fleet until the game is over.
pub struct PublicGame<'a> {
    pub id: GameId,
    pub place: Place,
    /// The server that the game's channel is in, whether or not the bot is a member.
    pub server: Option<i64>,
    pub created_at: Timestamp,
    /// `None` for a player who has erased their data, or the guest of a challenge to anyone.
    pub players: BySide<Option<PlayerId>>,
    pub is_for_anyone: bool,
    pub is_for_whole_server: bool,
    pub names: &'a BySide<Option<Name>>,
    pub preferences: &'a BySide<Preferences>,
    pub locales: &'a BySide<Option<String>>,
    /// The language that the server has chosen, and then its Discord locale.
    pub server_languages: [Option<&'a str>; 2],
    pub stage: Stage,
    pub terms: Terms,
    pub unrated: Option<Unrated>,
    pub pairing: Option<&'a Pairing>,
    /// Who gets a tournament's game if it is called off now.
    pub favoured: Option<Side>,
    pub computer: Option<Level>,
    pub view: &'a PublicView,
    pub first: Side,
    pub turn: usize,
    pub awaits: BySide<bool>,
    pub deadline: Timestamp,
    /// As it was when this turn began.
    pub banks: BySide<Duration>,
    /// Whose bank the deadline includes.
    pub bank_running: Option<Side>,
    pub gathered: &'a [Cell],
    pub call_off: Option<Side>,
    pub call_off_withdrawn: Option<Side>,
    /// In a rematch, each player's earlier wins against the other.
    pub score: Option<BySide<u32>>,
    pub rematch: Option<GameId>,
    pub rolled_back: Option<usize>,
    pub is_open: bool,
    pub is_in_dms: bool,
    pub is_outside: bool,
    pub ending: Option<Ending>,
    /// Who ran out of time.
    pub late: BySide<bool>,
    pub ended_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
    pub reveal: Option<Reveal>,
}

/// What one player knows besides: their own ships.
pub struct PlayerView {
    pub side: Side,
    pub own: Sea,
    /// There is none once they are ready.
    pub draft: Option<DraftView>,
    /// What they last typed into a form, if that was refused.
    pub refused_text: Option<String>,
    pub last_act: Option<Act>,
    /// Whether another game is waiting for them. It is for the caller to find that out.
    pub has_next_game: bool,
    /// Whether they are looking from a place where the game cannot be played. That too is for the
    /// caller to say.
    pub is_elsewhere: bool,
    /// In a game outside, whether they have shown that the bot can send them a DM.
    pub takes_dms: bool,
}

/// A layout that its player is still arranging.
pub struct DraftView {
    draft: Draft,
    rules: Rules,
}

impl DraftView {
    pub fn revision(&self) -> u32 {
        self.draft.revision
    }

    pub fn moves(&self, ship: Ship) -> ShipMoves {
        self.draft.layout.moves(&self.rules, ship)
    }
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
            server: self.server(),
            created_at: self.created_at,
            players: self.players(),
            is_for_anyone: self.guest.is_none(),
            is_for_whole_server: record.is_for_whole_server,
            names: &self.names,
            preferences: &self.preferences,
            locales: &record.locales,
            server_languages: [self.language.as_deref(), record.server_locale.as_deref()],
            stage: record.stage,
            terms: record.terms,
            unrated: record.unrated,
            pairing: record.pairing.as_ref(),
            favoured: self.favoured(),
            computer: record.computer,
            view: self.view(),
            first: record.state.first(),
            turn: self.turn(),
            awaits: BySide::from_fn(|side| self.awaits(side)),
            deadline: self.deadline(),
            banks: BySide::from_fn(|side| self.bank_left(side)),
            bank_running: record.bank_use.running,
            gathered: &record.gathered,
            call_off: record.call_off,
            call_off_withdrawn: record.call_off_withdrawn,
            score: record.score,
            rematch: record.rematch,
            rolled_back: record.rolled_back,
            is_open: self.is_open(),
            is_in_dms: self.is_in_dms(),
            is_outside: self.is_outside(),
            ending: self.ending(),
            late: record.state.late(),
            ended_at: record.ended_at,
            ratings: record.ratings,
            reveal: record.state.reveal(),
        }
    }

    pub fn player_view(&self, side: Side) -> PlayerView {
        let draft = self.record.drafts[side].as_ref();
        let own = self.record.state.own_sea(side, draft.map(|draft| &draft.layout));
        PlayerView {
            side,
            own,
            draft: draft
                .cloned()
                .map(|draft| DraftView { draft, rules: self.view().rules().clone() }),
            refused_text: self.record.refused_text[side].clone().map(|text| text.0),
            last_act: self.record.last_acts[side],
            has_next_game: false,
            is_elsewhere: false,
            takes_dms: self.record.outside.takes_dms[side],
        }
    }
}
