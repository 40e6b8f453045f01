//! The real binary, as its operator sees it: arguments, exit codes, logs, files and endpoints.

mod channel_check;
mod copies;
mod endpoints;
mod running;
mod starting;
