//! Ways for tasks to share something.

mod cpu_queue;
mod keyed_mutex;
mod throttle;

pub use cpu_queue::CpuQueue;
pub use keyed_mutex::{KeyGuard, KeyedMutex};
pub use throttle::Throttle;
