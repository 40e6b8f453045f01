//! Messages as JSON.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::timestamp;
use crate::{
    Attachment, Message, Row,
    world::{World, unix_millis},
};

impl World {
    pub fn message_json(&self, message: &Message) -> Value {
        let made_at = SystemTime::UNIX_EPOCH + Duration::from_millis(unix_millis(message.id));
        let shown_at = SystemTime::now() - message.shown_at.elapsed();
        let mut body = json!({
            "id": message.id.to_string(),
            "channel_id": message.channel_id.to_string(),
            "type": kind(message),
            "author": self.user_json(self.bot_id),
            "content": message.content,
            "timestamp": timestamp(made_at),
            "edited_timestamp": (message.edits > 0).then(|| timestamp(shown_at)),
            "flags": message.flags(),
            "tts": false,
            "pinned": false,
            "mention_everyone": message.pings_everyone,
            "mention_roles": [],
            "embeds": message.embeds,
        });
        if let Some(metadata) = &message.interaction {
            body["interaction_metadata"] = Value::clone(metadata);
        }
        if let Some(original) = message.reply_to {
            body["message_reference"] = json!({
                "type": 0, "message_id": original.to_string(), "channel_id": body["channel_id"],
            });
        }
        body["mentions"] = message.mentions.iter().map(|user| self.user_json(*user)).collect();
        body["attachments"] =
            message.attachments.iter().map(|file| self.file_json(message, file)).collect();
        body["components"] = message.rows.iter().map(Row::to_json).collect();
        body
    }

    fn file_json(&self, message: &Message, file: &Attachment) -> Value {
        let Attachment { id, filename, .. } = file;
        let url = format!(
            "http://{}/attachments/{}/{}/{id}/{filename}",
            self.address, message.channel_id, message.id
        );
        json!({
            "id": id.to_string(),
            "filename": filename,
            "description": file.description,
            "content_type": file.content_type(),
            "size": file.size,
            "width": file.dimensions.map(|(width, _)| width),
            "height": file.dimensions.map(|(_, height)| height),
            "url": url,
            "proxy_url": url,
            "ephemeral": message.ephemeral,
        })
    }
}

/// Discord's number for the type of a message.
fn kind(message: &Message) -> u8 {
    let on_a_person = message.interaction.as_ref().is_some_and(|it| it["target_user"].is_object());
    match (&message.command, message.reply_to) {
        (Some(_), _) if on_a_person => 23,
        (Some(_), _) => 20,
        (None, Some(_)) => 19,
        (None, None) => 0,
    }
}
