//! A bot in a process of its own, the Discord that it talks to, and what `/proc` says of it.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use fake_discord::{Channel, FakeDiscord, Guild, Settings};
use tempfile::TempDir;

use crate::table::Table;

/// Linux counts a process's CPU time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);
/// Every start is sent the whole list, so it must not grow with the games.
const CHANNELS: usize = 50;

pub struct Rig {
    process: Option<Child>,
    program: PathBuf,
    pub discord: FakeDiscord,
    pub server: Guild,
    pub folder: TempDir,
    channels: [Channel; CHANNELS],
    battles: Cell<usize>,
}

impl Rig {
    /// The binary that Cargo built, or the one that `BENCH_BINARY` names.
    pub async fn bot() -> Self {
        let built = env!("CARGO_BIN_EXE_battleship-bot").into();
        Self::new(std::env::var_os("BENCH_BINARY").unwrap_or(built).into()).await
    }

    pub async fn floor() -> Self {
        let mut cargo = Command::new(env!("CARGO"));
        // Build scripts watch the variables that Cargo sets for a benchmark, and would all run again.
        for (name, _) in std::env::vars().filter(|(name, _)| {
            name.starts_with("CARGO_PKG") || name.starts_with("CARGO_MANIFEST") || name == "OUT_DIR"
        }) {
            cargo.env_remove(name);
        }
        let built = cargo.args(["build", "--quiet", "--release", "--example", "floor"]).status();
        assert!(built.unwrap().success());
        Self::new(Path::new(env!("CARGO_BIN_EXE_battleship-bot")).with_file_name("examples/floor"))
            .await
    }

    async fn new(program: PathBuf) -> Self {
        let discord =
            FakeDiscord::start(Settings { keep_files: false, ..Settings::unlimited() }).await;
        // The system's temporary folder may be in memory, where no write is durable.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let server = discord.guild("Bench");
        let (channels, battles) = (std::array::from_fn(|_| server.channel("room")), Cell::new(0));
        let mut rig = Self { process: None, program, discord, server, folder, channels, battles };
        rig.start().await;
        rig
    }

    /// Returns how long it took to be connected.
    pub async fn start(&mut self) -> Duration {
        let settings =
            [("DISCORD_TOKEN", self.discord.token()), ("DISCORD_API_URL", self.discord.url())];
        let mut command = Command::new(&self.program);
        command.env_clear().envs(settings).env("DISCORD_RATE", "100000").env("RUST_LOG", "warn");
        let started = Instant::now();
        self.process = Some(command.current_dir(&self.folder).spawn().unwrap());
        self.discord.ready().await;
        started.elapsed()
    }

    pub async fn stop(&mut self) {
        self.kill();
        self.discord.disconnected().await;
    }

    /// A classic game between two new players who are placing, in each channel in turn.
    pub async fn placing(&self) -> Table {
        let [host, guest] = ["Ana", "Bo"].map(|name| self.server.member(name));
        let number = self.battles.replace(self.battles.get() + 1);
        Table::challenge(&self.channels[number % CHANNELS], &host, &guest, &[]).await.accept().await
    }

    /// User and system time so far, in milliseconds.
    pub fn cpu(&self) -> f64 {
        let stat = self.read("stat");
        let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
        let ticks: u32 = fields.skip(11).take(2).map(|ticks| ticks.parse::<u32>().unwrap()).sum();
        (TICK * ticks).as_secs_f64() * 1e3
    }

    /// Resident, in megabytes.
    pub fn memory(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    /// The part of that which is heap and stacks. The rest is read from the program and its libraries.
    pub fn private_memory(&self) -> f64 {
        self.megabytes("RssAnon:")
    }

    /// The most that has been resident since the start.
    pub fn peak_memory(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = self.read("status");
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.as_ref().unwrap().id())).unwrap()
    }

    fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        self.kill();
    }
}
