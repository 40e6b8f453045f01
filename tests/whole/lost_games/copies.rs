//! A second copy of the bot on one database.

use std::time::Duration;

use fake_discord::{FakeDiscord, Settings};
use sqlx::{AssertSqlSafe, Executor};

use crate::harness::{Database, Harbour, Program, Watched, assert_says};

#[tokio::test]
async fn a_second_copy_exits_and_says_why_and_can_start_once_the_first_is_killed() {
    let Watched { harbour, program, bot } = Watched::start().await;
    let identifies = harbour.discord.stats().identifies;
    assert_says(&program.fails(&[]).await, "another battleship-bot is already running");
    assert_eq!(harbour.discord.stats().identifies, identifies);

    drop(bot);
    let bot = program.spawn(&[]);
    bot.logs("connected").await;
}

#[tokio::test]
async fn on_postgres_a_shard_runs_once_and_every_process_has_the_same_total() {
    let settings = Settings { shards: 2, ..Settings::unlimited() };
    let discord = FakeDiscord::start(settings).await;
    let Some(database) = Database::postgres().await else { return };
    let program =
        |shards| Program::new(&discord).with("DATABASE_URL", database.url()).with("SHARDS", shards);
    let (first, second) = (program("0/2"), program("1/2"));
    let _running = [first.spawn(&[]), second.spawn(&[])];
    discord.ready().await;
    assert_says(&program("1/2").fails(&[]).await, "already running shard 1");
    assert_says(&program("3/4").fails(&[]).await, "total of 2");
}

#[tokio::test]
async fn on_postgres_the_claim_is_taken_again_after_the_server_restarts() {
    let harbour = Harbour::open().await;
    let Some(mut operator) = harbour.database.connect_to_server().await else { return };
    let name = harbour.database.url().rsplit('/').next().unwrap().to_owned();
    let cut = format!(
        "SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE datname = '{name}'"
    );
    operator.execute(AssertSqlSafe(cut)).await.unwrap();
    tokio::time::sleep(Duration::from_secs(3)).await;
    let second = Program::new(&harbour.discord).with("DATABASE_URL", harbour.database.url());
    assert_says(&second.fails(&[]).await, "already running");
}
