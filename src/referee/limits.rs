//! Who may start a game and where, how many they may have, and how many of them are rated.

use std::time::Duration;

use super::locked::Locked;
use super::new_game::Venue;
use super::refusal::refuse_if;
use super::{Actor, Refusal, Result};
use crate::model::{Game, Place, PlayerId, Realm, Settings, Stage, Timestamp, Unrated};
use crate::store::{Fault, Profile};

/// The most that one player may have in one server, in their DMs, or outside.
const OPEN_GAMES: usize = 20;
const CHALLENGES_A_MINUTE: usize = 5;
/// Between one pair in one server, so that two friends cannot farm the table.
const RATED_GAMES_A_DAY: usize = 3;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MINUTE: Duration = Duration::from_secs(60);
const WAIT_AFTER_DECLINE: Duration = Duration::from_secs(10 * 60);
/// No challenge that was answered today is older than this.
const LONGEST_UNANSWERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);

impl Locked {
    /// Checks that the actor is not banned in a realm, and stores the name that they have there.
    pub(super) async fn admit(&mut self, actor: &Actor, realm: Realm) -> Result<Profile> {
        let profile = self.tx.profile(realm, actor.person.id).await?;
        refuse_if(profile.banned, Refusal::Banned)?;
        if actor.place.realm == realm {
            self.tx.remember_name(realm, &actor.person).await?;
        }
        Ok(profile)
    }

    /// As [`Self::admit`], and also checks that games may be started in that channel.
    pub(super) async fn admit_to_start(&mut self, actor: &Actor, venue: Venue) -> Result<Settings> {
        refuse_if(actor.is_hidden && actor.place == venue.place, Refusal::Hidden)?;
        let settings = self.admit(actor, venue.place.realm).await?.settings;
        let channels = &settings.channels;
        let here = |channel: &_| *channel == venue.place.channel || Some(*channel) == venue.parent;
        let allowed = channels.is_empty() || channels.iter().any(here);
        refuse_if(!allowed, Refusal::WrongChannel(channels.clone()))?;
        Ok(settings)
    }

    /// Why a game would not be rated if it began now.
    pub(super) async fn unrated(&mut self, game: &Game) -> Result<Option<Unrated>, Fault> {
        let outside = game.is_outside().then_some(Unrated::Outside);
        let cause = outside.or(game.record.terms.unrated(game.view().rules()));
        let (None, Some(pair)) = (cause, game.players().both()) else { return Ok(cause) };
        let midnight = Timestamp(self.now.0 - self.now.0.rem_euclid(DAY.as_millis() as i64));
        let offered_since = midnight - LONGEST_UNANSWERED;
        let played = self.tx.games_between(game.place.realm, pair, midnight, offered_since).await?;
        Ok((played >= RATED_GAMES_A_DAY).then_some(Unrated::DailyLimit))
    }

    /// Checks that a player may have one more game, and returns their open ones in the realm.
    /// Challenges that others have made to them do not count, or anyone could fill up their limit.
    pub(super) async fn check_game_limit(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Vec<Game>> {
        let mut open = self.tx.open_games(player).await?;
        open.retain(|game| game.place.realm == realm);
        let counts = |game: &&Game| game.host == player || game.record.stage == Stage::Accepted;
        let count = open.iter().filter(counts).count();
        refuse_if(count >= OPEN_GAMES, Refusal::TooManyGames(OPEN_GAMES))?;
        Ok(open)
    }

    pub(super) async fn check_challenge(
        &mut self,
        place: Place,
        host: PlayerId,
        guest: Option<PlayerId>,
    ) -> Result<()> {
        if let Some(guest) = guest {
            let profile = self.tx.profile(place.realm, guest).await?;
            let is_unavailable = profile.banned || !profile.preferences.challenges;
            refuse_if(is_unavailable, Refusal::Unavailable(guest))?;
        }
        let open = self.check_game_limit(place.realm, host).await?;
        let is_rival =
            |game: &&Game| game.record.stage == Stage::Challenge && game.can_be_played_from(place);
        for other in open.iter().filter(is_rival) {
            let is_repeat = (other.host, other.guest) == (host, guest);
            refuse_if(is_repeat, Refusal::AlreadyChallenging(guest))?;
            refuse_if(Some(other.host) == guest, Refusal::AlreadyChallengedBy(other.host))?;
        }
        if let Some(guest) = guest
            && let Some(declined) =
                self.tx.last_declined(host, guest, self.now - LONGEST_UNANSWERED).await?
        {
            let until = declined + WAIT_AFTER_DECLINE;
            refuse_if(self.now < until, Refusal::JustDeclined { by: guest, until })?;
        }
        let recent = self.tx.challenges_made(host, self.now - MINUTE).await?;
        let Some(&oldest) = recent.iter().nth_back(CHALLENGES_A_MINUTE - 1) else { return Ok(()) };
        Err(Refusal::TooManyChallenges { most: CHALLENGES_A_MINUTE, until: oldest + MINUTE }.into())
    }
}
