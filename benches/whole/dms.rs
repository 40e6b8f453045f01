//! What a shot costs when both players place with `/place`, and play from their DMs.

use crate::report;
use crate::rig::Rig;
use crate::shots::{Bout, GAMES, PAUSE, Times};
use crate::table::Way;

const FLEET: &str =
    "Carrier A1 right, Battleship C3 down, Cruiser E6 right, Submarine G8 down, Destroyer J1 right";

pub async fn run() {
    let (rig, mut times) = (Rig::bot().await, Times::default());
    let calls = || rig.discord.stats().counted_calls + rig.discord.stats().exempt_calls;
    let (cpu_before, calls_before) = (rig.cpu(), calls());
    for seed in 0..GAMES as u64 {
        let table = rig.placing().await;
        for player in [&table.host, &table.guest] {
            table.board(player, |_| true).await;
            player.slash(&player.dms(), "place", &[("ships", FLEET)]).await;
        }
        Bout::at(table, seed, &[Way::Dm]).await.play(PAUSE, &mut times).await;
    }
    let shots = times.answered.len() as f64;
    report("CPU per shot from a DM", (rig.cpu() - cpu_before) / shots, "ms", None);
    report("calls per shot from a DM", (calls() - calls_before) as f64 / shots, "", None);
}
