//! The server, and what a test can do to Discord as a whole.

use std::{net::Ipv4Addr, time::Duration};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use serde_json::Value;
use tokio::{net::TcpListener, time::timeout};

use crate::{
    Channel, Fault, Guild, Route, Settings, Stats, User,
    fault::Faults,
    gateway, page, rest, stage,
    world::{BOT_TOKEN, Shared, World},
};

/// Long, because a bot starts its shards five seconds apart.
const CONNECTION_PATIENCE: Duration = Duration::from_secs(60);

/// A running fake. Dropping it stops it, and panics if the bot has committed a breach.
pub struct FakeDiscord {
    pub(crate) shared: Shared,
}

impl FakeDiscord {
    /// Starts serving on 127.0.0.1. Panics if the port is taken.
    pub async fn start(settings: Settings) -> Self {
        Self::try_start(settings).await.expect("fake-discord cannot listen on its port")
    }

    pub async fn try_start(settings: Settings) -> std::io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, settings.port)).await?;
        let shared = Shared::new(World::new(settings, listener.local_addr()?));
        let router = Router::new()
            .route(gateway::PATH, get(gateway::connect))
            .route(rest::ATTACHMENT_PATH, get(rest::attachment))
            .merge(page::routes())
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        // Without this, small frames wait some 40 ms for each other.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let watcher = shared.clone();
        let stopped = async move { watcher.stopped().await };
        tokio::spawn(axum::serve(listener, router).with_graceful_shutdown(stopped).into_future());
        Ok(Self { shared })
    }

    /// What stands in for `https://discord.com`, with no path.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.lock().address)
    }

    pub fn token(&self) -> String {
        BOT_TOKEN.to_owned()
    }

    /// The bot's own user, whose id is also its application's.
    pub fn bot(&self) -> User {
        let id = self.shared.lock().bot_id;
        User::new(&self.shared, id)
    }

    /// Makes a server that has the bot in it. Servers made in turn fall on shards 0, 1, 2, …
    pub fn guild(&self, name: &str) -> Guild {
        let mut world = self.shared.lock();
        let id = world.add_server(name);
        world.add_bot(id);
        Guild::new(&self.shared, id)
    }

    /// Makes a server that has never had the bot in it. Only people who have
    /// [installed](User::install) the app have its commands there.
    pub fn guild_without_bot(&self, name: &str) -> Guild {
        let id = self.shared.lock().add_server(name);
        Guild::new(&self.shared, id)
    }

    /// Makes a person who is in no server.
    pub fn person(&self, name: &str) -> User {
        let id = self.shared.lock().add_person(name, false);
        User::new(&self.shared, id)
    }

    /// The DM of two people, or a new group DM of three to ten. The bot is in neither.
    pub fn chat(&self, people: &[&User]) -> Channel {
        let id = self.shared.lock().chat(people.iter().map(|person| person.id()).collect());
        Channel::new(&self.shared, id)
    }

    /// Waits until every shard has a connection that is not silent, and the commands are registered.
    pub async fn ready(&self) {
        self.wait("get ready", |world| world.sessions.all_live() && world.registered).await;
    }

    /// Waits until no shard is connected.
    pub async fn disconnected(&self) {
        self.wait("disconnect", |world| !world.sessions.any_live()).await;
    }

    /// The registered commands, as Discord would list them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// Has a fault strike the next `times` calls that match the filter.
    pub fn inject(&self, fault: Fault, filter: Route, times: u32) {
        self.shared.lock().faults.plan(fault, filter, times);
    }

    /// Has a random fault strike each call with this probability.
    pub fn chaos(&self, seed: u64, probability: f64) {
        assert!((0.0..=1.0).contains(&probability), "{probability} is not a probability");
        self.shared.lock().faults.start_chaos(seed, probability);
    }

    /// Ends the chaos, and calls off the injected faults that have not struck yet.
    pub fn calm(&self) {
        self.shared.lock().faults = Faults::default();
    }

    /// Closes every gateway connection. Resumable sessions keep their events for the bot's return.
    pub fn drop_gateway(&self, resumable: bool) {
        let mut world = self.shared.lock();
        world.sessions.drop_all(resumable);
        world.announce_status();
    }

    /// Ends every gateway session with a close code, such as the fatal 4011.
    pub fn close_gateway(&self, code: u16) {
        let mut world = self.shared.lock();
        world.sessions.close(None, code);
        world.announce_status();
    }

    /// Ends one shard's session with a close code.
    pub fn close_shard(&self, shard: u32, code: u16) {
        let mut world = self.shared.lock();
        world.sessions.close(Some(shard.into()), code);
        world.announce_status();
    }

    /// While on, every session is invalidated: those there are now, and each that the bot asks for.
    pub fn invalidate_sessions(&self, on: bool) {
        let mut world = self.shared.lock();
        world.sessions.set_invalidating(on);
        world.announce_status();
    }

    /// Sends any event on shard 0.
    pub fn dispatch(&self, event: &str, data: Value) {
        self.shared.lock().sessions.dispatch_on_shard_zero(event, &data);
    }

    /// Changes the JSON of the next interaction before it is sent. Not to answer it is no breach.
    pub fn alter_next_interaction(&self, alter: impl FnOnce(&mut Value) + Send + 'static) {
        self.shared.lock().alteration = Some(Box::new(alter));
    }

    /// Sends the next interaction twice. Its second acknowledgement is refused, but is no breach.
    pub fn deliver_next_twice(&self) {
        self.shared.lock().sessions.repeat_next = true;
    }

    /// Expires the token of every interaction so far.
    pub fn expire_tokens(&self) {
        self.shared.lock().expire_tokens();
    }

    /// Makes every message so far older. One that is over an hour old allows only three more edits
    /// by channel and id. Tokens do not age with it.
    pub fn age_messages(&self, by: Duration) {
        self.shared.lock().age_messages(by);
    }

    /// Gives the next server, channel or person this id, to match what a bot has stored before.
    pub fn choose_next_id(&self, id: u64) {
        self.shared.lock().choose_next_id(id);
    }

    /// Whether no answer that names a message has reached the bot: each was struck by a
    /// [`Fault::LostAnswer`], or came after its caller had gone, or is still on its way.
    pub fn withheld(&self, message: u64) -> bool {
        self.shared.lock().heard_of.get(&message) == Some(&false)
    }

    pub fn stats(&self) -> Stats {
        self.shared.lock().stats
    }

    /// The breaches so far, which then no longer fail the test.
    pub fn take_breaches(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.lock().breaches)
    }

    async fn wait(&self, verb: &str, holds: impl Fn(&World) -> bool) {
        let mut changes = self.shared.lock().status_changed.subscribe();
        let waiting = async {
            while !holds(&self.shared.lock()) {
                let _ = changes.changed().await;
            }
        };
        if timeout(CONNECTION_PATIENCE, waiting).await.is_err() {
            stage::fail(
                &self.shared,
                format!("the bot did not {verb} within {CONNECTION_PATIENCE:?}"),
            );
        }
    }
}

impl Drop for FakeDiscord {
    fn drop(&mut self) {
        self.shared.lock().stopped.send_replace(true);
        let breaches = self.take_breaches();
        if !breaches.is_empty() && !std::thread::panicking() {
            panic!("the bot broke Discord's rules:\n{}", breaches.join("\n"));
        }
    }
}
