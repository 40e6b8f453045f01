//! The operator's settings.

mod env_file;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::Path;

use anyhow::{Context, ensure};
use reqwest::Url;

use crate::model::Shards;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set.

To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment.

To try the bot without a token, run its sandbox from a checkout:
  cargo run --example sandbox";

/// Quotes and punctuation that get pasted around a token. No token contains any of them.
const AROUND_A_TOKEN: &str = "\"'`“”„‘’«»<>()[]{},;\u{200b}\u{feff}";

/// Limits far above any real bot's needs, which keep arithmetic and queue sizes in range.
const HIGHEST_RATE: u32 = 1_000_000;
const MOST_SHARDS: u32 = 100_000;

/// The bot's settings. It has no `Debug`, because two of them are secrets.
#[derive(Clone)]
pub struct Config {
    token: Option<String>,
    /// A file that was probably meant to be `.env`, if there is no token.
    misnamed_file: Option<String>,
    pub(crate) database_url: String,
    pub(crate) api_url: Option<String>,
    pub(crate) rate: Option<NonZeroU32>,
    pub(crate) shards: Option<Shards>,
    pub(crate) metrics_address: Option<SocketAddr>,
    pub(crate) log_filter: String,
}

impl Config {
    /// Reads settings by their names, such as `DISCORD_TOKEN`. Of two values the later counts, and
    /// an empty one is the same as none.
    pub fn from_settings<K: Into<String>, V: AsRef<str>>(
        settings: impl IntoIterator<Item = (K, V)>,
    ) -> anyhow::Result<Self> {
        let unquoted = |(name, value): (K, V)| (name.into(), unquote(value.as_ref()).to_owned());
        let given = settings.into_iter().map(unquoted).filter(|(_, value)| !value.is_empty());
        let settings = &given.collect();
        let text = |name| read(settings, name, |value| Ok(value.to_owned()));
        Ok(Self {
            token: read(settings, "DISCORD_TOKEN", token)?.filter(|token| !token.is_empty()),
            misnamed_file: None,
            database_url: text("DATABASE_URL")?.unwrap_or_else(|| "sqlite://battleship.db".into()),
            api_url: read(settings, "DISCORD_API_URL", api_url)?,
            rate: read(settings, "DISCORD_RATE", rate)?,
            shards: read(settings, "SHARDS", shards)?,
            metrics_address: read(settings, "METRICS_ADDR", address)?,
            log_filter: text("RUST_LOG")?.unwrap_or_else(|| "info".into()),
        })
    }

    /// Reads `.env` in the working directory, then the environment, which overrides it.
    pub(crate) fn load() -> anyhow::Result<Self> {
        let file = env_file::read(Path::new(".env")).context(".env")?;
        let environment = std::env::vars_os().map(|(name, value)| {
            (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned())
        });
        let mut config = Self::from_settings(file.into_iter().chain(environment))?;
        if config.token.is_none() {
            config.misnamed_file = env_file::find_misnamed(Path::new("."));
        }
        Ok(config)
    }

    pub(crate) fn token(&self) -> anyhow::Result<&str> {
        self.token.as_deref().with_context(|| match &self.misnamed_file {
            Some(name) => format!(
                "DISCORD_TOKEN is not set. There is a file named {name} here, but the bot reads only \
                 .env: rename it. Windows may hide the end of its name"
            ),
            None => NO_TOKEN.to_owned(),
        })
    }
}

/// An error names the setting and never quotes its value.
fn read<T>(
    settings: &HashMap<String, String>,
    name: &'static str,
    parse: fn(&str) -> anyhow::Result<T>,
) -> anyhow::Result<Option<T>> {
    let parse_intact = |value: &String| {
        ensure!(!value.contains(char::REPLACEMENT_CHARACTER), "it is not UTF-8: save it as that");
        parse(value)
    };
    settings.get(name).map(parse_intact).transpose().context(name)
}

/// `docker run --env-file` and Windows' `set` keep the quotes around a value.
fn unquote(value: &str) -> &str {
    let inside = |&(open, close)| value.trim().strip_prefix(open)?.strip_suffix(close);
    env_file::QUOTES.iter().find_map(inside).unwrap_or(value).trim()
}

fn token(pasted: &str) -> anyhow::Result<String> {
    let is_wrapping = |c: char| c.is_whitespace() || AROUND_A_TOKEN.contains(c);
    let pasted = pasted.trim_matches(is_wrapping);
    let labelled = pasted.split_once(char::is_whitespace);
    let labelled = labelled.filter(|(label, _)| label.eq_ignore_ascii_case("bot"));
    let token = labelled.map_or(pasted, |(_, token)| token.trim_matches(is_wrapping));
    ensure!(
        token.bytes().all(|byte| byte.is_ascii_graphic()),
        "it has a space or a strange character in it: copy it again"
    );
    Ok(token.to_owned())
}

/// The proxy's address, without the API's own path, which every call adds.
fn api_url(text: &str) -> anyhow::Result<String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.context("it must be an address such as http://127.0.0.1:3000")?;
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
}

fn rate(text: &str) -> anyhow::Result<NonZeroU32> {
    let rate = text.parse().ok().filter(|rate: &NonZeroU32| rate.get() <= HIGHEST_RATE);
    rate.with_context(|| {
        format!("it must be a whole number of requests a second, from 1 to {HIGHEST_RATE}")
    })
}

fn shards(text: &str) -> anyhow::Result<Shards> {
    let shards: Shards = text.parse()?;
    ensure!(shards.total() <= MOST_SHARDS, "the total must be at most {MOST_SHARDS}");
    Ok(shards)
}

fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let address = text.replacen("localhost:", "127.0.0.1:", 1).parse().ok();
    address.context("it must be an IP address and a port, such as 127.0.0.1:9100")
}
