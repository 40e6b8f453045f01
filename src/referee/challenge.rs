//! Making, accepting and declining challenges.

use super::locked::Locked;
use super::new_game::{ask_for_thread, choose_first_side};
use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result, Solo};
use crate::game::{GameState, Rules, Side};
use crate::model::{Chat, Game, GameId, GameRecord, Person, Slot, Stage, Terms};

pub struct Challenge {
    /// `None` for a challenge that anyone may accept.
    pub opponent: Option<Person>,
    pub rules: Rules,
    pub terms: Terms,
}

impl Referee {
    pub async fn challenge(&self, actor: &Actor, challenge: Challenge) -> Result<Committed> {
        let Challenge { opponent, rules, terms } = challenge;
        let invited = opponent.as_ref().map(|opponent| opponent.id);
        refuse_if(invited == Some(actor.person.id), Refusal::Yourself)?;
        let record = GameRecord::new(GameState::new(rules, choose_first_side()), terms);
        let mut locked = self.lock_realm(actor.place.realm).await?;
        let game = locked.create_challenge(actor, opponent, record).await?;
        locked.commit_game(game, &Slot::ALL).await
    }

    /// A new challenge on the same terms, in which the other player starts. The computer accepts.
    pub async fn rematch(&self, actor: &Actor, id: GameId) -> Result<Committed> {
        let old = self.game(id).await?;
        let side = old.side_of(actor.person.id).ok_or(Refusal::Bystander)?;
        let opponent = old.player(side.other()).ok_or(Refusal::OpponentGone)?;
        let first = if old.record.state.first() == side { Side::Guest } else { Side::Host };
        let (rules, terms) = (old.view().rules().clone(), old.record.terms);
        if let Some(level) = old.record.computer {
            let solo = Solo { level, computer: opponent, rules, terms };
            return self.start_solo(actor, solo, first, Some(id)).await;
        }

        let mut locked = self.lock_realm(old.place.realm).await?;
        let old = locked.game_to_rematch(id).await?;
        let name = old.names[side.other()].clone().ok_or(Refusal::OpponentGone)?;
        let record = GameRecord::new(GameState::new(rules, first), terms);
        let mut game =
            locked.create_challenge(actor, Some(Person { id: opponent, name }), record).await?;
        locked.note_rematch(old, &mut game).await?;
        locked.commit_game(game, &Slot::ALL).await
    }

    pub async fn accept(&self, actor: &Actor, id: GameId) -> Result<Committed> {
        let dealt = self.deal(actor.person.id, self.game(id).await?.view().rules(), 2).await?;
        let (mut locked, mut game) = self.lock_game_for(id, actor).await?;
        locked.dealt = dealt;
        check_unanswered(&game)?;
        match (game.side_of(actor.person.id), game.guest) {
            (Some(Side::Host), _) => return Err(Refusal::OwnChallenge.into()),
            (None, Some(invited)) => return Err(Refusal::NotInvited(invited).into()),
            _ => game.guest = Some(actor.person.id),
        }
        game.preferences.guest = locked.admit(actor).await?.preferences;
        locked.check_game_limit(game.place.realm, actor.person.id).await?;
        locked.note_act(&mut game, Side::Guest, actor).await?;
        ask_for_thread(&mut game, actor);
        locked.begin_placing(&mut game).await?;
        // Otherwise the host's first board, by DM, is their notification.
        if game.preferences.host.notify == Some(Chat::Channel)
            && game.is_away(Side::Host, locked.now)
        {
            game.notify(|_, side| side == Side::Host);
        }
        locked.commit_game(game, &Slot::ALL).await
    }

    /// From the challenger, this withdraws the challenge.
    pub async fn decline(&self, actor: &Actor, id: GameId) -> Result<Committed> {
        let (mut locked, mut game) = self.lock_game_for(id, actor).await?;
        check_unanswered(&game)?;
        game.record.stage = match (game.side_of(actor.person.id), game.guest) {
            (Some(Side::Host), _) => Stage::Withdrawn,
            (Some(Side::Guest), _) => {
                locked.tx.note_declined(id, locked.now).await?;
                Stage::Declined
            }
            (None, Some(invited)) => return Err(Refusal::NotInvited(invited).into()),
            (None, None) => return Err(Refusal::NotYourChallenge.into()),
        };
        locked.commit_game(game, &Slot::ALL).await
    }
}

impl Locked {
    async fn create_challenge(
        &mut self,
        actor: &Actor,
        guest: Option<Person>,
        mut record: GameRecord,
    ) -> Result<Game> {
        let (place, host, invited) =
            (actor.place, actor.person.id, guest.as_ref().map(|guest| guest.id));
        self.admit_to_start(actor).await?.apply_lock(&mut record.terms);
        self.check_challenge(place.realm, host, invited).await?;
        if let Some(guest) = guest {
            self.tx.remember_name(place.realm, &guest).await?;
        }
        let mut game = self.create_game(place, host, invited, record).await?;
        self.note_act(&mut game, Side::Host, actor).await?;
        game.record.unrated = self.unrated(&game).await?;
        Ok(game)
    }
}

fn check_unanswered(game: &Game) -> Result<(), Refusal> {
    match game.record.stage {
        Stage::Challenge => Ok(()),
        Stage::Accepted => Err(Refusal::AlreadyAccepted),
        Stage::Declined | Stage::Withdrawn | Stage::Lapsed => Err(Refusal::ChallengeClosed),
    }
}
