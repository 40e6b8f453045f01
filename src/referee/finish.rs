//! Playing an action, and the one path by which a game ends, whatever ended it.

use super::Result;
use super::locked::Locked;
use crate::game::{Action, BySide, Ending, Phase, Preset, Side, Tally};
use crate::league::Standing;
use crate::model::{Game, PlayerId, RatingChange, Thread};
use crate::store::{Fault, GameResult};

impl Locked {
    /// Plays an action, with all that follows from it.
    pub async fn apply(&mut self, game: &mut Game, action: Action) -> Result<()> {
        let default_winner = default_winner(game, &action);
        let actor = match action {
            Action::Ready(side, _) | Action::Fire(side, _) => Some(side),
            Action::Resign(_) | Action::TimeOut(_) | Action::CallOff => None,
        };
        game.record.state.apply(action)?;
        self.stop_bank(game).await?;
        game.record.gathered.clear();
        game.record.call_off_withdrawn = None;
        if let Some(side) = actor {
            game.record.refused_text[side] = None;
        }
        match game.view().phase() {
            Phase::Placing { .. } => {}
            Phase::Battle { to_move } => {
                // The first turn does not wait for a thread that Discord is slow to allow.
                game.record.thread.take_if(|thread| *thread == Thread::Wanted);
                game.begin_turn(to_move, self.now)
            }
            Phase::Over(ending) => {
                self.finish(game, ending, ending.winner().unwrap_or(default_winner)).await?
            }
        }
        Ok(())
    }

    /// `goes_on` is who advances if the game is part of a tournament.
    async fn finish(&mut self, game: &mut Game, ending: Ending, goes_on: Side) -> Result<()> {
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
            pairing.goes_on = self
                .record_in_bracket(pairing.tournament, game.id, goes_on)
                .await?
                .then_some(goes_on);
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
        for side in Side::BOTH.into_iter().filter(|&side| !game.is_computer(side)) {
            let result = GameResult {
                game: game.id,
                realm: game.place.realm,
                player: players[side],
                opponent: players[side.other()],
                ended_at: self.now,
                won: side == winner,
                sank_all: game.ending() == Some(Ending::Sunk { winner: side }),
                level: game.record.computer,
                tally: game.view().tally(side),
                classic: is_classic(game),
                rating: game.record.ratings.map(|changes| changes[side]),
                streak: standings.map(|standings| standings[side].streak),
            };
            self.tx.insert_result(&result).await?;
        }
        Ok(())
    }

    async fn rate(
        &mut self,
        game: &mut Game,
        players: BySide<PlayerId>,
        winner: Side,
    ) -> Result<BySide<Standing>, Fault> {
        let (realm, newcomer) = (game.place.realm, Standing::newcomer(self.now));
        let before = BySide {
            host: self.tx.standing(realm, players.host).await?.unwrap_or(newcomer),
            guest: self.tx.standing(realm, players.guest).await?.unwrap_or(newcomer),
        };
        let after = BySide::from_fn(|side| {
            let tally = if is_classic(game) { game.view().tally(side) } else { Tally::default() };
            before[side].after(&before[side.other()], side == winner, tally, self.now)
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

fn is_classic(game: &Game) -> bool {
    game.view().rules().preset() == Some(Preset::Classic)
}

/// Who advances in a tournament if `action` ends the game without a winner. The first of these that
/// tells the players apart decides: not forfeiting; having turned up (got ready, and not missed
/// their first turn); more hits; the better seed.
fn default_winner(game: &Game, action: &Action) -> Side {
    let rank = |side| {
        let turned_up = match game.view().phase() {
            Phase::Placing { ready } => ready[side],
            _ => !game.awaits(side) || game.view().tally(side).shots > 0,
        };
        let forfeits = match *action {
            Action::Resign(loser) => loser == side,
            Action::TimeOut(late) => late == side && turned_up,
            _ => false,
        };
        (!forfeits, turned_up, game.view().tally(side).hits)
    };
    let guest_is_ahead = game.record.pairing.is_some() && rank(Side::Guest) > rank(Side::Host);
    if guest_is_ahead { Side::Guest } else { Side::Host }
}
