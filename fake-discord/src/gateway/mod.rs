//! The gateway: one task for each WebSocket, and the sessions that outlive them.

mod handshake;
mod sessions;

use std::time::Duration;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::{sync::mpsc, time::timeout};

pub(crate) use handshake::MAX_IDENTIFIES;
pub(crate) use sessions::Sessions;

use crate::world::{Shared, World};

pub(crate) const PATH: &str = "/gateway";
const HEARTBEAT_INTERVAL_MS: u64 = 41_250;
const MAX_PAYLOAD_BYTES: usize = 4_096;
/// How long a closed connection waits for the other side to hang up too.
const CLOSING_TIME: Duration = Duration::from_secs(1);

mod op {
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const PRESENCE_UPDATE: u64 = 3;
    pub const RESUME: u64 = 6;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

/// One of Discord's reasons to close a connection.
#[derive(Clone, Copy)]
struct Close(u16, &'static str);

impl Close {
    const UNKNOWN_ERROR: Self = Self(4000, "Unknown error.");
    const UNKNOWN_OPCODE: Self = Self(4001, "Unknown opcode.");
    const DECODE_ERROR: Self = Self(4002, "Error while decoding payload.");
    const NOT_AUTHENTICATED: Self = Self(4003, "Not authenticated.");
    const AUTHENTICATION_FAILED: Self = Self(4004, "Authentication failed.");
    const ALREADY_AUTHENTICATED: Self = Self(4005, "Already authenticated.");
    const INVALID_SEQUENCE: Self = Self(4007, "Invalid seq.");
    const SESSION_TIMED_OUT: Self = Self(4009, "Session timed out.");
    const INVALID_SHARD: Self = Self(4010, "Invalid shard.");
    const SHARDING_REQUIRED: Self = Self(4011, "Sharding required.");
    const INVALID_INTENTS: Self = Self(4013, "Invalid intent(s).");
    const DISALLOWED_INTENTS: Self = Self(4014, "Disallowed intent(s).");
}

/// The way to write to one connection.
#[derive(Clone)]
struct Link {
    id: u64,
    outbox: mpsc::UnboundedSender<Frame>,
}

impl Link {
    /// A connection that has died drops what it is sent, as a real one would.
    fn send(&self, frame: Frame) {
        let _ = self.outbox.send(frame);
    }

    fn send_op(&self, op: u64, data: Value) {
        self.send(Frame::text(json!({ "op": op, "d": data, "s": null, "t": null }).to_string()));
    }

    fn close(&self, Close(code, reason): Close) {
        self.send(Frame::Close(Some(CloseFrame { code, reason: reason.into() })));
    }
}

pub(crate) fn url(world: &World) -> String {
    format!("ws://{}{PATH}", world.address)
}

pub(crate) async fn connect(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|mut socket| async move {
        let (outbox, frames) = mpsc::unbounded_channel();
        let link = Link { id: rand::random(), outbox };
        link.send_op(op::HELLO, json!({ "heartbeat_interval": HEARTBEAT_INTERVAL_MS }));
        let resumable = tokio::select! {
            resumable = converse(&shared, &mut socket, &link, frames) => resumable,
            () = shared.stopped() => false,
        };
        {
            let mut world = shared.lock();
            world.sessions.detach(link.id, resumable);
            world.announce_status();
        }
        let _ =
            timeout(CLOSING_TIME, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    })
}

/// Runs until the connection ends, and returns whether its session can be resumed.
async fn converse(
    shared: &Shared,
    socket: &mut WebSocket,
    link: &Link,
    mut frames: mpsc::UnboundedReceiver<Frame>,
) -> bool {
    loop {
        tokio::select! {
            biased;
            Some(frame) = frames.recv() => {
                let last = matches!(frame, Frame::Close(_));
                if socket.send(frame).await.is_err() || last {
                    return true;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => {}
                Some(Ok(Frame::Close(frame))) => {
                    return !frame.is_some_and(|frame| matches!(frame.code, 1000 | 1001));
                }
                Some(Ok(frame)) => {
                    let mut world = shared.lock();
                    if let Err(close) = receive(&mut world, link, &frame.into_data()) {
                        world.breach(format!("the gateway closed with {}: {}", close.0, close.1));
                        link.close(close);
                    }
                }
                Some(Err(_)) | None => return true,
            },
        }
    }
}

fn receive(world: &mut World, link: &Link, payload: &[u8]) -> Result<(), Close> {
    if payload.len() > MAX_PAYLOAD_BYTES {
        return Err(Close::DECODE_ERROR);
    }
    let payload: Value = serde_json::from_slice(payload).map_err(|_| Close::DECODE_ERROR)?;
    let identified = world.sessions.is_live(link.id);
    match payload["op"].as_u64().ok_or(Close::DECODE_ERROR)? {
        op::HEARTBEAT => link.send_op(op::HEARTBEAT_ACK, Value::Null),
        op::IDENTIFY | op::RESUME if identified => return Err(Close::ALREADY_AUTHENTICATED),
        op::IDENTIFY => handshake::identify(world, link, &payload["d"])?,
        op::RESUME => handshake::resume(world, link, &payload["d"])?,
        op::PRESENCE_UPDATE if identified => {}
        op::PRESENCE_UPDATE => return Err(Close::NOT_AUTHENTICATED),
        _ => return Err(Close::UNKNOWN_OPCODE),
    }
    Ok(())
}
