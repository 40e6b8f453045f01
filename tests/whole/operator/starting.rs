//! A start that must fail, and `check`.

use std::fs;

use fake_discord::{FakeDiscord, Settings};
use sqlx::Executor;
use tokio::net::{TcpListener, TcpSocket};

use crate::harness::{Database, Harbour, Program, assert_says};

async fn discord() -> FakeDiscord {
    FakeDiscord::start(Settings::unlimited()).await
}

#[tokio::test]
async fn without_a_token_it_says_how_to_get_one_or_do_without() {
    let program = Program::new(&discord().await).with("DISCORD_TOKEN", "");
    let output = program.fails(&[]).await;
    assert_says(&output, "Reset Token");
    assert_says(&output, "--example sandbox");
    assert_eq!(program.files(), [""; 0]);
}

#[tokio::test]
async fn a_wrong_token_is_named_and_not_printed() {
    let discord = discord().await;
    let program = Program::new(&discord).with("DISCORD_TOKEN", "s3cret");
    for arguments in [&[][..], &["check"]] {
        let output = program.fails(arguments).await;
        assert_says(&output, "DISCORD_TOKEN: Discord does not accept it");
        assert!(!output.contains("s3cret"));
    }
    assert_says(&program.fails(&["check"]).await, "database: ok");
    discord.take_breaches();
}

#[tokio::test]
async fn check_reads_a_windows_file_prints_the_invite_link_and_creates_nothing() {
    let discord = discord().await;
    let program = Program::new(&discord).with("DISCORD_TOKEN", "");
    let file = format!("\u{feff}DISCORD_TOKEN = \"Bot {}\"\r\n", discord.token());
    let file: Vec<_> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(program.path(".env"), file).unwrap();

    let output = program.succeeds(&["check"]).await;
    assert_says(&output, &format!("authorize?client_id={}&", discord.bot().id()));
    assert_says(&output, "scope=applications.commands&integration_type=1");
    assert_eq!((program.files(), discord.stats().identifies), (vec![".env".into()], 0));
}

#[tokio::test]
async fn check_passes_beside_a_running_bot() {
    let harbour = Harbour::open().await;
    let program = Program::new(&harbour.discord).with("DATABASE_URL", harbour.database.url());
    assert_says(&program.succeeds(&["check"]).await, ", at schema ");
}

#[tokio::test]
async fn a_postgres_that_is_not_up_is_named_without_its_password() {
    let (discord, deaf) = (discord().await, TcpSocket::new_v4().unwrap());
    deaf.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("postgres://bot:s3cret@{}/games?pasword=s3cret", deaf.local_addr().unwrap());
    let program = Program::new(&discord).with("DATABASE_URL", url).with("RUST_LOG", "trace");

    let (start, check) = tokio::join!(program.fails(&[]), program.fails(&["check"]));
    assert_says(&check, "token: ok");
    for output in [start, check] {
        assert_says(&output, "DATABASE_URL: cannot reach PostgreSQL");
        assert!(!output.contains("s3cret"), "{output}");
    }
}

#[tokio::test]
async fn a_taken_port_stops_the_start() {
    let (discord, taken) = (discord().await, TcpListener::bind("127.0.0.1:0").await.unwrap());
    let program =
        Program::new(&discord).with("METRICS_ADDR", taken.local_addr().unwrap().to_string());
    assert_says(&program.fails(&[]).await, "METRICS_ADDR: cannot listen");
}

const FROM_THE_FUTURE: &str = "INSERT INTO _sqlx_migrations \
    (version, description, success, checksum, execution_time) \
    SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let harbour = Harbour::open().await;
    harbour.database.connect().await.execute(FROM_THE_FUTURE).await.unwrap();
    let program = Program::new(&harbour.discord).with("DATABASE_URL", harbour.database.url());
    for arguments in [&[][..], &["check"]] {
        assert_says(&program.fails(arguments).await, "newer release");
    }
}

#[tokio::test]
async fn the_files_that_a_newer_release_left_when_it_was_killed_keep_every_byte() {
    let (mut harbour, database) = (Harbour::open().await, Database::sqlite());
    let program = Program::new(&harbour.discord).with("DATABASE_URL", database.url());
    let newer = program.take_over(&mut harbour).await;
    let mut connection = database.connect().await;
    connection.execute(FROM_THE_FUTURE).await.unwrap();
    sqlx::Connection::close(connection).await.unwrap();
    drop(newer);

    let path = database.url().replace("sqlite://", "");
    let bytes = || ["", "-wal"].map(|suffix| fs::read(format!("{path}{suffix}")).unwrap());
    let before = bytes();
    assert_says(&program.fails(&[]).await, "newer release");
    assert!(bytes() == before);
}

#[tokio::test]
async fn a_token_with_quotes_that_the_environment_kept_works() {
    let discord = discord().await;
    let program = Program::new(&discord).with("DISCORD_TOKEN", format!("\"{}\"", discord.token()));
    assert_says(&program.succeeds(&["check"]).await, "token: ok");
}

#[tokio::test]
async fn a_token_in_a_file_of_the_wrong_name_is_pointed_to() {
    let discord = discord().await;
    for name in [".env.txt", "env", ".env.example"] {
        let program = Program::new(&discord).with("DISCORD_TOKEN", "");
        fs::write(program.path(".env.example"), "DISCORD_TOKEN=").unwrap();
        fs::write(program.path(name), "DISCORD_TOKEN=s3cret").unwrap();
        let output = program.fails(&[]).await;
        assert_says(&output, &format!("a file named {name} here"));
        assert!(!output.contains("s3cret"));
    }
}
