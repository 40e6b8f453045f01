//! `puzzle`: puzzles like the daily ones, for other solvers and for paper.

use std::io::Write;

use anyhow::Context;
use clap::Args;
use clap::builder::RangedU64ValueParser;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::json;

use crate::game::puzzle::{Kind, Puzzle};
use crate::render;

const MOST_PUZZLES: u64 = 100_000;

#[derive(Args)]
pub struct Puzzles {
    /// The board's width, from 6 to 10
    #[arg(long, value_parser = kind, default_value = "10")]
    size: Kind,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many puzzles to make
    #[arg(long, default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PUZZLES))]
    count: usize,
    /// Print each puzzle as a line of JSON, with its solution
    #[arg(long)]
    json: bool,
}

impl Puzzles {
    pub fn run(self) -> anyhow::Result<()> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for _ in 0..self.count {
            let puzzle = Puzzle::generate(self.size, rng)?;
            let text = if self.json { as_json(&puzzle) } else { as_text(&puzzle)? };
            writeln!(std::io::stdout(), "{text}").context("cannot print the puzzle")?;
        }
        Ok(())
    }
}

fn kind(size: &str) -> Result<Kind, &'static str> {
    size.trim().parse().ok().and_then(Kind::of_size).ok_or("a puzzle is 6 to 10 cells wide")
}

fn lengths(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.clues().rules.ships().iter().map(|ship| ship.length()).collect()
}

fn as_json(puzzle: &Puzzle) -> String {
    let clues = puzzle.clues();
    let all = json!({
        "size": clues.rules.size().get(), "fleet": lengths(puzzle), "grade": puzzle.grade(),
        "rows": clues.rows, "columns": clues.columns, "ships": clues.ships, "water": clues.water,
        "solution": puzzle.solution(),
    });
    all.to_string()
}

fn as_text(puzzle: &Puzzle) -> anyhow::Result<String> {
    let grid = render::puzzle_text(&puzzle.view(&[])?);
    let fleet: Vec<_> = lengths(puzzle).iter().map(u8::to_string).collect();
    Ok(format!(
        "{grid}\nships {}, none touching. X is a ship, and a blank is water.\n",
        fleet.join(" ")
    ))
}
