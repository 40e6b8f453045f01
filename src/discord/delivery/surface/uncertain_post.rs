//! A post by the channel whose response was lost, and that its nonce has not brought back.

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, MessageId};

use super::{PlannedWrite, Surface, TrackedMessage};
use crate::discord::control::Control;
use crate::discord::rest::message::Fetched;
use crate::model::{Slot, Subject, Timestamp, TurnRange};

/// How things stood at the first try with the next nonce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FirstTry {
    pub range: TurnRange,
    /// The newest message that the surface knew of.
    pub after: Option<MessageId>,
}

impl Surface {
    /// Discord checks whether the bot may post before it looks at the nonce. So once posts are
    /// forbidden, as when a player closes their DMs, the message can only be looked for.
    pub(super) fn resolve_uncertain_post(&self, subject: &Subject) -> Option<PlannedWrite> {
        (self.state.tries > 0 && !self.is_erased(subject)).then_some(match self.state.forbidden {
            Some(_) => PlannedWrite::FindUncertainPost,
            None => PlannedWrite::DiscardUncertainPost,
        })
    }

    /// A listed message has no nonce, so it is known by the ids of its buttons. A board may have
    /// none, but always names its game.
    pub fn find_uncertain_post(&self, listed: &[Fetched], subject: &Subject) -> Option<MessageId> {
        let is_own =
            |id: &str| Control::parse(id).and_then(|it| it.subject()) == Some(subject.id());
        let is_about_subject = |message: &Fetched| match (self.slot(), subject.game()) {
            (Slot::Board(..), Some(game)) if message.says(&game.id.name().to_string()) => true,
            _ => message.control_ids().any(is_own),
        };
        (listed.iter().filter(|it| it.is_from_a_bot() && it.interaction().is_none()))
            .filter(|it| Some(it.id) > self.state.first_try.after && is_about_subject(it))
            .map(|it| it.id)
            .max()
    }

    pub(super) fn note_uncertain_post(
        &mut self,
        found: Option<(ChannelId, MessageId)>,
        subject: &Subject,
        now: Timestamp,
    ) {
        (self.state.posts, self.state.tries) = (self.state.posts + 1, 0);
        if let Some((channel, id)) = found {
            let message = TrackedMessage::new(channel, id, self.state.first_try.range);
            let message = TrackedMessage { posted_at: Some(now), ..message };
            self.note_post(message, self.state.reposts_at_first_try, subject);
        }
    }
}
