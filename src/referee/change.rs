//! How a commit announces itself. Messages and the computer's turn follow from these announcements.

use std::ops::Deref;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;

use crate::model::{Game, Subject};
use crate::store::{SurfaceKey, SurfaceRow};

/// What one commit has changed.
#[derive(Default)]
pub struct Change {
    /// The game or tournament that was acted on. Any others, such as the games that a ban has ended,
    /// must be read from the store.
    pub subject: Option<Subject>,
    /// The messages that are now out of date.
    pub surfaces: Vec<SurfaceRow>,
}

/// A game or a tournament as it was committed. Its [`Change`] is announced when this is dropped, so
/// a handler can first answer with one of the messages itself.
pub struct Committed<T = Game> {
    value: Arc<T>,
    subject: Subject,
    surfaces: Vec<SurfaceRow>,
    changes: UnboundedSender<Change>,
}

impl<T> Committed<T> {
    pub(super) fn new(
        value: Arc<T>,
        surfaces: Vec<SurfaceRow>,
        changes: UnboundedSender<Change>,
    ) -> Self
    where
        Subject: From<Arc<T>>,
    {
        Self { subject: Arc::clone(&value).into(), value, surfaces, changes }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn shared(&self) -> Arc<T> {
        Arc::clone(&self.value)
    }

    /// Takes a surface out of the announcement, for a caller who will write it.
    pub fn take_surface(&mut self, key: SurfaceKey) -> Option<SurfaceRow> {
        self.surfaces.extract_if(.., |row| row.key == key).next()
    }
}

impl<T> Deref for Committed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> Drop for Committed<T> {
    fn drop(&mut self) {
        let surfaces = std::mem::take(&mut self.surfaces);
        self.changes.send(Change { subject: Some(self.subject.clone()), surfaces }).ok();
    }
}
