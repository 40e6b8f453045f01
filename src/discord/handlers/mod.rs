//! What commands, buttons, menus and forms do. A handler reads its input, calls the referee or the
//! store, and replies with a page.
//!
//! `commands` lists the slash commands, and `router` the buttons. Each feature has one file. If it has a
//! page of its own, that has the same name in `pages`.

mod anyone;
mod board;
mod challenge;
mod choices;
mod command_definitions;
mod commands;
mod daily;
mod elsewhere;
mod firing;
mod game_options;
mod games;
mod help;
mod history;
mod home;
mod input;
mod leaderboard;
mod placing;
mod preferences;
mod privacy;
mod question;
mod replay;
mod resign;
mod review;
mod router;
mod rulings;
mod seasons;
mod serve;
mod server_settings;
mod setup;
mod setup_league;
mod share;
mod stale_button;
mod stats;
mod suggestions;
mod tournament;
mod user_option;
mod visibility;
mod welcome;
mod which_game;

use std::sync::Arc;

use serenity::all::Interaction;

pub use commands::{Commands, Framework};
pub use serve::serve;
pub use welcome::{Arrival, welcome};

use super::application::Application;
use super::caller::Caller;
use super::delivery::{Delivery, Reply};
use crate::app::App;
use crate::game::Side;
use crate::model::Game;
use crate::referee::{Committed, Error};

/// One interaction, and what its handler may use. A handler takes the fields that it needs.
pub struct Request {
    app: Arc<App>,
    application: Arc<Application>,
    delivery: Arc<Delivery>,
    caller: Arc<Caller>,
    reply: Reply,
}

/// A slash command gets its request from `context.data()`. It must answer through the request's
/// `reply`, since poise's own ways to answer bypass the rate limits.
type Context<'a> = poise::Context<'a, Request, Error>;
type Command = poise::Command<Request, Error>;

/// An `Err` is explained to the caller, in their language.
type Handled = Result<(), Error>;

impl Request {
    pub async fn new(
        app: Arc<App>,
        application: Arc<Application>,
        delivery: Arc<Delivery>,
        interaction: &Interaction,
        link_stalled: bool,
    ) -> Option<Self> {
        let caller = Arc::new(Caller::new(&app.store, interaction, link_stalled).await?);
        let reply = Reply::new(delivery.clone(), caller.clone(), interaction);
        Some(Self { app, application, delivery, caller, reply })
    }

    /// For a tap that leads up to a move, such as one that chooses a row.
    async fn note_tap(&self, game: Game, side: Side) -> Committed {
        self.app.referee.note_tap(&self.caller.actor, game, side).await
    }

    /// For any other tap or command that is not refused, and changes nothing in the caller's game.
    async fn note_presence(&self, game: Game, side: Side) -> Committed {
        self.app.referee.note_presence(&self.caller.actor, game, side).await
    }
}
