//! Servers that a new session does not list, that are down, or that have removed the bot.

use std::time::Duration;

use fake_discord::{Fault, Route};
use tokio::time::sleep;

use super::{A_WHILE, TEXT, assert_goes_on, assert_lost_on_time};
use crate::harness::{Harbour, Table, Watched, assert_says};

/// The bot gives a server five seconds to arrive.
const PAST_THE_WAIT: Duration = Duration::from_secs(8);

#[tokio::test]
async fn a_server_that_ready_omits_keeps_its_games_whether_it_follows_at_once_or_later() {
    let mut harbour = Harbour::open().await;
    let (late, channel, [cy, di]) = harbour.elsewhere();
    let games = [
        harbour.challenge(&[TEXT]).await.begin().await,
        Table::challenge(&channel, &cy, &di, &[TEXT]).await.begin().await,
    ];
    late.outage();
    for server in [&harbour.server, &late] {
        server.omit_from_ready();
    }
    harbour.restart().await;
    sleep(PAST_THE_WAIT).await;
    late.restore();
    for (table, card) in &games {
        assert_goes_on(table, card).await;
    }
}

#[tokio::test]
async fn a_missing_server_keeps_its_games_until_discord_says_that_it_has_removed_the_bot() {
    let mut harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[TEXT]).await.begin().await;
    harbour.bot.stop().await;
    harbour.server.remove_bot();
    harbour.discord.inject(Fault::ServerError, Route::Lookup, 100);
    harbour.restart().await;
    sleep(PAST_THE_WAIT).await;
    harbour.server.restore();
    assert_goes_on(&table, &card).await;
}

#[tokio::test]
async fn the_clocks_of_a_server_that_is_down_stop_also_over_a_restart() {
    let mut harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[("clock", "5 min"), TEXT]).await.begin().await;
    harbour.server.outage();
    sleep(Duration::from_secs(1)).await;
    harbour.restart().await;
    harbour.skip(Duration::from_secs(3600));
    sleep(A_WHILE).await;
    harbour.server.restore();
    assert_goes_on(&table, &card).await;

    sleep(Duration::from_secs(1)).await;
    harbour.skip(Duration::from_secs(6 * 60));
    assert_lost_on_time(&table).await;
}

#[tokio::test]
async fn a_removal_logs_each_game_that_it_calls_off() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    let table = harbour.battle(&[TEXT]).await;
    harbour.server.remove_bot();
    harbour.ana.wait_for(&harbour.ana.dms(), |board| board.content.contains("called off")).await;
    assert_says(&bot.output(), &format!("its server has removed the bot game={}", table.id));
}
