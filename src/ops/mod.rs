//! What an operator watches: logs, metrics and health.

pub mod health;
pub mod logs;
pub mod metrics;
pub mod server;
