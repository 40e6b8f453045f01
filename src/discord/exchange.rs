//! One interaction: who made it, where, and on which message.

use std::sync::Arc;

use serenity::all::{Interaction, Message, MessageFlags, MessageId};

use super::delivery::{Page, Reply, Source};
use super::phrases::{Voice, say};
use super::{Bot, ids, pages};
use crate::model::{Match, Place, PlayerId, Privately, Realm, Slot, Style};
use crate::referee::{Actor, Error};

pub struct Exchange {
    pub(super) bot: Arc<Bot>,
    pub actor: Actor,
    /// The language of what only the caller sees.
    pub voice: Voice,
    pub reply: Reply,
    pub tapped: Option<Tapped>,
    pub may_attach: bool,
}

pub struct Tapped {
    pub id: MessageId,
    pub ephemeral: bool,
    pub has_buttons: bool,
    pub text: String,
}

impl Exchange {
    pub(super) fn new(bot: Arc<Bot>, interaction: &Interaction) -> Option<Self> {
        // serenity's three kinds of interaction share these fields, but no type.
        macro_rules! of {
            ($it:ident, $message:expr) => {{
                let nick = $it.member.as_ref().and_then(|member| member.nick.as_deref());
                let person = ids::person(&$it.user, nick);
                let realm = $it.guild_id.map_or(Realm::Direct(person.id), ids::from_guild);
                let message: Option<&Message> = $message;
                let source = if message.is_some() { Source::Message } else { Source::Command };
                Self {
                    bot,
                    actor: Actor {
                        person,
                        place: Place { realm, channel: ids::from_channel($it.channel_id) },
                    },
                    voice: Voice::english(),
                    reply: Reply::new($it.id, &$it.token, source),
                    tapped: message.map(Tapped::from),
                    may_attach: $it.guild_id.is_none()
                        || $it
                            .app_permissions
                            .is_none_or(|may| may.attach_files() || may.administrator()),
                }
            }};
        }
        match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => Some(of!(it, None)),
            Interaction::Component(it) => Some(of!(it, Some(&it.message))),
            Interaction::Modal(it) => Some(of!(it, it.message.as_deref())),
            _ => None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.actor.person.id
    }

    /// The style that the caller sees a game in here.
    pub fn style(&self, game: &Match) -> Style {
        if self.may_attach { game.record.terms.style } else { Style::Text }
    }

    /// Which of a match's surfaces the tapped message is. That goes by who can see the message and
    /// never by the button, so no id can bring a board into the open.
    pub fn tapped_slot(&self, game: &Match) -> Slot {
        let ephemeral = self.tapped.as_ref().is_some_and(|tapped| tapped.ephemeral);
        match (game.side_of(self.player()), self.actor.place.realm) {
            (Some(side), _) if ephemeral => Slot::Board(side, Privately::Ephemeral),
            (Some(side), Realm::Direct(_)) if !game.is_in_dms() => Slot::Board(side, Privately::Dm),
            _ => Slot::Card,
        }
    }

    /// The one place where a refusal or a fault reaches a player.
    pub async fn explain(&self, error: Error) {
        let text = match error {
            Error::Refused(refusal) => pages::refusal(self.voice, &refusal),
            Error::Fault(fault) => {
                tracing::error!(%fault, "could not serve an interaction");
                say!(self.voice, "fault")
            }
        };
        self.whisper(Page::from(text)).await;
    }
}

impl From<&Message> for Tapped {
    fn from(message: &Message) -> Self {
        Self {
            id: message.id,
            ephemeral: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            has_buttons: !message.components.is_empty(),
            text: message.content.clone(),
        }
    }
}
