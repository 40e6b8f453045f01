//! One WebSocket, from Hello until it ends.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message as Frame, WebSocket};
use serde_json::{Value, json};
use tokio::{sync::watch, time::timeout};

use super::{
    Close, handshake,
    link::{Link, Outbox},
    op,
};
use crate::{network::Network, world::Shared};

const HEARTBEAT_INTERVAL_MS: u64 = 41_250;
const MAX_PAYLOAD_BYTES: usize = 4_096;
/// How many frames the bot may send on one connection, and in what time.
const FRAME_QUOTA: (usize, Duration) = (120, Duration::from_secs(60));
/// How long a closed connection waits for the other side to hang up too.
const CLOSING_TIME: Duration = Duration::from_secs(1);

struct Connection {
    shared: Shared,
    link: Link,
    network: watch::Receiver<Network>,
    generation: u64,
    /// Known once the bot has tried to identify or to resume.
    shard: Option<u64>,
    /// Whether the bot has tried either. It may not have heard yet that its session is gone.
    introduced: bool,
    /// When each of the latest frames came.
    arrivals: VecDeque<Instant>,
}

pub(super) async fn run(shared: Shared, mut socket: WebSocket) {
    let network = shared.lock().network.subscribe();
    let generation = network.borrow().generation;
    let (link, outbox) = Link::new(network.clone());
    link.send_op(op::HELLO, json!({ "heartbeat_interval": HEARTBEAT_INTERVAL_MS }));
    let mut connection = Connection {
        shared: shared.clone(),
        link,
        network,
        generation,
        shard: None,
        introduced: false,
        arrivals: VecDeque::new(),
    };
    let resumable = tokio::select! {
        resumable = connection.converse(&mut socket, outbox) => resumable,
        () = shared.stopped() => false,
    };
    {
        let mut world = shared.lock();
        world.sessions.detach(connection.link.id, resumable);
        world.announce_status();
    }
    let _ = timeout(CLOSING_TIME, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

impl Connection {
    /// Runs until the connection ends, and returns whether its session can be resumed.
    async fn converse(&mut self, socket: &mut WebSocket, mut outbox: Outbox) -> bool {
        let mut closing = false;
        loop {
            // The socket is not even read meanwhile, since reading answers pings and closes.
            self.wait_out_silence().await;
            tokio::select! {
                biased;
                _ = self.network.changed() => {}
                Some(frame) = outbox.next() => {
                    let last = matches!(frame, Frame::Close(_));
                    if socket.send(frame).await.is_err() || last {
                        return true;
                    }
                }
                frame = socket.recv(), if !closing => match frame {
                    Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => {}
                    Some(Ok(Frame::Close(frame))) => {
                        return !frame.is_some_and(|frame| matches!(frame.code, 1000 | 1001));
                    }
                    Some(Ok(frame)) => {
                        if let Err(close) = self.receive(&frame.into_data()).await {
                            let why = format!("the gateway closed with {}: {}", close.0, close.1);
                            self.shared.lock().breach(why);
                            self.link.close(close);
                            closing = true;
                        }
                    }
                    Some(Err(_)) | None => return true,
                },
            }
        }
    }

    /// Never returns if the connection has been killed.
    async fn wait_out_silence(&mut self) {
        let (generation, shard) = (self.generation, self.shard);
        let passes = |network: &Network| network.generation == generation && network.carries(shard);
        let _ = self.network.wait_for(passes).await;
    }

    async fn receive(&mut self, payload: &[u8]) -> Result<(), Close> {
        self.count_frame()?;
        if payload.len() > MAX_PAYLOAD_BYTES {
            return Err(Close::DECODE_ERROR);
        }
        let payload: Value = serde_json::from_slice(payload).map_err(|_| Close::DECODE_ERROR)?;
        match payload["op"].as_u64().ok_or(Close::DECODE_ERROR)? {
            op::HEARTBEAT => {
                self.shared.lock().stats.heartbeats += 1;
                self.link.send_op(op::HEARTBEAT_ACK, Value::Null);
                Ok(())
            }
            op @ (op::IDENTIFY | op::RESUME) => self.introduce(op, &payload["d"]).await,
            op::PRESENCE_UPDATE if self.introduced => Ok(()),
            op::PRESENCE_UPDATE => Err(Close::NOT_AUTHENTICATED),
            _ => Err(Close::UNKNOWN_OPCODE),
        }
    }

    async fn introduce(&mut self, op: u64, data: &Value) -> Result<(), Close> {
        self.introduced = true;
        self.shard = handshake::shard_meant(&mut self.shared.lock(), op, data).or(self.shard);
        self.wait_out_silence().await;
        let mut world = self.shared.lock();
        if world.network.borrow().generation != self.generation {
            // Killed since the wait: a session must not be tied to this connection.
            Ok(())
        } else if world.sessions.has_link(self.link.id) {
            Err(Close::ALREADY_AUTHENTICATED)
        } else if op == op::IDENTIFY {
            handshake::identify(&mut world, &self.link, data)
        } else {
            handshake::resume(&mut world, &self.link, data)
        }
    }

    fn count_frame(&mut self) -> Result<(), Close> {
        let (limit, period) = FRAME_QUOTA;
        while self.arrivals.pop_front_if(|at| at.elapsed() >= period).is_some() {}
        self.arrivals.push_back(Instant::now());
        if self.arrivals.len() > limit { Err(Close::RATE_LIMITED) } else { Ok(()) }
    }
}
