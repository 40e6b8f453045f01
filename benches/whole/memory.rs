//! What many open games, and many shots, cost.

use std::time::Duration;

use futures_util::{StreamExt, stream};

use crate::rig::Rig;
use crate::shots::{Bout, Times};
use crate::{percentile, report, scaled};

const FEW_GAMES: usize = 100;
const MANY_GAMES: usize = 10_000;
const SHOTS_EACH: usize = 10;
const AT_ONCE: usize = 4;
/// A player who has not moved for a minute is notified, so the bot has work until then.
const LAST_NUDGE: Duration = Duration::from_secs(65);
const IDLE: Duration = Duration::from_secs(20);

pub async fn run() {
    let mut rig = Rig::bot().await;
    let empty = starts(&mut rig).await;
    play(&rig, FEW_GAMES).await;
    let few = rig.memory();
    report("memory with 100 open games", few, "MB", None);

    let games = scaled(MANY_GAMES).max(FEW_GAMES);
    play(&rig, games - FEW_GAMES).await;
    let what = format!("memory with {games} open games, after {} shots", games * SHOTS_EACH);
    report(&what, rig.memory(), "MB", Some((few, "with 100")));
    report("its private part", rig.private_memory(), "MB", None);

    tokio::time::sleep(LAST_NUDGE).await;
    let before = rig.cpu();
    tokio::time::sleep(IDLE).await;
    let share = 100.0 * (rig.cpu() - before) / IDLE.as_millis() as f64;
    report(&format!("CPU when idle, with {games} open games"), share, "% of a core", None);
    report(
        &format!("time to start, with {games} open games"),
        starts(&mut rig).await,
        "ms",
        Some((empty, "with none")),
    );
}

async fn play(rig: &Rig, games: usize) {
    let bout = async |seed| {
        let mut bout = Bout::start(rig, seed).await;
        for _ in 0..SHOTS_EACH {
            bout.fire(Duration::ZERO, &mut Times::default()).await;
        }
    };
    stream::iter(0..games as u64).for_each_concurrent(AT_ONCE, bout).await;
}

/// The median of several.
async fn starts(rig: &mut Rig) -> f64 {
    let mut times = Vec::new();
    for _ in 0..9 {
        rig.stop().await;
        times.push(rig.start().await);
    }
    percentile(&mut times, 50)
}
