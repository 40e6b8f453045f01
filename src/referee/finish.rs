//! The one path by which a game ends, whatever ended it.

use super::sitting::Sitting;
use crate::game::{BySide, Ending, Preset, Side};
use crate::league::Standing;
use crate::model::{Match, PlayerId, RatingChange, Realm};
use crate::store::{Fault, GameResult};

impl Sitting {
    pub(super) async fn finish(&mut self, game: &mut Match, ending: Ending) -> Result<(), Fault> {
        game.summon(|_, _| true);
        game.record.call_off = None;
        game.record.ended_at = Some(self.now);
        game.record.drafts = BySide::default();
        let players = BySide::from_fn(|side| game.player(side)).both();
        let Some((winner, players)) = ending.winner().zip(players) else { return Ok(()) };

        if game.record.terms.rated {
            game.record.ratings = Some(self.rate(game.place.realm, players, winner).await?);
        }
        for side in Side::BOTH.into_iter().filter(|&side| !game.is_computer(side)) {
            let result = GameResult {
                game: game.id,
                realm: game.place.realm,
                player: players[side],
                opponent: players[side.other()],
                ended_at: self.now,
                won: side == winner,
                tally: game.public().tally(side),
                classic: game.public().rules().preset() == Some(Preset::Classic),
                rating: game.record.ratings.map(|changes| changes[side]),
            };
            self.tx.insert_result(&result).await?;
        }
        Ok(())
    }

    async fn rate(
        &mut self,
        realm: Realm,
        players: BySide<PlayerId>,
        winner: Side,
    ) -> Result<BySide<RatingChange>, Fault> {
        let newcomer = Standing::newcomer(self.now);
        let before = BySide {
            host: self.tx.standing(realm, players.host).await?.unwrap_or(newcomer),
            guest: self.tx.standing(realm, players.guest).await?.unwrap_or(newcomer),
        };
        let after = BySide::from_fn(|side| {
            before[side].after(&before[side.other()], side == winner, self.now)
        });
        for side in Side::BOTH {
            self.tx.save_standing(realm, players[side], &after[side]).await?;
        }
        Ok(BySide::from_fn(|side| RatingChange {
            before: before[side].rating.rating,
            after: after[side].rating.rating,
            provisional: after[side].settled_until() <= self.now,
        }))
    }
}
