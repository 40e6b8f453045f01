//! Drives the release binary through fake-discord, beside `examples/floor.rs`, and prints the
//! ratios. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench whole [-- shots dms distance crowd idle memory history flood clocks]` runs
//! those parts, or all of them.
//! `BENCH_SCALE=0.1` makes the large sizes a tenth, and `BENCH_BINARY` names another build to measure.

mod clocks;
mod crowd;
mod distance;
mod dms;
mod flood;
mod history;
mod idle;
mod memory;
mod rig;
mod shots;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/whole/harness/table.rs"]
mod table;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    println!("| what | measured | against | ratio |\n| --- | --- | --- | --- |");
    if wanted("shots") {
        shots::run().await;
    }
    if wanted("dms") {
        dms::run().await;
    }
    if wanted("distance") {
        distance::run().await;
    }
    if wanted("crowd") {
        crowd::run().await;
    }
    if wanted("idle") {
        idle::run().await;
    }
    if wanted("memory") {
        memory::run().await;
    }
    if wanted("history") {
        history::run().await;
    }
    if wanted("flood") {
        flood::run().await;
    }
    if wanted("clocks") {
        clocks::run().await;
    }
}

fn scaled(size: usize) -> usize {
    let scale = std::env::var("BENCH_SCALE").map_or(1.0, |scale| scale.parse().expect("a number"));
    (size as f64 * scale).ceil() as usize
}

/// Prints a row of the table.
fn report(what: &str, measured: f64, unit: &str, against: Option<(f64, &str)>) {
    let against = against.map_or(" | ".into(), |(base, name)| {
        format!("{base:.2} {unit} {name} | {:.2}", measured / base)
    });
    println!("| {what} | {measured:.2} {unit} | {against} |");
}

/// In milliseconds.
fn percentile(samples: &mut [std::time::Duration], percent: usize) -> f64 {
    samples.sort();
    samples[(samples.len() - 1) * percent / 100].as_secs_f64() * 1e3
}
