//! The least that a durable poise bot can do, which `cargo bench --bench whole` measures against:
//! `/tap` posts a button, and each tap is one SQLite write and an acknowledgement.

use anyhow::Context as _;
use serenity::all::{
    ClientBuilder, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, FullEvent, GatewayIntents, HttpBuilder, InstallationContext,
    Interaction, InteractionContext,
};
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

#[poise::command(slash_command)]
async fn tap(context: poise::Context<'_, SqlitePool, anyhow::Error>) -> anyhow::Result<()> {
    let button = CreateActionRow::Buttons(vec![CreateButton::new("tap").label("Tap")]);
    context.send(poise::CreateReply::default().content("Tap").components(vec![button])).await?;
    Ok(())
}

async fn count(
    framework: poise::FrameworkContext<'_, SqlitePool, anyhow::Error>,
    event: &FullEvent,
) -> anyhow::Result<()> {
    if let FullEvent::InteractionCreate { interaction: Interaction::Component(tap) } = event {
        sqlx::query("UPDATE taps SET count = count + 1").execute(framework.user_data).await?;
        let message = CreateInteractionResponseMessage::new()
            .content("Tapped")
            .allowed_mentions(CreateAllowedMentions::new());
        tap.create_response(
            framework.serenity_context,
            CreateInteractionResponse::UpdateMessage(message),
        )
        .await?;
    }
    Ok(())
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let setting = |name| std::env::var(name).context(name);
    let file = SqliteConnectOptions::new().filename("floor.db").create_if_missing(true);
    let file = file.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .connect_with(file)
        .await?;
    sqlx::raw_sql("CREATE TABLE taps (count INTEGER); INSERT INTO taps VALUES (0)")
        .execute(&pool)
        .await?;

    let mut command = tap();
    command.install_context = Some(vec![InstallationContext::Guild]);
    command.interaction_context = Some(vec![InteractionContext::Guild]);
    let options = poise::FrameworkOptions {
        commands: vec![command],
        event_handler: |framework, event| Box::pin(count(framework, event)),
        initialize_owners: false,
        ..Default::default()
    };
    let framework = poise::Framework::new(options, |context, _, framework| {
        Box::pin(async move {
            poise::builtins::register_globally(context, &framework.options().commands).await?;
            Ok(pool)
        })
    });

    let http = HttpBuilder::new(setting("DISCORD_TOKEN")?)
        .proxy(setting("DISCORD_API_URL")?)
        .ratelimiter_disabled(true)
        .build();
    // If this call fails inside the client, the client goes to the real Discord.
    http.get_gateway().await?;
    Ok(ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .framework(framework)
        .await?
        .start()
        .await?)
}
