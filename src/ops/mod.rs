//! What an operator watches: logs, metrics and health.

mod health;
pub mod logs;
pub mod metrics;
mod server;

pub use health::Health;
pub use server::{ConnectionStatus, MonitoringServer};
