//! What the bot counts. Every label is one of a few constants, and nothing is kept unless
//! `METRICS_ADDR` is set.

use std::time::Instant;

use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};

const INTERACTIONS: &str = "battleship_interaction_seconds";
const CALLS: &str = "battleship_discord_calls_total";
const FAULTS: &str = "battleship_faults_total";
const UNREADABLE: &str = "battleship_unreadable_events_total";
const WORKERS: &str = "battleship_refresher_workers";
const SHARDS: &str = "battleship_shards_connected";

/// In seconds. Discord's deadline is 3.
pub const BUCKETS: [f64; 9] = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// What the bot was doing when a fault happened.
#[derive(Clone, Copy)]
pub enum During {
    Interaction,
    Refresh,
    Timer,
}

pub fn describe() {
    describe_histogram!(INTERACTIONS, "How long interactions took to serve");
    describe_counter!(CALLS, "Calls to Discord's REST API");
    describe_counter!(FAULTS, "Things that went wrong and that no player caused");
    describe_counter!(UNREADABLE, "Events from Discord that the bot could not read");
    describe_gauge!(WORKERS, "Messages that are being brought up to date");
    describe_gauge!(SHARDS, "This process's shards that are connected");
    // Counters start at 0, or Prometheus would miss their first increase.
    counter!(UNREADABLE).increment(0);
    for during in [During::Interaction, During::Refresh, During::Timer] {
        faults(during).increment(0);
    }
}

pub fn interaction(kind: &'static str, outcome: &'static str, since: Instant) {
    histogram!(INTERACTIONS, "kind" => kind, "outcome" => outcome).record(since.elapsed());
}

pub fn call(kind: &'static str, outcome: &'static str) {
    counter!(CALLS, "kind" => kind, "outcome" => outcome).increment(1);
}

pub fn fault(during: During) {
    faults(during).increment(1);
}

pub fn unreadable_event() {
    counter!(UNREADABLE).increment(1);
}

pub fn busy_workers(count: usize) {
    gauge!(WORKERS).set(count as f64);
}

pub fn connected_shards(count: usize) {
    gauge!(SHARDS).set(count as f64);
}

fn faults(during: During) -> metrics::Counter {
    let during = match during {
        During::Interaction => "interaction",
        During::Refresh => "refresh",
        During::Timer => "timer",
    };
    counter!(FAULTS, "during" => during)
}
