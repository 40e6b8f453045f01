//! Looking back at a finished game. Only those, so that it can help nobody cheat.

use crate::ai;
use crate::discord::caller::Exchange;
use crate::discord::control::Focus;
use crate::discord::pages::{self, Scene};
use crate::game::{BySide, Side};
use crate::model::{Game, GameId, Realm};
use crate::referee::{Error, Refusal};

impl Exchange {
    /// The realm whose past may be shown here. In their DMs a player sees all of their own.
    pub fn shown_realm(&self) -> Option<Realm> {
        Some(self.actor.place.realm).filter(|realm| matches!(realm, Realm::Server(_)))
    }

    pub async fn finished_game(&self, id: GameId) -> Result<Game, Error> {
        self.check_finished(self.bot.referee.game(id).await?)
    }

    /// Checks that a game is over, and may be shown here.
    pub fn check_finished(&self, game: Game) -> Result<Game, Error> {
        let own = game.side_of(self.player()).is_some();
        match self.shown_realm().map_or(own, |realm| realm == game.place.realm) {
            false => Err(Refusal::NoSuchGame.into()),
            true if game.is_open() => Err(Refusal::NotOver.into()),
            true if game.turn() == 0 => Err(Refusal::NoShots.into()),
            true => Ok(game),
        }
    }

    /// A command's replay is for the channel, and a button's for whoever pressed it.
    pub async fn replay(&self, game: Game) -> Result<(), Error> {
        if !self.may_attach {
            return Err(Refusal::NoFiles.into());
        }
        let public = self.tapped.is_none();
        self.show_thinking(public).await;
        let (language, style) = if public {
            (self.public_language(), game.record.terms.style)
        } else {
            (self.language(), self.style(&game))
        };
        let draw = move || {
            pages::replay(&Scene { game: &game.to_public(), language, style, focus: &Focus::None })
        };
        let page = self.bot.replay_queue.run(self.player(), draw).await;
        if public {
            self.reply_publicly(page).await
        } else {
            self.reply_privately(page).await
        }
        Ok(())
    }

    /// The heat map is of the caller's shot, or of the one whose button was pressed in a review.
    pub async fn review(&self, game: Game, pressed: Option<Side>) {
        let (language, style) = (self.language(), self.style(&game));
        let shooter = pressed.or(game.side_of(self.player())).unwrap_or(Side::Host);
        let draw = move || {
            let reviews = BySide::from_fn(|side| ai::review(game.view(), side));
            pages::review(
                &Scene { game: &game.to_public(), language, style, focus: &Focus::None },
                &reviews,
                shooter,
            )
        };
        let page = self.bot.replay_queue.run(self.player(), draw).await;
        if pressed.is_some() { self.replace(page).await } else { self.reply_privately(page).await }
    }
}
