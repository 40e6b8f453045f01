//! System clocks that disagree, or are set back.

use std::fs;
use std::time::Duration;

use fake_discord::{FakeDiscord, Fault, Route, Settings};
use futures_util::future::join_all;
use sqlx::Executor;
use tempfile::NamedTempFile;

use super::{TEXT, assert_lost_on_time};
use crate::harness::{self, Bot, Database, Harbour, Table, Watched, Way, eventually, faked_time};

#[tokio::test]
async fn two_hosts_on_postgres_agree_on_one_time() {
    join_all([0, 1].map(async |ahead| {
        let (Some(database), Some(faked)) = (Database::postgres().await, faked_time()) else {
            return;
        };
        let discord = FakeDiscord::start(Settings { shards: 2, ..Settings::unlimited() }).await;
        let [_, on_shard_1] = ["First", "Second"].map(|name| discord.guild(name));
        let _bots = [0, 1].map(|shard| {
            let mut settings = harness::settings(&discord, &database, 100_000);
            settings.push(("SHARDS", format!("{shard}/2")));
            if shard == ahead {
                settings.extend(faked.iter().cloned().chain([("FAKETIME", "+30".into())]));
            }
            Bot::binary(&settings)
        });
        discord.ready().await;

        let (channel, [ana, bo]) =
            (on_shard_1.channel("general"), ["Ana", "Bo"].map(|name| on_shard_1.member(name)));
        let challenge = Table::challenge(&channel, &ana, &bo, &[("clock", "10s"), TEXT]).await;
        let (table, card) = challenge.begin().await;
        table.fire(&card, &["B2"], Way::Dm).await;
        tokio::time::sleep(Duration::from_secs(8)).await;
        assert_lost_on_time(&table).await;
    }))
    .await;
}

#[tokio::test]
async fn a_message_is_retried_though_the_clock_is_set_back_an_hour() {
    let Some(faked) = faked_time() else { return };
    let offset = NamedTempFile::new().unwrap();
    fs::write(&offset, "+0").unwrap();
    let file = ("FAKETIME_TIMESTAMP_FILE", offset.path().display().to_string());
    let Watched { harbour, .. } = &Watched::with(Settings::unlimited(), |program| {
        faked.into_iter().chain([file]).fold(program, |it, (name, value)| it.with(name, value))
    })
    .await;
    let (table, card) = harbour.challenge(&[TEXT]).await.begin().await;
    let board_shows = async |cell: &str| {
        table.host.wait_for(&table.host.dms(), |board| board.content.contains(cell)).await;
    };
    harbour.settle().await;

    harbour.discord.inject(Fault::ServerError, Route::TokenEdit, 1000);
    table.fire(&card, &["B2"], Way::Card).await;
    // By now each board waits a second or more between tries.
    eventually(async || (harbour.discord.stats().faults >= 8).then_some(())).await;
    tokio::time::sleep(Duration::from_millis(300)).await;
    fs::write(&offset, "-3600").unwrap();
    harbour.discord.calm();
    board_shows("B2: ").await;
}

#[tokio::test]
async fn an_outage_from_before_the_clock_was_set_back_stops_no_clock() {
    let harbour = Harbour::open().await;
    let (table, _) = harbour.challenge(&[("clock", "5 min"), TEXT]).await.begin().await;
    let next_year = "INSERT INTO outages (shard, began_at, ended_at)
                     SELECT 0, beat_at, beat_at + 31536000000 FROM heartbeats";
    harbour.database.connect().await.execute(next_year).await.unwrap();
    harbour.skip(Duration::from_secs(5 * 60));
    assert_lost_on_time(&table).await;
}
