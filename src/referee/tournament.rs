//! What people can do with a tournament: make, join, leave, start and cancel it.

use super::locked::Locked;
use super::new_game::Venue;
use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::{Layout, Rules};
use crate::league::{self, Rating};
use crate::model::{
    Bank, Entrant, Format, Interruption, MoveClock, Notice, Realm, Task, Terms, ThreadKind,
    Tournament, TournamentAction, TournamentId, TournamentRecord,
};
use crate::store::SurfaceKey;

/// The most that one organiser may have open in one server.
const OPEN_TOURNAMENTS: usize = 5;

pub struct NewTournament {
    pub name: String,
    pub rules: Rules,
    pub terms: Terms,
    pub round: MoveClock,
    pub format: Format,
    pub best_of: Option<u8>,
    /// The wait until it starts by itself.
    pub starts: Option<MoveClock>,
}

impl Actor {
    /// Refuses what the actor may not do with a tournament, so that no question is asked in vain.
    pub fn check_may(
        &self,
        action: TournamentAction,
        tournament: &Tournament,
    ) -> Result<(), Refusal> {
        refuse_if(!tournament.is_open(), Refusal::TournamentOver)?;
        refuse_if(tournament.place.realm != self.place.realm, Refusal::NoSuchGame)?;
        let is_in_charge = self.manages_events || self.person.id == tournament.organiser;
        match action {
            TournamentAction::Start | TournamentAction::Cancel => {
                refuse_if(!is_in_charge, Refusal::NotEventManager)
            }
            TournamentAction::Leave => {
                refuse_if(!tournament.has_in_play(self.person.id), Refusal::NotEntered)
            }
            TournamentAction::Join => Ok(()),
        }
    }
}

impl Referee {
    pub async fn create_tournament(
        &self,
        actor: &Actor,
        new: NewTournament,
    ) -> Result<Committed<Tournament>> {
        refuse_if(!actor.manages_events, Refusal::NotEventManager)?;
        let NewTournament { name, rules, mut terms, round, format, best_of, starts } = new;
        // A bank can only be spent within a player's half of the round.
        let room = (round.get() / 2).saturating_sub(terms.clock.get());
        terms.bank = Bank(MoveClock::new(terms.bank.get().min(room)));
        let record = TournamentRecord {
            version: 0,
            name,
            rules,
            terms,
            round,
            shares_round: true,
            format,
            best_of,
            starts_at: starts.map(|wait| self.clock.now() + wait.get()),
            server_locale: actor.server_locale.clone(),
            threads: actor.threads.is_some(),
            bracket: None,
            cancelled: false,
            thread_kind: actor.threads.unwrap_or_default(),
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
        let mut dealt = Vec::new();
        if action == TournamentAction::Start
            && let Some(sign_up) = self.store.tournament(id).await?
        {
            actor.check_may(action, &sign_up)?;
            dealt = self.deal_first_round(&sign_up).await?;
        }
        let mut locked = self.lock_realm(actor.place.realm).await?;
        locked.dealt = dealt;
        let mut tournament = locked.tournament_if_open(id).await?;
        actor.check_may(action, &tournament)?;
        match action {
            TournamentAction::Join => locked.join(&mut tournament, actor).await?,
            TournamentAction::Start => locked.start(&mut tournament, actor.threads).await?,
            TournamentAction::Cancel => locked.cancel(&mut tournament).await?,
            TournamentAction::Leave => {
                locked.withdraw(id, actor.person.id, Interruption::Resigned).await?;
                tournament = locked.tx.tournament(id).await?.ok_or(Refusal::NoSuchGame)?;
            }
        }
        locked.commit_tournament(tournament).await
    }

    /// Starts a tournament whose time to start has come, if enough have joined. Any other sign-up whose
    /// time is up is cancelled.
    pub async fn close_sign_up(
        &self,
        server: Realm,
        id: TournamentId,
    ) -> Result<Committed<Tournament>> {
        let starting = self.store.tournament(id).await?.filter(|it| it.record.starts_at.is_some());
        let dealt = match &starting {
            Some(sign_up) => self.deal_first_round(sign_up).await?,
            None => Vec::new(),
        };
        let mut locked = self.lock_realm(server).await?;
        locked.dealt = dealt;
        let mut tournament = locked.tx.tournament(id).await?.ok_or(Refusal::NoSuchGame)?;
        match tournament.due_at().filter(|&due| due <= locked.now) {
            None => {}
            Some(_) if starting.is_some() && tournament.entrants.len() > 1 => {
                let plan = &tournament.record;
                let threads = plan.threads.then_some(plan.thread_kind);
                let reminder = Task::Post(tournament.place.channel, Notice::Starting(id));
                locked.add_task(server, plan.server_locale.clone(), reminder).await?;
                locked.start(&mut tournament, threads).await?;
            }
            Some(_) => {
                tracing::info!(tournament = %id, "cancelling a tournament: it was not started in time");
                tournament.record.lapsed = true;
                locked.cancel(&mut tournament).await?;
            }
        }
        locked.commit_tournament(tournament).await
    }

    async fn deal_first_round(&self, sign_up: &Tournament) -> Result<Vec<Layout>, Refusal> {
        let count = if sign_up.record.bracket.is_none() { sign_up.entrants.len() } else { 0 };
        self.deal(sign_up.organiser, &sign_up.record.rules, count).await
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
        refuse_if(self.tx.was_kicked(tournament.id, actor.person.id).await?, Refusal::Kicked)?;
        refuse_if(tournament.seat_of(actor.person.id).is_some(), Refusal::AlreadyEntered)?;
        refuse_if(
            tournament.entrants.len() >= tournament.record.format.most_entrants(),
            Refusal::TournamentFull,
        )?;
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
        tournament.record.bracket =
            Some(league::draw(tournament.record.format, tournament.entrants.len() as u8));
        self.tx.save_entrants(tournament).await?;
        self.advance(tournament).await
    }
}
