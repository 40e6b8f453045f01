//! The bot's own faults: logged without flooding, counted, and remembered for `/healthz`.

use std::fmt::Display;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::metrics::{self, During};
use crate::store::Fault;
use crate::sync::Throttle;

/// A full disk fails some writes and not others, so its last failure counts for this long.
const REMEMBERED_FOR: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Health {
    throttle: Throttle<String>,
    storage: Mutex<Option<(Instant, &'static str)>>,
}

impl Health {
    /// Logs the same line at most once a minute.
    pub fn warn(&self, what: impl Display, cause: &dyn Display) {
        let line = format!("{what}: {cause}");
        if let Some(skipped) = self.throttle.allow(line.clone()) {
            tracing::warn!(skipped = (skipped > 0).then_some(skipped), "{line}");
        }
    }

    pub fn fault(&self, during: During, what: impl Display, fault: &Fault) {
        metrics::fault(during);
        self.remember(fault);
        self.warn(what, fault);
    }

    pub fn remember(&self, fault: &Fault) {
        if let Some(trouble) = fault.storage_trouble() {
            *self.storage.lock() = Some((Instant::now(), trouble));
        }
    }

    /// Why the database has lately failed to store something, if it has.
    pub fn storage_trouble(&self) -> Option<&'static str> {
        self.storage.lock().filter(|(at, _)| at.elapsed() < REMEMBERED_FOR).map(|(_, why)| why)
    }
}
