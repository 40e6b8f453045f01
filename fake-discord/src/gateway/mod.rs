//! The gateway: one task for each WebSocket, and the sessions that outlive them.

mod allowance;
mod connection;
mod handshake;
mod link;
mod sessions;

use axum::{
    extract::{State, WebSocketUpgrade},
    http::StatusCode,
    response::{IntoResponse, Response},
};

pub(crate) use allowance::{Allowance, DAILY_IDENTIFIES, DAY};
pub(crate) use sessions::Sessions;

use crate::world::{Shared, World};

pub(crate) const PATH: &str = "/gateway";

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
    const NO_IDENTIFIES_LEFT: Self = Self(4004, "No identifies were left, so the token is reset.");
    const ALREADY_AUTHENTICATED: Self = Self(4005, "Already authenticated.");
    const INVALID_SEQUENCE: Self = Self(4007, "Invalid seq.");
    const RATE_LIMITED: Self = Self(4008, "Rate limited.");
    const SESSION_TIMED_OUT: Self = Self(4009, "Session timed out.");
    const INVALID_SHARD: Self = Self(4010, "Invalid shard.");
    const SHARDING_REQUIRED: Self = Self(4011, "Sharding required.");
    const INVALID_INTENTS: Self = Self(4013, "Invalid intent(s).");
    const DISALLOWED_INTENTS: Self = Self(4014, "Disallowed intent(s).");
}

pub(crate) fn url(world: &World) -> String {
    format!("ws://{}{PATH}", world.address)
}

pub(crate) async fn connect(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    let mut network = shared.lock().network.subscribe();
    tokio::select! {
        _ = network.wait_for(|network| network.carries(None)) => {}
        () = shared.stopped() => return StatusCode::BAD_GATEWAY.into_response(),
    }
    upgrade.on_upgrade(|socket| connection::run(shared, socket))
}
