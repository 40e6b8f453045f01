//! Whether people who play the computer delay anyone else.

use futures_util::future::join_all;

use crate::rig::Rig;
use crate::shots::{self, Times};
use crate::{percentile, report};

const CROWD: usize = 20;
const GAMES: u64 = 3;

pub async fn run() {
    let rig = Rig::bot().await;
    let measure = async || {
        let mut times = Times::default();
        for seed in 0..GAMES {
            shots::play(&rig, seed, &mut times).await;
        }
        times.answered
    };
    let mut alone = measure().await;
    let mut crowded = tokio::select! {
        times = measure() => times,
        _ = join_all((0..CROWD).map(|_| play_admiral(&rig))) => panic!("the crowd ran out of cells"),
    };
    for percent in [50, 99] {
        let what = format!("firing tap to its answer while {CROWD} play the admiral, p{percent}");
        report(
            &what,
            percentile(&mut crowded, percent),
            "ms",
            Some((percentile(&mut alone, percent), "alone")),
        );
    }
}

/// Fires as soon as the admiral has, on the board where it thinks longest.
async fn play_admiral(rig: &Rig) {
    let player = rig.server.member("Cy");
    let dms = player.dms();
    let board = player.slash(&dms, "solo", &[("level", "admiral"), ("size", "26")]).await;
    player.click(board.message(), "Ready").await;
    for cell in ('A'..='Z').flat_map(|row| (1..=26).map(move |column| format!("{row}{column}"))) {
        let newest = player.sees(&dms).pop().unwrap().id;
        player
            .wait_for(&dms, |card| {
                card.id >= newest && (!card.menus().is_empty() || card.has_button("Rematch"))
            })
            .await;
        player.slash(&dms, "fire", &[("at", &cell)]).await;
    }
}
