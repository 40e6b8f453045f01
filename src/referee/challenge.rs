//! Making, accepting and declining challenges.

use rand::RngExt;

use super::sitting::Sitting;
use super::{Actor, Change, Error, Referee, Refusal};
use crate::game::{BySide, Game, Layout, Rules, Side};
use crate::model::{
    Draft, GameId, Lane, Match, Person, Place, Privately, Record, Slot, Stage, Terms,
};
use crate::store::SurfaceKey;

pub struct Challenge {
    /// Nobody, for anyone.
    pub opponent: Option<Person>,
    pub rules: Rules,
    pub terms: Terms,
}

impl Referee {
    pub async fn challenge(&self, actor: &Actor, challenge: Challenge) -> Result<Change, Error> {
        let Challenge { opponent, rules, terms } = challenge;
        if opponent.as_ref().is_some_and(|opponent| opponent.id == actor.person.id) {
            return Err(Refusal::Yourself.into());
        }
        let first = if rand::rng().random() { Side::Host } else { Side::Guest };
        let record = Record::new(Game::new(rules, first), terms);
        let mut sitting = self.sit(actor.place.realm).await?;
        let game = sitting.propose(actor.place, &actor.person, opponent, record).await?;
        sitting.commit(game, &Slot::ALL).await
    }

    /// A new challenge on the same terms, in which the other player starts.
    pub async fn rematch(&self, actor: &Actor, id: GameId) -> Result<Change, Error> {
        let (mut sitting, mut old) = self.sit_on(id).await?;
        let side = old.side_of(actor.person.id).ok_or(Refusal::Bystander)?;
        old.ending().ok_or(Refusal::NotOver)?;
        if let Some(earlier) = old.record.rematch
            && let Some(earlier) = sitting.tx.game(earlier).await?
            && matches!(earlier.record.stage, Stage::Challenge | Stage::Accepted)
        {
            return Err(Refusal::RematchAsked.into());
        }
        sitting.greet(&mut old, side, actor).await?;
        let person = |side| Some(Person { id: old.player(side)?, name: old.names[side].clone()? });
        let both = person(side).zip(person(side.other()));
        let (host, guest) = both.ok_or(Refusal::NoSuchGame)?;

        let first = if old.record.game.first() == side { Side::Guest } else { Side::Host };
        let record = Record::new(Game::new(old.public().rules().clone(), first), old.record.terms);
        let game = sitting.propose(old.place, &host, Some(guest), record).await?;
        old.record.rematch = Some(game.id);
        sitting.tx.update_game(&old).await?;
        sitting.commit(game, &Slot::ALL).await
    }

    pub async fn accept(&self, actor: &Actor, id: GameId) -> Result<Change, Error> {
        let (mut sitting, mut game) = self.sit_on(id).await?;
        unanswered(&game)?;
        match (game.side_of(actor.person.id), game.guest) {
            (Some(Side::Host), _) => return Err(Refusal::OwnChallenge.into()),
            (None, Some(invited)) => return Err(Refusal::NotInvited(invited).into()),
            _ => game.guest = Some(actor.person.id),
        }
        sitting.check_room(game.place.realm, actor.person.id).await?;
        sitting.greet(&mut game, Side::Guest, actor).await?;
        sitting.launch(&mut game).await?;
        sitting.commit(game, &Slot::ALL).await
    }

    /// From the challenger, this withdraws the challenge.
    pub async fn decline(&self, actor: &Actor, id: GameId) -> Result<Change, Error> {
        let (mut sitting, mut game) = self.sit_on(id).await?;
        unanswered(&game)?;
        game.record.stage = match (game.side_of(actor.person.id), game.guest) {
            (Some(Side::Host), _) => Stage::Withdrawn,
            (Some(Side::Guest), _) => {
                sitting.tx.note_declined(id, sitting.now).await?;
                Stage::Declined
            }
            (None, Some(invited)) => return Err(Refusal::NotInvited(invited).into()),
            (None, None) => return Err(Refusal::NotYourChallenge.into()),
        };
        sitting.commit(game, &Slot::ALL).await
    }
}

impl Sitting {
    async fn propose(
        &mut self,
        place: Place,
        host: &Person,
        guest: Option<Person>,
        record: Record,
    ) -> Result<Match, Error> {
        self.check_challenge(place.realm, host.id, guest.as_ref().map(|guest| guest.id)).await?;
        for person in [Some(host), guest.as_ref()].into_iter().flatten() {
            self.tx.remember_name(place.realm, person).await?;
        }
        let mut game = Match {
            id: GameId::random(&mut rand::rng()),
            place,
            created_at: self.now,
            host: host.id,
            guest: guest.as_ref().map(|guest| guest.id),
            names: BySide { host: Some(host.name.clone()), guest: guest.map(|guest| guest.name) },
            record,
        };
        game.start_timer(self.now);
        self.tx.insert_game(&game).await?;
        self.tx
            .add_surface(SurfaceKey { game: game.id, slot: Slot::Card }, place.realm.lane())
            .await?;
        Ok(game)
    }

    /// Deals both fleets. Only now, having agreed to play, does anyone get a DM.
    async fn launch(&mut self, game: &mut Match) -> Result<(), Error> {
        game.record.stage = Stage::Accepted;
        game.start_timer(self.now);
        for side in Side::BOTH {
            let layout = Layout::deal(game.public().rules(), &mut rand::rng())?;
            game.record.drafts[side] = Some(Draft { layout, revision: 0 });
            if let Some(player) = game.player(side) {
                let key = SurfaceKey { game: game.id, slot: Slot::Board(side, Privately::Dm) };
                self.tx.add_surface(key, Lane::of(player.0)).await?;
            }
        }
        Ok(())
    }
}

fn unanswered(game: &Match) -> Result<(), Refusal> {
    match game.record.stage {
        Stage::Challenge => Ok(()),
        Stage::Accepted => Err(Refusal::AlreadyAccepted),
        Stage::Declined | Stage::Withdrawn | Stage::Lapsed => Err(Refusal::ChallengeClosed),
    }
}
