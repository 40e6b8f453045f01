//! How a tournament advances by itself. Every pairing has a game with a time limit, and every way
//! that a game ends says who advances, so a tournament cannot get stuck.

use super::locked::Locked;
use super::new_game::choose_first_side;
use super::refusal::skip_refusals;
use super::{Refusal, Result};
use crate::game::{Action, BySide, GameState, Side};
use crate::model::{
    Bracket, GameId, GameRecord, Pairing, PlayerId, Shots, Slot, Timer, Tournament, TournamentId,
};
use crate::store::Fault;

impl Locked {
    pub(super) async fn tournament_if_open(&mut self, id: TournamentId) -> Result<Tournament> {
        let tournament = self.tx.tournament(id).await?;
        Ok(tournament.filter(Tournament::is_open).ok_or(Refusal::TournamentOver)?)
    }

    /// Advances `goes_on` in the bracket, and says whether that worked. The game ends either way,
    /// even if its tournament is cancelled or unreadable.
    pub(super) async fn record_in_bracket(
        &mut self,
        id: TournamentId,
        game: GameId,
        goes_on: Side,
    ) -> Result<bool> {
        let decide = async {
            let mut tournament = self.tournament_if_open(id).await?;
            if let Some(bracket) = &mut tournament.record.bracket {
                bracket.decide(game, goes_on == Side::Host);
            }
            self.start_due_games(&mut tournament).await?;
            Ok(self.save_tournament(&mut tournament).await?)
        };
        Ok(skip_refusals(decide.await)?)
    }

    pub(super) async fn start_due_games(&mut self, tournament: &mut Tournament) -> Result<()> {
        let Some(mut bracket) = tournament.record.bracket.take() else { return Ok(()) };
        for tie in bracket.due() {
            let host = tournament.entrant(tie.better).ok_or(Fault::Corrupt)?;
            let guest = tournament.entrant(tie.other).ok_or(Fault::Corrupt)?;
            let plan = &tournament.record;
            let state = GameState::new(plan.rules.clone(), choose_first_side());
            let mut record = GameRecord::new(state, plan.terms);
            if !plan.threads {
                record.terms.shots = Shots::Quiet;
            }
            record.to_ping = BySide::from_fn(|_| true);
            record.locales = BySide { host: host.locale.clone(), guest: guest.locale.clone() };
            record.server_locale.clone_from(&plan.server_locale);
            record.pairing = Some(Pairing {
                tournament: tournament.id,
                name: plan.name.clone(),
                rounds_left: tie.rounds_left,
                timer: Timer::new(self.now, plan.round.get()),
                wants_thread: plan.threads,
                thread_kind: plan.thread_kind,
                goes_on: None,
            });
            let mut game =
                self.create_game(tournament.place, host.player, Some(guest.player), record).await?;
            self.begin_placing(&mut game).await?;
            *tie.game = Some(game.id);
            self.save_game(game, &Slot::ALL).await?;
        }
        tournament.record.bracket = Some(bracket);
        Ok(())
    }

    /// Takes a player off the sign-up, or out of the bracket, resigning the game that they are in.
    pub(super) async fn withdraw(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let mut tournament = self.tournament_if_open(id).await?;
        let seat = tournament.seat_of(player).ok_or(Refusal::NotEntered)?;
        let mut playing = None;
        match &mut tournament.record.bracket {
            None => {
                tournament.entrants.retain(|entrant| entrant.player != player);
                self.tx.save_entrants(&tournament).await?;
            }
            Some(bracket) if bracket.is_still_in(seat) => {
                playing = bracket.games().find(|(_, seats)| seats.contains(&Some(seat)));
                bracket.withdraw(seat);
                self.start_due_games(&mut tournament).await?;
            }
            Some(_) => return Err(Refusal::NotEntered.into()),
        }
        self.save_tournament(&mut tournament).await?;
        if let Some((playing, _)) = playing
            && let Some(game) = self.tx.game(playing).await?
            && let Some(side) = game.side_of(player)
        {
            self.force_end(game, Action::Resign(side), "a player is out of its tournament").await?;
        }
        Ok(())
    }

    /// Cancels a tournament and calls off its games. It is stored as cancelled first, so that their
    /// endings start no new games.
    pub(super) async fn cancel(&mut self, tournament: &mut Tournament) -> Result<()> {
        tournament.record.cancelled = true;
        self.tx.save_tournament(tournament).await?;
        for (id, _) in tournament.record.bracket.iter().flat_map(Bracket::games) {
            let call_off = async {
                let game = self.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?;
                self.force_end(game, Action::CallOff, "its tournament was cancelled").await
            };
            skip_refusals(call_off.await)?;
        }
        Ok(())
    }
}
