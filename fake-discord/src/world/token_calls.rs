//! What the bot does through an interaction's token, which needs no permission in the channel.

use std::{fmt, sync::Arc};

use super::{ActKind, World, interactions::Interaction};
use crate::{Answer, Message, check::Draft, message::flags, refusal::Refusal};

/// For an interaction that only a person's own installation allows.
const MAX_USER_INSTALL_FOLLOW_UPS: usize = 5;

/// An interaction's token. It holds the interaction's id, so it needs no index of its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Token {
    pub interaction: u64,
    pub secret: u64,
}

impl Token {
    /// Text that is no token gives one that matches no interaction.
    pub fn parse(text: &str) -> Self {
        let read = || {
            let (interaction, secret) = text.strip_prefix("token-")?.split_once('-')?;
            Some(Self { interaction: interaction.parse().ok()?, secret: secret.parse().ok()? })
        };
        read().unwrap_or_default()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "token-{}-{}", self.interaction, self.secret)
    }
}

/// Which of a token's messages a call is about.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Original,
    Id(u64),
}

impl World {
    pub fn follow_up(&mut self, token: Token, draft: Draft) -> Result<Arc<Message>, Refusal> {
        let interaction = self.usable(token)?;
        let Interaction { user, channel, original, owners, forced_ephemeral, .. } = *interaction;
        if owners.server.is_none() && interaction.follow_ups.len() >= MAX_USER_INSTALL_FOLLOW_UPS {
            let why = format!(
                "{} came through a user install, which allows {MAX_USER_INSTALL_FOLLOW_UPS} follow-ups",
                interaction.name
            );
            return Err(Refusal::TOO_MANY_FOLLOW_UPS.blame(why));
        }
        let room = self.existing_room(channel)?;
        let ephemeral = forced_ephemeral || draft.has_flag(flags::EPHEMERAL);
        let placeholder =
            original.and_then(|id| room.timeline.get(id)).filter(|found| found.loading);
        let placeholder = placeholder.cloned();
        if room.locked && placeholder.is_none() && !ephemeral {
            return Err(Refusal::THREAD_LOCKED);
        }
        if !placeholder.as_ref().map_or(ephemeral, |placeholder| placeholder.ephemeral) {
            self.limits.count_follow_up(channel).map_err(Refusal::shared_limit)?;
        }
        let message = match placeholder {
            Some(placeholder) => self.revise(&placeholder, draft)?,
            None => {
                let blank = self.blank(channel, ephemeral.then_some(user));
                let interaction = self.metadata_json(token).map(Arc::new);
                let owners = Some(owners);
                self.create(Message { reply_to: original, interaction, owners, ..blank }, draft)?
            }
        };
        let interaction = self.interaction_mut(token);
        interaction.follow_ups.push(message.id);
        interaction.answer(|| Answer::Message(Message::clone(&message)));
        Ok(message)
    }

    pub fn token_read(&self, token: Token, target: Target) -> Result<Arc<Message>, Refusal> {
        let interaction = self.usable(token)?;
        let id = match target {
            Target::Original => interaction.original.ok_or(Refusal::UNKNOWN_MESSAGE)?,
            Target::Id(id)
                if interaction.original == Some(id) || interaction.follow_ups.contains(&id) =>
            {
                id
            }
            Target::Id(id) => {
                let why =
                    format!("message {id} does not belong to the token of {}", interaction.name);
                return Err(Refusal::UNKNOWN_MESSAGE.blame(why));
            }
        };
        self.existing_room(interaction.channel)?
            .timeline
            .get(id)
            .cloned()
            .ok_or(Refusal::UNKNOWN_MESSAGE)
    }

    pub fn token_edit(
        &mut self,
        token: Token,
        target: Target,
        draft: Draft,
    ) -> Result<Arc<Message>, Refusal> {
        let old = self.token_read(token, target)?;
        if !old.ephemeral && !old.loading {
            self.rooms[&old.channel_id].check_editable()?;
        }
        let message = self.revise(&old, draft)?;
        let answer = if old.loading { Answer::Message } else { Answer::Update };
        self.interaction_mut(token).answer(|| answer(Message::clone(&message)));
        Ok(message)
    }

    pub fn token_delete(&mut self, token: Token, target: Target) -> Result<(), Refusal> {
        let message = self.token_read(token, target)?;
        self.room_mut(message.channel_id).timeline.remove(message.id);
        if message.loading {
            self.interaction_mut(token).answer(|| Answer::Silent);
        }
        Ok(())
    }

    /// The interaction of a token that has been acknowledged and has not expired.
    fn usable(&self, token: Token) -> Result<&Interaction, Refusal> {
        let interaction = (self.interaction(token))
            .filter(|interaction| interaction.kind != ActKind::Autocomplete)
            .ok_or_else(|| {
                Refusal::UNKNOWN_WEBHOOK.blame("no interaction with messages has this token")
            })?;
        if token.interaction < self.tokens_valid_from
            || interaction.sent_at.elapsed() > self.settings.token_life
        {
            return Err(Refusal::expired_token(interaction.sent_at.elapsed()));
        }
        if !interaction.acknowledged {
            let why =
                format!("the token of {} was used before its acknowledgement", interaction.name);
            return Err(Refusal::UNKNOWN_WEBHOOK
                .blame(why)
                .excuse_if(self.is_excused(token.interaction)));
        }
        Ok(interaction)
    }
}
