//! `/metrics` and `/healthz`.

use sqlx::Executor;

use crate::harness::{Watched, assert_says};

#[tokio::test]
async fn the_metrics_count_what_was_played() {
    let watched = Watched::start().await;
    let harbour = &watched.harbour;
    harbour.battle(&[]).await;
    harbour.ana.slash(&harbour.channel, "fire", &[("at", "Z99")]).await;

    for line in [
        r#"battleship_interaction_seconds_count{kind="command",outcome="ok"} 1"#,
        r#"battleship_interaction_seconds_count{kind="command",outcome="refused"} 1"#,
        r#"battleship_interaction_seconds_bucket{kind="component",outcome="ok",le="+Inf"} 3"#,
        r#"battleship_discord_calls_total{kind="open_dm",outcome="ok"} 2"#,
        r#"battleship_faults_total{during="interaction"} 0"#,
        "battleship_refresher_workers 0",
        "battleship_shards_connected 1",
    ] {
        watched.bot.serves("/metrics", 200, &format!("{line}\n")).await;
    }
}

#[tokio::test]
async fn health_follows_the_database_and_the_gateway() {
    let watched = Watched::start().await;
    let (harbour, mut database) = (&watched.harbour, watched.harbour.database.connect().await);
    watched.bot.serves("/healthz", 200, "ok").await;

    database.execute("ALTER TABLE realms RENAME TO away").await.unwrap();
    watched.bot.serves("/healthz", 503, "the database does not answer").await;
    let options = [("opponent", &*harbour.bo.mention())];
    assert_says(harbour.ana.slash(&harbour.channel, "challenge", &options).await.text(), "lost");
    watched
        .bot
        .serves("/metrics", 200, "battleship_faults_total{during=\"interaction\"} 1\n")
        .await;
    database.execute("ALTER TABLE away RENAME TO realms").await.unwrap();
    watched.bot.serves("/healthz", 200, "ok").await;

    // A shard waits five seconds between two sessions, so the second gap cannot be missed.
    harbour.discord.drop_gateway(false);
    harbour.discord.ready().await;
    harbour.discord.drop_gateway(false);
    watched.bot.serves("/healthz", 503, "a shard is not connected").await;
    watched.bot.serves("/metrics", 200, "battleship_shards_connected 0").await;
    watched.bot.serves("/healthz", 200, "ok").await;
}
