//! The acknowledgement of an interaction: in time, once, and of a type that fits.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{ActKind, Progress, Token, World, interactions::Interaction};
use crate::{
    Answer, Form, Message,
    check::Callback,
    message::flags,
    refusal::{Refusal, require},
};

/// What an acknowledgement did.
pub(crate) struct Receipt {
    id: u64,
    kind: ActKind,
    callback: u8,
    message: Option<Arc<Message>>,
}

impl World {
    pub fn acknowledge(&mut self, token: Token, callback: Callback) -> Result<Receipt, Refusal> {
        let interaction = self.interaction(token).ok_or_else(|| {
            Refusal::UNKNOWN_INTERACTION.blame("no interaction has this id and token")
        })?;
        let Interaction { kind, user, ref name, .. } = *interaction;
        let waited = interaction.sent_at.elapsed();
        let excused = self.is_excused(token.interaction);
        if interaction.acknowledged {
            let why = format!("{name} was acknowledged twice");
            return Err(Refusal::ALREADY_ACKNOWLEDGED.blame(why).excuse_if(excused));
        }
        if waited > self.settings.ack_deadline {
            let why = format!("{name} was acknowledged after {waited:.1?}");
            let delayed = waited <= self.settings.ack_deadline + self.grace();
            self.excuse(token.interaction);
            return Err(Refusal::UNKNOWN_INTERACTION.blame(why).excuse_if(excused || delayed));
        }
        let number = callback.number();
        require(
            fits(interaction, &callback),
            "type",
            format_args!("{number} cannot answer {name}"),
        )?;

        let message = self.carry_out(token, callback).inspect_err(|refusal| {
            // The message or the channel went away under the bot, which may still answer otherwise.
            if refusal.breach.is_none() {
                self.excuse(token.interaction);
                self.interaction_mut(token).report(Progress::Noted);
            }
        })?;
        let interaction = self.interaction_mut(token);
        let source = interaction.source.take();
        interaction.acknowledged = true;
        interaction.original = message.as_ref().or(source.as_ref()).map(|message| message.id);
        self.person_mut(user).last_acknowledgement = Some(waited);
        self.stats.slowest_acknowledgement = self.stats.slowest_acknowledgement.max(waited);
        Ok(Receipt { id: token.interaction, kind, callback: number, message })
    }

    fn carry_out(
        &mut self,
        token: Token,
        callback: Callback,
    ) -> Result<Option<Arc<Message>>, Refusal> {
        let interaction = self.interaction_mut(token);
        let Interaction { user: user_id, channel: channel_id, owners, .. } = *interaction;
        let source = interaction.source.clone();
        self.existing_room(channel_id)?;
        let answered = |answer| Progress::Answered(Box::new(answer));
        let (progress, message) = match callback {
            Callback::Message(draft) => {
                let blank = self.blank_answer(token, draft.has_flag(flags::EPHEMERAL));
                let message = self.create(blank, draft)?;
                (answered(Answer::Message(Message::clone(&message))), Some(message))
            }
            Callback::DeferredMessage { ephemeral } => {
                let placeholder = Message { loading: true, ..self.blank_answer(token, ephemeral) };
                (Progress::Thinking, Some(self.room_mut(channel_id).timeline.show(placeholder)))
            }
            Callback::Update(draft) => {
                let current =
                    source.and_then(|seen| self.rooms[&channel_id].timeline.get(seen.id).cloned());
                let message = self.revise(&*current.ok_or(Refusal::UNKNOWN_MESSAGE)?, draft)?;
                (answered(Answer::Update(Message::clone(&message))), Some(message))
            }
            Callback::DeferredUpdate => (Progress::Noted, None),
            Callback::Choices(choices) => (Progress::Suggested(choices), None),
            Callback::Form(blank) => {
                let (custom_id, title, fields) = (blank.custom_id, blank.title, blank.fields);
                let form = Form { custom_id, title, fields, user_id, channel_id, source, owners };
                (answered(Answer::Form(form)), None)
            }
        };
        self.interaction_mut(token).report(progress);
        Ok(message)
    }

    fn blank_answer(&mut self, token: Token, ephemeral: bool) -> Message {
        let Interaction {
            kind, user, channel, owners, forced_ephemeral, ref name, ref source, ..
        } = *self.interaction_mut(token);
        let command = (kind == ActKind::Command).then(|| (user, name.clone()));
        let reply_to = source.as_ref().map(|tapped| tapped.id);
        let interaction = self.metadata_json(token).map(Arc::new);
        let blank = self.blank(channel, (ephemeral || forced_ephemeral).then_some(user));
        Message { command, interaction, owners: Some(owners), reply_to, ..blank }
    }

    /// The answer to a callback made `with_response`.
    pub fn receipt_json(&self, receipt: &Receipt) -> Value {
        let mut body = json!({
            "interaction": { "id": receipt.id.to_string(), "type": receipt.kind as u8 },
            "resource": { "type": receipt.callback },
        });
        if let Some(message) = &receipt.message {
            body["interaction"]["response_message_id"] = message.id.to_string().into();
            body["interaction"]["response_message_loading"] = message.loading.into();
            body["interaction"]["response_message_ephemeral"] = message.ephemeral.into();
            if !message.loading {
                body["resource"]["message"] = self.message_json(message);
            }
        }
        body
    }
}

fn fits(interaction: &Interaction, callback: &Callback) -> bool {
    match callback {
        Callback::Choices(_) => interaction.kind == ActKind::Autocomplete,
        Callback::Message(_) | Callback::DeferredMessage { .. } => {
            interaction.kind != ActKind::Autocomplete
        }
        Callback::Update(_) | Callback::DeferredUpdate => interaction.source.is_some(),
        Callback::Form(_) => matches!(interaction.kind, ActKind::Command | ActKind::Component),
    }
}
