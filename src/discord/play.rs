//! What the commands that act on one game do, once it is known which game is meant.

use std::sync::Arc;

use super::control::{Intent, Press};
use super::delivery::Page;
use super::exchange::Exchange;
use super::pages;
use super::phrases::say;
use crate::game::{Illegal, Side, notation};
use crate::model::Game;
use crate::referee::{Arrange, Change, Error, Move, Referee, Refusal};

impl Exchange {
    /// Answers with a new game's card. Against the computer there is nobody to wait for, so the
    /// player's board follows at once, unless the card is that board.
    pub async fn introduce(&self, change: Change) {
        let game = Arc::clone(&change.subject);
        self.post_card(change, say!(self.voice(), "done")).await;
        if game.record.computer.is_some() && !game.is_in_dms() {
            self.show_board(Change { subject: game, surfaces: Vec::new() }, Side::Host, None).await;
        }
    }

    /// Carries out a command on the game that was named, or on the only one that it can mean.
    /// Otherwise it asks.
    pub async fn command(
        &self,
        intent: Intent,
        game: Option<&str>,
        typed: &str,
    ) -> Result<(), Error> {
        if typed.chars().count() > notation::LIMIT {
            return Err(notation::Unreadable::TooLong.into());
        }
        match <[Game; 1]>::try_from(self.games_meant(game).await?) {
            Ok([game]) => self.carry_out(intent, game, typed).await,
            Err(games) => {
                self.whisper(pages::which_game(
                    self.voice(),
                    self.player(),
                    &games,
                    &Press::Choose(intent),
                    typed,
                ))
                .await;
                Ok(())
            }
        }
    }

    pub async fn carry_out(&self, intent: Intent, game: Game, typed: &str) -> Result<(), Error> {
        let side = Referee::seat(&game, self.player())?;
        match intent {
            Intent::Place => {
                self.show_board(self.place_typed(&game, typed).await?, side, None).await
            }
            Intent::Fire => {
                let change = self.fire_typed(&game, None, typed).await?;
                let echo = pages::last_turn(self.voice(), &change.subject);
                if game.place.channel == self.actor.place.channel {
                    self.post_card(change, echo).await;
                } else {
                    self.whisper(Page::from(echo)).await;
                    self.bot.show(change);
                }
            }
            Intent::Fleet => {
                let change = Change::from(game);
                let game = Arc::clone(&change.subject);
                self.show_board(change, side, None).await;
                self.check_card(game).await?;
            }
            Intent::Resign if game.is_open() => {
                self.whisper(pages::resign(self.voice(), &game, side)).await
            }
            Intent::Resign => return Err(Illegal::Over.into()),
        }
        Ok(())
    }

    pub async fn place_typed(&self, game: &Game, typed: &str) -> Result<Change, Error> {
        game.public().check_placing(Referee::seat(game, self.player())?)?;
        let rules = game.public().rules();
        let ships = notation::fleet(typed, rules, self.voice().vocabulary())
            .map_err(|cause| Refusal::Unreadable(cause, Some(rules.size())))?;
        self.bot.referee.play(&self.actor, game.id, Move::Arrange(Arrange::Place(ships))).await
    }

    pub async fn fire_typed(
        &self,
        game: &Game,
        turn: Option<usize>,
        typed: &str,
    ) -> Result<Change, Error> {
        Referee::check_aim(game, Referee::seat(game, self.player())?, turn)?;
        let size = game.public().rules().size();
        let cells = notation::salvo(typed, size, self.voice().vocabulary())
            .map_err(|cause| Refusal::Unreadable(cause, Some(size)))?;
        self.bot.referee.play(&self.actor, game.id, Move::Fire { turn, cells }).await
    }
}
