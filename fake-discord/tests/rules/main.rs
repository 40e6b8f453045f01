//! The fake is only worth what it refuses, so these tests misbehave on purpose, in raw HTTP.

mod bad_days;
mod commands;
mod gateway;
mod interactions;
mod messages;
mod page;
mod puppet;
