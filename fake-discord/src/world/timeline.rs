//! The messages of one channel.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
    time::Instant,
};

use tokio::sync::watch;

use crate::Message;

pub(crate) struct Timeline {
    messages: BTreeMap<u64, Arc<Message>>,
    /// Each message's id under its latest revision, so that a waiter reads only what changed.
    by_revision: BTreeMap<u64, u64>,
    revision: u64,
    history: Option<Vec<Arc<Message>>>,
    /// The message first posted with each nonce.
    pub nonces: HashMap<String, Arc<Message>>,
    /// How often each message has been edited since it grew old.
    pub late_edits: HashMap<u64, u32>,
    /// Those whose names have come with a public message, so that every reader's app has them.
    pub named_users: HashSet<u64>,
    changed: watch::Sender<()>,
    anything_changed: watch::Sender<()>,
}

impl Timeline {
    pub fn new(keep_history: bool, anything_changed: watch::Sender<()>) -> Self {
        Self {
            messages: BTreeMap::new(),
            by_revision: BTreeMap::new(),
            revision: 0,
            history: keep_history.then(Vec::new),
            nonces: HashMap::new(),
            late_edits: HashMap::new(),
            named_users: HashSet::new(),
            changed: watch::Sender::new(()),
            anything_changed,
        }
    }

    pub fn get(&self, id: u64) -> Option<&Arc<Message>> {
        self.messages.get(&id)
    }

    /// Shows a new message, or a new version of an old one.
    pub fn show(&mut self, mut message: Message) -> Arc<Message> {
        message.shown_at = Instant::now();
        let message = self.store(message);
        if !message.ephemeral {
            self.named_users.extend(message.named_users());
            if let Some(history) = &mut self.history {
                history.push(message.clone());
            }
        }
        self.notify();
        message
    }

    /// Removes a message, which changes the header of each reply to it.
    pub fn remove(&mut self, id: u64) {
        let Some(old) = self.messages.remove(&id) else { return };
        self.by_revision.remove(&old.revision);
        let later = self.messages.range(id..).map(|(_, message)| message);
        let replies = later.filter(|message| message.reply_to == Some(id));
        for reply in replies.cloned().collect::<Vec<_>>() {
            self.store(Arc::unwrap_or_clone(reply));
        }
        self.notify();
    }

    pub fn clear(&mut self) {
        self.messages.clear();
        self.by_revision.clear();
        self.notify();
    }

    /// The messages older than `id`, oldest first.
    pub fn before(&self, id: u64) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.messages.range(..id).map(|(_, message)| message)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.messages.values()
    }

    pub fn changed_since(&self, revision: u64) -> impl Iterator<Item = &Arc<Message>> {
        self.by_revision.range(revision + 1..).map(|(_, id)| &self.messages[id])
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn history(&self) -> &[Arc<Message>] {
        self.history.as_deref().unwrap_or_default()
    }

    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    fn store(&mut self, mut message: Message) -> Arc<Message> {
        self.revision += 1;
        message.revision = self.revision;
        message.original_deleted = (message.reply_to)
            .is_some_and(|id| self.get(id).is_none_or(|original| original.ephemeral));
        let message = Arc::new(message);
        if let Some(old) = self.messages.insert(message.id, message.clone()) {
            self.by_revision.remove(&old.revision);
        }
        self.by_revision.insert(message.revision, message.id);
        message
    }

    fn notify(&self) {
        self.changed.send_replace(());
        self.anything_changed.send_replace(());
    }
}
