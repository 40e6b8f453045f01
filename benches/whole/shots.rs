//! What one shot costs.

use std::time::{Duration, Instant};

use fake_discord::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::rig::Rig;
use crate::table::{Table, Way};
use crate::{percentile, report};

pub const GAMES: usize = 20;
/// About as long as a game between good players.
const TURNS: usize = 90;
/// Between taps, so that each finds its bot at rest, as a person's does.
pub const PAUSE: Duration = Duration::from_millis(2);

/// The times of firing taps.
#[derive(Default)]
pub struct Times {
    pub answered: Vec<Duration>,
    /// Until the shooter sees the picture: on their DM board, or on the card.
    pub pictured: Vec<Duration>,
    /// The taps on DM boards, whose answer holds the picture.
    pub from_dms: Vec<Duration>,
}

/// A battle that is fired at random cells, two taps a shot.
pub struct Bout {
    pub table: Table,
    card: Message,
    turn: usize,
    seed: u64,
    /// Where each round is fired from, in turn.
    ways: &'static [Way],
}

impl Bout {
    /// Half of its shots are fired from DMs.
    pub async fn start(rig: &Rig, seed: u64) -> Self {
        Self::at(rig.placing().await, seed, &[Way::Card, Way::Dm]).await
    }

    pub async fn at(placing: Table, seed: u64, ways: &'static [Way]) -> Self {
        let table = placing.ready().await;
        Self { card: table.card_for_turn(0).await, table, turn: 0, seed, ways }
    }

    /// Plays [`TURNS`], and returns the table.
    pub async fn play(mut self, pause: Duration, times: &mut Times) -> Table {
        while self.turn < TURNS && !self.card.has_button("Rematch") {
            self.fire(pause, times).await;
        }
        self.table
    }

    /// Returns once the card and both boards show the shot, so that the bot skips no work.
    pub async fn fire(&mut self, pause: Duration, times: &mut Times) {
        let mut cells: Vec<_> =
            ('A'..='J').flat_map(|row| (1..=10).map(move |column| (row, column))).collect();
        cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(2 * self.seed + self.turn as u64 % 2));
        let (row, column) = cells[self.turn / 2];
        let (shooter, other) = self.table.players_on(&self.card);
        let from_dm = matches!(self.ways[self.turn / 2 % self.ways.len()], Way::Dm);
        let keys = if from_dm {
            self.table.board(&shooter, |board| board.can_press("A")).await
        } else {
            self.card.clone()
        };

        let rest = async || {
            if !pause.is_zero() {
                tokio::time::sleep(pause).await
            }
        };
        rest().await;
        let columns = shooter.click(&keys, &row.to_string()).await;
        rest().await;
        let tapped = Instant::now();
        let answer = shooter.click(columns.message(), &format!("{row}{column}")).await;
        self.turn += 1;
        self.card = self.table.card_for_turn(self.turn).await;
        let answered = answer.message().shown_at - tapped;
        times.answered.push(answered);
        times.pictured.push(if from_dm { answered } else { self.card.shown_at - tapped });
        times.from_dms.extend(from_dm.then_some(answered));

        for player in [shooter, other] {
            player.wait_for(&player.dms(), |board| board.shown_at > tapped).await;
        }
    }
}

pub async fn play(rig: &Rig, seed: u64, times: &mut Times) -> Table {
    Bout::start(rig, seed).await.play(PAUSE, times).await
}

pub async fn run() {
    let (floor, bot) = (Rig::floor().await, Rig::bot().await);
    tokio::time::sleep(Duration::from_secs(2)).await;

    let tapper = floor.server.member("Ana");
    let button = tapper.slash(&floor.server.channel("room"), "tap", &[]).await.message().clone();
    let (mut taps, mut times) = (Vec::new(), Times::default());
    let (floor_cpu, bot_cpu, before) = (floor.cpu(), bot.cpu(), bot.discord.stats());
    // In turns, so that both meet the same noise.
    for game in 0..GAMES {
        play(&bot, game as u64, &mut times).await;
        for _ in 0..2 * TURNS {
            tokio::time::sleep(PAUSE).await;
            let tapped = Instant::now();
            taps.push(tapper.click(&button, "Tap").await.message().shown_at - tapped);
        }
    }

    let (shots, after) = (times.answered.len() as f64, bot.discord.stats());
    for percent in [50, 99] {
        let floor = Some((percentile(&mut taps, percent), "floor"));
        for (what, times) in [
            ("firing tap to its answer", &mut times.answered),
            ("the same from DMs, with its picture", &mut times.from_dms),
            ("firing tap to the new picture", &mut times.pictured),
        ] {
            report(&format!("{what}, p{percent}"), percentile(times, percent), "ms", floor);
        }
    }
    let per_tap = (floor.cpu() - floor_cpu) / taps.len() as f64;
    report("CPU per shot", (bot.cpu() - bot_cpu) / shots, "ms", Some((per_tap, "floor, per tap")));
    report(
        "calls per shot that count against the 50 a second",
        (after.counted_calls - before.counted_calls) as f64 / shots,
        "",
        None,
    );
    report(
        "sent per shot",
        (after.bytes_received - before.bytes_received) as f64 / shots / 1e3,
        "kB",
        None,
    );
}
