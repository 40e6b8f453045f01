//! The memory of a bot that has started, and has nothing to do.

use std::time::Duration;

use crate::report;
use crate::rig::Rig;

/// The commands are registered by then.
const START_UP: Duration = Duration::from_secs(2);

pub async fn run() {
    let (floor, bot) = (Rig::floor().await, Rig::bot().await);
    tokio::time::sleep(START_UP).await;
    report("memory when idle", bot.memory(), "MB", Some((floor.memory(), "floor")));
    report("its private part", bot.private_memory(), "MB", Some((floor.private_memory(), "floor")));
}
