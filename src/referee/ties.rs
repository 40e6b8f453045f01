//! How a tournament advances by itself. Every tie has games with a time limit, and every way that a
//! game ends says who gets it, so a tournament cannot get stuck.

use super::locked::Locked;
use super::new_game::choose_first_side;
use super::refusal::{refuse_if, skip_refusals};
use super::{Refusal, Result};
use crate::game::{Action, BySide, GameState, Side};
use crate::league::{self, Unplayed};
use crate::model::{
    Bracket, Game, GameId, GameRecord, Interruption, Notice, Pairing, PlayerId, Shots, Slot, Task,
    Tie, TieBreak, TimeShare, Timer, Tournament, TournamentId,
};
use crate::store::Fault;

impl Locked {
    pub(super) async fn tournament_if_open(&mut self, id: TournamentId) -> Result<Tournament> {
        let tournament = self.tx.tournament(id).await?;
        Ok(tournament.filter(Tournament::is_open).ok_or(Refusal::TournamentOver)?)
    }

    /// Gives a game that has ended to `winner`, and notes in its `pairing` what came of that.
    pub(super) async fn record_in_tie(
        &mut self,
        game: GameId,
        pairing: &mut Pairing,
        (winner, tie_break): (Side, Option<TieBreak>),
    ) -> Result<()> {
        let mut tournament = self.tournament_if_open(pairing.tournament).await?;
        let bracket = tournament.record.bracket.as_mut().ok_or(Refusal::TournamentOver)?;
        let wins_needed = match pairing.interruption {
            Some(Interruption::Awarded(_)) => 0,
            _ => pairing.best_of.unwrap_or(1).div_ceil(2),
        };
        let tie =
            league::record_game(bracket, game, winner, wins_needed).ok_or(Refusal::NoSuchGame)?;
        (pairing.goes_on, pairing.tie_break, pairing.wins) = (Some(winner), tie_break, tie.wins);
        pairing.decides_tie = tie.winner.is_some();
        pairing.is_loser_out =
            tie.sides().is_some_and(|it| !bracket.is_still_in(it[winner.other()]));
        self.advance(&mut tournament).await?;
        Ok(self.save_tournament(&mut tournament).await?)
    }

    /// Changes what the tournament's card shows of a game, if it is of one.
    pub(super) async fn note_in_tie(
        &mut self,
        game: &Game,
        change: impl FnOnce(&mut Tie),
    ) -> Result<(), Fault> {
        let Some(pairing) = &game.record.pairing else { return Ok(()) };
        let note = async {
            let mut tournament = self.tournament_if_open(pairing.tournament).await?;
            tournament.record.bracket.as_mut().and_then(|it| it.tie_of_game(game.id)).map(change);
            Ok(self.save_tournament(&mut tournament).await?)
        };
        skip_refusals(note.await).map(drop)
    }

    /// Starts every game that is due, and has byes or the champion announced.
    pub(super) async fn advance(&mut self, tournament: &mut Tournament) -> Result<()> {
        let Some(mut bracket) = tournament.record.bracket.take() else { return Ok(()) };
        let Unplayed { byes, walkovers } = league::advance(&mut bracket);
        for (round, index) in league::due(&bracket) {
            let rounds = (round as u32, (bracket.round_count() - round - 1) as u32);
            self.start_game(tournament, &mut bracket.rounds[round][index], rounds).await?;
        }
        tournament.record.bracket = Some(bracket);

        let (id, place) = (tournament.id, tournament.place);
        let post = if tournament.champion().is_some() {
            let settings = self.tx.settings(place.realm).await?;
            let elsewhere = settings.announcements.filter(|&channel| channel != place.channel);
            elsewhere.map(|channel| Task::Post(channel, Notice::Champion(id)))
        } else {
            let is_news = !byes.is_empty() || !walkovers.is_empty();
            is_news.then_some(Task::Post(
                place.channel,
                Notice::Byes { tournament: id, byes, walkovers },
            ))
        };
        if let Some(post) = post {
            self.add_task(place.realm, tournament.record.server_locale.clone(), post).await?;
        }
        Ok(())
    }

