//! What a server's referees can do: void games, decide matters in a tournament, and ban.

use std::time::Duration;

use super::locked::Locked;
use super::refusal::refuse_if;
use super::{Actor, Referee, Refusal, Result};
use crate::league::Standing;
use crate::model::{
    Game, Interruption, Notice, Realm, RecordedRuling, Ruling, RulingId, Task, Tournament,
};
use crate::store::Profile;

/// A void is counted at once. If that has not finished after this long, a task takes it up.
const RECOUNT_BACKSTOP: Duration = Duration::from_secs(30);

/// What a ruling is about.
#[derive(Default)]
pub struct Case {
    pub game: Option<Game>,
    pub tournament: Option<Tournament>,
    /// Of the player whose games are to be voided.
    pub standing: Option<Standing>,
}

impl Actor {
    pub fn check_referee(&self, Profile { settings, banned, .. }: &Profile) -> Result<(), Refusal> {
        match self.check_admin() {
            Err(Refusal::NotAdmin) if *banned => Err(Refusal::Banned),
            Err(Refusal::NotAdmin) => refuse_if(
                !settings.referees.is_some_and(|role| self.roles.contains(&role)),
                Refusal::NotReferee,
            ),
            outcome => outcome,
        }
    }
}

impl Referee {
    /// Checks that the actor can make a ruling, before they are asked whether they mean it.
    pub async fn examine(&self, actor: &Actor, ruling: Ruling) -> Result<Case> {
        self.lock_realm(actor.place.realm).await?.examine(actor, ruling).await
    }

    /// Makes a ruling, records it, and has it announced. After a void, it returns once the tables are right.
    pub async fn rule(&self, actor: &Actor, ruling: Ruling) -> Result<()> {
        let (server, locale) = (actor.place.realm, &actor.server_locale);
        let mut locked = self.lock_realm(server).await?;
        let case = locked.examine(actor, ruling).await?;
        let recorded = RecordedRuling {
            id: RulingId(rand::random_range(1..i64::MAX)),
            realm: server,
            ruling,
            referee: actor.person.id,
            referee_name: None,
            player_name: None,
            made_at: locked.now,
            tournament: case.tournament.as_ref().map(|it| it.record.name.clone()),
            until: case.standing.map(|standing| standing.played_at),
        };
        locked.tx.remember_name(server, &actor.person).await?;
        locked.tx.add_ruling(&recorded).await?;

        let tournaments = case.tournament.as_ref().map(|it| it.place.channel);
        let announcements =
            locked.tx.profile(server, actor.person.id).await?.settings.announcements;
        for channel in
            tournaments.into_iter().chain(announcements.filter(|&it| Some(it) != tournaments))
        {
            // A player who is in a game hears of the ruling from that.
            let pings = Some(channel) == tournaments && case.game.is_none();
            let post = Task::Post(channel, Notice::Ruling { id: recorded.id, pings });
            locked.add_task(server, locale.clone(), post).await?;
        }
        locked.enforce(server, ruling, case).await?;
        locked.commit().await?;
        if ruling.is_void()
            && let Err(fault) = self.recount(server).await
        {
            tracing::warn!(%fault, "left a recount for later");
            return Err(Refusal::Recounting.into());
        }
        Ok(())
    }
}

impl Locked {
    async fn examine(&mut self, actor: &Actor, ruling: Ruling) -> Result<Case> {
        let (server, mut case) = (actor.place.realm, Case::default());
        actor.check_referee(&self.tx.profile(server, actor.person.id).await?)?;
        let is_here = |game: &Game| game.place.realm == server;
        match ruling {
            Ruling::VoidGame(id) => {
                case.game =
                    Some(self.tx.game(id).await?.filter(is_here).ok_or(Refusal::NoRatedGame)?);
                let played = self
                    .tx
                    .played(id)
                    .await?
                    .filter(|it| it.is_rated())
                    .ok_or(Refusal::NotRated)?;
                refuse_if(played.season != self.tx.season(server).await?.0, Refusal::PastSeason)?;
            }
            Ruling::VoidPlayer(player) => {
                case.standing = Some(
                    self.tx.standing(server, player).await?.ok_or(Refusal::NoRatedGames(player))?,
                );
            }
            Ruling::Kick(id, player) => {
                let tournament = self.tournament_if_open(id).await?;
                let is_in = tournament.place.realm == server && tournament.has_in_play(player);
                refuse_if(!is_in, Refusal::InNoTournament(player))?;
                if let Some(game) = tournament.game_of(player) {
                    case.game = self.tx.game(game).await?;
                }
                case.tournament = Some(tournament);
            }
            Ruling::Award(id, player) => {
                let is_theirs =
                    |game: &Game| is_here(game) && game.is_open() && game.side_of(player).is_some();
                case.game = self.tx.game(id).await?.filter(is_theirs);
                let pairing = case.game.as_ref().and_then(|game| game.record.pairing.as_ref());
                let tournament = pairing.ok_or(Refusal::InNoTie(player))?.tournament;
                case.tournament = Some(self.tournament_if_open(tournament).await?);
            }
            Ruling::Ban(player) => refuse_if(
                self.tx.profile(server, player).await?.banned,
                Refusal::AlreadyBanned(player),
            )?,
            Ruling::Unban(player) => refuse_if(
                !self.tx.profile(server, player).await?.banned,
                Refusal::NotBanned(player),
            )?,
        }
        Ok(case)
    }

    async fn enforce(&mut self, server: Realm, ruling: Ruling, case: Case) -> Result<()> {
        match ruling {
            Ruling::VoidGame(_) | Ruling::VoidPlayer(_) => {
                self.tx.set_recount_wanted(server, true).await?;
                Ok(self
                    .tx
                    .add_task(server, None, &Task::Recount, self.now + RECOUNT_BACKSTOP)
                    .await?)
            }
            Ruling::Kick(tournament, player) => {
                self.withdraw(tournament, player, Interruption::Kicked).await
            }
            Ruling::Award(_, player) => {
                let game = case.game.ok_or(Refusal::InNoTie(player))?;
                let side = Referee::player_side(&game, player)?;
                self.cut_short(game, Interruption::Awarded(side), "a referee has awarded its tie")
                    .await
            }
            Ruling::Ban(player) => {
                self.tx.set_banned(server, player, true).await?;
                self.remove_player(player, Some(server)).await
            }
            Ruling::Unban(player) => Ok(self.tx.set_banned(server, player, false).await?),
        }
    }
}
