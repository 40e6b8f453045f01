//! What the bot counts. Every label is one of a few constants, and nothing is kept unless
//! `METRICS_ADDR` is set.

use std::time::Instant;

use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};
use serenity::all::Interaction;

use super::sender::{Call, Failure};
use crate::referee::Error;

const INTERACTIONS: &str = "battleship_interaction_seconds";
const CALLS: &str = "battleship_discord_calls_total";
const FAULTS: &str = "battleship_faults_total";
const WORKERS: &str = "battleship_refresher_workers";
const SHARDS: &str = "battleship_shards_connected";

/// In seconds. Discord's deadline is 3.
pub const BUCKETS: [f64; 9] = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// Where a fault struck.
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
    describe_gauge!(WORKERS, "Messages that are being brought up to date");
    describe_gauge!(SHARDS, "This process's shards that are connected");
    // A counter that first appears at 1 shows no increase.
    for during in [During::Interaction, During::Refresh, During::Timer] {
        faults(during).increment(0);
    }
}

/// `outcome` is an `Err` after a panic.
pub fn interaction<P>(it: &Interaction, outcome: &Result<Result<(), Error>, P>, since: Instant) {
    let kind = match it {
        Interaction::Component(_) => "component",
        Interaction::Modal(_) => "form",
        Interaction::Autocomplete(_) => "autocomplete",
        _ => "command",
    };
    let outcome = match outcome {
        Ok(Ok(())) => "ok",
        Ok(Err(Error::Refused(_))) => "refused",
        Ok(Err(Error::Fault(_))) | Err(_) => {
            fault(During::Interaction);
            "fault"
        }
    };
    histogram!(INTERACTIONS, "kind" => kind, "outcome" => outcome).record(since.elapsed());
}

pub fn call<T>(call: &Call, outcome: &Result<T, Failure>) {
    let outcome = match outcome {
        Ok(_) => "ok",
        Err(Failure::Later(wait)) if !wait.is_zero() => "rate_limited",
        Err(Failure::Later(_)) => "unavailable",
        Err(Failure::Unanswered) => "unanswered",
        Err(Failure::Gone) => "gone",
        Err(Failure::Expired | Failure::AlreadyAnswered) => "expired",
        Err(Failure::Unauthorized) => "unauthorized",
        Err(_) => "forbidden",
    };
    counter!(CALLS, "kind" => call.name(), "outcome" => outcome).increment(1);
}

pub fn fault(during: During) {
    faults(during).increment(1);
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