    /// The players of a tie take turns to start.
    async fn start_game(
        &mut self,
        tournament: &Tournament,
        tie: &mut Tie,
        (rounds_before, rounds_left): (u32, u32),
    ) -> Result<()> {
        let (plan, seats) = (&tournament.record, tie.sides().ok_or(Fault::Corrupt)?);
        let entrants =
            BySide::from_fn(|side| tournament.entrant(seats[side])).both().ok_or(Fault::Corrupt)?;
        let starter = tie.starter.map_or_else(choose_first_side, Side::other);
        let mut record = GameRecord::new(GameState::new(plan.rules.clone(), starter), plan.terms);
        if !plan.threads {
            record.terms.shots = Shots::Quiet;
        }
        record.to_ping = BySide::from_fn(|_| true);
        record.locales = BySide::from_fn(|side| entrants[side].locale.clone());
        record.server_locale.clone_from(&plan.server_locale);
        let share = plan.shares_round.then(|| TimeShare::half_of(plan.round.get()));
        record.pairing = Some(Pairing {
            tournament: tournament.id,
            name: plan.name.clone(),
            format: plan.format,
            rounds_before,
            rounds_left,
            timer: Timer::new(self.now, share.map_or(plan.round.get(), TimeShare::whole)),
            share,
            wants_thread: plan.threads,
            thread_kind: plan.thread_kind,
            best_of: plan.best_of,
            wins: tie.wins,
            goes_on: None,
            interruption: None,
            tie_break: None,
            decides_tie: false,
            is_loser_out: false,
        });
        let (host, guest) = (entrants.host.player, Some(entrants.guest.player));
        let mut game = self.create_game(tournament.place, host, guest, record).await?;
        self.begin_placing(&mut game).await?;
        *tie = Tie {
            game: Some(game.id),
            starter: Some(starter),
            thread: None,
            sunk: BySide::default(),
            ..*tie
        };
        Ok(self.save_game(game, &Slot::ALL).await?)
    }

    /// Takes a player off the sign-up, or out of the bracket. `cause` says what that means for the
    /// game that they are in: they resign it, or a referee has it called off.
    pub(super) async fn withdraw(
        &mut self,
        id: TournamentId,
        player: PlayerId,
        cause: fn(Side) -> Interruption,
    ) -> Result<()> {
        let mut tournament = self.tournament_if_open(id).await?;
        refuse_if(!tournament.has_in_play(player), Refusal::NotEntered)?;
        let mut playing = None;
        match (tournament.seat_of(player), &mut tournament.record.bracket) {
            (Some(seat), Some(bracket)) => {
                playing = bracket.game_of(seat);
                bracket.withdrawn.push(seat);
                self.advance(&mut tournament).await?;
            }
            _ => {
                tournament.entrants.retain(|entrant| entrant.player != player);
                self.tx.save_entrants(&tournament).await?;
            }
        }
        self.save_tournament(&mut tournament).await?;
        if let Some(playing) = playing
            && let Some(game) = self.tx.game(playing).await?
            && let Some(side) = game.side_of(player)
        {
            self.cut_short(game, cause(side), "a player is out of its tournament").await?;
        }
        Ok(())
    }

    /// Cancels a tournament and calls off its games. It is stored as cancelled first, so that their
    /// endings start no new games.
    pub(super) async fn cancel(&mut self, tournament: &mut Tournament) -> Result<()> {
        tournament.record.cancelled = true;
        self.tx.save_tournament(tournament).await?;
        for id in tournament.record.bracket.iter().flat_map(Bracket::games) {
            let call_off = async {
                let game = self.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?;
                self.cut_short(game, Interruption::Cancelled, "its tournament was cancelled").await
            };
            skip_refusals(call_off.await)?;
        }
        Ok(())
    }

    pub(super) async fn cut_short(
        &mut self,
        mut game: Game,
        cause: Interruption,
        for_the_log: &str,
    ) -> Result<()> {
        game.interrupt(cause);
        let action = if let Interruption::Resigned(side) = cause {
            Action::Resign(side)
        } else {
            Action::CallOff
        };
        self.force_end(game, action, for_the_log).await
    }
}
