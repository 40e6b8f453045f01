//! Playing again. The first player's `Rematch` makes a challenge, and the other's accepts it.

use super::locked::Locked;
use super::new_game::Venue;
use super::{Actor, Committed, Referee, Refusal, Result, Solo};
use crate::game::{BySide, Ending, GameState, Side};
use crate::model::{Game, GameId, GameRecord, Person, Slot, Stage, Thread};
use crate::store::Fault;

impl Referee {
    /// A new game on the same terms, in which the other player starts. The computer accepts at once.
    pub async fn rematch(&self, actor: &Actor, id: GameId) -> Result<Committed> {
        let old = self.game(id).await?;
        let side = old.side_of(actor.person.id).ok_or(Refusal::Bystander)?;
        let opponent = old.player(side.other()).ok_or(Refusal::OpponentGone)?;
        Self::check_place(&old, actor)?;
        let first = if old.record.state.first() == side { Side::Guest } else { Side::Host };
        let (rules, terms) = (old.view().rules().clone(), old.record.terms);
        // A player's board can be in their DMs, or in another server.
        let is_elsewhere = actor.place.realm != old.place.realm;
        let venue = if is_elsewhere { Venue::of_game(&old) } else { Venue::of_actor(actor) };
        if let Some(level) = old.record.computer {
            let solo = Solo { level, computer: opponent, rules, terms };
            return self.start_solo(actor, venue, solo, first, Some(id)).await;
        }

        let mut locked = self.lock_realm(old.place.realm).await?;
        let (old, offered) = locked.game_to_rematch(id).await?;
        match offered {
            Some(offer) if offer.record.stage == Stage::Challenge && offer.host == opponent => {
                drop(locked);
                return self.accept(actor, offer.id).await;
            }
            Some(_) => return Err(Refusal::RematchAsked.into()),
            None => {}
        }
        let name = old.names[side.other()].clone().ok_or(Refusal::OpponentGone)?;
        let (guest, state) = (Person { id: opponent, name }, GameState::new(rules, first));
        let record = GameRecord::new(state, terms);
        let mut game = locked.create_challenge(actor, venue, Some(guest), record).await?;
        locked.note_rematch(old, &mut game).await?;
        locked.commit_game(game, &Slot::ALL).await
    }
}

impl Locked {
    /// Loads a game that is over, and its rematch if one is on offer or has been accepted.
    pub(super) async fn game_to_rematch(&mut self, id: GameId) -> Result<(Game, Option<Game>)> {
        let old = self.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?;
        old.ending().ok_or(Refusal::NotOver)?;
        let rematch = match old.record.rematch {
            Some(id) => self.tx.game(id).await?,
            None => None,
        };
        let stands = |game: &Game| matches!(game.record.stage, Stage::Challenge | Stage::Accepted);
        Ok((old, rematch.filter(stands)))
    }

    /// Links the two games, and gives the new one the score so far. A rematch in the thread of the
    /// old game takes that thread over.
    pub(super) async fn note_rematch(
        &mut self,
        mut old: Game,
        new: &mut Game,
    ) -> Result<(), Fault> {
        if old.is_in_own_thread() && old.place == new.place {
            new.record.thread = Some(Thread::Standalone);
        }
        if new.record.computer.is_some() {
            // The results do not say which level was played, so only this run of rematches counts.
            let mut score = old.record.score.unwrap_or_default();
            old.ending().and_then(Ending::winner).into_iter().for_each(|side| score[side] += 1);
            new.record.score = Some(score);
        } else if let Some(guest) = new.guest {
            let (host, guest) = self.tx.head_to_head(new.place.realm, new.host, guest).await?;
            new.record.score = Some(BySide { host, guest });
        }
        if new.record.server_locale.is_none() {
            new.record.server_locale.clone_from(&old.record.server_locale);
        }
        old.record.rematch = Some(new.id);
        self.save_game(old, &[]).await
    }
}
