//! The slash commands. Each parses its options, calls the referee or reads a list, and answers.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use poise::{FrameworkError, FrameworkOptions};
use serenity::all::{
    InstallationContext, Interaction, InteractionContext, ResolvedOption, ResolvedValue,
    ShardManager,
};

use super::{
    challenge, fleet, games, leaderboard, privacy, registration, review, setup, suggestions,
    tournament,
};
use crate::app::queues::Cost;
use crate::discord::caller::Exchange;
use crate::discord::ids;
use crate::referee::{Error, Refusal};

/// poise's "user data" is the interaction's own exchange, so a command answers through the sender.
pub type Context<'a> = poise::Context<'a, Exchange, Error>;
pub type Command = poise::Command<Exchange, Error>;

pub struct Commands(FrameworkOptions<Exchange, Error>);

impl Commands {
    pub fn new() -> Self {
        let in_servers = [
            challenge::challenge(),
            leaderboard::leaderboard(),
            leaderboard::stats(),
            tournament::tournament(),
            setup::setup(),
        ];
        let anywhere = [
            challenge::solo(),
            review::replay(),
            review::review(),
            fleet::place(),
            fleet::fire(),
            fleet::fleet(),
            games::games(),
            fleet::resign(),
            leaderboard::history(),
            privacy::preferences(),
            privacy::privacy(),
            games::help(),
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
        let mut commands: Vec<_> = commands.collect();
        poise::set_qualified_names(&mut commands);
        Self(FrameworkOptions { commands, manual_cooldowns: true, ..Default::default() })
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
        let profile = exchange.profile().await;
        let framework = poise::FrameworkContext {
            serenity_context,
            bot_id: ids::user(exchange.bot.user),
            options: &self.0,
            user_data: exchange,
            shard_manager,
        };
        let (answered, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (command.data.options(), Vec::new());
        let Some((found, args)) = find(&self.0.commands, &command.data.name, &options) else {
            return Err(Refusal::UnknownCommand.into());
        };
        let cost = Cost::of_command(&found.qualified_name);
        if let Interaction::Autocomplete(_) = interaction {
            // poise would send the answer itself, past the sender.
            let context = poise::ApplicationContext {
                framework,
                interaction: command,
                interaction_type: poise::CommandInteractionType::Autocomplete,
                args,
                has_sent_initial_response: &answered,
                command_tree: &[found],
                invocation_data: &data,
                __non_exhaustive: (),
            };
            suggestions::answer(context, cost).await;
            return Ok(());
        }
        profile?;
        let _turn = exchange.bot.shares.admit(exchange.player(), cost).await?;
        match poise::dispatch_interaction(framework, command, &answered, &data, &options, &mut path)
            .await
        {
            Ok(()) => Ok(()),
            Err(FrameworkError::Command { error, .. }) => Err(error),
            Err(_) => Err(Refusal::UnknownCommand.into()),
        }
    }
}

/// The command or subcommand that was run, and its options.
fn find<'a>(
    commands: &'a [Command],
    name: &str,
    options: &'a [ResolvedOption<'a>],
) -> Option<(&'a Command, &'a [ResolvedOption<'a>])> {
    let command = commands.iter().find(|command| command.name == name)?;
    match options {
        [ResolvedOption { name, value: ResolvedValue::SubCommand(options), .. }] => {
            find(&command.subcommands, name, options)
        }
        _ => Some((command, options)),
    }
}
