//! Whole games through fake-discord, played as people play them.

mod audience;
mod bad_days;
#[cfg(unix)]
mod browser;
mod busy_channel;
mod classic;
mod clocks;
mod daily;
mod getting_started;
mod harness;
mod layers;
mod league;
mod limits;
#[cfg(unix)]
mod lost_games;
#[cfg(unix)]
mod operator;
mod our_bad_days;
mod outside;
mod phone;
mod placing;
mod races;
mod refusals;
mod released;
mod reliability;
mod restarts;
mod several;
mod shares;
#[cfg(unix)]
mod silence;
mod solo;
mod variants;
