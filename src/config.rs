//! The operator's settings.

use std::collections::HashMap;
use std::fmt::Display;
use std::num::NonZeroU32;
use std::str::FromStr;

use anyhow::{Context, anyhow, ensure};
use reqwest::Url;

use crate::model::Shards;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set.

To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy it.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, or in the environment.

To try the bot without a token, run its sandbox from a checkout:
  cargo run --release --example sandbox";

/// The bot's settings. It has no `Debug`, because two of them are secrets.
#[derive(Clone)]
pub struct Config {
    token: Option<String>,
    pub(crate) database_url: String,
    pub(crate) api_url: Option<String>,
    pub(crate) rate: Option<NonZeroU32>,
    pub(crate) shards: Option<Shards>,
    pub(crate) log_filter: String,
}

impl Config {
    /// Reads settings by their names, such as `DISCORD_TOKEN`. Of two values the later counts, and
    /// an empty one is the same as none.
    pub fn from_settings<K: Into<String>, V: AsRef<str>>(
        settings: impl IntoIterator<Item = (K, V)>,
    ) -> anyhow::Result<Self> {
        let settings = settings
            .into_iter()
            .map(|(name, value)| (name.into(), value.as_ref().trim().to_owned()));
        let settings = Settings(settings.filter(|(_, value)| !value.is_empty()).collect());
        Ok(Self {
            token: settings.read("DISCORD_TOKEN", token)?,
            database_url: settings
                .parse("DATABASE_URL")?
                .unwrap_or_else(|| "sqlite://battleship.db".into()),
            api_url: settings.read("DISCORD_API_URL", api_url)?,
            rate: settings.read("DISCORD_RATE", |rate| {
                rate.parse()
                    .map_err(|_| anyhow!("it must be a whole number of requests a second, from 1"))
            })?,
            shards: settings.parse("SHARDS")?,
            log_filter: settings.parse("RUST_LOG")?.unwrap_or_else(|| "info".into()),
        })
    }

    /// From `.env` in the working directory, and over that the environment.
    pub(crate) fn load() -> anyhow::Result<Self> {
        let file = match dotenvy::from_path_iter(".env") {
            Ok(lines) => {
                lines.collect::<Result<_, _>>().map_err(|_| anyhow!(".env has a broken line"))?
            }
            Err(_) => Vec::new(),
        };
        let environment = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        Self::from_settings(file.into_iter().chain(environment))
    }

    pub(crate) fn token(&self) -> anyhow::Result<&str> {
        self.token.as_deref().context(NO_TOKEN)
    }
}

struct Settings(HashMap<String, String>);

impl Settings {
    /// An error names the setting and never quotes its value.
    fn read<T>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> anyhow::Result<T>,
    ) -> anyhow::Result<Option<T>> {
        self.0.get(name).map(|value| read(value).context(name)).transpose()
    }

    fn parse<T: FromStr<Err: Display>>(&self, name: &'static str) -> anyhow::Result<Option<T>> {
        self.read(name, |value| value.parse().map_err(|error| anyhow!("{error}")))
    }
}

fn token(pasted: &str) -> anyhow::Result<String> {
    let token = match pasted.split_once(char::is_whitespace) {
        Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim(),
        _ => pasted,
    };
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
