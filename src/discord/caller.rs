//! Who made an interaction, where, on which message, and in what language.

use std::time::Duration;

use serenity::all::{
    ChannelType, Interaction, InteractionContext, Message, MessageId, ModalInteraction, Permissions,
};
use tokio::sync::OnceCell;

use super::audience::{Audience, Origin, Presence};
use super::ids;
use crate::model::{BoardKind, Game, Place, PlayerId, Realm, Slot, Style, ThreadKind};
use crate::phrases::Language;
use crate::referee::{Actor, Error, Refusal};
use crate::store::{Fault, Profile, Scope, Store};

const THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

const THREAD_TYPES: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];

/// This comes out of the three seconds that there are for an answer.
const LONGEST_LOOK_UP: Duration = Duration::from_millis(500);

pub struct Caller {
    pub actor: Actor,
    pub tapped: Option<TappedMessage>,
    /// Who can see the tapped message.
    pub audience: Audience,
    /// Who can see a message here that is not ephemeral.
    pub channel_audience: Audience,
    presence: Presence,
    /// Someone's own installation of the app allowed the interaction.
    pub is_user_install: bool,
    pub may_attach: bool,
    pub may_manage_roles: bool,
    /// The caller's own, in this channel.
    permissions: Permissions,
    /// Whether the bot can post here without an interaction's token.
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
    pub async fn new(store: &Store, interaction: &Interaction, link_stalled: bool) -> Option<Self> {
        // serenity's three kinds of interaction share these fields, but no type.
        macro_rules! of {
            ($it:ident, $message:expr) => {{
                let (context, in_server) = ($it.context, $it.guild_id.is_some());
                let installers = &$it.authorizing_integration_owners.0;
                of!($it, $message, Origin { context, in_server, installers })
            }};
            ($it:ident, $message:expr, $origin:expr) => {{
                let (message, origin): (Option<&Message>, Origin) = ($message, $origin);
                let (member, is_member) =
                    ($it.member.as_ref(), origin.presence() == Presence::Member);
                // One name serves all places outside, so it is never a server's nickname.
                let nick = member.filter(|_| is_member).and_then(|member| member.nick.as_deref());
                let person = ids::person(&$it.user, nick);
                let realm = match is_member {
                    true => $it.guild_id.map_or(Realm::Direct(person.id), ids::from_guild),
                    false => Realm::Outside,
                };
                let outside_server = $it.guild_id.filter(|_| !is_member);
                let kind = $it.channel.as_ref().map(|channel| channel.kind);
                let thread =
                    $it.channel.as_ref().filter(|channel| THREAD_TYPES.contains(&channel.kind));
                let theirs = member.and_then(|member| member.permissions).unwrap_or_default();
                let ours = $it.app_permissions.unwrap_or(Permissions::ATTACH_FILES);
                let sending = to_post(thread.is_some());
                let is_shown = allows(theirs, sending | Permissions::USE_EXTERNAL_APPS);
                Self {
                    actor: Actor {
                        person,
                        place: Place { realm, channel: ids::from_channel($it.channel_id) },
                        parent: thread.and_then(|thread| thread.parent_id).map(ids::from_channel),
                        outside_server: outside_server.map(|server| server.get().cast_signed()),
                        is_hidden: outside_server.is_some() && !is_shown,
                        has_installed: origin.installer() == Some($it.user.id),
                        threads: kind.and_then(threads_in).filter(|_| allows(ours, THREADS)),
                        locale: $it.locale.clone(),
                        server_locale: $it.guild_locale.clone(),
                        roles: member
                            .iter()
                            .flat_map(|it| &it.roles)
                            .copied()
                            .map(ids::from_role)
                            .collect(),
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
                    is_user_install: origin.installer().is_some(),
                    may_attach: $it.guild_id.is_none() || allows(ours, Permissions::ATTACH_FILES),
                    may_manage_roles: allows(ours, Permissions::MANAGE_ROLES),
                    permissions: theirs,
                    may_post: is_member && ($it.guild_id.is_none() || allows(ours, sending)),
                    may_write: $it.guild_id.is_none() || allows(theirs, sending),
                    store: store.clone(),
                    profile: OnceCell::new(),
                }
            }};
        }
        match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => Some(of!(it, None)),
            Interaction::Component(it) => Some(of!(it, Some(&it.message))),
            Interaction::Modal(it) => {
                Some(of!(it, it.message.as_deref(), origin_of_form(store, it).await))
            }
            _ => None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.actor.person.id
    }

    /// The server that the interaction was made in, if the bot is a member of it.
    pub fn server(&self) -> Option<Realm> {
        Some(self.actor.place.realm).filter(|realm| matches!(realm, Realm::Server(_)))
    }

    pub fn has(&self, permissions: Permissions) -> bool {
        allows(self.permissions, permissions)
    }

    pub fn is_outside(&self) -> bool {
        self.actor.place.realm == Realm::Outside
    }

    pub fn is_in_own_dm(&self) -> bool {
        self.channel_audience == Audience::OwnDm
    }

    /// The bot does nothing where it cannot tell who would see its answer.
    pub fn check_presence(&self) -> Result<(), Refusal> {
        if self.presence == Presence::Unknown { Err(Refusal::UnknownPlace) } else { Ok(()) }
    }

    /// For a button that posts in the caller's name. Unlike a command, it can be tapped where they may
    /// only read.
    pub fn check_may_write(&self) -> Result<(), Refusal> {
        if self.may_write { Ok(()) } else { Err(Refusal::ReadOnly) }
    }

    /// For `Share`, which posts here in the caller's name.
    pub async fn check_may_share(&self) -> Result<(), Error> {
        if self.profile().await?.banned {
            return Err(Refusal::Banned.into());
        }
        if !self.may_write || self.actor.is_hidden {
            return Err(Refusal::CannotPost(self.actor.place.channel).into());
        }
        Ok(())
    }

    /// Where the games are looked for that a command here may show to the channel.
    pub fn scope(&self) -> Scope {
        self.server().map_or(Scope::Everywhere, Scope::In)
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

    /// Whether a private replay or review of a game has somewhere to be shared.
    pub fn can_share(&self, game: &Game) -> bool {
        !(game.is_in_dms() || (game.is_outside() && self.is_in_own_dm()))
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

/// Where a form itself does not say whether it is in its player's own DMs, the store may know.
async fn origin_of_form<'a>(store: &Store, form: &'a ModalInteraction) -> Origin<'a> {
    let origin = Origin::of_form(form);
    if origin.presence() != Presence::Unknown {
        return origin;
    }
    let look_up = store.is_own_dm(ids::from_user(form.user.id), ids::from_channel(form.channel_id));
    let context = match tokio::time::timeout(LONGEST_LOOK_UP, look_up).await {
        Ok(Ok(true)) => Some(InteractionContext::BotDm),
        Ok(Ok(false)) => Some(InteractionContext::PrivateChannel),
        _ => None,
    };
    Origin { context, ..origin }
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
