//! A file on a message.

use std::fmt;

use axum::body::Bytes;

#[derive(Clone)]
pub struct Attachment {
    pub id: u64,
    pub filename: String,
    /// The alt text.
    pub description: Option<String>,
    /// Empty unless [`Settings::keep_files`](crate::Settings::keep_files) is set.
    pub bytes: Bytes,
    /// The size in bytes, whether or not they were kept.
    pub size: usize,
    /// The width and height of a PNG or a GIF.
    pub dimensions: Option<(u32, u32)>,
}

impl Attachment {
    pub(crate) fn new(id: u64, filename: String, bytes: &[u8], keep: bool) -> Self {
        Self {
            id,
            filename,
            description: None,
            bytes: if keep { Bytes::copy_from_slice(bytes) } else { Bytes::new() },
            size: bytes.len(),
            dimensions: dimensions(bytes),
        }
    }

    pub(crate) fn content_type(&self) -> &'static str {
        match self.filename.rsplit_once('.').map(|(_, extension)| extension) {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            Some("jpg" | "jpeg") => "image/jpeg",
            Some("json") => "application/json",
            Some("txt" | "csv" | "md") => "text/plain; charset=utf-8",
            _ => "application/octet-stream",
        }
    }
}

fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    if bytes.starts_with(b"\x89PNG\r\n\x1a\n") {
        let at = |offset| Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?));
        at(16).zip(at(20))
    } else if bytes.starts_with(b"GIF8") {
        let at = |offset| Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?).into());
        at(6).zip(at(8))
    } else {
        None
    }
}

/// Leaves out the bytes, which would drown a failing test's output.
impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Attachment")
            .field("filename", &self.filename)
            .field("description", &self.description)
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
