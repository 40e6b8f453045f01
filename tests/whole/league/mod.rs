//! Records, seasons, tournaments, settings, privacy and languages.

mod commands;
mod cup;
mod formats;
mod honours;
mod languages;
mod names;
mod places;
mod privacy;
mod records;
mod referees;
mod setup;
mod tables;
mod tournament_rules;
mod tournaments;
mod voids;

use std::time::Duration;

use fake_discord::{Answer, Channel, Message, User};

use crate::harness::{Harbour, Table};

impl Harbour {
    /// A classic game of one shot, which `winner` challenged to and `loser` resigns.
    async fn beat(&self, winner: &User, loser: &User, options: &[(&str, &str)]) -> Message {
        self.beat_in(&self.channel, winner, loser, options).await
    }

    /// Five wins against three new people, who are returned.
    async fn earn_place(&self, winner: &User) -> [User; 3] {
        let losers = [1, 2, 3].map(|number| self.server.member(&format!("Loser{number}")));
        for loser in losers.iter().cycle().take(5) {
            self.beat(winner, loser, &[]).await;
        }
        losers
    }

    /// Returns the announcement.
    async fn end_season(&self) -> Message {
        let admin = self.admin();
        let before = admin.sees(&self.channel).last().map_or(0, |message| message.id);
        admin
            .click(
                admin.slash(&self.channel, "setup new-season", &[]).await.message(),
                "New season",
            )
            .await;
        admin
            .wait_for(&self.channel, |it| it.id > before && it.content.contains("starts now"))
            .await
    }

    /// As an admin, who is asked first and taps `button`.
    async fn rule(&self, ruling: &str, options: &[(&str, &str)], button: &str) -> Answer {
        let admin = self.admin();
        let question = admin.slash(&self.channel, &format!("referee {ruling}"), options).await;
        assert!(
            question.is_private() && question.message().has_button("Never mind"),
            "{}",
            question.text()
        );
        admin.click(question.message(), button).await
    }

    /// The lines of a leaderboard, without their markup.
    async fn table(&self, options: &[(&str, &str)]) -> Vec<String> {
        let page = self.admin().slash(&self.channel, "leaderboard", options).await;
        let lines = page.text().lines().filter(|line| line.starts_with('`'));
        lines.map(|line| line.replace(['`', '*'], "").trim().to_owned()).collect()
    }

    async fn execute(&self, statement: impl Into<String>) {
        let statement = sqlx::raw_sql(sqlx::AssertSqlSafe(statement.into()));
        statement.execute(&mut self.database.connect().await).await.unwrap();
    }

    /// Waits until the bot has done every task that is due.
    async fn finish_tasks(&self) {
        self.until_none("SELECT id FROM tasks WHERE due_at <= $1", 10_000).await;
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
