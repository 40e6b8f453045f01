//! Links that go silent for longer than a move's clock, which must cost nobody a game.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use super::audit::Audit;
use super::stored;
use crate::harness::Database;
use crate::reliability::cluster::Cluster;

/// The clock of the games that a silence outlasts.
pub const SHORT_CLOCK: &str = "10s";
const SILENCE: Duration = Duration::from_secs(14);
/// A loss that was proven just before a silence is stored within this.
const TIME_TO_RING: Duration = Duration::from_secs(3);
/// The bot promises ten seconds after an outage.
const TIME_AFTER: Duration = Duration::from_secs(9);

#[derive(Default)]
pub struct Silences {
    /// Since 1970.
    times: Vec<Range<Duration>>,
    /// How many games on the short clock were in battle as one began.
    outlasted: usize,
}

impl Silences {
    /// Lets no packet pass for a while. With `for_ever`, the gateway's connections never recover.
    pub async fn strike(&mut self, cluster: &Cluster, for_ever: bool) {
        for _ in 0..120 {
            let games = stored::games(&cluster.database).await;
            let at_risk =
                games.iter().filter(|it| it.open && it.short_clock && !it.turns.is_empty());
            if let count @ 1.. = at_risk.count() {
                self.outlasted += count;
                break;
            }
            sleep(Duration::from_millis(250)).await;
        }
        let start = now();
        if for_ever {
            cluster.discord.kill_links();
        }
        cluster.discord.silence();
        sleep(SILENCE).await;
        self.times.push(start..now());
        cluster.discord.end_silence();
        cluster.discord.ready().await;
    }
}

impl Audit {
    pub async fn time_outs(&mut self, database: &Database, silences: &Silences) {
        self.count("silences", silences.times.len());
        self.count("short clocks that were running as a silence began", silences.outlasted);
        if silences.outlasted == 0 {
            self.complaints.push("no silence outlasted a clock".into());
        }
        for game in stored::games(database).await {
            let Some(at) = game.timed_out_at else { continue };
            self.count("games that ran out of time on a healthy link", 1);
            let covers =
                |it: &Range<Duration>| (it.start + TIME_TO_RING..it.end + TIME_AFTER).contains(&at);
            if silences.times.iter().any(covers) {
                self.complaints.push(format!("game {} ran out of time in a silence", game.id));
            }
        }
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap()
}
