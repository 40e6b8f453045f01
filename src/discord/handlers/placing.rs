//! What a game's buttons, menus and forms do.

use crate::discord::caller::Exchange;
use crate::discord::control::{Aim, Focus, GameAction, KeyPress};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::game::{Firing, Illegal, Side};
use crate::model::{Game, GameId, Slot, TurnRange};
use crate::referee::{Arrange, Error, Move, Referee, Refusal};

impl Exchange {
    /// A button or a form of one game. `typed` is what the form was filled in with.
    pub(super) async fn tap_game(
        &self,
        id: GameId,
        press: &GameAction,
        typed: Option<&str>,
    ) -> Result<(), Error> {
        match self.press(id, press, typed).await {
            Err(Error::Refused(_)) if self.show_rollback(id, press).await? => Ok(()),
            Err(Error::Refused(Refusal::OutOfDate)) => self.show_the_present(id, press).await,
            outcome => outcome,
        }
    }

    async fn press(
        &self,
        id: GameId,
        press: &GameAction,
        typed: Option<&str>,
    ) -> Result<(), Error> {
        let (referee, actor) = (&self.bot.referee, &self.actor);
        let play = |play| referee.play(actor, id, play);
        let mut redraw = Redraw { range: range(press), ..Redraw::default() };
        if let GameAction::Select(ship) | GameAction::Nudge(ship, _) | GameAction::Rotate(ship) =
            *press
        {
            redraw.focus = Focus::Ship(ship);
        }
        let change = match (press, typed) {
            (GameAction::Accept, _) => referee.accept(actor, id).await?,
            (GameAction::Decline, _) => referee.decline(actor, id).await?,
            (GameAction::Shuffle, _) => play(Move::Arrange(Arrange::Shuffle)).await?,
            (&GameAction::Nudge(ship, way), _) => {
                play(Move::Arrange(Arrange::Nudge(ship, way))).await?
            }
            (&GameAction::Rotate(ship), _) => play(Move::Arrange(Arrange::Rotate(ship))).await?,
            (&GameAction::Ready { draft }, _) => play(Move::Ready { draft }).await?,
            (GameAction::Key(KeyPress::Fire(Aim { turn, cells, .. })), _) => {
                play(Move::Fire { turn: Some(*turn), cells: cells.clone() }).await?
            }
            (GameAction::TypeFleet, Some(typed)) => {
                self.place_typed(&referee.game(id).await?, typed).await?
            }
            (&GameAction::Key(KeyPress::Type(Aim { turn, .. })), Some(typed)) => {
                self.fire_typed(&referee.game(id).await?, Some(turn), typed).await?
            }
            (GameAction::AgreeCallOff, _) => {
                let change = play(Move::AgreeCallOff).await?;
                redraw.range = TurnRange::since(change.turn(), change.view());
                change
            }
            (&GameAction::Peek(owner), _) => {
                let (game, _) = self.seated(id).await?;
                redraw.focus = Focus::Sea(owner, game.turn());
                redraw.range = TurnRange::since(game.turn(), game.view());
                referee.unchanged(game)
            }
            (GameAction::Select(_), _) => referee.unchanged(self.placing(id).await?),
            (GameAction::Key(KeyPress::Aim(aim)), _) => {
                let game = self.aiming(id, aim).await?;
                // A salvo's gathered cells are in the picture, and change on the way back to the rows.
                // A big board may have been showing the other sea.
                redraw.keypad_only = !pages::is_big(game.view().rules())
                    && (aim.row.is_some() || game.view().rules().firing() != Firing::Salvo);
                redraw.focus = Focus::Aim(aim.clone());
                referee.unchanged(game)
            }
            _ => return self.press_aside(id, press).await,
        };
        self.redraw(change, redraw).await;
        Ok(())
    }

    /// The presses that are answered with something else than the tapped surface.
    async fn press_aside(&self, id: GameId, press: &GameAction) -> Result<(), Error> {
        let (referee, language) = (&self.bot.referee, self.language());
        match *press {
            GameAction::Rematch => self.introduce(referee.rematch(&self.actor, id).await?).await,
            GameAction::Replay => self.replay(self.finished_game(id).await?).await?,
            GameAction::Review(side) => self.review(self.finished_game(id).await?, side).await,
            GameAction::MyFleet => {
                let (game, side) = self.seated(id).await?;
                self.show_board(referee.unchanged(game), side, None).await;
            }
            GameAction::TypeFleet => {
                let game = self.placing(id).await?;
                self.ask(pages::fleet_form(language, game.id)).await?;
            }
            GameAction::Key(KeyPress::Type(Aim { turn, ref cells, .. })) => {
                let (game, side) = self.seated(id).await?;
                Referee::check_aim(&game, side, Some(turn))?;
                self.ask(pages::salvo_form(language, &game.to_public(), side, cells)).await?;
            }
            GameAction::Resign | GameAction::ResignUnplayed | GameAction::OfferCallOff => {
                let play = match press {
                    GameAction::OfferCallOff => Move::OfferCallOff,
                    _ => Move::Resign { only_unplayed: *press == GameAction::ResignUnplayed },
                };
                let change = referee.play(&self.actor, id, play).await?;
                self.replace(pages::resigned(language, &change.to_public())).await;
            }
            GameAction::Choose(command) => {
                let typed = self.tapped.as_ref().map(|prompt| pages::typed_in(&prompt.text));
                self.carry_out(command, referee.game(id).await?, &typed.unwrap_or_default())
                    .await?;
            }
            _ => return Err(Refusal::UnknownButton.into()),
        }
        Ok(())
    }

    /// A tap on something out of date does nothing but show the player's board as it is now.
    async fn show_the_present(&self, id: GameId, press: &GameAction) -> Result<(), Error> {
        let (game, side) = self.seated(id).await?;
        self.profile().await?;
        let note = Some(pages::refusal(self.language(), &Refusal::OutOfDate));
        let change = self.bot.referee.unchanged(game);
        if self.tapped_slot(&change) == Slot::Card {
            let game = change.shared();
            self.show_board(change, side, note).await;
            self.retire_unknown_card(game, range(press)).await?;
        } else {
            self.redraw(change, Redraw { note, ..Redraw::default() }).await;
        }
        Ok(())
    }

    async fn seated(&self, id: GameId) -> Result<(Game, Side), Error> {
        let game = self.bot.referee.game(id).await?;
        let side = Referee::player_side(&game, self.player())?;
        Ok((game, side))
    }

    async fn placing(&self, id: GameId) -> Result<Game, Error> {
        let (game, side) = self.seated(id).await?;
        game.view().check_placing(side)?;
        Ok(game)
    }

    async fn aiming(&self, id: GameId, aim: &Aim) -> Result<Game, Error> {
        let (game, side) = self.seated(id).await?;
        Referee::check_aim(&game, side, Some(aim.turn))?;
        aim.cells.iter().try_for_each(|&cell| game.view().check_cell(side, cell))?;
        let (due, size) = (game.view().shots_due(side), game.view().rules().size());
        if aim.row.is_some_and(|row| row >= size.get()) {
            return Err(Illegal::OffBoard(size).into());
        }
        if aim.cells.len() > due {
            return Err(Refusal::SalvoFull(due).into());
        }
        Ok(game)
    }
}

/// What a card with this button on it told.
fn range(press: &GameAction) -> TurnRange {
    match *press {
        GameAction::Key(ref key) => {
            TurnRange::Turns(key.aim().turn.saturating_sub(1), key.aim().turn)
        }
        _ => TurnRange::Opening,
    }
}
