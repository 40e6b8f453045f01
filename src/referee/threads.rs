//! Moving a game into the thread that has been made for it.

use super::{Committed, Referee, Result};
use crate::model::{ChannelId, Chat, GameId, Shots, Slot, Thread};
use crate::store::SurfaceKey;

impl Referee {
    /// Without a thread the game stays in its channel. A tournament's game is then quiet, since it
    /// shares the channel with the rest of its round.
    pub async fn move_to_thread(&self, id: GameId, thread: Option<ChannelId>) -> Result<Committed> {
        let (mut locked, mut game) = self.lock_game(id).await?;
        let (record, parent) = (&mut game.record, game.place.channel);
        if let Some(pairing) = record.pairing.as_mut().filter(|pairing| pairing.wants_thread) {
            pairing.wants_thread = false;
            record.thread = thread.map(|_| Thread::Standalone);
            if thread.is_none() {
                record.terms.shots = Shots::Quiet;
            }
        } else if record.thread == Some(Thread::Wanted) {
            record.thread = thread.map(|_| Thread::OnChallenge { parent });
        } else {
            return Ok(self.unchanged(game));
        }

        if game.parent_channel().is_some() {
            let link = SurfaceKey { subject: id.into(), slot: Slot::ThreadLink };
            locked.tx.add_surface(link, game.place.realm.shard_key()).await?;
            // A ping makes a player a member of the thread, so that it shows in their channel list.
            game.notify(|game, side| game.preferences[side].notify != Some(Chat::Dm));
        }
        locked.note_in_tie(&game, |tie| tie.thread = thread).await?;
        game.record.parent = thread.map(|_| parent).or(game.record.parent);
        game.place.channel = thread.unwrap_or(parent);
        locked.tx.move_game(id, game.place.channel).await?;
        locked.commit_game(game, &Slot::ALL_AND_LINK).await
    }
}
