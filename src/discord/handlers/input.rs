//! What a tap or a form brings: its control's id, and what was chosen or typed.

use serenity::all::{
    ActionRowComponent, ComponentInteraction, ComponentInteractionDataKind as Kind, Interaction,
    Member, ModalInteraction,
};

use super::user_option::Named;
use crate::discord::control::Control;
use crate::discord::ids;
use crate::model::{ChannelId, GameId};

#[derive(Default)]
pub struct Input<'a> {
    pub id: &'a str,
    /// The text of a form.
    pub typed: Option<&'a str>,
    /// The choice in a menu of channels.
    pub channels: Vec<ChannelId>,
    /// The choice in a menu of people.
    pub user: Option<Named<'a>>,
    /// Who tapped, with their roles.
    pub member: Option<&'a Member>,
}

impl<'a> Input<'a> {
    pub fn of_tap(ComponentInteraction { data, member, .. }: &'a ComponentInteraction) -> Self {
        let mut input = Self { id: &data.custom_id, member: member.as_ref(), ..Self::default() };
        match &data.kind {
            Kind::StringSelect { values } => input.id = values.first().map_or("", String::as_str),
            Kind::ChannelSelect { values } => {
                input.channels = values.iter().copied().map(ids::from_channel).collect()
            }
            Kind::UserSelect { values } => {
                let user = values.first().and_then(|id| data.resolved.users.get(id));
                input.user = user.map(|user| Named::new(user, &data.resolved));
            }
            _ => {}
        }
        input
    }

    pub fn of_form(ModalInteraction { data, .. }: &'a ModalInteraction) -> Self {
        let mut fields = data.components.iter().flat_map(|row| &row.components);
        let typed = fields.find_map(|field| match field {
            ActionRowComponent::InputText(field) => field.value.as_deref(),
            _ => None,
        });
        Self { id: &data.custom_id, typed: Some(typed.unwrap_or_default()), ..Self::default() }
    }
}

/// The game that a tap or a form is for.
pub fn game_of(interaction: &Interaction) -> Option<GameId> {
    let input = match interaction {
        Interaction::Component(tap) => Input::of_tap(tap),
        Interaction::Modal(form) => Input::of_form(form),
        _ => return None,
    };
    Control::parse(input.id)?.game()
}
