//! The queue of frames on their way to the bot.

use axum::extract::ws::{CloseFrame, Message as Frame};
use serde_json::{Value, json};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep_until},
};

use super::Close;
use crate::network::Network;

/// The way to write to one connection.
#[derive(Clone)]
pub(super) struct Link {
    pub id: u64,
    queue: mpsc::UnboundedSender<(Instant, Frame)>,
    network: watch::Receiver<Network>,
}

/// The other end of a [`Link`], from which frames come in order, each when it is due.
pub(super) struct Outbox {
    queue: mpsc::UnboundedReceiver<(Instant, Frame)>,
    first: Option<(Instant, Frame)>,
}

impl Link {
    pub fn new(network: watch::Receiver<Network>) -> (Self, Outbox) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (
            Self { id: rand::random(), queue: sender, network },
            Outbox { queue: receiver, first: None },
        )
    }

    /// A connection that has died drops what it is sent, as a real one would.
    pub fn send(&self, frame: Frame) {
        // The delay runs from now and not from the frame before, so delays do not add up.
        let due = Instant::now() + self.network.borrow().draw_delay() / 2;
        let _ = self.queue.send((due, frame));
    }

    pub fn send_op(&self, op: u64, data: Value) {
        self.send(Frame::text(json!({ "op": op, "d": data, "s": null, "t": null }).to_string()));
    }

    pub fn close(&self, Close(code, reason): Close) {
        self.send(Frame::Close(Some(CloseFrame { code, reason: reason.into() })));
    }
}

impl Outbox {
    /// No frame is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<Frame> {
        if self.first.is_none() {
            self.first = self.queue.recv().await;
        }
        let due = self.first.as_ref()?.0;
        if due > Instant::now() {
            sleep_until(due).await;
        }
        self.first.take().map(|(_, frame)| frame)
    }
}
