//! How many round trips it takes to show a shot, when Discord is far away.

use std::time::Duration;

use futures_util::future::join_all;

use crate::rig::Rig;
use crate::shots::{Bout, Times};
use crate::table::Way;
use crate::{percentile, report};

const ROUND_TRIP: Duration = Duration::from_millis(200);
/// A quick person's time to find the next key.
const PAUSE: Duration = Duration::from_millis(300);
const GAMES: u64 = 10;

pub async fn run() {
    let rig = Rig::bot().await;
    rig.discord.set_delay(ROUND_TRIP..ROUND_TRIP);
    let play = async |seed| {
        let mut times = Times::default();
        Bout::at(rig.placing().await, seed, &[Way::Card]).await.play(PAUSE, &mut times).await;
        times.pictured
    };
    let mut times = join_all((0..GAMES).map(play)).await.concat();
    for percent in [50, 99] {
        let what = format!("firing tap on the card to the new picture, from afar, p{percent}");
        let round_trip = Some((ROUND_TRIP.as_secs_f64() * 1e3, "round trip"));
        report(&what, percentile(&mut times, percent), "ms", round_trip);
    }
}
