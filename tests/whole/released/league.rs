//! A database with an ended season, a sign-up, a running tournament and a solo game. From schema 5 on
//! it also has a Swiss, a void and a daily puzzle.

use std::time::Duration;

use battleship_bot::Clock;
use fake_discord::{Channel, FakeDiscord, Message, Settings, User, permissions};

use super::{APPLICATION, copy_of, keep};
use crate::harness::{self, Bot, Database, Table, assert_says, tap_cells};

const FIXTURES: [&str; 2] = ["schema-1-league.db", "schema-5-league.db"];

struct World {
    /// First, so that it stops before Discord does.
    bot: Bot,
    _discord: FakeDiscord,
    /// For the season's game, the sign-up and the running tournament.
    channels: [Channel; 3],
    people: [User; 5],
    /// Who play the Swiss.
    pair: [User; 2],
}

/// Makes the same server, channels and people every time, and starts the bot.
async fn world(database: &Database, clock: Clock) -> World {
    let discord =
        FakeDiscord::start(Settings { application_id: Some(APPLICATION), ..Settings::unlimited() })
            .await;
    let mut ids = (1_u64..).map(|number| number << 40);
    let mut next_id = || discord.choose_next_id(ids.next().unwrap());
    next_id();
    let server = discord.guild("Museum");
    let channels = ["league", "sign-up", "cup"].map(|name| {
        next_id();
        server.channel(name)
    });
    channels[2].deny(permissions::CREATE_PUBLIC_THREADS);
    let people = ["Admin", "Ana", "Bo", "Cy", "Solo"].map(|name| {
        next_id();
        server.member(name)
    });
    let pair = ["Di", "Ed"].map(|name| {
        next_id();
        server.member(name)
    });
    server.grant(&people[0], permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
    let bot = Bot::inside(harness::settings(&discord, database, 100_000), clock);
    discord.ready().await;
    World { bot, _discord: discord, channels, people, pair }
}

async fn sign_up(
    admin: &User,
    channel: &Channel,
    options: &[(&str, &str)],
    entrants: &[&User],
) -> Message {
    let card = admin.slash(channel, "tournament create", options).await.message().clone();
    for entrant in entrants {
        entrant.click(&card, "Join").await;
    }
    card
}

#[tokio::test]
#[ignore = "writes tests/fixtures/new-league.db"]
async fn write_a_fixture() {
    let database = Database::sqlite();
    let mut world = world(&database, Clock::default()).await;
    let ([league, waiting, cup], [admin, ana, bo, cy, solo]) = (&world.channels, &world.people);

    for loser in [bo, cy, solo, bo, cy] {
        Table::challenge(league, loser, ana, &[])
            .await
            .accept()
            .await
            .ready()
            .await
            .resign(loser)
            .await;
    }
    let question = admin.slash(league, "setup new-season", &[]).await;
    admin.click(question.message(), "New season").await;
    admin.slash(league, "setup defaults", &[("rules", "quick")]).await;
    solo.slash(league, "preferences", &[("style", "paper")]).await;

    sign_up(admin, waiting, &[("name", "Spring Cup")], &[ana, solo]).await;
    admin
        .click(&sign_up(admin, cup, &[("name", "Winter Cup")], &[ana, bo, cy]).await, "Start")
        .await;
    bo.wait_for(cup, |card| card.content.contains("is placing ships")).await;

    let [di, ed] = &world.pair;
    Table::challenge(league, di, ed, &[]).await.accept().await.ready().await.resign(ed).await;
    admin
        .click(
            admin.slash(league, "referee void", &[("player", &di.mention())]).await.message(),
            "Void",
        )
        .await;
    di.slash(league, "daily", &[]).await;
    let swiss = [("name", "Open"), ("format", "swiss"), ("best_of", "3")];
    admin.click(&sign_up(admin, cup, &swiss, &[di, ed]).await, "Start").await;
    ed.click(ed.slash(cup, "resign", &[]).await.message(), "Resign").await;
    di.wait_for(cup, |card| card.content.contains("game 2 of")).await;

    let card = solo.slash(league, "solo", &[("level", "admiral")]).await.message().clone();
    let table = Table::of(league, solo, solo, &card);
    solo.click(&table.board(solo, |board| board.has_button("Ready")).await, "Ready").await;
    let card = table.card(|card| card.can_press("A")).await;
    tap_cells(solo, &card, &["A1"]).await;
    table.card(|card| card.can_press("A") && card.content.contains("A1: ")).await;

    world.bot.stop().await;
    // Otherwise the sign-up would lapse a week after the fixture was written.
    let never = "UPDATE tournaments SET due_at = 9e12, record = json_set(record, '$.lapses_at', 9000000000000)
                 WHERE due_at IS NOT NULL";
    sqlx::query(never).execute(&mut database.connect().await).await.unwrap();
    keep(&database, "new-league.db").await;
}

#[tokio::test]
async fn a_released_season_sign_up_tournament_and_solo_game_go_on() {
    for name in FIXTURES {
        // However new the fixture is, its interaction tokens have run out.
        let (database, clock) = (copy_of(name), Clock::default());
        clock.skip(Duration::from_secs(15 * 60));
        let world = world(&database, clock).await;
        let ([league, waiting, cup], [admin, ana, bo, cy, solo]) = (&world.channels, &world.people);

        let settings = admin.slash(league, "setup show", &[]).await;
        for line in ["This is season 2", "Champion of season 1: Ana", "Quick"] {
            assert_says(settings.text(), line);
        }
        assert_says(solo.slash(league, "preferences", &[]).await.text(), "pencil on paper");
        assert_says(solo.slash(league, "fire", &[("at", "B2")]).await.text(), "B2: ");
        let question = solo.slash(league, "resign", &[]).await;
        solo.click(question.message(), "Resign").await;
        assert_says(solo.slash(league, "stats", &[]).await.text(), "Admiral: 0 W 1 L");
        // Ana has won only by resignation.
        assert!(!ana.slash(league, "stats", &[]).await.text().contains("Fewest"));

        // This Discord has none of the old messages, so `/games` brings the cards back.
        assert_says(solo.slash(waiting, "games", &[]).await.text(), "Spring Cup");
        let card = admin.wait_for(waiting, |card| card.has_button("Start")).await;
        assert_says(cy.click(&card, "Join").await.text(), "Signed up: 3");

        for (loser, opponent) in [(cy, "Bo"), (bo, "Ana")] {
            let question = loser.slash(cup, "resign", &[("game", opponent)]).await;
            loser.click(question.message(), "Resign").await;
        }
        let crowned = format!("{} is the champion", ana.mention());
        ana.wait_for(cup, |card| card.content.contains(&crowned)).await;
        assert_says(
            ana.slash(cup, "stats", &[]).await.text(),
            "Titles (1): season 1\n🏆 Cups (1): Winter Cup",
        );
    }
}

#[tokio::test]
async fn a_released_swiss_ruling_and_daily_puzzle_go_on() {
    let (database, clock) = (copy_of(FIXTURES[1]), Clock::default());
    clock.skip(Duration::from_secs(15 * 60));
    let world = world(&database, clock).await;
    let ([league, _, cup], [admin, ..], [di, ed]) = (&world.channels, &world.people, &world.pair);
    assert_says(
        admin.slash(league, "referee log", &[]).await.text(),
        "Admin voided the season's rated games of Di",
    );
    assert_says(di.slash(league, "history", &[]).await.text(), "voided");
    let export = di.slash(league, "privacy export", &[]).await;
    assert_says(&String::from_utf8_lossy(&export.message().attachments[0].bytes), r#""misses": 0"#);

    ed.click(ed.slash(cup, "resign", &[]).await.message(), "Resign").await;
    let crowned = format!("{} is the champion", di.mention());
    di.wait_for(cup, |card| card.content.contains(&crowned) && card.content.contains("2–0")).await;
}
