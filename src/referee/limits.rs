//! How many games and challenges one player may have.

use std::time::Duration;

use super::sitting::Sitting;
use super::{Error, Refusal};
use crate::model::{Match, PlayerId, Realm, Stage};

/// In one server, or in a player's DMs.
const OPEN_GAMES: usize = 20;
const CHALLENGES_A_MINUTE: usize = 5;
const MINUTE: Duration = Duration::from_secs(60);
const PEACE_AFTER_DECLINING: Duration = Duration::from_secs(10 * 60);
/// No challenge that was declined lately is older than this.
const LONGEST_UNANSWERED: Duration = Duration::from_secs(2 * 24 * 60 * 60);

impl Sitting {
    /// Checks that a player has room for one more game, and returns their open ones in the realm.
    /// Challenges that others have made to them do not count, or anyone could use up their room.
    pub(super) async fn check_room(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Vec<Match>, Error> {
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
