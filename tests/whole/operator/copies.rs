//! `backup` and `copy-to`.

use std::cell::Cell;
use std::fs;

use futures_util::future::join_all;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::harness::{Database, Harbour, Program, Table, Way, assert_says};

async fn count(database: &mut AnyConnection, from: &str) -> i64 {
    let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {from}")));
    count.fetch_one(database).await.unwrap()
}

#[tokio::test]
async fn a_backup_taken_while_games_are_played_is_whole_and_plays_on() {
    let (mut harbour, database) = (Harbour::open().await, Database::sqlite());
    let program = Program::new(&harbour.discord).with("DATABASE_URL", database.url());
    let bot = program.take_over(&mut harbour).await;
    let waiting = harbour.battle(&[]).await;
    let card = waiting.fire(&waiting.card_for_turn(0).await, &["B7"], Way::Card).await;

    let tool = Program::new(&harbour.discord).with("DATABASE_URL", database.url());
    let (tool, over) = (tool.with("DISCORD_TOKEN", ""), Cell::new(false));
    let games = join_all((0..3).map(async |n| {
        let [host, guest] = ["Host", "Guest"].map(|it| harbour.server.member(&format!("{it}{n}")));
        let channel = harbour.server.channel(&format!("table-{n}"));
        let table = Table::challenge(&channel, &host, &guest, &[]).await.accept().await;
        table.ready().await.play_out(&host, 10, &[Way::Card]).await;
        over.set(true);
    }));
    let backups = async {
        let mut names = Vec::new();
        while !over.get() && names.len() < 50 {
            let name = format!("{}.db", names.len());
            tool.succeeds(&["backup", &name]).await;
            names.push(name);
        }
        names
    };
    let (_, names) = tokio::join!(games, backups);
    assert_eq!(tool.files().len(), names.len(), "a backup is one file");
    bot.terminate().await;

    let url = |name| format!("sqlite://{}", tool.path(name).display());
    for name in &names {
        let mut copy = AnyConnection::connect(&url(name)).await.unwrap();
        assert_eq!(
            count(&mut copy, "pragma_integrity_check WHERE integrity_check = 'ok'").await,
            1
        );
        assert_eq!(
            count(&mut copy, "results").await,
            2 * count(&mut copy, "games WHERE open = 0").await
        );
    }
    let restored = program.with("DATABASE_URL", url(names.last().unwrap()));
    let _bot = restored.take_over(&mut harbour).await;
    assert_says(&waiting.fire(&card, &["C3"], Way::Card).await.content, "C3: ");
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_leaves_everything_as_it_was() {
    let mut harbour = Harbour::open().await;
    let program = Program::new(&harbour.discord);
    assert_says(&program.fails(&["backup", "copy.db"]).await, "there is no database");
    assert_eq!(program.files(), [""; 0]);

    program.take_over(&mut harbour).await.terminate().await;
    fs::write(program.path("copy.db"), "precious").unwrap();
    assert_says(&program.fails(&["backup", "copy.db"]).await, "exists already");
    assert_eq!(fs::read(program.path("copy.db")).unwrap(), b"precious");
    assert_says(&program.fails(&["backup", "copy.db/new.db"]).await, "cannot make the folder");

    // The first two pages are the schema and the list of migrations, so this fails halfway.
    let mut bytes = fs::read(program.path("battleship.db")).unwrap();
    bytes[3 * 4096..].fill(0xFF);
    fs::write(program.path("battleship.db"), bytes).unwrap();
    assert_says(&program.fails(&["backup", "new.db"]).await, "malformed");
    assert!(program.files().iter().all(|name| name == "copy.db" || name.starts_with("battleship")));

    let program = program.with("DATABASE_URL", "postgres://bot@127.0.0.1/games");
    assert_says(&program.fails(&["backup", "new.db"]).await, "pg_dump");
}

#[tokio::test]
async fn a_game_that_is_copied_to_postgres_goes_on_from_its_old_buttons() {
    let Some(postgres) = Database::postgres().await else {
        // Not `eprintln!`, which the test runner would hide.
        let notice = b"skipped the test of copy-to: TEST_POSTGRES_URL is not set\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    };
    let (mut harbour, sqlite) = (Harbour::open().await, Database::sqlite());
    let program = Program::new(&harbour.discord).with("DATABASE_URL", sqlite.url());
    let bot = program.take_over(&mut harbour).await;
    harbour.battle(&[]).await.resign(&harbour.bo).await;
    let table = harbour.battle(&[]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["B7"], Way::Card).await;
    let fleet = table.ships(&harbour.ana).await;
    let leaders = harbour.ana.slash(&harbour.channel, "leaderboard", &[]).await;
    bot.terminate().await;

    // More than two batches, with a row in the last that PostgreSQL cannot take.
    let (mut source, mut target) = (sqlite.connect().await, postgres.connect().await);
    let crowd = "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 1200) \
                 INSERT INTO players (id, dm_channel) SELECT id, iif(id = 1200, 'x', NULL) FROM n";
    source.execute(crowd).await.unwrap();
    let tool = Program::new(&harbour.discord).with("DATABASE_URL", sqlite.url());
    let (tool, copy_to) = (tool.with("DISCORD_TOKEN", ""), ["copy-to", &postgres.url()]);
    assert_says(&tool.fails(&copy_to).await, "nothing was copied");
    assert_eq!(count(&mut target, "pg_tables WHERE schemaname = 'public'").await, 0);

    source.execute("UPDATE players SET dm_channel = NULL WHERE id = 1200").await.unwrap();
    tool.succeeds(&copy_to).await;
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut source).await.unwrap();
    for table in tables {
        assert_eq!(count(&mut target, &table).await, count(&mut source, &table).await, "{table}");
    }
    assert_says(&tool.fails(&copy_to).await, "not empty");

    let program = program.with("DATABASE_URL", postgres.url());
    let _bot = program.take_over(&mut harbour).await;
    let card = table.fire(&card, &["C3"], Way::Card).await;
    assert_says(&table.fire(&card, &["D4"], Way::Dm).await.content, "D4: ");
    assert_eq!(table.ships(&harbour.ana).await, fleet);
    assert_eq!(
        harbour.ana.slash(&harbour.channel, "leaderboard", &[]).await.text(),
        leaders.text()
    );
}
