//! A message before it is sent, and the type that keeps a private one private.

use serenity::all::{CreateActionRow, CreateAttachment};

use crate::discord::audience::Audience;
use crate::model::PlayerId;

/// Something that anyone may see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub text: String,
    /// Goes under the text, or into an embed when the two are too long together.
    pub appendix: Option<String>,
    pub file: Option<CreateAttachment>,
    pub rows: Vec<CreateActionRow>,
    pub pings: Vec<PlayerId>,
}

/// Something that only one player may see, such as their fleet.
pub struct Secret(Page);

impl<T: Into<Page>> From<T> for Secret {
    fn from(page: T) -> Self {
        Self(page.into())
    }
}

impl Secret {
    /// Gives the page, unless others would see it. It is for the caller to pick the right player.
    pub fn open_for(self, audience: Audience) -> Option<Page> {
        (audience != Audience::Others).then_some(self.0)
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

    pub fn title_only(self) -> Self {
        self.text.lines().next().unwrap_or_default().to_owned().into()
    }

    pub fn appendix(self, appendix: String) -> Self {
        Self { appendix: Some(appendix).filter(|appendix| !appendix.is_empty()), ..self }
    }

    pub fn file(self, file: CreateAttachment) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn picture(self, name: &str, bytes: Vec<u8>, alt_text: String) -> Self {
        self.file(CreateAttachment::bytes(bytes, name).description(alt_text))
    }

    pub fn rows(self, rows: Vec<CreateActionRow>) -> Self {
        Self { rows, ..self }
    }

    /// Nobody else is ever pinged, whatever the text says.
    pub fn pinging(self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        Self { pings: players.into_iter().collect(), ..self }
    }
}
