//! Games against the computer. It sees the public view, as a person would, and thinks outside any
//! transaction.

use super::new_game::{Venue, ask_for_thread, choose_first_side};
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::ai;
use crate::game::{Action, GameState, Rules, Side};
use crate::model::{Game, GameId, GameRecord, Level, PlayerId, Slot, Terms};

pub struct Solo {
    pub level: Level,
    /// The bot's own user.
    pub computer: PlayerId,
    pub rules: Rules,
    pub terms: Terms,
}

impl Referee {
    pub async fn solo(&self, actor: &Actor, solo: Solo) -> Result<Committed> {
        self.start_solo(actor, Venue::of_actor(actor), solo, choose_first_side(), None).await
    }

    pub(super) async fn start_solo(
        &self,
        actor: &Actor,
        venue: Venue,
        solo: Solo,
        first: Side,
        rematch_of: Option<GameId>,
    ) -> Result<Committed> {
        let Solo { level, computer, rules, terms } = solo;
        let mut game = GameState::new(rules.clone(), first);
        let dealt = self.deal(actor.person.id, &rules, 1).await?;
        let hiding = self.hiding(level, actor.person.id, &rules).await?;
        let lay_out = move || ai::lay_out(level, &rules, &hiding, &mut rand::rng());
        let fleet = self.computer_queue.run(actor.person.id, lay_out).await?;
        game.apply(Action::Ready(Side::Guest, fleet))?;
        let mut record = GameRecord::new(game, Terms { rated: false, ..terms });
        record.computer = Some(level);
        venue.note_in(&mut record);

        let mut locked = self.lock_realm(venue.place.realm).await?;
        locked.dealt = dealt;
        let old = match rematch_of {
            Some(id) => match locked.game_to_rematch(id).await? {
                (old, None) => Some(old),
                (_, Some(_)) => return Err(Refusal::RematchAsked.into()),
            },
            None => None,
        };
        locked.admit_to_start(actor, venue).await?.apply_lock(&mut record.terms);
        locked.check_game_limit(venue.place.realm, actor.person.id).await?;
        let mut game =
            locked.create_game(venue.place, actor.person.id, Some(computer), record).await?;
        locked.note_act(&mut game, Side::Host, actor).await?;
        if let Some(old) = old {
            locked.note_rematch(old, &mut game).await?;
        }
        ask_for_thread(&mut game, actor);
        locked.begin_placing(&mut game).await?;
        locked.commit_game(game, &Slot::ALL).await
    }

    /// Plays the computer's turn in `game`, unless that has been played meanwhile.
    pub async fn play_computer(&self, game: &Game) -> Result<Committed> {
        let level = game.record.computer.ok_or(Refusal::NoSuchGame)?;
        let habits = self.habits(level, game).await?;
        let view = game.view().clone();
        let think = move || ai::choose(level, &view, Side::Guest, &habits, &mut rand::rng());
        let cells = self.computer_queue.run(game.host, think).await;

        let (mut locked, mut current) = self.lock_game(game.id).await?;
        // The game may have ended while the admiral was learning.
        self.drop_learned_if_over(&current);
        Self::check_aim(&current, Side::Guest, Some(game.turn()))?;
        locked.apply(&mut current, Action::Fire(Side::Guest, cells)).await?;
        locked.commit_game(current, &Slot::ALL).await
    }
}
