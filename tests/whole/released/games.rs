//! A database with a game under each set of rules, at each stage.

use std::time::Duration;

use fake_discord::{Channel, FakeDiscord, Settings, User};

use super::{APPLICATION, copy_of, keep};
use crate::harness::{Bot, Database, Table, Way, assert_says};

const FIXTURES: [&str; 2] = ["schema-1.db", "schema-5.db"];

const RULES: [(&[(&str, &str)], u8); 6] = [
    (&[("rules", "classic")], 10),
    (&[("rules", "salvo"), ("style", "paper")], 10),
    (&[("rules", "quick"), ("shots", "quiet")], 7),
    (&[("rules", "russian"), ("style", "text")], 10),
    (&[("rules", "german"), ("clock", "1h")], 10),
    (&[("size", "22"), ("fleet", "3 1 1"), ("hits", "plain"), ("extra_shot", "true")], 22),
];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Challenge,
    Declined,
    Placing,
    OneReady,
    Battle,
    Won,
}

const STAGES: [Stage; 6] =
    [Stage::Challenge, Stage::Declined, Stage::Placing, Stage::OneReady, Stage::Battle, Stage::Won];

/// A channel and two players of their own for each set of rules at each stage.
struct Seat {
    options: &'static [(&'static str, &'static str)],
    size: u8,
    stage: Stage,
    channel: Channel,
    host: User,
    guest: User,
}

/// Makes the same server, channels and people every time, and starts the bot.
async fn world(database: &Database, clock: battleship_bot::Clock) -> (Bot, FakeDiscord, Vec<Seat>) {
    let discord =
        FakeDiscord::start(Settings { application_id: Some(APPLICATION), ..Settings::unlimited() })
            .await;
    let mut ids = (1_u64..).map(|number| number << 40);
    let mut next_id = || discord.choose_next_id(ids.next().unwrap());
    next_id();
    let server = discord.guild("Museum");
    let mut seats = Vec::new();
    for (number, ((options, size), stage)) in
        RULES.into_iter().flat_map(|rules| STAGES.map(|stage| (rules, stage))).enumerate()
    {
        next_id();
        let channel = server.channel("room");
        let [host, guest] = ["Host", "Guest"].map(|name| {
            next_id();
            server.member(&format!("{name}{number}"))
        });
        seats.push(Seat { options, size, stage, channel, host, guest });
    }
    let bot = Bot::inside(crate::harness::settings(&discord, database, 100_000), clock);
    discord.ready().await;
    (bot, discord, seats)
}

#[tokio::test]
#[ignore = "writes tests/fixtures/new.db"]
async fn write_a_fixture() {
    let database = Database::sqlite();
    let (mut bot, _discord, seats) = world(&database, Default::default()).await;
    for Seat { options, size, stage, channel, host, guest } in &seats {
        let table = Table::challenge(channel, host, guest, options).await;
        match stage {
            Stage::Challenge => {}
            Stage::Declined => drop(guest.click(&table.first_card, "Decline").await),
            Stage::Placing => drop(table.accept().await),
            Stage::OneReady => {
                let board =
                    table.accept().await.board(host, |board| board.has_button("Ready")).await;
                host.click(&board, "Ready").await;
            }
            Stage::Battle => {
                let table = table.accept().await.ready().await;
                let card = table.card_for_turn(0).await;
                let cells = ["A1", "A2", "A3", "A4", "A5"];
                let card = table
                    .fire(&card, &cells[..if card.has_button("Fire") { 5 } else { 1 }], Way::Card)
                    .await;
                if card.has_button("B") {
                    table.players_on(&card).0.click(&card, "B").await;
                }
            }
            Stage::Won => {
                drop(table.accept().await.ready().await.play_out(host, *size, &[Way::Typed]).await)
            }
        }
    }
    bot.stop().await;
    keep(&database, "new.db").await;
}

#[tokio::test]
async fn every_game_that_a_release_stored_opens_and_is_played_on() {
    for name in FIXTURES {
        let database = copy_of(name);
        // However new the fixture is, its interaction tokens have run out.
        let clock = battleship_bot::Clock::default();
        clock.skip(Duration::from_secs(15 * 60));
        let (_bot, _discord, seats) = world(&database, clock).await;

        for seat in &seats {
            let games = seat.host.slash(&seat.channel, "games", &[]).await;
            match seat.stage {
                Stage::Challenge => assert_says(games.text(), "has yet to accept"),
                Stage::Declined => assert_says(games.text(), "no open games"),
                Stage::Won => {
                    let history = seat.host.slash(&seat.channel, "history", &[]).await;
                    assert_says(history.text(), &format!("Beat {}", seat.guest.name()));
                    let replay = seat.host.click(history.message(), "Replay").await;
                    assert_eq!(replay.message().attachments.len(), 1);
                    let rated =
                        seat.host.slash(&seat.channel, "stats", &[]).await.text().contains("1662?");
                    assert_eq!(rated, !seat.options.iter().any(|(name, _)| *name == "fleet"));
                }
                Stage::Placing | Stage::OneReady | Stage::Battle => play_on(seat).await,
            }
        }
    }
}

#[tokio::test]
async fn a_game_that_a_release_stored_as_called_off_is_in_the_history_if_it_had_a_shot() {
    let database = copy_of(FIXTURES[0]);
    let call_off = "UPDATE games SET open = 0, due_at = NULL, record = json_set(
                        json_insert(record, '$.game.log[#]', 'call_off'), '$.ended_at', accepted_at)
                    WHERE open = 1 AND accepted_at IS NOT NULL";
    sqlx::query(call_off).execute(&mut database.connect().await).await.unwrap();
    let (_bot, _discord, seats) = world(&database, Default::default()).await;
    for Seat { stage, channel, guest, .. } in &seats {
        let history = guest.slash(channel, "history", &[]).await;
        assert_eq!(history.text().contains("Called off"), *stage == Stage::Battle);
    }
}

/// This Discord has none of the old messages, so `/fleet` brings the card back.
async fn play_on(Seat { stage, channel, host, guest, .. }: &Seat) {
    for player in [host, guest] {
        let board = player.slash(channel, "fleet", &[]).await;
        let waiting =
            *stage == Stage::Placing || (*stage == Stage::OneReady && player.id() == guest.id());
        assert_eq!(board.message().has_button("Ready"), waiting);
        if waiting {
            player.click(board.message(), "Ready").await;
        }
    }
    let card =
        host.wait_for(channel, |card| !card.ephemeral && card.content.contains("to fire")).await;
    assert_eq!(card.content.contains("A1: "), *stage == Stage::Battle);

    let table = Table::of(channel, host, guest, &card);
    let due = card.content.split_once("Pick ").map_or(1, |(_, rest)| rest[..1].parse().unwrap());
    let fired = table
        .players_on(&card)
        .0
        .slash(channel, "fire", &[("at", &["G1", "G2", "G3", "G4", "G5"][..due].join(" "))])
        .await;
    assert_says(fired.text(), "G1: ");
}
