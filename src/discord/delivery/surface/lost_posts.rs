//! Finding a message that was posted through an interaction's token, when Discord's response was lost.
//!
//! Such a post has no nonce, so repeating it would make a second message. While the token lasts, it
//! can fetch the interaction's first answer. Otherwise the message is looked for in its channel.

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, InteractionId, MessageId};

use super::{LiveToken, Surface, SurfaceState, TrackedMessage};
use crate::discord::rest::message::Fetched;
use crate::discord::rest::{Address, Call};
use crate::model::{Slot, Subject, Timestamp, TurnRange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TokenPost {
    live_token: LiveToken,
    interaction: InteractionId,
    channel: ChannelId,
    /// The message's id is greater than this one.
    after: MessageId,
    /// It was meant as the first answer, and the token has not yet failed to fetch it.
    may_fetch: bool,
    range: TurnRange,
    /// The game's count of requests for a new message.
    reposts: u32,
}

impl Surface {
    /// What is needed to find a post that is about to be made.
    pub(super) fn token_post(
        &mut self,
        live_token: LiveToken,
        channel: ChannelId,
        range: TurnRange,
        subject: &Subject,
    ) -> Option<TokenPost> {
        let (interaction, may_fetch) = (live_token.interaction?, live_token.original);
        // Discord's ids grow with time, whatever they name.
        let after = self.state.newest_known().unwrap_or_default().max(interaction.get().into());
        let reposts = subject.reposts();
        Some(TokenPost { live_token, interaction, channel, after, may_fetch, range, reposts })
    }

    pub(super) fn call_to_find(&self, number: i64) -> Option<Call> {
        let post = self.state.lost_post(number)?;
        Some(match post.may_fetch {
            true => Call::Fetch(Address::Original(post.live_token.token.clone())),
            false => Call::MessagesAfter(post.channel, post.after),
        })
    }

    /// Which of the fetched messages the post made, if any. Its interaction may have got another
    /// answer in the end, such as "try again". Its token may also have posted turns that the channel
    /// missed, which have no buttons, unlike a card.
    pub fn find_post(&self, number: i64, fetched: &[Fetched]) -> Option<MessageId> {
        let post = self.state.lost_post(number)?;
        let is_own = |it: &&Fetched| post.may_fetch || it.interaction() == Some(post.interaction);
        let may_lack_buttons = post.live_token.original || self.slot() != Slot::Card;
        (fetched.iter().filter(is_own))
            .filter(|it| !it.is_ephemeral() && (may_lack_buttons || it.has_buttons()))
            .map(|it| it.id)
            .filter(|&id| id > post.after)
            .max()
    }

    pub(super) fn note_found(
        &mut self,
        number: i64,
        found: Option<MessageId>,
        subject: &Subject,
        now: Timestamp,
    ) {
        let Some(id) = found else { return self.state.note_not_found(number) };
        if let Some(post) = self.state.take_lost_post(number) {
            let live_token = Some(LiveToken { original: post.may_fetch, ..post.live_token });
            let posted_at = Some(now);
            let message = TrackedMessage::new(post.channel, id, post.range);
            let message = TrackedMessage { posted_at, live_token, ..message };
            self.note_post(message, post.reposts, subject);
        }
    }
}

impl SurfaceState {
    /// After the token, the channel is tried, since an answer that came after a defer may be a
    /// follow-up. After that, the message is given up.
    pub(super) fn note_not_found(&mut self, number: i64) {
        let write = self.pending.iter_mut().find(|write| write.number == number);
        match write.and_then(|write| write.token_post.as_mut()) {
            Some(post) if post.may_fetch => post.may_fetch = false,
            _ => drop(self.take_lost_post(number)),
        }
    }

    /// Outside, a channel cannot be listed.
    pub(super) fn give_up_posts_that_need_listing(&mut self) {
        for write in &mut self.pending {
            write.token_post.take_if(|post| !post.may_fetch);
        }
    }

    fn lost_post(&self, number: i64) -> Option<&TokenPost> {
        self.pending.iter().find(|write| write.number == number)?.token_post.as_ref()
    }

    fn take_lost_post(&mut self, number: i64) -> Option<TokenPost> {
        self.pending.extract_if(.., |write| write.number == number).next()?.token_post
    }
}
