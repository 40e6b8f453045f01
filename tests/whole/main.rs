//! Whole games through fake-discord, played as people play them.

mod classic;
mod harness;
