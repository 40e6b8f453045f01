//! Who may start a game and where, how many they may have, and how many of them count.

use std::time::Duration;

use super::locked::Locked;
use super::{Actor, Error, Refusal};
use crate::game::BySide;
use crate::model::{Game, PlayerId, Realm, Stage, Timestamp, Unrated};
use crate::store::{Fault, Profile};

/// In one server, or in a player's DMs.
const OPEN_GAMES: usize = 20;
const CHALLENGES_A_MINUTE: usize = 5;
/// Between one pair in one server, so that two friends cannot farm the table.
const RATED_GAMES_A_DAY: usize = 3;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MINUTE: Duration = Duration::from_secs(60);
const PEACE_AFTER_DECLINING: Duration = Duration::from_secs(10 * 60);
/// No challenge that was answered today is older than this.
const LONGEST_UNANSWERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);

impl Locked {
    /// Checks that the actor is not banned here, and keeps their name.
    pub(super) async fn admit(&mut self, actor: &Actor) -> Result<Profile, Error> {
        let profile = self.tx.profile(actor.place.realm, actor.person.id).await?;
        if profile.banned {
            return Err(Refusal::Banned.into());
        }
        self.tx.remember_name(actor.place.realm, &actor.person).await?;
        Ok(profile)
    }

    /// As [`Self::admit`], and that games may be started in this channel.
    pub(super) async fn admit_to_start(&mut self, actor: &Actor) -> Result<(), Error> {
        let channels = self.admit(actor).await?.settings.channels;
        let here = |channel: &_| *channel == actor.place.channel || Some(*channel) == actor.parent;
        match channels.is_empty() || channels.iter().any(here) {
            true => Ok(()),
            false => Err(Refusal::WrongChannel(channels).into()),
        }
    }

    /// Why a game would not be rated if it began now.
    pub(super) async fn unrated(&mut self, game: &Game) -> Result<Option<Unrated>, Fault> {
        let pair = BySide::from_fn(|side| game.player(side)).both();
        let cause = game.record.terms.unrated(game.view().rules());
        let (None, Some(pair)) = (cause, pair) else { return Ok(cause) };
        let midnight = Timestamp(self.now.0 - self.now.0.rem_euclid(DAY.as_millis() as i64));
        let played = self
            .tx
            .games_between(game.place.realm, pair, midnight, midnight - LONGEST_UNANSWERED)
            .await?;
        Ok((played >= RATED_GAMES_A_DAY).then_some(Unrated::Enough))
    }

    /// Checks that a player has room for one more game, and returns their open ones in the realm.
    /// Challenges that others have made to them do not count, or anyone could use up their room.
    pub(super) async fn check_room(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Vec<Game>, Error> {
        let mut open = self.tx.open_games(player).await?;
        open.retain(|game| game.place.realm == realm);
        match open
            .iter()
            .filter(|game| game.host == player || game.record.stage == Stage::Accepted)
            .count()
        {
            ..OPEN_GAMES => Ok(open),
            _ => Err(Refusal::TooManyGames(OPEN_GAMES).into()),
        }
    }

    pub(super) async fn check_challenge(
        &mut self,
        realm: Realm,
        host: PlayerId,
        guest: Option<PlayerId>,
    ) -> Result<(), Error> {
        if let Some(guest) = guest {
            let profile = self.tx.profile(realm, guest).await?;
            if profile.banned || !profile.preferences.challenges {
                return Err(Refusal::Unavailable(guest).into());
            }
        }
        for other in self
            .check_room(realm, host)
            .await?
            .iter()
            .filter(|game| game.record.stage == Stage::Challenge)
        {
            if (other.host, other.guest) == (host, guest) {
                return Err(Refusal::AlreadyChallenging(guest).into());
            }
            if Some(other.host) == guest {
                return Err(Refusal::AlreadyChallengedBy(other.host).into());
            }
        }
        if let Some(guest) = guest
            && let Some(declined) =
                self.tx.last_declined(host, guest, self.now - LONGEST_UNANSWERED).await?
            && self.now < declined + PEACE_AFTER_DECLINING
        {
            return Err(Refusal::JustDeclined {
                by: guest,
                until: declined + PEACE_AFTER_DECLINING,
            }
            .into());
        }
        let recent = self.tx.challenges_made(host, self.now - MINUTE).await?;
        match recent.iter().nth_back(CHALLENGES_A_MINUTE - 1) {
            Some(&oldest) => Err(Refusal::TooManyChallenges {
                most: CHALLENGES_A_MINUTE,
                until: oldest + MINUTE,
            }
            .into()),
            None => Ok(()),
        }
    }
}
