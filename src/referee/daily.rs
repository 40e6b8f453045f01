//! The daily puzzle: making it, opening it, and firing at it.

use super::refusal::refuse_if;
use super::{Actor, Referee, Refusal, Result};
use crate::game::Cell;
use crate::game::puzzle::{Puzzle, PuzzleView};
use crate::model::{Attempt, ChannelId, Day, Place, PlayerId, Realm};
use crate::store::Fault;

/// An attempt, and what its player knows of the puzzle.
pub struct Solving {
    pub attempt: Attempt,
    pub view: PuzzleView,
}

impl Referee {
    /// Begins today's attempt, or returns the one that was begun. In a server, that makes the actor
    /// one of its solvers.
    pub async fn open_daily(&self, actor: &Actor) -> Result<Solving> {
        let (player, day) = (actor.person.id, Day::of(self.clock.now()));
        self.make_puzzle(day, player).await?;
        let server = Some(actor.place.realm).filter(|realm| matches!(realm, Realm::Server(_)));
        let mut locked = self.lock_realm(server.unwrap_or(Realm::Direct(player))).await?;
        if let Some(server) = server {
            locked.tx.remember_name(server, &actor.person).await?;
            locked.tx.add_solver(server, player).await?;
        }
        locked.tx.begin_attempt(player, day, locked.now).await?;
        locked.commit().await?;
        self.solving(player, day).await
    }

    /// An attempt that the player has begun.
    pub async fn solving(&self, player: PlayerId, day: Day) -> Result<Solving> {
        let attempt = self.store.attempt(player, day).await?.ok_or(Refusal::NoAttempt)?;
        let view = self.puzzle(day).await?.view(&attempt.shots).map_err(|_| Fault::Corrupt)?;
        Ok(Solving { attempt, view })
    }

    /// `turn` is how many shots had been fired when the button was drawn.
    pub async fn fire_at_daily(
        &self,
        player: PlayerId,
        day: Day,
        turn: usize,
        cell: Cell,
    ) -> Result<Solving> {
        let puzzle = self.puzzle(day).await?;
        let mut locked = self.lock_realm(Realm::Direct(player)).await?;
        let mut attempt = locked.tx.attempt(player, day).await?.ok_or(Refusal::NoAttempt)?;
        refuse_if(turn != attempt.shots.len(), Refusal::OutOfDate)?;
        attempt.shots.push(cell);
        let view = puzzle.view(&attempt.shots)?;
        attempt.misses = view.misses();
        attempt.solved_at = view.is_solved().then_some(locked.now);
        if attempt.solved_at.map(Day::of) == Some(day) {
            let before = locked.tx.attempt(player, day.plus(-1)).await?;
            attempt.streak = Some(1 + before.and_then(|it| it.streak).unwrap_or(0));
        }
        locked.tx.save_attempt(player, &attempt).await?;
        locked.commit().await?;
        Ok(Solving { attempt, view })
    }

    /// Chooses the channel for a server's daily post, or ends those posts.
    pub async fn set_daily_channel(&self, actor: &Actor, channel: Option<ChannelId>) -> Result<()> {
        actor.check_admin()?;
        let realm = actor.place.realm;
        let mut locked = self.lock_realm(realm).await?;
        let (locale, today) = (actor.server_locale.clone(), Day::of(locked.now));
        match channel {
            Some(channel) => {
                locked.tx.set_daily_channel(Place { realm, channel }, locale, today).await?
            }
            None => locked.tx.end_daily_posts(realm).await?,
        }
        Ok(locked.commit().await?)
    }

    /// Unless the day has one. If two processes make one at once, the first to be stored is the day's.
    async fn make_puzzle(&self, day: Day, asker: PlayerId) -> Result<()> {
        let _only_one = self.making_puzzle.lock().await;
        if self.store.puzzle(day).await?.is_none() {
            let generate = move || Puzzle::generate(day.kind(), &mut rand::rng());
            self.store.add_puzzle(day, &self.dealing_queue.run(asker, generate).await?).await?;
        }
        Ok(())
    }

    async fn puzzle(&self, day: Day) -> Result<Puzzle> {
        Ok(self.store.puzzle(day).await?.ok_or(Refusal::NoAttempt)?)
    }
}
