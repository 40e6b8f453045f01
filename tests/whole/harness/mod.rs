//! A running bot, a server with two people in it, and ways to play there.

mod bot;
#[cfg(unix)]
mod chromium;
mod database;
#[cfg(unix)]
mod program;
#[cfg(unix)]
mod tab;
mod table;

use std::time::Duration;

use battleship_bot::Clock;
use fake_discord::{Answer, Channel, FakeDiscord, Guild, Message, Settings, User, permissions};
use parking_lot::Mutex;

pub use bot::Bot;
#[cfg(unix)]
pub use chromium::Chromium;
pub use database::Database;
#[cfg(unix)]
pub use program::{Program, Watched, faked_time};
#[cfg(unix)]
pub use tab::Tab;
pub use table::{Table, Way, cells_listed, tap_cells};

pub struct Harbour {
    /// First, so that it stops before Discord does.
    pub bot: Bot,
    pub discord: FakeDiscord,
    pub database: Database,
    pub server: Guild,
    pub channel: Channel,
    pub ana: User,
    pub bo: User,
    clock: Clock,
    skipped: Mutex<Duration>,
}

impl Harbour {
    /// The bot runs inside the test, on a clock that the test can move, without rate limits.
    pub async fn open() -> Self {
        Self::start(Settings::unlimited(), Bot::inside).await
    }

    /// The bot is the real binary, which can be killed.
    pub async fn with_binary() -> Self {
        Self::start(Settings::unlimited(), |settings, _| Bot::binary(&settings)).await
    }

    pub async fn start(
        settings: Settings,
        bot: impl FnOnce(Vec<(&'static str, String)>, Clock) -> Bot,
    ) -> Self {
        let rate = settings.global_rate.unwrap_or(100_000);
        let discord = FakeDiscord::start(settings).await;
        let (database, clock) = (Database::new().await, Clock::default());
        let settings = self::settings(&discord, &database, rate);
        let server = discord.guild("Harbour");
        let (channel, ana, bo) =
            (server.channel("general"), server.member("Ana"), server.member("Bo"));
        let bot = bot(settings, clock.clone());
        discord.ready().await;
        Self { bot, discord, database, server, channel, ana, bo, clock, skipped: Mutex::default() }
    }

    /// Stops the bot, with SIGKILL if it is the binary, and starts it again.
    pub async fn restart(&mut self) {
        self.bot.stop().await;
        self.discord.disconnected().await;
        self.bot.resume();
        self.discord.ready().await;
    }

    pub fn skip(&self, duration: Duration) {
        self.clock.skip(duration);
        *self.skipped.lock() += duration;
    }

    /// Moves the clock to the first second of the next day, UTC.
    pub fn next_midnight(&self) {
        self.skip(Duration::from_secs(86_400 - self.now() as u64 / 1000 % 86_400));
    }

    /// Waits until every message is up to date, so that a fault strikes the call that it is meant for.
    pub async fn settle(&self) {
        self.until_none("SELECT slot FROM surfaces WHERE due_at <= $1", i64::MAX / 2).await;
    }

    /// As [`Self::settle`], but not for the rewrites that follow a lost call, which take a minute.
    pub async fn catch_up(&self) {
        self.until_none("SELECT slot FROM surfaces WHERE due_at <= $1", 5000).await;
    }

    /// Has both players notified in the channel, although they tap `Ready` in their DMs.
    pub async fn prefer_pings(&self) {
        for player in [&self.ana, &self.bo] {
            player.slash(&player.dms(), "preferences", &[("notify", "channel")]).await;
        }
    }

    /// Waits until the timers have dealt with all that is due.
    pub async fn pass_alarms(&self) {
        self.until_none("SELECT id FROM games WHERE due_at <= $1", 0).await;
    }

    /// Lets a minute pass, so that the next shot finds the other player away. Returns the card then.
    pub async fn leave(&self, table: &Table) -> Message {
        self.settle().await;
        self.skip(Duration::from_secs(60));
        self.pass_alarms().await;
        self.settle().await;
        table.card(|_| true).await
    }

    pub async fn until_none(&self, query: &'static str, due_within_ms: i64) {
        let mut database = self.database.connect().await;
        eventually(async || {
            let due =
                sqlx::query(query).bind(self.now() + due_within_ms).fetch_optional(&mut database);
            due.await.unwrap().is_none().then_some(())
        })
        .await
    }

    /// In milliseconds since 1970, on the bot's clock.
    pub fn now(&self) -> i64 {
        (std::time::UNIX_EPOCH.elapsed().unwrap() + *self.skipped.lock()).as_millis() as i64
    }

    pub fn admin(&self) -> User {
        let admin = self.server.member("Admin");
        self.server.grant(&admin, permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
        admin
    }

    /// Another server, with a channel and two people of its own.
    pub fn elsewhere(&self) -> (Guild, Channel, [User; 2]) {
        let server = self.discord.guild("Elsewhere");
        let (channel, people) =
            (server.channel("general"), ["Cy", "Di"].map(|it| server.member(it)));
        (server, channel, people)
    }

    /// Ana challenges Bo, who has not answered yet.
    pub async fn challenge(&self, options: &[(&str, &str)]) -> Table {
        Table::challenge(&self.channel, &self.ana, &self.bo, options).await
    }

    /// Ana and Bo are placing their ships.
    pub async fn placing(&self, options: &[(&str, &str)]) -> Table {
        self.challenge(options).await.accept().await
    }

    /// Ana and Bo are ready, with the fleets that they were dealt.
    pub async fn battle(&self, options: &[(&str, &str)]) -> Table {
        self.placing(options).await.ready().await
    }
}

pub fn settings(
    discord: &FakeDiscord,
    database: &Database,
    rate: u32,
) -> Vec<(&'static str, String)> {
    vec![
        ("DISCORD_TOKEN", discord.token()),
        ("DISCORD_API_URL", discord.url()),
        ("DISCORD_RATE", rate.to_string()),
        ("DATABASE_URL", database.url()),
    ]
}

pub async fn eventually<T>(mut look: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..6000 {
        if let Some(found) = look().await {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("it did not happen within a minute");
}

#[track_caller]
pub fn assert_refused(answer: &Answer, cause: &str) {
    assert!(
        matches!(answer, Answer::Message(_)) && answer.is_private(),
        "not refused in private: {answer:?}"
    );
    assert_says(answer.text(), cause);
}

/// As a whole number, since an id or a time can hold any digits.
#[track_caller]
pub fn assert_lacks_number(text: &str, number: &str) {
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
    assert!(numbers.all(|found| found != number), "{number} in:\n{text}");
}

/// Bold aside.
#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.replace("**", "").contains(phrase), "no {phrase:?} in:\n{text}");
}
