//! What a game's buttons, menus and forms do.

use std::sync::Arc;

use super::control::{Aim, Focus, Press};
use super::delivery::Redraw;
use super::exchange::Exchange;
use super::pages::{self, Chapter};
use crate::game::{Illegal, Side};
use crate::model::{Game, GameId, Slot};
use crate::referee::{Arrange, Change, Error, Move, Referee, Refusal};

impl Exchange {
    /// A button or a form of one game. `typed` is what the form was filled in with.
    pub(super) async fn tap_game(
        &self,
        id: GameId,
        press: &Press,
        typed: Option<&str>,
    ) -> Result<(), Error> {
        match self.press(id, press, typed).await {
            Err(Error::Refused(_)) if self.show_rollback(id, press).await? => Ok(()),
            Err(Error::Refused(Refusal::OutOfDate)) => self.show_the_present(id, press).await,
            outcome => outcome,
        }
    }

    async fn press(&self, id: GameId, press: &Press, typed: Option<&str>) -> Result<(), Error> {
        let (referee, actor) = (&self.bot.referee, &self.actor);
        let play = |play| referee.play(actor, id, play);
        let mut redraw = Redraw { chapter: chapter(press), ..Redraw::default() };
        if let Press::Select(ship) | Press::Nudge(ship, _) | Press::Rotate(ship) = *press {
            redraw.focus = Focus::Ship(ship);
        }
        let change = match (press, typed) {
            (Press::Accept, _) => referee.accept(actor, id).await?,
            (Press::Decline, _) => referee.decline(actor, id).await?,
            (Press::Shuffle, _) => play(Move::Arrange(Arrange::Shuffle)).await?,
            (&Press::Nudge(ship, way), _) => play(Move::Arrange(Arrange::Nudge(ship, way))).await?,
            (&Press::Rotate(ship), _) => play(Move::Arrange(Arrange::Rotate(ship))).await?,
            (&Press::Ready { draft }, _) => play(Move::Ready { draft }).await?,
            (Press::Fire { turn, cells }, _) => {
                play(Move::Fire { turn: Some(*turn), cells: cells.clone() }).await?
            }
            (Press::TypeFleet, Some(typed)) => {
                self.place_typed(&referee.game(id).await?, typed).await?
            }
            (&Press::TypeSalvo { turn, .. }, Some(typed)) => {
                self.fire_typed(&referee.game(id).await?, Some(turn), typed).await?
            }
            (Press::AgreeCallOff, _) => {
                let change = play(Move::AgreeCallOff).await?;
                redraw.chapter = Chapter::since(change.subject.turn(), change.subject.public());
                change
            }
            (&Press::Peek(owner), _) => {
                let (game, _) = self.seated(id).await?;
                redraw.focus = Focus::Sea(owner, game.turn());
                redraw.chapter = Chapter::since(game.turn(), game.public());
                game.into()
            }
            (Press::Select(_), _) => self.placing(id).await?.into(),
            (Press::Aim(aim), _) => {
                let game = self.aiming(id, aim).await?;
                // A salvo's gathered cells are in the picture, and change on the way back to the rows.
                // A big board may have been showing the other sea.
                redraw.keypad_only =
                    !pages::is_big(&game) && (aim.row.is_some() || !pages::gathers(&game));
                redraw.focus = Focus::Aim(aim.clone());
                game.into()
            }
            _ => return self.press_aside(id, press).await,
        };
        self.redraw(change, redraw).await;
        Ok(())
    }

    /// The presses that are answered with something else than the tapped surface.
    async fn press_aside(&self, id: GameId, press: &Press) -> Result<(), Error> {
        let (referee, voice) = (&self.bot.referee, self.voice());
        match *press {
            Press::Rematch => self.introduce(referee.rematch(&self.actor, id).await?).await,
            Press::Replay => self.replay(self.finished_game(id).await?).await?,
            Press::Review(side) => self.review(self.finished_game(id).await?, side).await,
            Press::MyFleet => {
                let (game, side) = self.seated(id).await?;
                self.show_board(game.into(), side, None).await;
            }
            Press::TypeFleet => {
                let game = self.placing(id).await?;
                self.ask(pages::fleet_form(voice, &game)).await?;
            }
            Press::TypeSalvo { turn, ref cells } => {
                let (game, side) = self.seated(id).await?;
                Referee::check_aim(&game, side, Some(turn))?;
                self.ask(pages::salvo_form(voice, &game, side, cells)).await?;
            }
            Press::Resign | Press::ResignUnplayed | Press::OfferCallOff => {
                let play = match press {
                    Press::OfferCallOff => Move::OfferCallOff,
                    _ => Move::Resign { only_unplayed: *press == Press::ResignUnplayed },
                };
                let change = referee.play(&self.actor, id, play).await?;
                self.replace(pages::resigned(voice, &change.subject)).await;
                self.bot.show(change);
            }
            Press::Choose(intent) => {
                let typed = self.tapped.as_ref().map(|prompt| pages::typed_in(&prompt.text));
                self.carry_out(intent, referee.game(id).await?, &typed.unwrap_or_default()).await?;
            }
            _ => return Err(Refusal::UnknownButton.into()),
        }
        Ok(())
    }

    /// A tap on something out of date does nothing but show the player's board as it is now.
    async fn show_the_present(&self, id: GameId, press: &Press) -> Result<(), Error> {
        let (game, side) = self.seated(id).await?;
        self.profile().await?;
        let note = Some(pages::refusal(self.voice(), &Refusal::OutOfDate));
        let change = Change::from(game);
        if self.tapped_slot(&change.subject) == Slot::Card {
            let game = Arc::clone(&change.subject);
            self.show_board(change, side, note).await;
            self.disown_card(game, chapter(press)).await?;
        } else {
            self.redraw(change, Redraw { note, ..Redraw::default() }).await;
        }
        Ok(())
    }

    async fn seated(&self, id: GameId) -> Result<(Game, Side), Error> {
        let game = self.bot.referee.game(id).await?;
        let side = Referee::seat(&game, self.player())?;
        Ok((game, side))
    }

    async fn placing(&self, id: GameId) -> Result<Game, Error> {
        let (game, side) = self.seated(id).await?;
        game.public().check_placing(side)?;
        Ok(game)
    }

    async fn aiming(&self, id: GameId, aim: &Aim) -> Result<Game, Error> {
        let (game, side) = self.seated(id).await?;
        Referee::check_aim(&game, side, Some(aim.turn))?;
        aim.cells.iter().try_for_each(|&cell| game.public().check_cell(side, cell))?;
        let (due, size) = (game.public().shots_due(side), game.public().rules().size());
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
fn chapter(press: &Press) -> Chapter {
    match *press {
        Press::Aim(Aim { turn, .. }) | Press::Fire { turn, .. } | Press::TypeSalvo { turn, .. } => {
            Chapter::Turns(turn.saturating_sub(1), turn)
        }
        _ => Chapter::Opening,
    }
}
