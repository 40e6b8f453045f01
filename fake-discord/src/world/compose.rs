//! Applies a draft to a message, the same way on every route.

use std::sync::Arc;

use super::{ChannelKind, World};
use crate::{
    Attachment, Message,
    check::{Draft, Mentioned, picture_urls},
    message::flags,
    permissions::MENTION_EVERYONE,
    refusal::{Refusal, require},
};

impl World {
    /// A message with nothing on it yet, for `owner` alone if there is one.
    pub(super) fn blank(&mut self, channel: u64, owner: Option<u64>) -> Message {
        Message { ephemeral: owner.is_some(), owner, ..Message::blank(self.ids.next(), channel) }
    }

    /// Fills a blank message and shows it. This is the only moment at which anyone is pinged.
    pub(super) fn create(
        &mut self,
        mut message: Message,
        draft: Draft,
    ) -> Result<Arc<Message>, Refusal> {
        message.silent = draft.has_flag(flags::SUPPRESS_NOTIFICATIONS);
        let everyone = self.apply(&mut message, draft)?;
        if !message.silent && !message.ephemeral {
            let room = &self.rooms[&message.channel_id];
            message.pings.clone_from(&message.mentions);
            message.pings.retain(|user| self.is_in(*user, message.channel_id));
            message.pings_everyone = everyone
                && room.kind != ChannelKind::Dm
                && self.app_permissions(room) & MENTION_EVERYONE != 0;
        }
        let room = self.room_mut(message.channel_id);
        room.wake();
        Ok(room.timeline.show(message))
    }

    pub(super) fn revise(&mut self, old: &Message, draft: Draft) -> Result<Arc<Message>, Refusal> {
        let edits = old.edits + u32::from(!old.loading);
        let mut message = Message { edits, loading: false, ..old.clone() };
        self.apply(&mut message, draft)?;
        Ok(self.room_mut(message.channel_id).timeline.show(message))
    }

    /// Returns whether the message now mentions everyone.
    fn apply(&mut self, message: &mut Message, draft: Draft) -> Result<bool, Refusal> {
        message.attachments = self.final_files(&message.attachments, &draft)?;
        let has_new_text = draft.content.is_some() || draft.embeds.is_some();
        let mut everyone = false;
        if let Some(content) = draft.content {
            let mentioned = Mentioned::find(&content, draft.allowed_mentions.as_ref());
            everyone = mentioned.everyone;
            message.mentions = mentioned.users;
            message.mentions.retain(|user| self.belongs_to(*user, message.channel_id));
            message.content = content;
        }
        if let Some(embeds) = draft.embeds {
            message.embeds = embeds;
        }
        if let Some(rows) = draft.rows {
            message.rows = rows;
        }
        check_whole(message)?;
        if has_new_text {
            self.note_dead_command_mentions(&message.all_text());
        }
        Ok(everyone)
    }

    /// Without `attachments`, uploads join the old files. With it, it is the final set.
    fn final_files(
        &mut self,
        old: &[Attachment],
        draft: &Draft,
    ) -> Result<Vec<Attachment>, Refusal> {
        let keep = self.settings.keep_files;
        let mut uploads: Vec<_> = (draft.uploads.iter())
            .map(|file| {
                (
                    file.index,
                    Attachment::new(self.ids.next(), file.filename.clone(), &file.bytes, keep),
                )
            })
            .collect();
        let Some(listed) = &draft.listed else {
            return Ok(old
                .iter()
                .cloned()
                .chain(uploads.into_iter().map(|(_, file)| file))
                .collect());
        };
        let mut files = Vec::new();
        for entry in listed {
            let upload = uploads.iter().position(|(index, _)| *index == entry.id);
            let mut file = (upload.map(|at| uploads.remove(at).1))
                .or_else(|| old.iter().find(|file| file.id == entry.id).cloned())
                .ok_or_else(|| {
                    let why = format!("{} is neither an upload nor on the message", entry.id);
                    Refusal::invalid("attachments", why)
                })?;
            file.filename = entry.filename.clone().unwrap_or(file.filename);
            file.description = entry.description.clone().or(file.description);
            files.push(file);
        }
        require(uploads.is_empty(), "attachments", "an uploaded file is not listed")?;
        Ok(files)
    }
}

/// The rules that only the finished message can break.
fn check_whole(message: &Message) -> Result<(), Refusal> {
    let Message { content, embeds, rows, attachments, .. } = message;
    if content.is_empty() && embeds.is_empty() && rows.is_empty() && attachments.is_empty() {
        return Err(Refusal::EMPTY_MESSAGE.blame("the message is empty"));
    }
    require(attachments.len() <= Draft::MAX_FILES, "attachments", "too many files")?;
    let urls = embeds.iter().flat_map(picture_urls);
    urls.filter_map(|url| url.strip_prefix("attachment://")).try_for_each(|name| {
        let attached = attachments.iter().any(|file| file.filename == name);
        require(
            attached,
            "embeds",
            format_args!("attachment://{name} names no file of the message"),
        )
    })
}
