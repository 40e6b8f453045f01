//! The sandbox: one web page on which people use the bot side by side.

mod acts;
mod files;
mod screen;

use std::collections::HashMap;

use axum::{
    Router,
    extract::{State, WebSocketUpgrade, ws::Message as Frame},
    http::StatusCode,
    response::Response,
    routing::{get, post},
};

use crate::{
    Channel, FakeDiscord, Form, User,
    world::{Shared, World},
};

/// What the page is about, once it is being served.
pub(crate) struct Page {
    server: u64,
    /// Where the panes start.
    channel: u64,
    /// Whom a pane can be. The first two are where the panes start.
    people: Vec<u64>,
    /// The form that each person has open.
    forms: HashMap<u64, Form>,
}

impl FakeDiscord {
    /// Serves the sandbox page for some people, and returns its URL. The page opens on `channel`,
    /// and also has each person's other channels, threads, chats and DMs.
    pub fn serve_page(&self, channel: &Channel, people: &[User]) -> String {
        let people: Vec<_> = people.iter().map(User::id).collect();
        let channel = channel.id();
        let mut world = self.shared.lock();
        let server =
            world.rooms[&channel].place.server().expect("the page needs a server's channel");
        let any_present = people.iter().any(|person| world.is_in(*person, channel));
        assert!(any_present, "the page needs someone who can see the channel");
        world.page = Some(Page { server, channel, people, forms: HashMap::new() });
        format!("http://{}/", world.address)
    }
}

pub(crate) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(files::index))
        .route("/favicon.ico", get(StatusCode::NO_CONTENT))
        .route("/page/{file}", get(files::file))
        .route("/sandbox/changes", get(changes))
        .route("/sandbox/overview", get(screen::overview))
        .route("/sandbox/people", post(acts::add_person))
        .route("/sandbox/people/{user}/screen", get(screen::screen))
        .route("/sandbox/people/{user}/dms", post(acts::set_dms))
        .route("/sandbox/people/{user}/install", post(acts::set_installed))
        .route("/sandbox/people/{user}/channels/{channel}", post(acts::act))
}

fn served(world: &mut World) -> Result<&mut Page, StatusCode> {
    world.page.as_mut().ok_or(StatusCode::NOT_FOUND)
}

/// The page, if this person is on it.
fn served_to(world: &mut World, user: u64) -> Result<&mut Page, StatusCode> {
    served(world).ok().filter(|page| page.people.contains(&user)).ok_or(StatusCode::NOT_FOUND)
}

/// Sends an empty frame now and after every change. It tells nothing, since any site may listen.
async fn changes(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|mut socket| async move {
        let mut changes = shared.lock().anything_changed.subscribe();
        while socket.send(Frame::text("")).await.is_ok() {
            tokio::select! {
                _ = changes.changed() => {}
                _ = socket.recv() => break,
                () = shared.stopped() => break,
            }
        }
    })
}
