//! A link that dies with no close.

use std::time::Duration;

use fake_discord::{Fault, Route, Settings};
use sqlx::Executor;
use tokio::time::{sleep, sleep_until};

use super::{A_WHILE, TEXT, assert_goes_on, assert_lost_on_time};
use crate::harness::{Bot, Harbour, Table, Watched, assert_says, tap_cells};

const CLOCK: (&str, &str) = ("clock", "10s");
const PAST_THE_CLOCK: Duration = Duration::from_secs(13);

#[tokio::test]
async fn nobody_loses_on_time_while_no_packet_passes() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    let (table, card) = harbour.challenge(&[CLOCK, TEXT]).await.begin().await;
    harbour.discord.silence();
    sleep(PAST_THE_CLOCK).await;
    bot.serves("/healthz", 503, "a shard is not connected").await;
    harbour.discord.end_silence();
    sleep(A_WHILE).await;
    assert_goes_on(&table, &card).await;
}

#[tokio::test]
async fn a_link_that_never_comes_back_is_replaced_and_the_clock_then_runs_on() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    let (table, card) = harbour.challenge(&[CLOCK, TEXT]).await.begin().await;
    harbour.discord.kill_links();
    harbour.discord.ready().await;
    assert_goes_on(&table, &card).await;
    assert_says(&bot.output(), "gateway has gone silent");

    sleep(Duration::from_secs(8)).await;
    assert_lost_on_time(&table).await;
    assert_says(&bot.output(), &format!("a player ran out of time game={}", table.id));
}

#[tokio::test]
async fn nobody_loses_on_time_while_the_api_is_down_and_the_gateway_up() {
    let harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[CLOCK, TEXT]).await.begin().await;
    harbour.settle().await;
    for route in [Route::Any, Route::StartUp] {
        harbour.discord.inject(Fault::ServerError, route, 10_000);
    }
    sleep(PAST_THE_CLOCK).await;
    harbour.discord.calm();
    sleep(A_WHILE).await;
    assert_goes_on(&table, &card).await;
}

#[tokio::test]
async fn nobody_loses_on_time_for_a_turn_that_discord_fails_to_tell_them_of() {
    for notify in ["channel", "dm"] {
        let harbour = Harbour::open().await;
        let (table, card) = harbour.challenge(&[("clock", "5 min"), TEXT]).await.begin().await;
        let (mover, away) = table.players_on(&card);
        away.slash(&away.dms(), "preferences", &[("notify", notify)]).await;
        let card = harbour.leave(&table).await;
        for route in [Route::FollowUp, Route::Post] {
            harbour.discord.inject(Fault::ServerError, route, 10_000);
        }
        tap_cells(&mover, &card, &["B2"]).await;
        sleep(Duration::from_secs(1)).await;
        harbour.skip(Duration::from_secs(5 * 60));
        sleep(A_WHILE).await;
        harbour.discord.calm();
        assert_goes_on(&table, &table.card_for_turn(2).await).await;
    }
}

#[tokio::test]
async fn a_shot_that_a_short_stall_holds_up_past_its_deadline_counts() {
    let harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[CLOCK, TEXT]).await.begin().await;
    let deadline = card.shown_at + Duration::from_secs(10);
    sleep_until((deadline - Duration::from_millis(2200)).into()).await;
    harbour.discord.silence_gateway(None);
    let (mover, _) = table.players_on(&card);
    let shot = async {
        sleep_until((deadline - Duration::from_secs(1)).into()).await;
        mover.try_slash(&harbour.channel, "fire", &[("at", "J10")]).await
    };
    let recover = async {
        sleep_until((deadline + Duration::from_millis(300)).into()).await;
        harbour.discord.end_silence();
    };
    tokio::join!(shot, recover).0.ok();
    assert_says(&table.card_for_turn(2).await.content, "J10: ");
}

#[tokio::test]
async fn a_shard_that_is_down_stops_only_the_clocks_that_depend_on_it() {
    let settings = Settings { shards: 2, ..Settings::unlimited() };
    let harbour = Harbour::start(settings, Bot::inside).await;
    let (_, channel, [cy, di]) = harbour.elsewhere();
    let options = [("clock", "5 min"), TEXT];
    let (on_shard_0, _) = harbour.challenge(&options).await.begin().await;
    let (on_shard_1, card) = Table::challenge(&channel, &cy, &di, &options).await.begin().await;

    harbour.discord.close_shard(1, 4009);
    sleep(Duration::from_millis(500)).await;
    harbour.discord.silence_gateway(Some(1));
    sleep(A_WHILE).await;
    harbour.skip(Duration::from_secs(5 * 60));
    assert_lost_on_time(&on_shard_0).await;

    harbour.discord.end_silence();
    harbour.discord.ready().await;
    assert_goes_on(&on_shard_1, &card).await;
}

#[tokio::test]
async fn a_computer_that_cannot_move_holds_up_no_other_clock_and_moves_when_it_can() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let card = ana.slash(channel, "solo", &[("level", "admiral"), TEXT]).await.message().clone();
    let solo = Table::of(channel, ana, ana, &card);

    // The admiral reads its opponent's past games for every move.
    let mut operator = harbour.database.connect().await;
    operator.execute("ALTER TABLE results RENAME TO away").await.unwrap();
    ana.click(&solo.board(ana, |board| board.has_button("Ready")).await, "Ready").await;
    ana.slash(channel, "fire", &[("at", "A1"), ("game", &solo.id)]).await;
    let copies = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 250)
                  INSERT INTO games (id, realm, lane, channel, host, guest, open, created_at, due_at, record)
                  SELECT n, realm, lane, channel, n, guest, 1, created_at, 1, record FROM games, copy";
    operator.execute(copies).await.unwrap();

    bo.slash(channel, "challenge", &[]).await;
    harbour.skip(Duration::from_secs(24 * 60 * 60));
    bo.wait_for(channel, |card| card.content.contains("lapsed")).await;

    operator.execute("DELETE FROM games WHERE id <= 250").await.unwrap();
    operator.execute("ALTER TABLE away RENAME TO results").await.unwrap();
    harbour.skip(Duration::from_secs(60));
    solo.card(|card| card.content.contains("**Admiral** ") && card.can_press("A")).await;
}
