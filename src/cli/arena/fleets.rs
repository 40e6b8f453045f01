//! The fleets to fire at: generated, or read from a file.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;
use rand::Rng;

use crate::ai::{self, Hiding};
use crate::game::notation::{self, Vocabulary};
use crate::game::{Fleet, Layout, Misplaced, RuleOptions, Rules, Ship};
use crate::model::Level;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Against {
    /// Any legal layout is as likely as any other
    Uniform,
    /// The same, among those in which no ships touch
    Apart,
    /// As admiral lays out its own
    Admiral,
}

pub enum Fleets {
    /// Dealt under these rules, which may be stricter than the game's.
    Dealt(Rules),
    Admiral,
    Listed(Vec<Fleet>),
}

impl Fleets {
    pub fn generated(against: Against, rules: &Rules) -> anyhow::Result<Self> {
        Ok(match against {
            Against::Uniform => Self::Dealt(rules.clone()),
            Against::Admiral => Self::Admiral,
            Against::Apart => {
                let apart = Rules::new(&RuleOptions {
                    size: Some(rules.size().get()),
                    fleet: Some(rules.ships().iter().map(|ship| ship.length()).collect()),
                    touching: Some(false),
                    ..RuleOptions::default()
                });
                Self::Dealt(apart.context("cannot keep the ships apart")?)
            }
        })
    }

    pub fn read(file: &Path, rules: &Rules) -> anyhow::Result<Self> {
        let name = file.display();
        let bytes = std::fs::read(file).with_context(|| format!("cannot read {name}"))?;
        let words = Vocabulary::english();
        let mut fleets = Vec::new();
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        ensure!(
            !text.contains('\0'),
            "{name} is UTF-16 without a byte-order mark, or is not text: save it again as UTF-8"
        );
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            // A spreadsheet saves an empty row as its separators.
            if !line.trim_matches([',', ';']).is_empty() {
                let fleet = fleet(line, rules, &words);
                fleets.push(fleet.with_context(|| format!("{name}, line {number}"))?);
            }
        }
        ensure!(!fleets.is_empty(), "{name} has no fleets: write one a line, as typed for /place");
        Ok(Self::Listed(fleets))
    }

    pub fn listed(&self) -> Option<usize> {
        if let Self::Listed(fleets) = self { Some(fleets.len()) } else { None }
    }

    pub fn get(&self, game: usize, rules: &Rules, rng: &mut impl Rng) -> Result<Fleet, Misplaced> {
        match self {
            Self::Dealt(stricter) => Layout::deal(stricter, rng)?.to_fleet(rules),
            Self::Admiral => ai::lay_out(Level::Admiral, rules, &Hiding::Edges, rng),
            Self::Listed(fleets) => Ok(fleets[game % fleets.len()].clone()),
        }
    }
}

fn fleet(line: &str, rules: &Rules, words: &Vocabulary) -> anyhow::Result<Fleet> {
    let typed = notation::fleet(line, rules, words)?;
    let berth = |ship: &Ship| {
        let found = typed.iter().find(|(other, _)| other == ship);
        found.map(|&(_, berth)| berth).with_context(|| format!("the {:?} is missing", ship.class))
    };
    let berths: Vec<_> = rules.ships().iter().map(berth).collect::<Result<_, _>>()?;
    let at = |ship: Ship| berths[ship.id.index()];
    match Fleet::new(rules, berths.clone()) {
        Err(Misplaced::Overlap(one, other)) => bail!("{} and {} overlap", at(one), at(other)),
        Err(Misplaced::Touch(one, other)) => bail!("{} and {} touch", at(one), at(other)),
        fleet => Ok(fleet?),
    }
}
