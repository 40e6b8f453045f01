//! The log's line for a call that failed.

use tracing::{debug, error, info, warn};

use super::{Call, CallError, Failure};
use crate::sync::Throttle;

/// Logs each kind of call with each kind of failure once a minute, and the repeats at debug level.
#[derive(Default)]
pub(super) struct FailureLog(Throttle<(&'static str, (u16, u32), bool)>);

impl FailureLog {
    pub fn write(&self, call: &Call, failed: &CallError) {
        let (channel, call) = (call.channel().map(|channel| channel.get()), call.name());
        let timed_out = failed.failure == Failure::Unanswered;
        let Some(skipped) = self.0.allow((call, failed.codes, timed_out)) else {
            return debug!(call, channel, "{failed}");
        };
        let skipped = (skipped > 0).then_some(skipped);
        match failed.failure {
            Failure::Rejected | Failure::Unauthorized => error!(call, channel, skipped, "{failed}"),
            Failure::Expired if call == "answer" => warn!(call, skipped, "{failed}"),
            Failure::Later(_)
            | Failure::Unanswered
            | Failure::MissingPermission
            | Failure::Forbidden => warn!(call, channel, skipped, "{failed}"),
            Failure::Gone
            | Failure::Expired
            | Failure::AlreadyAnswered
            | Failure::DmsClosed
            | Failure::ThreadExists => {
                info!(call, channel, skipped, "{failed}")
            }
        }
    }
}
