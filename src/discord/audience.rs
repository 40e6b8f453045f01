//! Who can see a message, and how the bot can write where an interaction came from.

use serenity::all::{
    AuthorizingIntegrationOwner as Installer, InteractionContext, MessageFlags,
    MessageInteractionMetadata as Metadata, ModalInteraction, UserId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Only the caller, in an ephemeral message.
    Ephemeral,
    /// Only the caller, in their DM with the bot.
    OwnDm,
    Others,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The bot is in that server or DM, and can post there at any time.
    Member,
    /// It can only answer interactions, as in a group chat where a user has installed it.
    TokensOnly,
    /// Discord has named a kind of place that the bot does not know, or none.
    Unknown,
}

/// What Discord says of where an interaction was made.
pub struct Origin<'a> {
    pub context: Option<InteractionContext>,
    pub in_server: bool,
    /// Whose installation of the bot allowed the interaction.
    pub installers: &'a [Installer],
}

impl<'a> Origin<'a> {
    /// serenity drops a form's `context`, so it is worked out from the message that opened the form.
    /// Outside servers, the bot can post or be installed by a server only in its own DMs. An answer to
    /// a user's installation may be there or in a chat, which leaves the context unknown.
    pub fn of_form(form: &'a ModalInteraction) -> Self {
        let metadata = form.message.as_ref().map(|message| message.interaction_metadata.as_deref());
        let installers = match metadata.flatten() {
            Some(Metadata::Command(it)) => &it.authorizing_integration_owners.0[..],
            Some(Metadata::Component(it)) => &it.authorizing_integration_owners.0,
            Some(Metadata::ModalSubmit(it)) => &it.authorizing_integration_owners.0,
            _ => &[],
        };
        let (in_server, was_posted) = (form.guild_id.is_some(), matches!(metadata, Some(None)));
        let in_own_dm = !in_server && (was_posted || has_server_install(installers));
        Self { context: in_own_dm.then_some(InteractionContext::BotDm), in_server, installers }
    }

    /// Who can see a message here that has these flags. Unknown means others.
    pub fn audience(&self, flags: Option<MessageFlags>) -> Audience {
        match self.context {
            _ if flags.unwrap_or_default().contains(MessageFlags::EPHEMERAL) => Audience::Ephemeral,
            Some(InteractionContext::BotDm) if !self.in_server => Audience::OwnDm,
            _ => Audience::Others,
        }
    }

    pub fn presence(&self) -> Presence {
        let is_member = self.installers.is_empty() || has_server_install(self.installers);
        match (self.in_server, self.context) {
            (true, _) if is_member => Presence::Member,
            (false, Some(InteractionContext::BotDm)) => Presence::Member,
            (true, _) | (false, Some(InteractionContext::PrivateChannel)) => Presence::TokensOnly,
            (false, _) => Presence::Unknown,
        }
    }

    /// The person whose own installation allowed the interaction. For a tap, that need not be who tapped.
    pub fn installer(&self) -> Option<UserId> {
        self.installers.iter().find_map(|installer| match *installer {
            Installer::UserInstall(user) => Some(user),
            _ => None,
        })
    }
}

fn has_server_install(installers: &[Installer]) -> bool {
    installers.iter().any(|installer| matches!(installer, Installer::GuildInstall(_)))
}
