//! A message before it is sent, and the type that keeps a private one private.

use serenity::all::{CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed};

use crate::discord::ids;
use crate::discord::rest::Body;
use crate::discord::rest::message::{Contents, Controls, MessageBody};
use crate::model::PlayerId;

const MESSAGE_LIMIT: usize = 2000;

/// Something that anyone may see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    text: String,
    /// Goes under the text, or into an embed when the two are too long together.
    appendix: Option<String>,
    file: Option<CreateAttachment>,
    rows: Vec<CreateActionRow>,
    pings: Vec<PlayerId>,
}

/// Something that one player may see. Only this module can open it, and it does so only for a DM
/// or an ephemeral message.
pub struct Secret(Page);

impl From<Page> for Secret {
    fn from(page: Page) -> Self {
        Self(page)
    }
}

impl Secret {
    pub fn open(self) -> Page {
        self.0
    }
}

impl From<String> for Page {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Page {
    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        lines.into_iter().collect::<Vec<_>>().join("\n").into()
    }

    pub fn appendix(self, appendix: String) -> Self {
        Self { appendix: Some(appendix).filter(|appendix| !appendix.is_empty()), ..self }
    }

    pub fn file(self, file: CreateAttachment) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn rows(self, rows: Vec<CreateActionRow>) -> Self {
        Self { rows, ..self }
    }

    /// Nobody else is ever pinged, whatever the text says.
    pub fn pinging(self, pings: Vec<PlayerId>) -> Self {
        Self { pings, ..self }
    }

    /// For a message that shows no game, and so has no surface.
    pub fn into_body(self) -> Body {
        self.message().body()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Every field is sent, so that an edit leaves nothing of what was there.
    pub fn message(self) -> MessageBody {
        let Self { mut text, appendix, file, rows, pings } = self;
        let mut embeds = Vec::new();
        match appendix {
            Some(more) if length(&text) + length(&more) < MESSAGE_LIMIT => {
                text = format!("{text}\n{more}")
            }
            Some(more) => embeds.push(CreateEmbed::new().description(more)),
            None => {}
        }
        let contents =
            Contents { content: fit(text), embeds, attachments: file.into_iter().collect() };
        MessageBody {
            contents: Some(contents),
            ..Self { rows, pings, ..Self::default() }.only_rows()
        }
    }

    /// Changes a message's buttons, and keeps its text and picture.
    pub fn only_rows(self) -> MessageBody {
        let allowed_mentions =
            CreateAllowedMentions::new().users(self.pings.into_iter().map(ids::user));
        let controls = Controls { components: self.rows, allowed_mentions };
        MessageBody { controls: Some(controls), ..MessageBody::default() }
    }
}

/// In UTF-16 units, the stricter reading of Discord's "characters".
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Drops whole lines from the end. Pages put what matters most first.
fn fit(mut text: String) -> String {
    while length(&text) > MESSAGE_LIMIT {
        text.truncate(text.rfind('\n').unwrap_or(text.floor_char_boundary(MESSAGE_LIMIT)));
    }
    text
}
