//! Ways to wait that a slow machine cannot make fail.

use std::time::Duration;

use tokio::time::{sleep, timeout};

/// Long enough for something to happen that must not.
const GLANCE: Duration = Duration::from_millis(150);

/// Returns once the condition holds. Panics after ten seconds.
pub async fn until(holds: impl Fn() -> bool) {
    let polling = async {
        while !holds() {
            sleep(Duration::from_millis(2)).await;
        }
    };
    timeout(Duration::from_secs(10), polling).await.expect("the condition never held");
}

pub async fn assert_stalls(work: impl Future) {
    assert!(timeout(GLANCE, work).await.is_err(), "it did not stall");
}

/// Starts a call, and hangs up as soon as the condition holds, unless the answer comes first.
pub async fn give_up_when(call: impl Future, holds: impl Fn() -> bool) {
    tokio::select! {
        _ = call => {}
        () = until(holds) => {}
    }
}
