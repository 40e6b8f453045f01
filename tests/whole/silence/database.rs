//! A database that is full, read-only or restored from a backup.

use std::fs;

use fake_discord::{FakeDiscord, Message, Settings};
use sqlx::{AssertSqlSafe, Executor};

use crate::harness::{
    Database, Harbour, Program, Table, Watched, Way, assert_lacks_number, assert_refused,
    assert_says,
};

const TEXT: (&str, &str) = ("style", "text");

/// On SQLite, also when the other tests use PostgreSQL.
async fn on_sqlite() -> Watched {
    Watched::with(Settings::unlimited(), |it| it.with("DATABASE_URL", "sqlite://battleship.db"))
        .await
}

#[tokio::test]
async fn a_full_disk_is_a_503_with_its_cause_until_there_is_room() {
    let Watched { harbour, bot, program } = &on_sqlite().await;
    let table = harbour.challenge(&[TEXT]).await;
    bot.limit_files(&fs::metadata(program.path("battleship.db-wal")).unwrap().len().to_string());
    assert_refused(&harbour.bo.click(&table.first_card, "Accept").await, "Nothing was lost");
    bot.serves("/healthz", 503, "the database's disk is full").await;

    bot.limit_files("unlimited");
    table.accept().await;
    bot.serves("/healthz", 200, "ok").await;
}

#[tokio::test]
async fn a_read_only_database_is_named_at_the_start() {
    let Watched { harbour, bot, program } = Watched::start().await;
    bot.terminate().await;
    if let Some(mut operator) = harbour.database.connect_to_server().await {
        let name = harbour.database.url().rsplit('/').next().unwrap().to_owned();
        let protect = format!("ALTER DATABASE {name} SET default_transaction_read_only = on");
        operator.execute(AssertSqlSafe(protect)).await.unwrap();
    } else {
        // Permissions do not bind root, but SQLite never writes a file whose header says 3 here.
        let mut bytes = fs::read(harbour.database.path()).unwrap();
        bytes[18] = 3;
        fs::write(harbour.database.path(), bytes).unwrap();
    }
    assert_says(&program.fails(&[]).await, "the database is read-only");
}

#[tokio::test]
async fn a_file_that_is_no_database_is_named_at_the_start() {
    let (discord, database) = (FakeDiscord::start(Settings::unlimited()).await, Database::sqlite());
    fs::write(database.path(), "not a database ".repeat(100)).unwrap();
    let output = Program::new(&discord).with("DATABASE_URL", database.url()).fails(&[]).await;
    assert_says(&output, "file is not a database");
}

#[tokio::test]
async fn a_backup_makes_its_folder_and_is_refused_beside_an_old_log_until_that_is_moved() {
    let Watched { harbour, bot, program } = on_sqlite().await;
    program.succeeds(&["backup", "backups/today.db"]).await;
    harbour.battle(&[TEXT]).await;
    drop(bot);
    fs::copy(program.path("backups/today.db"), program.path("battleship.db")).unwrap();

    for arguments in [&[][..], &["check"]] {
        assert_says(&program.fails(arguments).await, "battleship.db-wal is left over");
    }
    let restored =
        ["backups/today.db", "battleship.db"].map(|it| fs::read(program.path(it)).unwrap());
    assert!(restored[0] == restored[1]);
    for leftover in ["battleship.db-wal", "battleship.db-shm"] {
        fs::remove_file(program.path(leftover)).unwrap();
    }
    program.spawn(&[]).logs("connected").await;
}

/// Takes a backup after the first shot, has `play` go on, restores it, and taps the card from `play`.
async fn roll_back(shots: &str, button: &str, play: impl AsyncFnOnce(&Table, Message) -> Message) {
    let Watched { harbour, bot, program } = on_sqlite().await;
    let Harbour { ana, channel, discord, .. } = &harbour;
    let (table, card) = harbour.challenge(&[TEXT, ("shots", shots)]).await.begin().await;
    let (mover, _) = table.players_on(&card);
    program.succeeds(&["backup", "old.db"]).await;
    let newer = play(&table, card).await;
    bot.terminate().await;
    discord.disconnected().await;
    fs::rename(program.path("old.db"), program.path("battleship.db")).unwrap();
    let bot = program.spawn(&[]);
    discord.ready().await;

    ana.click(&newer, button).await;
    let is_live = |message: &&Message| !message.ephemeral && !message.rows.is_empty();
    let says_so = |message: &Message| message.content.contains("rolled back");
    let seen = ana
        .wait_until(
            channel,
            |all| matches!(Vec::from_iter(all.iter().filter(is_live))[..], [only] if says_so(only)),
        )
        .await;
    let card = seen.iter().find(is_live).unwrap();
    assert_eq!(table.players_on(card).0.id(), mover.id());
    table.board(&mover, says_so).await;
    assert!(!says_so(&table.fire(card, &["J10"], Way::Card).await));
    assert_lacks_number(&bot.output(), "50006");
}

#[tokio::test]
async fn a_tap_on_a_card_that_is_newer_than_the_backup_leaves_one_card_that_says_so() {
    for shots in ["post", "quiet"] {
        roll_back(shots, "C", async |table, card| {
            table.fire(&table.fire(&card, &["B1"], Way::Card).await, &["B2"], Way::Card).await
        })
        .await;
    }
}

#[tokio::test]
async fn the_last_card_of_a_game_that_ended_after_the_backup_says_so_too() {
    roll_back("post", "Rematch", async |table, _| {
        table.give_up(&table.host).await;
        table.card(|card| card.has_button("Rematch")).await
    })
    .await;
}
