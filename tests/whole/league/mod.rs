//! Records, seasons, tournaments, settings, privacy and languages.

mod commands;
mod languages;
mod names;
mod privacy;
mod records;
mod setup;
mod tables;
mod tournaments;

use std::time::Duration;

use fake_discord::{Channel, Message, User};

use crate::harness::{Harbour, Table};

impl Harbour {
    /// A classic game of one shot, which `winner` challenged to and `loser` resigns.
    async fn beat(&self, winner: &User, loser: &User, options: &[(&str, &str)]) -> Message {
        self.beat_in(&self.channel, winner, loser, options).await
    }

    async fn beat_in(
        &self,
        channel: &Channel,
        winner: &User,
        loser: &User,
        options: &[(&str, &str)],
    ) -> Message {
        // Keeps the winner under five challenges a minute.
        self.skip(Duration::from_secs(15));
        let options = [&[("style", "text")], options].concat();
        Table::challenge(channel, winner, loser, &options)
            .await
            .accept()
            .await
            .ready()
            .await
            .resign(loser)
            .await
    }
}
