//! Which connection hears of what, and what a resumed one has missed.

use std::collections::VecDeque;

use axum::extract::ws::Message as Frame;
use serde_json::Value;
use tokio::sync::watch;

use super::{Close, link::Link, op};
use crate::network::Network;

/// A session that has missed more events than this cannot be resumed.
const MAX_REPLAY: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    /// Whatever happens outside a server goes to shard 0.
    pub fn serves(self, server: Option<u64>) -> bool {
        server.map_or(0, |id| (id >> 22) % self.count) == self.index
    }
}

pub(super) struct Session {
    pub id: String,
    pub hears_of_guilds: bool,
    pub shard: Shard,
    link: Option<Link>,
    sequence: u64,
    /// The latest events, ending with number `sequence`.
    recent: VecDeque<Frame>,
}

impl Session {
    pub fn new(shard: Shard, hears_of_guilds: bool, link: Link) -> Self {
        let id = format!("{:032x}", rand::random::<u128>());
        Self { id, hears_of_guilds, shard, link: Some(link), sequence: 0, recent: VecDeque::new() }
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let event = Value::from(event);
        let frame =
            Frame::text(format!(r#"{{"op":0,"t":{event},"s":{},"d":{data}}}"#, self.sequence));
        if let Some(link) = &self.link {
            link.send(frame.clone());
        }
        if self.recent.len() == MAX_REPLAY {
            self.recent.pop_front();
        }
        self.recent.push_back(frame);
    }

    /// Replays what came after event `seen`. Returns false if that is no longer possible.
    pub fn resume(&mut self, link: Link, seen: u64) -> Result<bool, Close> {
        let missed = self.sequence.checked_sub(seen).ok_or(Close::INVALID_SEQUENCE)?;
        let Some(first) = self.recent.len().checked_sub(missed as usize) else { return Ok(false) };
        self.recent.range(first..).for_each(|frame| link.send(frame.clone()));
        if let Some(old) = self.link.replace(link) {
            old.close(Close::UNKNOWN_ERROR);
        }
        self.dispatch("RESUMED", &serde_json::json!({}));
        Ok(true)
    }

    fn link_id(&self) -> Option<u64> {
        self.link.as_ref().map(|link| link.id)
    }
}

/// How an interaction was sent.
pub(crate) struct Delivery {
    /// The connection that carried it, or `None` if it waits for a resume.
    pub link: Option<u64>,
    /// It went out more than once.
    pub repeated: bool,
}

pub(crate) struct Sessions {
    sessions: Vec<Session>,
    network: watch::Receiver<Network>,
    invalidating: bool,
    pub repeat_next: bool,
}

impl Sessions {
    pub fn new(network: watch::Receiver<Network>) -> Self {
        Self { sessions: Vec::new(), network, invalidating: false, repeat_next: false }
    }

    /// A new session takes the place of any dead one that it overlaps.
    pub(super) fn add(&mut self, new: Session) {
        self.sessions.retain(|old| {
            old.link.is_some() || (old.shard.count == new.shard.count && old.shard != new.shard)
        });
        self.sessions.push(new);
    }

    pub(super) fn find(&mut self, id: &str) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id == id)
    }

    pub(super) fn detach(&mut self, link: u64, resumable: bool) {
        if let Some(at) = self.sessions.iter().position(|session| session.link_id() == Some(link)) {
            if resumable {
                self.sessions[at].link = None;
            } else {
                self.sessions.remove(at);
            }
        }
    }

    /// Leaves every session to be resumed, and tells its connection nothing.
    pub fn detach_all(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.link = None);
    }

    pub fn set_invalidating(&mut self, on: bool) {
        self.invalidating = on;
        if on {
            for link in self.sessions.drain(..).filter_map(|session| session.link) {
                link.send_op(op::INVALID_SESSION, false.into());
            }
        }
    }

    pub(super) fn is_invalidating(&self) -> bool {
        self.invalidating
    }

    pub fn drop_all(&mut self, resumable: bool) {
        for link in self.sessions.iter_mut().filter_map(|session| session.link.take()) {
            link.close(if resumable { Close::UNKNOWN_ERROR } else { Close::SESSION_TIMED_OUT });
        }
        if !resumable {
            self.sessions.clear();
        }
    }

    /// Ends the sessions of one shard, or of all.
    pub fn close(&mut self, shard: Option<u64>, code: u16) {
        let meant = |session: &mut Session| shard.is_none_or(|index| session.shard.index == index);
        for link in self.sessions.extract_if(.., meant).filter_map(|session| session.link) {
            link.close(Close(code, "Closed."));
        }
    }

    pub(super) fn has_link(&self, link: u64) -> bool {
        self.sessions.iter().any(|session| session.link_id() == Some(link))
    }

    /// Whether a connection has a session and is not silent.
    pub fn is_live(&self, link: u64) -> bool {
        self.live().any(|session| session.link_id() == Some(link))
    }

    pub fn any_live(&self) -> bool {
        self.live_shards().next().is_some()
    }

    /// Whether, for some count of shards, every one of them is connected.
    pub fn all_live(&self) -> bool {
        self.live_shards().any(|Shard { count, .. }| {
            (0..count).all(|index| self.live_shards().any(|shard| shard == Shard { index, count }))
        })
    }

    pub fn dispatch_guild_event(&mut self, server: u64, event: &str, data: &Value) {
        for session in self.serving(Some(server)).filter(|session| session.hears_of_guilds) {
            session.dispatch(event, data);
        }
    }

    pub fn dispatch_on_shard_zero(&mut self, event: &str, data: &Value) {
        self.serving(None).for_each(|session| session.dispatch(event, data));
    }

    /// Like Discord, sends to every session of the shard. Returns `None` if there is none.
    pub fn dispatch_interaction(&mut self, server: Option<u64>, data: &Value) -> Option<Delivery> {
        self.serving(server).next()?;
        let copies = if std::mem::take(&mut self.repeat_next) { 2 } else { 1 };
        let (mut link, mut sent) = (None, 0);
        for session in self.serving(server) {
            for _ in 0..copies {
                session.dispatch("INTERACTION_CREATE", data);
                sent += 1;
            }
            link = session.link_id().or(link);
        }
        Some(Delivery { link, repeated: sent > 1 })
    }

    fn serving(&mut self, server: Option<u64>) -> impl Iterator<Item = &mut Session> {
        self.sessions.iter_mut().filter(move |session| session.shard.serves(server))
    }

    fn live_shards(&self) -> impl Iterator<Item = Shard> {
        self.live().map(|session| session.shard)
    }

    fn live(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| {
            session.link.is_some() && self.network.borrow().carries(Some(session.shard.index))
        })
    }
}
