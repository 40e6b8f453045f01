//! `arena`: how many shots a computer level needs, over many games.

mod adapting;
mod fleets;
mod report;
mod series;
mod shooters;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use serde::de::DeserializeOwned;

use crate::game::{Hits, Preset, RuleOptions, Rules, notation};
use fleets::{Against, Fleets};
use report::Report;
use series::Series;
use shooters::Shooter;

const DEFAULT_GAMES: usize = 1_000;
/// A limit, because every move's time is kept in memory until the end.
const MOST_GAMES: u64 = 1_000_000;

#[derive(Args)]
pub struct Arena {
    /// Who fires
    #[arg(long, value_enum, ignore_case = true, default_value = "admiral")]
    level: Shooter,
    /// How many games to play [default: 1000, or one for each fleet in the file]
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_GAMES))]
    games: Option<usize>,
    /// The same seed gives the same fleets and the same shots
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How the fleets under fire are laid out
    #[arg(long, value_enum, ignore_case = true, default_value = "uniform")]
    against: Against,
    /// Take them from a file instead: one fleet a line, as typed for /place. They repeat if there
    /// are more games
    #[arg(long, value_name = "FILE", conflicts_with = "against")]
    fleets: Option<PathBuf>,
    /// Treat the fleets as one player's games, in order, for admiral to learn from
    #[arg(long)]
    learn: bool,
    /// With --against admiral: treat the games as one opponent's, in order, for admiral to hide from
    #[arg(long)]
    adapt: bool,
    /// With --adapt: play the games this many times, each time as a new opponent [default: 1]
    #[arg(long, requires = "adapt")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_GAMES))]
    runs: Option<usize>,
    /// Also play the same fleets with this level, without learning, and report the margin. With
    /// --adapt it meets fleets that adapt to its own shots
    #[arg(long, value_enum, ignore_case = true, value_name = "LEVEL")]
    compare: Option<Shooter>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
struct RuleFlags {
    /// classic, salvo, quick, russian or german
    #[arg(long, value_parser = named::<Preset>, default_value = "classic")]
    rules: Preset,
    /// The board's width, from 5 to 26
    #[arg(long)]
    size: Option<u8>,
    /// The ships' lengths, such as "5 4 3 3 2"
    #[arg(long, value_name = "LENGTHS", num_args = 1..)]
    fleet: Option<Vec<String>>,
    /// named or plain
    #[arg(long, value_parser = named::<Hits>)]
    hits: Option<Hits>,
    /// Whether ships may touch
    #[arg(long, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, default_missing_value = "true")]
    touching: Option<bool>,
    /// Whether a hit earns another shot
    #[arg(long, alias = "extra_shot", value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, default_missing_value = "true")]
    extra_shot: Option<bool>,
}

impl Arena {
    pub fn run(self) -> anyhow::Result<()> {
        let report = self.measure()?;
        let text = if self.json { serde_json::to_string(&report)? } else { report.to_string() };
        writeln!(std::io::stdout(), "{text}").context("cannot print the result")
    }

    fn measure(&self) -> anyhow::Result<Report> {
        ensure!(!self.learn || self.level == Shooter::Admiral, "only admiral can --learn");
        ensure!(
            !self.adapt || (self.against == Against::Admiral && self.fleets.is_none()),
            "only admiral's fleets can --adapt: use --against admiral, and no --fleets"
        );
        let exploits = self.level.can_exploit() || self.compare.is_some_and(Shooter::can_exploit);
        ensure!(self.adapt || !exploits, "exploiter and ambusher need --against admiral --adapt");
        let rules = self.rules.rules()?;
        let fleets = match &self.fleets {
            Some(file) => Fleets::read(file, &rules)?,
            None => Fleets::generated(self.against, &rules)?,
        };
        let games = self.games.or(fleets.listed()).unwrap_or(DEFAULT_GAMES);
        let series = Series { rules, fleets, games, seed: self.seed };
        let runs = self.runs.unwrap_or(1);
        ensure!(
            runs.saturating_mul(games) as u64 <= MOST_GAMES,
            "--runs times --games may be at most {MOST_GAMES}"
        );
        let play = |shooter, learn| match self.adapt {
            true => adapting::play_runs(&series, runs, shooter, learn),
            false => series.play(shooter, learn),
        };
        let results = play(self.level, self.learn)?;
        let compared = self.compare.map(|compared| play(compared, false)).transpose()?;
        Ok(Report::new(&results, compared.as_deref(), runs))
    }
}

impl RuleFlags {
    fn rules(&self) -> anyhow::Result<Rules> {
        let fleet = self.fleet.as_ref().map(|words| notation::lengths(&words.join(" ")));
        Ok(Rules::new(&RuleOptions {
            preset: self.rules,
            size: self.size,
            fleet: fleet.transpose()?,
            hits: self.hits,
            touching: self.touching,
            extra_shot: self.extra_shot,
        })?)
    }
}

/// Parses an enum by its serde name, which is also its name in Discord.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.to_lowercase().into())
}
