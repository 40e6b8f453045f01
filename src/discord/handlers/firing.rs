//! What the commands that act on one game do, once it is known which game is meant.

use crate::discord::caller::Exchange;
use crate::discord::control::{GameAction, GameCommand};
use crate::discord::pages::{self, Page};
use crate::game::{Illegal, Side, notation};
use crate::model::Game;
use crate::phrases::say;
use crate::referee::{Arrange, Committed, Error, Move, Referee, Refusal};

impl Exchange {
    /// Answers with a new game's card. Against the computer there is nobody to wait for, so the
    /// player's board follows at once, unless the card is that board.
    pub async fn introduce(&self, change: Committed) {
        let game = change.shared();
        self.post_card(change, say!(self.language(), "done")).await;
        if game.record.computer.is_some() && !game.is_in_dms() {
            self.show_board(self.bot.referee.unchanged(game), Side::Host, None).await;
        }
    }

    /// Carries out a command on the game that was named, or on the only one that it can mean.
    /// Otherwise it asks.
    pub async fn command(
        &self,
        command: GameCommand,
        game: Option<&str>,
        typed: &str,
    ) -> Result<(), Error> {
        if typed.chars().count() > notation::LIMIT {
            return Err(notation::Unreadable::TooLong.into());
        }
        match <[Game; 1]>::try_from(self.games_meant(game).await?) {
            Ok([game]) => self.carry_out(command, game, typed).await,
            Err(games) => {
                self.reply_privately(pages::which_game(
                    self.language(),
                    self.player(),
                    &games.iter().map(Game::to_public).collect::<Vec<_>>(),
                    &GameAction::Choose(command),
                    typed,
                ))
                .await;
                Ok(())
            }
        }
    }

    pub async fn carry_out(
        &self,
        command: GameCommand,
        game: Game,
        typed: &str,
    ) -> Result<(), Error> {
        let side = Referee::player_side(&game, self.player())?;
        match command {
            GameCommand::Place => {
                self.show_board(self.place_typed(&game, typed).await?, side, None).await
            }
            GameCommand::Fire => {
                let change = self.fire_typed(&game, None, typed).await?;
                let echo = pages::last_turn(self.language(), &change.to_public());
                if game.place.channel == self.actor.place.channel {
                    self.post_card(change, echo).await;
                } else {
                    self.reply_privately(Page::from(echo)).await;
                }
            }
            GameCommand::Fleet => {
                let change = self.bot.referee.unchanged(game);
                let game = change.shared();
                self.show_board(change, side, None).await;
                self.check_card(game).await?;
            }
            GameCommand::Resign if game.is_open() => {
                self.reply_privately(pages::resign(self.language(), &game.to_public(), side)).await
            }
            GameCommand::Resign => return Err(Illegal::Over.into()),
        }
        Ok(())
    }

    pub async fn place_typed(&self, game: &Game, typed: &str) -> Result<Committed, Error> {
        game.view().check_placing(Referee::player_side(game, self.player())?)?;
        let rules = game.view().rules();
        let ships = notation::fleet(typed, rules, self.language().vocabulary())
            .map_err(|cause| Refusal::Unreadable(cause, Some(rules.size())))?;
        self.bot.referee.play(&self.actor, game.id, Move::Arrange(Arrange::Place(ships))).await
    }

    pub async fn fire_typed(
        &self,
        game: &Game,
        turn: Option<usize>,
        typed: &str,
    ) -> Result<Committed, Error> {
        Referee::check_aim(game, Referee::player_side(game, self.player())?, turn)?;
        let size = game.view().rules().size();
        let cells = notation::salvo(typed, size, self.language().vocabulary())
            .map_err(|cause| Refusal::Unreadable(cause, Some(size)))?;
        self.bot.referee.play(&self.actor, game.id, Move::Fire { turn, cells }).await
    }
}
