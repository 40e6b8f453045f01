//! Everything that Discord knows, behind one lock that is never held across an `await`.

mod access;
mod callbacks;
mod channel_calls;
mod compose;
mod directory;
mod ids;
mod installs;
mod interactions;
mod membership;
mod registry;
mod roles;
mod thread_calls;
mod timeline;
mod token_calls;
mod wire;

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde_json::Value;
use tokio::sync::watch;

pub(crate) use directory::{ChannelKind, Person, Place, Room, Server};
pub(crate) use ids::unix_millis;
pub(crate) use installs::{Context, Owners};
pub(crate) use interactions::{Act, ActKind, Alteration, Progress};
pub(crate) use roles::Subject;
pub(crate) use token_calls::{Target, Token};

use crate::{
    Settings, Stats,
    fault::Faults,
    gateway::{Allowance, Sessions},
    network::Network,
    page::Page,
    rest::Limits,
};

/// The only bot token that is accepted.
pub(crate) const BOT_TOKEN: &str = "fake.discord.token";

pub(crate) struct World {
    pub settings: Settings,
    pub address: SocketAddr,
    /// The id of the bot's user and of its application.
    pub bot_id: u64,
    pub people: HashMap<u64, Person>,
    pub servers: HashMap<u64, Server>,
    pub rooms: HashMap<u64, Room>,
    pub commands: Vec<Value>,
    /// Whether the bot has registered its commands.
    pub registered: bool,
    pub network: watch::Sender<Network>,
    pub sessions: Sessions,
    pub identifies: Allowance,
    /// What a test wants done to the next interaction.
    pub alteration: Option<Alteration>,
    pub limits: Limits,
    pub faults: Faults,
    /// For each id in an answer, whether one such answer has reached the bot.
    pub heard_of: HashMap<u64, bool>,
    pub stats: Stats,
    pub breaches: Vec<String>,
    pub page: Option<Page>,
    /// Fires when a connection comes or goes, and when commands are registered.
    pub status_changed: watch::Sender<()>,
    /// Fires when anything changes that the sandbox page shows.
    pub anything_changed: watch::Sender<()>,
    /// Turns true when the server is dropped.
    pub stopped: watch::Sender<bool>,
    ids: ids::Ids,
    interactions: HashMap<u64, interactions::Interaction>,
    /// The tokens of all interactions with a smaller id have been expired early.
    tokens_valid_from: u64,
    /// Messages with an id below the first are older than they look by the second.
    agings: Vec<(u64, Duration)>,
}

impl World {
    pub fn new(settings: Settings, address: SocketAddr) -> Self {
        let mut ids = ids::Ids::new();
        let bot_id = settings.application_id.unwrap_or_else(|| ids.next());
        let (network, network_view) = watch::channel(Network::new(settings.delay.clone()));
        let mut world = Self {
            identifies: Allowance::new(&settings),
            limits: Limits::new(&settings),
            settings,
            address,
            bot_id,
            people: HashMap::from([(bot_id, Person::new("Bot", true))]),
            servers: HashMap::new(),
            rooms: HashMap::new(),
            commands: Vec::new(),
            registered: false,
            network,
            sessions: Sessions::new(network_view),
            alteration: None,
            faults: Faults::default(),
            heard_of: HashMap::new(),
            stats: Stats::default(),
            breaches: Vec::new(),
            page: None,
            status_changed: watch::Sender::new(()),
            anything_changed: watch::Sender::new(()),
            stopped: watch::Sender::new(false),
            ids,
            interactions: HashMap::new(),
            tokens_valid_from: 0,
            agings: Vec::new(),
        };
        if world.settings.activities {
            world.add_entry_point();
        }
        world
    }

    pub fn breach(&mut self, what: String) {
        self.breaches.push(what);
        self.anything_changed.send_replace(());
    }

    pub fn announce_status(&self) {
        self.status_changed.send_replace(());
        self.anything_changed.send_replace(());
    }

    pub fn choose_next_id(&mut self, id: u64) {
        self.ids.chosen = Some(id);
    }

    pub fn expire_tokens(&mut self) {
        self.tokens_valid_from = self.ids.next();
    }

    pub fn age_messages(&mut self, by: Duration) {
        self.agings.push((self.ids.next(), by));
    }

    fn age_of(&self, message_id: u64) -> Duration {
        let agings = self.agings.iter().filter(|(below, _)| message_id < *below);
        ids::elapsed(message_id) + agings.map(|(_, by)| *by).sum::<Duration>()
    }
}

/// A handle on the [`World`].
#[derive(Clone)]
pub(crate) struct Shared(Arc<Mutex<World>>);

impl Shared {
    pub fn new(world: World) -> Self {
        Self(Arc::new(Mutex::new(world)))
    }

    /// Ignores poisoning, so that a test's first panic is the one that gets reported.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns once the server has been dropped.
    pub async fn stopped(&self) {
        let mut stopped = self.lock().stopped.subscribe();
        let _ = stopped.wait_for(|stopped| *stopped).await;
    }
}
