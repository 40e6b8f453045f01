//! A start with another application's token.

use std::fs;

use fake_discord::{FakeDiscord, Fault, Route, Settings};
use sqlx::{Executor, Row};

use super::{TEXT, assert_goes_on};
use crate::harness::{Harbour, Program, Table, Way, assert_says};
use crate::released::copy_of;

#[tokio::test]
async fn another_applications_token_stops_the_start_and_the_games_go_on_with_the_right_one() {
    let mut harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[TEXT]).await.begin().await;
    harbour.bot.stop().await;

    let other = FakeDiscord::start(Settings::unlimited()).await;
    let program = Program::new(&other).with("DATABASE_URL", harbour.database.url());
    for arguments in [&[][..], &["check"]] {
        let output = program.fails(arguments).await;
        assert_says(&output, &format!("belongs to application {}", harbour.discord.bot().id()));
        assert_says(&output, "battleship-bot adopt");
    }
    assert_eq!((other.stats().identifies, other.commands().len()), (0, 0));

    harbour.restart().await;
    assert_goes_on(&table, &card).await;
}

#[tokio::test]
async fn a_released_database_is_recognised_as_anothers_before_it_is_migrated() {
    for (name, evidence) in
        [("schema-1.db", "none of the servers"), ("schema-1-league.db", "against the computer")]
    {
        let (database, other) = (copy_of(name), FakeDiscord::start(Settings::unlimited()).await);
        let before = fs::read(database.path()).unwrap();
        let output = Program::new(&other).with("DATABASE_URL", database.url()).fails(&[]).await;
        assert_says(&output, evidence);
        assert!(fs::read(database.path()).unwrap() == before, "{name} was changed");
    }
}

#[tokio::test]
async fn a_released_database_is_not_taken_by_a_bot_that_only_shares_its_server() {
    let (database, other) =
        (copy_of("schema-1.db"), FakeDiscord::start(Settings::unlimited()).await);
    let server = database.connect().await.fetch_one("SELECT realm FROM games").await.unwrap();
    other.choose_next_id(server.get::<i64, _>(0) as u64);
    other.guild("Museum");
    other.inject(Fault::Refused { status: 403, code: 50001 }, Route::Lookup, 1);
    let output = Program::new(&other).with("DATABASE_URL", database.url()).fails(&[]).await;
    assert_says(&output, "its DM channels are another bot's");
}

#[tokio::test]
async fn adopt_moves_open_games_to_the_new_application() {
    let mut harbour = Harbour::open().await;
    let (old, _) = harbour.challenge(&[TEXT]).await.begin().await;

    let other = FakeDiscord::start(Settings::unlimited()).await;
    other.choose_next_id(harbour.server.id());
    let server = other.guild("Harbour");
    other.choose_next_id(harbour.channel.id());
    let channel = server.channel("general");
    let [host, guest] = [&harbour.ana, &harbour.bo].map(|person| {
        other.choose_next_id(person.id());
        server.member(&person.name())
    });

    let program = Program::new(&other).with("DATABASE_URL", harbour.database.url());
    assert_says(&program.fails(&["adopt"]).await, "already running");
    harbour.bot.stop().await;
    assert_says(&program.succeeds(&["adopt"]).await, "now belongs to");

    let _bot = program.spawn(&[]);
    other.ready().await;
    let table = Table { channel, host, guest, ..old };
    let card = table.card_for_turn(1).await;
    assert_says(&card.content, "A1: ");
    assert_says(&table.fire(&card, &["B2"], Way::Dm).await.content, "B2: ");
}
