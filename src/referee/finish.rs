//! Playing an action, and the one path by which a game ends, whatever ended it.

use std::time::Duration;

use super::Result;
use super::locked::Locked;
use super::refusal::skip_refusals;
use crate::game::{Action, BySide, Ending, Phase, Preset, Side, Tally};
use crate::league::Standing;
use crate::model::{Game, Interruption, PlayerId, RatingChange, Thread, TieBreak};
use crate::store::{Fault, GameResult};

impl Locked {
    /// Plays an action, with all that follows from it.
    pub async fn apply(&mut self, game: &mut Game, action: Action) -> Result<()> {
        match action {
            Action::Resign(side) => game.interrupt(Interruption::Resigned(side)),
            Action::CallOff => game.interrupt(Interruption::Agreed),
            _ => {}
        }
        let default_winner = default_winner(game, &action);
        let actor = match action {
            Action::Ready(side, _) | Action::Fire(side, _) => Some(side),
            Action::Resign(_) | Action::TimeOut(_) | Action::CallOff => None,
        };
        let (sunk_before, favoured_before) = (sunk(game), game.favoured());
        game.record.state.apply(action)?;
        self.stop_bank(game).await?;
        // An offer to call off was made knowing who would get the game.
        if game.favoured() != favoured_before {
            game.record.call_off = None;
        }
        game.record.gathered.clear();
        game.record.call_off_withdrawn = None;
        if let Some(side) = actor {
            game.record.refused_text[side] = None;
            self.stop_share(game, side).await?;
        }
        match game.view().phase() {
            Phase::Placing { .. } => {}
            Phase::Battle { to_move } => {
                // The first turn does not wait for a thread that Discord is slow to allow.
                game.record.thread.take_if(|thread| *thread == Thread::Wanted);
                game.begin_turn(to_move, self.now);
                if sunk(game) != sunk_before {
                    Box::pin(self.note_in_tie(game, |tie| tie.sunk = sunk(game))).await?;
                }
            }
            Phase::Over(ending) => {
                let goes_on = ending.winner().map_or(default_winner, |winner| (winner, None));
                self.finish(game, ending, goes_on).await?
            }
        }
        Ok(())
    }

    /// `goes_on` is who gets the game if it is part of a tournament, and by which tie-break.
    async fn finish(
        &mut self,
        game: &mut Game,
        ending: Ending,
        goes_on: (Side, Option<TieBreak>),
    ) -> Result<()> {
        game.notify_of_ending(ending, self.now);
        game.notify_by_dm_if_tokens_have_expired(self.now);
        game.record.call_off = None;
        game.record.ended_at = Some(self.now);
        game.record.drafts = BySide::default();
        game.record.refused_text = BySide::default();
        if ending == Ending::CalledOff {
            self.tx.note_called_off(game, self.now).await?;
        }
        if let Some((winner, players)) = ending.winner().zip(game.players().both()) {
            self.record_result(game, players, winner).await?;
        }
        if let Some(pairing) = &mut game.record.pairing {
            // The future is large, and every shot's would have room for it.
            skip_refusals(Box::pin(self.record_in_tie(game.id, pairing, goes_on)).await)?;
        }
        Ok(())
    }

    async fn record_result(
        &mut self,
        game: &mut Game,
        players: BySide<PlayerId>,
        winner: Side,
    ) -> Result<(), Fault> {
        let standings = match game.record.unrated {
            None => Some(self.rate(game, players, winner).await?),
            Some(_) => None,
        };
        let ended_at = standings.map_or(self.now, |it| it.host.played_at);
        for side in Side::BOTH.into_iter().filter(|&side| !game.is_computer(side)) {
            let result = GameResult {
                game: game.id,
                realm: game.place.realm,
                player: players[side],
                opponent: players[side.other()],
                ended_at,
                won: side == winner,
                sank_all: game.ending() == Some(Ending::Sunk { winner: side }),
                level: game.record.computer,
                tally: game.view().tally(side),
                classic: is_classic(game),
                rating: game.record.ratings.map(|changes| changes[side]),
                streak: standings.map(|standings| standings[side].streak),
            };
            self.tx.insert_result(&result).await?;
            if standings.is_some() {
                self.tx.count_opponents(result.realm, result.player).await?;
            }
        }
        Ok(())
    }

    async fn rate(
        &mut self,
        game: &mut Game,
        players: BySide<PlayerId>,
        winner: Side,
    ) -> Result<BySide<Standing>, Fault> {
        let realm = game.place.realm;
        let stored = BySide {
            host: self.tx.standing(realm, players.host).await?,
            guest: self.tx.standing(realm, players.guest).await?,
        };
        // No two games of a player end at the same moment, so that a recount finds their order.
        let earliest = [stored.host, stored.guest]
            .into_iter()
            .flatten()
            .map(|it| it.played_at + Duration::from_millis(1));
        let now = earliest.fold(self.now, Ord::max);
        let before = BySide::from_fn(|side| stored[side].unwrap_or(Standing::newcomer(now)));
        let after = BySide::from_fn(|side| {
            let tally = if is_classic(game) { game.view().tally(side) } else { Tally::default() };
            before[side].after(&before[side.other()], side == winner, tally, now)
        });
        for side in Side::BOTH {
            self.tx.save_standing(realm, players[side], &after[side]).await?;
        }
        game.record.ratings = Some(BySide::from_fn(|side| RatingChange {
            before: before[side].rating.rating,
            after: after[side].rating.rating,
            provisional: after[side].settled_until() <= self.now,
        }));
        Ok(after)
    }
}

fn sunk(game: &Game) -> BySide<u8> {
    BySide::from_fn(|side| {
        let sea = game.view().target(side);
        (sea.ships().len() - sea.afloat()) as u8
    })
}

fn is_classic(game: &Game) -> bool {
    game.view().rules().preset() == Some(Preset::Classic)
}

/// Who gets a tournament's game if `action` ends it without a winner, and by which tie-break if any.
fn default_winner(game: &Game, action: &Action) -> (Side, Option<TieBreak>) {
    match (game.record.pairing.as_ref().and_then(|pairing| pairing.interruption), action) {
        (Some(Interruption::Awarded(side)), _) => (side, None),
        (Some(Interruption::Resigned(side) | Interruption::Kicked(side)), _) => {
            (side.other(), None)
        }
        (_, &Action::TimeOut(late)) if game.is_ready(late) => (late.other(), None),
        _ => {
            let (side, reason) = game.tie_break();
            (side, Some(reason))
        }
    }
}
