//! Getting pages to people: as replies to interactions, and in the background.
//!
//! Each message that shows a game is a [`surface`]. A [`Reply`] writes the surface that was tapped,
//! and the [`refresher`] brings the others up to date. That one mechanism covers posted shots, pings,
//! deleted messages, closed DMs, outages and restarts.

mod daily_posts;
mod destination;
mod erased_game;
mod game_reply;
mod leave_token;
mod message;
mod page_for_write;
mod record_reply;
mod refresher;
mod reply;
mod responder;
mod send_write;
mod surface;
mod surface_store;
mod worker;

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use destination::new_thread;
pub use game_reply::Redraw;
pub use message::message;
pub use reply::Reply;
pub use responder::Responder;

use super::members::Members;
use super::rest::Sender;
use crate::app::App;
use crate::model::{ChannelId, Clock, GameId, Shards};
use crate::ops::Health;
use crate::referee::Error;
use crate::store::{Store, SurfaceKey};
use crate::sync::KeyedMutex;

/// Is told the thread that was opened for a game, or that Discord refused one.
pub type MoveToThread =
    Box<dyn Fn(GameId, Option<ChannelId>) -> BoxFuture<'static, Result<(), Error>> + Send + Sync>;

/// It reads games, and cannot change them: it has no referee.
pub struct Delivery {
    pub sender: Arc<Sender>,
    pub members: Members,
    store: Store,
    clock: Clock,
    shards: Shards,
    health: Arc<Health>,
    tasks: TaskTracker,
    stopping: CancellationToken,
    move_to_thread: MoveToThread,
    /// Each surface that has a worker, and a way to wake that worker.
    workers: Mutex<HashMap<SurfaceKey, mpsc::Sender<()>>>,
    /// Held through a write. Writes that overlap are repeated, so this only saves calls: a quick
    /// player's tap can arrive before the bot has heard that its post succeeded.
    write_locks: KeyedMutex<SurfaceKey>,
    daily_posts_changed: Notify,
}

impl Delivery {
    pub fn new(app: &App, sender: Arc<Sender>, move_to_thread: MoveToThread) -> Self {
        Self {
            members: Members::new(sender.clone(), app.store.clone(), app.clock.clone()),
            sender,
            store: app.store.clone(),
            clock: app.clock.clone(),
            shards: app.shards,
            health: app.health.clone(),
            tasks: app.tasks.clone(),
            stopping: app.stopping.clone(),
            move_to_thread,
            workers: Mutex::default(),
            write_locks: KeyedMutex::default(),
            daily_posts_changed: Notify::new(),
        }
    }
}
