//! Interactions as JSON.

use serde_json::{Value, json};

use crate::{
    check::Draft,
    world::{Act, ActKind, Token, World},
};

impl World {
    /// What a message says of the interaction that made it. The tap that opened a form is not kept,
    /// so it gets the form's own id.
    pub(in crate::world) fn metadata_json(&self, token: Token) -> Option<Value> {
        let interaction = self.interaction(token)?;
        let tapped = interaction.source.as_ref().map(|source| source.id).or(interaction.original);
        let of_kind = |kind: ActKind| {
            json!({
                "id": token.interaction.to_string(),
                "type": kind as u8,
                "user": self.user_json(interaction.user),
                "authorizing_integration_owners": interaction.owners.to_json(),
            })
        };
        let (mut metadata, mut tap) = (of_kind(interaction.kind), of_kind(ActKind::Component));
        tap["interacted_message_id"] = json!(tapped.map(|id| id.to_string()));
        match interaction.kind {
            ActKind::Component => metadata = tap,
            ActKind::Submission if tapped.is_some() => {
                metadata["triggering_interaction_metadata"] = tap
            }
            ActKind::Submission => {
                metadata["triggering_interaction_metadata"] = of_kind(ActKind::Command)
            }
            ActKind::Command | ActKind::Autocomplete => {}
        }
        if let Some(target) = interaction.target {
            metadata["target_user"] = self.user_json(target);
        }
        Some(metadata)
    }

    pub(in crate::world) fn interaction_json(&self, act: &Act, token: Token) -> Value {
        let room = &self.rooms[&act.channel];
        let mut body = json!({
            "id": token.interaction.to_string(),
            "application_id": self.bot_id.to_string(),
            "type": act.kind as u8,
            "token": token.to_string(),
            "version": 1,
            "data": act.data,
            "channel_id": act.channel.to_string(),
            "channel": self.partial_channel_json(act.channel),
            "locale": self.people[&act.user].locale,
            "entitlements": [],
            "attachment_size_limit": Draft::MAX_FILE_BYTES,
            "context": room.place.context() as u8,
            "app_permissions": self.app_permissions(room).to_string(),
            "authorizing_integration_owners": act.owners.to_json(),
        });
        if let Some(server) = room.place.server() {
            let (id, locale) = (server.to_string(), &self.servers[&server].locale);
            body["guild_id"] = json!(id);
            body["guild"] = json!({ "id": id, "locale": locale, "features": [] });
            body["guild_locale"] = json!(locale);
            body["member"] = json!(self.full_member_json(server, act.user, Some(act.channel)));
        } else {
            body["user"] = self.user_json(act.user);
        }
        if let Some(source) = &act.source {
            body["message"] = self.message_json(source);
        }
        body
    }
}
