//! The binary in a folder of its own, with its output kept.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

use fake_discord::{FakeDiscord, Settings};
use tempfile::{NamedTempFile, TempDir};

use super::{Bot, Harbour, eventually};

pub struct Program {
    folder: TempDir,
    settings: Vec<(&'static str, String)>,
}

pub struct Process {
    child: Child,
    output: NamedTempFile,
}

/// A harbour whose bot is the binary, with its log kept and its endpoints served.
pub struct Watched {
    pub bot: Process,
    pub program: Program,
    pub harbour: Harbour,
}

impl Watched {
    pub async fn start() -> Self {
        Self::with(Settings::unlimited(), |program| program).await
    }

    pub async fn with(settings: Settings, change: impl FnOnce(Program) -> Program) -> Self {
        let mut harbour = Harbour::start(settings, Bot::inside).await;
        let program = Program::new(&harbour.discord)
            .with("DATABASE_URL", harbour.database.url())
            .with("METRICS_ADDR", "127.0.0.1:0");
        let program = change(program);
        Self { bot: program.take_over(&mut harbour).await, program, harbour }
    }
}

/// The settings that let libfaketime give a process another time. Without the library it says so,
/// past the test runner's capture.
pub fn faked_time() -> Option<Vec<(&'static str, String)>> {
    let folders = fs::read_dir("/usr/lib").into_iter().flatten().flatten();
    let mut libraries = folders.map(|folder| folder.path().join("faketime/libfaketimeMT.so.1"));
    let Some(library) = libraries.find(|library| library.exists()) else {
        writeln!(std::io::stderr(), "skipped a test of clocks: libfaketime is not installed").ok();
        return None;
    };
    Some(vec![
        ("LD_PRELOAD", library.display().to_string()),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
        ("FAKETIME_NO_CACHE", "1".into()),
    ])
}

impl Program {
    /// With the default database, in its folder.
    pub fn new(discord: &FakeDiscord) -> Self {
        let program = Self { folder: TempDir::new().unwrap(), settings: Vec::new() };
        program
            .with("DISCORD_TOKEN", discord.token())
            .with("DISCORD_API_URL", discord.url())
            .with("DISCORD_RATE", "100000")
    }

    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.settings.push((name, value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    pub fn spawn(&self, arguments: &[&str]) -> Process {
        let output = NamedTempFile::new().unwrap();
        let append = || File::options().append(true).open(&output).unwrap();
        // So that a write past a limit on file sizes fails, as on a full disk, and is no signal.
        let mut command = Command::new("/bin/sh");
        command.args([
            "-c",
            "trap '' XFSZ; exec \"$0\" \"$@\"",
            env!("CARGO_BIN_EXE_battleship-bot"),
        ]);
        command.args(arguments).env_clear().envs(self.settings.clone()).current_dir(&self.folder);
        Process { child: command.stdout(append()).stderr(append()).spawn().unwrap(), output }
    }

    /// Runs as the harbour's bot, in place of the one that it came with.
    pub async fn take_over(&self, harbour: &mut Harbour) -> Process {
        harbour.bot.stop().await;
        harbour.discord.disconnected().await;
        let process = self.spawn(&[]);
        harbour.discord.ready().await;
        process
    }

    pub async fn succeeds(&self, arguments: &[&str]) -> String {
        self.spawn(arguments).exits_with(0).await
    }

    pub async fn fails(&self, arguments: &[&str]) -> String {
        self.spawn(arguments).exits_with(1).await
    }
}

impl Process {
    pub fn output(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }

    /// Waits until the log has this text, and returns the log.
    pub async fn logs(&self, text: &str) -> String {
        eventually(async || Some(self.output()).filter(|log| log.contains(text))).await
    }

    /// Waits for a page at `METRICS_ADDR` with this status, and a line that starts so.
    pub async fn serves(&self, path: &str, status: u16, start: &str) {
        let log = self.logs("/healthz at ").await;
        let address = log.split_once("/healthz at ").unwrap().1.lines().next().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut page = String::new();
        for _ in 0..200 {
            let response = client.get(format!("{address}{path}")).send().await.unwrap();
            let found = response.status();
            page = response.text().await.unwrap();
            if found == status && page.split_inclusive('\n').any(|it| it.starts_with(start)) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        panic!("no {status} with {start} in:\n{page}");
    }

    /// Sets the size that the process can grow no file beyond.
    pub fn limit_files(&self, size: &str) {
        let arguments = [format!("--pid={}", self.child.id()), format!("--fsize={size}:")];
        assert!(Command::new("prlimit").args(arguments).status().unwrap().success());
    }

    /// Sends SIGTERM, expects a clean exit, and returns the output.
    pub async fn terminate(self) -> String {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.exits_with(0).await
    }

    pub async fn exits_with(mut self, code: i32) -> String {
        let status = eventually(async || self.child.try_wait().unwrap()).await;
        assert_eq!(status.code(), Some(code), "{}", self.output());
        self.output()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        if std::thread::panicking() {
            eprintln!("the bot wrote:\n{}", self.output());
        }
    }
}
