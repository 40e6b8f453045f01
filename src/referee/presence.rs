//! Taps and commands that change nothing in a game, but show that its player is there.

use tracing::warn;

use super::{Actor, Committed, Error, Referee};
use crate::game::Side;
use crate::model::{Act, Game};

impl Referee {
    /// As [`Self::note_presence`], for the many taps that lead up to a move. Most need not be stored.
    pub async fn note_tap(&self, actor: &Actor, game: Game, side: Side) -> Committed {
        match game.has_recent_act_like(side, Act::new(actor.place, self.clock.now())) {
            true => self.unchanged(game),
            false => self.note_presence(actor, game, side).await,
        }
    }

    /// Notes that a player has looked at their game, and returns it to be shown. That is worth less
    /// than their answer, so a failure is only logged.
    pub async fn note_presence(&self, actor: &Actor, game: Game, side: Side) -> Committed {
        let act = Act::new(actor.place, self.clock.now());
        if !game.is_open() {
            return self.unchanged(game);
        }
        let note = async {
            let (locked, mut game) = self.lock_game(game.id).await?;
            game.note_act(side, act);
            game.note_reach(side, actor.place, actor.has_installed, act.at);
            locked.commit_game(game, &[]).await
        };
        note.await.unwrap_or_else(|error| {
            if let Error::Fault(fault) = error {
                warn!(game = %game.id, %fault, "cannot note that a player is present");
            }
            self.unchanged(game)
        })
    }
}
