//! Whole games through fake-discord, played as people play them.

mod classic;
mod clocks;
mod harness;
mod layers;
mod placing;
mod refusals;
mod restarts;
mod several;
mod variants;
