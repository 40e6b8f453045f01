//! One interaction: who made it, where, and on which message.

use std::sync::{Arc, OnceLock};

use serenity::all::{ChannelType, Interaction, Message, MessageFlags, MessageId, Permissions};

use super::delivery::{Reply, Source};
use super::pages::{self, Page};
use super::{Bot, ids};
use crate::model::{BoardKind, Game, Place, PlayerId, Realm, Slot, Style, ThreadKind};
use crate::phrases::{Language, say};
use crate::referee::{Actor, Error};
use crate::store::{Fault, Profile};

const THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

const THREAD_TYPES: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

pub struct Exchange {
    pub(super) bot: Arc<Bot>,
    pub actor: Actor,
    pub reply: Reply,
    pub tapped: Option<TappedMessage>,
    pub may_attach: bool,
    /// The kind of thread that the bot can make in this channel, if any.
    pub threads: Option<ThreadKind>,
    profile: OnceLock<Profile>,
}

pub struct TappedMessage {
    pub id: MessageId,
    pub ephemeral: bool,
    pub has_buttons: bool,
    pub text: String,
}

impl Exchange {
    pub(super) fn new(bot: Arc<Bot>, interaction: &Interaction, held_up: bool) -> Option<Self> {
        // serenity's three kinds of interaction share these fields, but no type.
        macro_rules! of {
            ($it:ident, $message:expr) => {{
                let member = $it.member.as_ref();
                let person =
                    ids::person(&$it.user, member.and_then(|member| member.nick.as_deref()));
                let realm = $it.guild_id.map_or(Realm::Direct(person.id), ids::from_guild);
                let kind = $it.channel.as_ref().map(|channel| channel.kind);
                let thread =
                    $it.channel.as_ref().filter(|channel| THREAD_TYPES.contains(&channel.kind));
                let theirs = member.and_then(|member| member.permissions).unwrap_or_default();
                let ours = $it.app_permissions.unwrap_or(Permissions::ATTACH_FILES);
                let message: Option<&Message> = $message;
                let source = if message.is_some() { Source::Message } else { Source::Command };
                Self {
                    bot,
                    actor: Actor {
                        person,
                        place: Place { realm, channel: ids::from_channel($it.channel_id) },
                        parent: thread.and_then(|thread| thread.parent_id).map(ids::from_channel),
                        locale: $it.locale.clone(),
                        server_locale: $it.guild_locale.clone(),
                        manages_server: allows(theirs, Permissions::MANAGE_GUILD),
                        manages_events: allows(theirs, Permissions::MANAGE_EVENTS),
                        held_up,
                    },
                    reply: Reply::new($it.id, &$it.token, source),
                    tapped: message.map(TappedMessage::from),
                    may_attach: $it.guild_id.is_none() || allows(ours, Permissions::ATTACH_FILES),
                    threads: kind.and_then(threads_in).filter(|_| allows(ours, THREADS)),
                    profile: OnceLock::new(),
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

    /// Reads the caller's preferences and the server's settings, once. A shot that goes through
    /// needs neither, so it is spared this.
    pub async fn profile(&self) -> Result<&Profile, Fault> {
        if let Some(profile) = self.profile.get() {
            return Ok(profile);
        }
        let profile = self.bot.store.profile(self.actor.place.realm, self.player()).await?;
        Ok(self.profile.get_or_init(|| profile))
    }

    /// The language of what only the caller sees, as far as [`Self::profile`] has found out.
    pub fn language(&self) -> Language {
        self.language_for(
            self.profile.get().and_then(|profile| profile.preferences.language.as_deref()),
        )
    }

    /// The caller's language, if `preferred` is what they have chosen.
    pub fn language_for(&self, preferred: Option<&str>) -> Language {
        Language::first_of([
            preferred,
            Some(&self.actor.locale),
            Some(self.server_language().tag()),
        ])
    }

    /// The language of what the whole channel sees.
    pub fn public_language(&self) -> Language {
        if let Realm::Direct(_) = self.actor.place.realm {
            self.language()
        } else {
            self.server_language()
        }
    }

    fn server_language(&self) -> Language {
        let chosen = self.profile.get().and_then(|profile| profile.settings.language.as_deref());
        Language::first_of([chosen, self.actor.server_locale.as_deref()])
    }

    /// The style that the caller sees a game in here.
    pub fn style(&self, game: &Game) -> Style {
        let preferred = self.profile.get().and_then(|profile| profile.preferences.style);
        if self.may_attach { preferred.unwrap_or(game.record.terms.style) } else { Style::Text }
    }

    /// Which of a game's surfaces the tapped message is. That goes by who can see the message and
    /// never by the button, so no id can bring a board into the open.
    pub fn tapped_slot(&self, game: &Game) -> Slot {
        let ephemeral = self.tapped.as_ref().is_some_and(|tapped| tapped.ephemeral);
        match (game.side_of(self.player()), self.actor.place.realm) {
            (Some(side), _) if ephemeral => Slot::Board(side, BoardKind::Ephemeral),
            (Some(side), Realm::Direct(_)) if !game.is_in_dms() => Slot::Board(side, BoardKind::Dm),
            _ => Slot::Card,
        }
    }

    /// The one place where a refusal or a fault reaches a player.
    pub async fn explain(&self, error: Error) {
        let text = match error {
            Error::Refused(refusal) => {
                self.profile().await.ok();
                pages::refusal(self.language(), &refusal)
            }
            Error::Fault(fault) => {
                self.bot.health.remember(&fault);
                tracing::error!(%fault, "could not serve an interaction");
                say!(self.language(), "fault")
            }
        };
        self.reply_privately(Page::from(text)).await;
    }
}

/// A thread, a DM and the chat of a voice channel have none.
pub(super) fn threads_in(channel: ChannelType) -> Option<ThreadKind> {
    match channel {
        ChannelType::Text => Some(ThreadKind::Ordinary),
        ChannelType::News => Some(ThreadKind::Announcement),
        _ => None,
    }
}

fn allows(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}

impl From<&Message> for TappedMessage {
    fn from(message: &Message) -> Self {
        Self {
            id: message.id,
            ephemeral: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            has_buttons: !message.components.is_empty(),
            text: message.content.clone(),
        }
    }
}
