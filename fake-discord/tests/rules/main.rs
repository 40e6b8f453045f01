//! The fake is only worth what it refuses, so these tests misbehave on purpose, in raw HTTP.

mod bad_days;
mod commands;
mod delays;
mod faults;
mod gateway;
mod guilds;
mod installs;
mod interactions;
mod mentions;
mod messages;
mod outside;
mod overwrites;
mod page;
mod puppet;
mod replies;
mod silences;
mod start_up;
mod threads;
mod user_menu;
mod waiting;
