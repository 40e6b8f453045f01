//! Making, accepting and declining challenges.

use super::locked::Locked;
use super::new_game::{Venue, ask_for_thread, choose_first_side};
use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::{GameState, Rules, Side};
use crate::model::{Chat, Game, GameId, GameRecord, Person, Realm, Slot, Stage, Terms};

pub struct Challenge {
    /// `None` for a challenge that anyone may accept.
    pub opponent: Option<Person>,
    pub rules: Rules,
    pub terms: Terms,
    /// It may be offered to people of whom it is not known whether they can see its channel.
    pub is_for_whole_server: bool,
}

impl Referee {
    pub async fn challenge(&self, actor: &Actor, challenge: Challenge) -> Result<Committed> {
        let Challenge { opponent, rules, terms, is_for_whole_server } = challenge;
        let invited = opponent.as_ref().map(|opponent| opponent.id);
        refuse_if(invited == Some(actor.person.id), Refusal::Yourself)?;
        refuse_if(matches!(actor.place.realm, Realm::Direct(_)), Refusal::NobodyHere)?;
        let state = GameState::new(rules, choose_first_side());
        let record = GameRecord { is_for_whole_server, ..GameRecord::new(state, terms) };
        let mut locked = self.lock_realm(actor.place.realm).await?;
        let game = locked.create_challenge(actor, Venue::of_actor(actor), opponent, record).await?;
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
        Self::check_place(&game, actor)?;
        game.preferences.guest = locked.admit(actor, game.place.realm).await?.preferences;
        locked.check_game_limit(game.place.realm, actor.person.id).await?;
        locked.note_act(&mut game, Side::Guest, actor).await?;
        ask_for_thread(&mut game, actor);
        locked.begin_placing(&mut game).await?;
        // Otherwise the host's first board, by DM, is their notification.
        let prefers_ping = game.preferences.host.notify == Some(Chat::Channel);
        if game.is_outside() || (prefers_ping && game.is_away(Side::Host, locked.now)) {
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
    pub(super) async fn create_challenge(
        &mut self,
        actor: &Actor,
        venue: Venue,
        guest: Option<Person>,
        mut record: GameRecord,
    ) -> Result<Game> {
        let (place, host, invited) =
            (venue.place, actor.person.id, guest.as_ref().map(|guest| guest.id));
        self.admit_to_start(actor, venue).await?.apply_lock(&mut record.terms);
        venue.note_in(&mut record);
        self.check_challenge(place, host, invited).await?;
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
