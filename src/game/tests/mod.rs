//! Tests of the rules, through what the library exports.

mod battles;
mod dealing;
mod layouts;
mod naive;
mod picture;
mod presets;
mod random_games;
mod records;
mod seas;
mod twins;
