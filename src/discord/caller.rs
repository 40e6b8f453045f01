//! Who made an interaction, where, on which message, and in what language.

use serenity::all::{ChannelType, Interaction, Message, MessageId, Permissions};
use tokio::sync::OnceCell;

use super::audience::{Audience, Origin, Presence};
use super::ids;
use crate::model::{BoardKind, Game, Place, PlayerId, Realm, Slot, Style, ThreadKind};
use crate::phrases::Language;
use crate::referee::{Actor, Refusal};
use crate::store::{Fault, Profile, Store};

const THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

const THREAD_TYPES: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

pub struct Caller {
    pub actor: Actor,
    pub tapped: Option<TappedMessage>,
    /// Who can see the tapped message.
    pub audience: Audience,
    /// Who can see a message here that is not ephemeral.
    pub channel_audience: Audience,
    presence: Presence,
    pub may_attach: bool,
    /// Whether the bot's permissions let it post here without an interaction's token.
    pub may_post: bool,
    /// Whether the caller's own permissions let them write here.
    pub may_write: bool,
    store: Store,
    profile: OnceCell<Profile>,
}

pub struct TappedMessage {
    pub id: MessageId,
    pub has_buttons: bool,
    pub text: String,
}

impl Caller {
    /// `link_stalled` says that the interaction came over a link that had stalled.
    pub fn new(store: &Store, interaction: &Interaction, link_stalled: bool) -> Option<Self> {
        // serenity's three kinds of interaction share these fields, but no type.
        macro_rules! of {
            ($it:ident, $message:expr) => {{
                let (context, in_server) = ($it.context, $it.guild_id.is_some());
                let installers = &$it.authorizing_integration_owners.0;
                of!($it, $message, Origin { context, in_server, installers })
            }};
            ($it:ident, $message:expr, $origin:expr) => {{
                let member = $it.member.as_ref();
                let person =
                    ids::person(&$it.user, member.and_then(|member| member.nick.as_deref()));
                let realm = $it.guild_id.map_or(Realm::Direct(person.id), ids::from_guild);
                let kind = $it.channel.as_ref().map(|channel| channel.kind);
                let thread =
                    $it.channel.as_ref().filter(|channel| THREAD_TYPES.contains(&channel.kind));
                let theirs = member.and_then(|member| member.permissions).unwrap_or_default();
                let ours = $it.app_permissions.unwrap_or(Permissions::ATTACH_FILES);
                let (message, origin): (Option<&Message>, _) = ($message, $origin);
                Self {
                    actor: Actor {
                        person,
                        place: Place { realm, channel: ids::from_channel($it.channel_id) },
                        parent: thread.and_then(|thread| thread.parent_id).map(ids::from_channel),
                        threads: kind.and_then(threads_in).filter(|_| allows(ours, THREADS)),
                        locale: $it.locale.clone(),
                        server_locale: $it.guild_locale.clone(),
                        manages_server: allows(theirs, Permissions::MANAGE_GUILD),
                        manages_events: allows(theirs, Permissions::MANAGE_EVENTS),
                        link_stalled,
                    },
                    tapped: message.map(|message| TappedMessage {
                        id: message.id,
                        has_buttons: !message.components.is_empty(),
                        text: message.content.clone(),
                    }),
                    audience: origin.audience(message.and_then(|message| message.flags)),
                    channel_audience: origin.audience(None),
                    presence: origin.presence(),
                    may_attach: $it.guild_id.is_none() || allows(ours, Permissions::ATTACH_FILES),
                    may_post: $it.guild_id.is_none() || allows(ours, to_post(thread.is_some())),
                    may_write: $it.guild_id.is_none() || allows(theirs, to_post(thread.is_some())),
                    store: store.clone(),
                    profile: OnceCell::new(),
                }
            }};
        }
        match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => Some(of!(it, None)),
            Interaction::Component(it) => Some(of!(it, Some(&it.message))),
            Interaction::Modal(it) => Some(of!(it, it.message.as_deref(), Origin::of_form(it))),
            _ => None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.actor.person.id
    }

    /// The server that the interaction was made in, if any.
    pub fn server(&self) -> Option<Realm> {
        Some(self.actor.place.realm).filter(|realm| matches!(realm, Realm::Server(_)))
    }

    /// The bot plays only where it can post, since tokens expire before a game does.
    pub fn check_presence(&self) -> Result<(), Refusal> {
        if self.presence == Presence::Member { Ok(()) } else { Err(Refusal::ServersOnly) }
    }

    /// The caller's preferences and the server's settings. They are read from the store once.
    pub async fn profile(&self) -> Result<&Profile, Fault> {
        let read = || self.store.profile(self.actor.place.realm, self.player());
        self.profile.get_or_try_init(read).await
    }

    /// The language of what only the caller sees, going by [`Self::profile`] if that has been read.
    pub fn language(&self) -> Language {
        self.language_for(
            self.profile.get().and_then(|profile| profile.preferences.language.as_deref()),
        )
    }

    /// The caller's language, if `preferred` is what they have chosen.
    pub fn language_for(&self, preferred: Option<&str>) -> Language {
        let server = self.server_language().tag();
        Language::first_of([preferred, Some(&self.actor.locale), Some(server)])
    }

    /// The language of what the whole channel sees.
    pub fn public_language(&self) -> Language {
        if self.server().is_some() { self.server_language() } else { self.language() }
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
    /// never by the button, so no id can make a board public.
    pub fn tapped_slot(&self, game: &Game) -> Slot {
        match (game.side_of(self.player()), self.audience) {
            (Some(side), Audience::Ephemeral) => Slot::Board(side, BoardKind::Ephemeral),
            (Some(side), Audience::OwnDm) => game.dm_board(side),
            _ => Slot::Card,
        }
    }
}

/// A thread, a DM and the chat of a voice channel have none.
pub fn threads_in(channel: ChannelType) -> Option<ThreadKind> {
    match channel {
        ChannelType::Text => Some(ThreadKind::Ordinary),
        ChannelType::News => Some(ThreadKind::Announcement),
        _ => None,
    }
}

fn to_post(in_thread: bool) -> Permissions {
    let send =
        if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    send | Permissions::VIEW_CHANNEL
}

fn allows(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}
