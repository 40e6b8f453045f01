//! The real binary, as its operator sees it: arguments, exit codes, logs, files and endpoints.

mod copies;
mod endpoints;
mod running;
mod starting;
