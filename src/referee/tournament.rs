//! What people can do with a tournament: make, join, leave, start and cancel it.

use super::locked::Locked;
use super::new_game::Venue;
use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::Rules;
use crate::league::Rating;
use crate::model::{
    Bracket, Entrant, MoveClock, Realm, Terms, ThreadKind, Tournament, TournamentAction,
    TournamentId, TournamentRecord,
};
use crate::store::SurfaceKey;

/// The most that one organiser may have open in one server.
const OPEN_TOURNAMENTS: usize = 5;

pub struct NewTournament {
    pub name: String,
    pub rules: Rules,
    pub terms: Terms,
    pub round: MoveClock,
}

impl Referee {
    pub async fn create_tournament(
        &self,
        actor: &Actor,
        new: NewTournament,
    ) -> Result<Committed<Tournament>> {
        refuse_if(!actor.manages_events, Refusal::NotEventManager)?;
        let NewTournament { name, rules, terms, round } = new;
        let record = TournamentRecord {
            version: 0,
            name,
            rules,
            terms,
            round,
            server_locale: actor.server_locale.clone(),
            threads: false,
            bracket: None,
            cancelled: false,
            thread_kind: ThreadKind::default(),
            lapses_at: None,
            lapsed: false,
        };
        let id = TournamentId::random(&mut rand::rng());
        let (place, organiser) = (actor.place, actor.person.id);

        let mut locked = self.lock_realm(place.realm).await?;
        locked.admit_to_start(actor, Venue::of_actor(actor)).await?;
        let organised = locked.tx.count_organised(place.realm, organiser).await?;
        refuse_if(organised >= OPEN_TOURNAMENTS, Refusal::TooManyTournaments(OPEN_TOURNAMENTS))?;
        let language = locked.tx.profile(place.realm, organiser).await?.settings.language;
        locked.tx.add_surface(SurfaceKey::card(id), place.realm.shard_key()).await?;
        let tournament =
            Tournament { id, place, organiser, entrants: Vec::new(), language, record };
        locked.commit_tournament(tournament).await
    }

    pub async fn act_on_tournament(
        &self,
        actor: &Actor,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Committed<Tournament>> {
        let in_charge = |it: &Tournament| actor.manages_events || actor.person.id == it.organiser;
        let mut dealt = Vec::new();
        if action == TournamentAction::Start
            && let Some(sign_up) = self.store.tournament(id).await?
            && sign_up.record.bracket.is_none()
            && in_charge(&sign_up)
        {
            dealt =
                self.deal(actor.person.id, &sign_up.record.rules, sign_up.entrants.len()).await?;
        }
        let mut locked = self.lock_realm(actor.place.realm).await?;
        locked.dealt = dealt;
        let mut tournament = locked.tournament_if_open(id).await?;
        refuse_if(tournament.place.realm != actor.place.realm, Refusal::NoSuchGame)?;
        match action {
            TournamentAction::Start | TournamentAction::Cancel if !in_charge(&tournament) => {
                return Err(Refusal::NotEventManager.into());
            }
            TournamentAction::Join => locked.join(&mut tournament, actor).await?,
            TournamentAction::Start => locked.start(&mut tournament, actor.threads).await?,
            TournamentAction::Cancel => locked.cancel(&mut tournament).await?,
            TournamentAction::Leave => {
                locked.withdraw(id, actor.person.id).await?;
                tournament = locked.tx.tournament(id).await?.ok_or(Refusal::NoSuchGame)?;
            }
        }
        locked.commit_tournament(tournament).await
    }

    /// Cancels a sign-up whose time is up.
    pub async fn expire_sign_up(
        &self,
        server: Realm,
        id: TournamentId,
    ) -> Result<Committed<Tournament>> {
        let mut locked = self.lock_realm(server).await?;
        let mut tournament = locked.tx.tournament(id).await?.ok_or(Refusal::NoSuchGame)?;
        if tournament.due_at().is_some_and(|due| due <= locked.now) {
            tracing::info!(tournament = %id, "cancelling a tournament: nobody started it in time");
            tournament.record.lapsed = true;
            locked.cancel(&mut tournament).await?;
        }
        locked.commit_tournament(tournament).await
    }

    pub(super) async fn call_off_tournament(&self, server: Realm, id: TournamentId) -> Result<()> {
        let mut locked = self.lock_realm(server).await?;
        let mut tournament = locked.tournament_if_open(id).await?;
        locked.cancel(&mut tournament).await?;
        locked.commit_tournament(tournament).await.map(drop)
    }
}

impl Locked {
    async fn join(&mut self, tournament: &mut Tournament, actor: &Actor) -> Result<()> {
        refuse_if(tournament.record.bracket.is_some(), Refusal::TournamentStarted)?;
        let pings = self.admit(actor, actor.place.realm).await?.preferences.pings;
        refuse_if(tournament.seat_of(actor.person.id).is_some(), Refusal::AlreadyEntered)?;
        refuse_if(tournament.entrants.len() >= Tournament::MOST_ENTRANTS, Refusal::TournamentFull)?;
        let (name, locale) = (Some(actor.person.name.clone()), Some(actor.locale.clone()));
        tournament.entrants.push(Entrant { player: actor.person.id, name, locale, pings });
        Ok(self.tx.save_entrants(tournament).await?)
    }

    /// Seeds the entrants by rating, and those with equal ratings by who joined first.
    async fn start(
        &mut self,
        tournament: &mut Tournament,
        threads: Option<ThreadKind>,
    ) -> Result<()> {
        refuse_if(tournament.record.bracket.is_some(), Refusal::TournamentStarted)?;
        refuse_if(tournament.entrants.len() < 2, Refusal::TooFewEntrants)?;
        let mut rated = Vec::new();
        for entrant in tournament.entrants.drain(..) {
            let standing = self.tx.standing(tournament.place.realm, entrant.player).await?;
            let rating = standing.map_or(Rating::new(), |standing| standing.rating);
            rated.push((rating.rating, entrant));
        }
        rated.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        tournament.entrants = rated.into_iter().map(|(_, entrant)| entrant).collect();
        tournament.record.threads = threads.is_some();
        tournament.record.thread_kind = threads.unwrap_or_default();
        tournament.record.bracket = Some(Bracket::new(tournament.entrants.len() as u8));
        self.tx.save_entrants(tournament).await?;
        self.start_due_games(tournament).await
    }
}
