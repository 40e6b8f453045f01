//! The list of commands, and running one through poise.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, InstallationContext, InteractionContext, ResolvedOption, ResolvedValue,
    ShardManager,
};

use super::{
    Command, Handled, Request, board, challenge, command_definitions, daily, firing, games, help,
    history, home, leaderboard, placing, preferences, privacy, replay, resign, review, rulings,
    setup, stats, suggestions, tournament,
};
use crate::app::Cost;
use crate::discord::ids;
use crate::referee::{Error, Refusal};

pub struct Commands(FrameworkOptions<Request, Error>);

impl Commands {
    /// Discord refuses commands for people's own accounts, unless the application has `user_installs`.
    pub fn new(user_installs: bool) -> Self {
        use InteractionContext::{BotDm, Guild, PrivateChannel};
        let for_servers = [
            leaderboard::leaderboard(),
            tournament::tournament(),
            rulings::referee(),
            setup::setup(),
        ];
        let with_others = [challenge::challenge()];
        let anywhere = [
            home::battleship(),
            challenge::play_battleship(),
            challenge::solo(),
            daily::daily(),
            replay::replay(),
            review::review(),
            placing::place(),
            firing::fire(),
            board::fleet(),
            games::games(),
            resign::resign(),
            stats::stats(),
            history::history(),
            preferences::preferences(),
            privacy::privacy(),
            help::help(),
        ];

        let allow = |contexts: &'static [InteractionContext], also_outside: bool| {
            move |mut command: Command| {
                let mut installs = vec![InstallationContext::Guild];
                installs.extend(also_outside.then_some(InstallationContext::User));
                let outside = also_outside.then_some(PrivateChannel);
                command.install_context = Some(installs);
                command.interaction_context =
                    Some(contexts.iter().copied().chain(outside).collect());
                command
            }
        };
        let mut commands = Vec::from(for_servers.map(allow(&[Guild], false)));
        commands.extend(with_others.map(allow(&[Guild], user_installs)));
        commands.extend(anywhere.map(allow(&[Guild, BotDm], user_installs)));
        Self(FrameworkOptions { commands, manual_cooldowns: true, ..Default::default() })
    }

    pub fn registration(&self) -> serde_json::Value {
        command_definitions::registration(&self.0.commands)
    }
}

/// The commands, and what poise needs from the gateway to run one.
pub struct Framework {
    pub commands: Arc<Commands>,
    pub context: serenity::all::Context,
    pub manager: Arc<ShardManager>,
}

impl Framework {
    pub(super) async fn run(&self, request: &Request, command: &CommandInteraction) -> Handled {
        let (Request { app, caller, .. }, options) = (request, command.data.options());
        let (found, _) = find(&self.commands.0.commands, &command.data.name, &options)?;
        caller.check_presence()?;
        caller.profile().await?;
        let _place_in_queue = app.queues.admit(caller.player(), cost(found)).await?;
        let (answered, data) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (poise, path) = (self.poise(request), &mut Vec::new());
        match poise::dispatch_interaction(poise, command, &answered, &data, &options, path).await {
            Ok(()) => Ok(()),
            Err(FrameworkError::Command { error, .. }) => Err(error),
            Err(_) => Err(Refusal::UnknownCommand.into()),
        }
    }

    /// poise's own dispatch would send the answer itself, and so bypass the rate limits.
    pub(super) async fn autocomplete(
        &self,
        request: &Request,
        command: &CommandInteraction,
    ) -> Handled {
        request.caller.profile().await.ok();
        let options = command.data.options();
        let (found, args) = find(&self.commands.0.commands, &command.data.name, &options)?;
        let context = poise::ApplicationContext {
            framework: self.poise(request),
            interaction: command,
            interaction_type: poise::CommandInteractionType::Autocomplete,
            args,
            has_sent_initial_response: &AtomicBool::new(false),
            command_tree: &[found],
            invocation_data: &tokio::sync::Mutex::new(Box::new(())),
            __non_exhaustive: (),
        };
        request
            .reply
            .suggest(suggestions::find(context, cost(found)).await.unwrap_or_default())
            .await;
        Ok(())
    }

    fn poise<'a>(&'a self, request: &'a Request) -> FrameworkContext<'a, Request, Error> {
        FrameworkContext {
            serenity_context: &self.context,
            bot_id: ids::user(request.app.bot_user),
            options: &self.commands.0,
            user_data: request,
            shard_manager: &self.manager,
        }
    }
}

/// A command is queued, unless it gives another cost as its `custom_data`.
fn cost(command: &Command) -> Cost {
    command.custom_data.downcast_ref().copied().unwrap_or(Cost::Queued)
}

/// The command or subcommand that was run, and its options.
fn find<'a>(
    commands: &'a [Command],
    name: &str,
    options: &'a [ResolvedOption<'a>],
) -> Result<(&'a Command, &'a [ResolvedOption<'a>]), Refusal> {
    let is_named = |it: &&Command| it.context_menu_name.as_deref().unwrap_or(&it.name) == name;
    let command = commands.iter().find(is_named).ok_or(Refusal::UnknownCommand)?;
    match options {
        [ResolvedOption { name, value: ResolvedValue::SubCommand(options), .. }] => {
            find(&command.subcommands, name, options)
        }
        _ => Ok((command, options)),
    }
}
