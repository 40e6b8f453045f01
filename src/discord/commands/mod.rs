//! The slash commands. Each parses its options, calls the referee or reads a list, and answers.

mod challenge;
mod choice;
mod hindsight;
mod lists;
mod options;
mod play;
mod player;
mod records;
mod registration;
mod setup;
mod suggest;
mod tournament;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use poise::{FrameworkError, FrameworkOptions};
use serenity::all::{InstallationContext, Interaction, InteractionContext, ShardManager};

use super::exchange::Exchange;
use super::ids;
use crate::referee::{Error, Refusal};

/// poise's "user data" is the interaction's own exchange, so a command answers through the sender.
type Context<'a> = poise::Context<'a, Exchange, Error>;
type Command = poise::Command<Exchange, Error>;

pub struct Commands(FrameworkOptions<Exchange, Error>);

impl Commands {
    pub fn new() -> Self {
        let in_servers = [
            challenge::challenge(),
            records::leaderboard(),
            records::stats(),
            tournament::tournament(),
            setup::setup(),
        ];
        let anywhere = [
            challenge::solo(),
            hindsight::replay(),
            hindsight::review(),
            play::place(),
            play::fire(),
            play::fleet(),
            lists::games(),
            play::resign(),
            records::history(),
            player::preferences(),
            player::privacy(),
            lists::help(),
        ];

        let server = &[InteractionContext::Guild][..];
        let server_or_dm = &[InteractionContext::Guild, InteractionContext::BotDm][..];
        let commands = (in_servers.into_iter().map(|command| (command, server)))
            .chain(anywhere.into_iter().map(|command| (command, server_or_dm)))
            .map(|(mut command, contexts)| {
                command.install_context = Some(vec![InstallationContext::Guild]);
                command.interaction_context = Some(contexts.to_vec());
                command
            });
        Self(FrameworkOptions {
            commands: commands.collect(),
            manual_cooldowns: true,
            ..Default::default()
        })
    }

    pub fn registration(&self) -> serde_json::Value {
        registration::registration(&self.0.commands)
    }

    /// Runs a command, or completes one of its options.
    pub async fn run(
        &self,
        serenity_context: &serenity::all::Context,
        shard_manager: &Arc<ShardManager>,
        exchange: &Exchange,
        interaction: &Interaction,
    ) -> Result<(), Error> {
        let (Interaction::Command(command) | Interaction::Autocomplete(command)) = interaction
        else {
            return Ok(());
        };
        if let (Err(fault), Interaction::Command(_)) = (exchange.profile().await, interaction) {
            return Err(fault.into());
        }
        let framework = poise::FrameworkContext {
            serenity_context,
            bot_id: ids::user(exchange.bot.user),
            options: &self.0,
            user_data: exchange,
            shard_manager,
        };
        let (answered, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        if let Interaction::Autocomplete(_) = interaction {
            poise::dispatch_autocomplete(framework, command, &answered, &data, &options, &mut path)
                .await
                .ok();
            return Ok(());
        }
        match poise::dispatch_interaction(framework, command, &answered, &data, &options, &mut path)
            .await
        {
            Ok(()) => Ok(()),
            Err(FrameworkError::Command { error, .. }) => Err(error),
            Err(_) => Err(Refusal::UnknownCommand.into()),
        }
    }
}
