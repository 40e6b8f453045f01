//! Games where the bot is not a member, through someone's own installation of the app.

mod installs;
mod leaks;
mod records;
mod tokens;
mod whole_games;

use std::time::Duration;

use fake_discord::{Channel, Message, User};

use crate::harness::{Harbour, Table};

const MINUTE: Duration = Duration::from_secs(60);
const QUICK: [(&str, &str); 2] = [("rules", "quick"), ("style", "text")];
/// Every other cell is water.
const FLEET: &str = "A1-A4, B1-B3, C1-C2";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Dm,
    Group,
    ServerWithoutBot,
}

/// People who share no server with the bot. Only the host has the app.
struct Chat {
    channel: Channel,
    host: User,
    guest: User,
    /// In a DM of two, they see nothing.
    bystander: User,
}

impl Chat {
    fn new(harbour: &Harbour, place: Place) -> Self {
        let [host, guest, bystander] = ["Cy", "Di", "Ed"].map(|name| harbour.discord.person(name));
        host.install();
        let channel = match place {
            Place::Dm => harbour.discord.chat(&[&host, &guest]),
            Place::Group => harbour.discord.chat(&[&host, &guest, &bystander]),
            Place::ServerWithoutBot => {
                let server = harbour.discord.guild_without_bot("Cove");
                [&host, &guest, &bystander].into_iter().for_each(|person| server.add(person));
                server.channel("deck")
            }
        };
        Self { channel, host, guest, bystander }
    }

    async fn challenge(&self, options: &[(&str, &str)]) -> Table {
        Table::challenge(&self.channel, &self.host, &self.guest, options).await
    }

    /// A quick game in which both have the [`FLEET`], and no shot has been fired.
    async fn battle(&self, options: &[(&str, &str)]) -> Table {
        let table = self.challenge(&[&QUICK, options].concat()).await.accept().await;
        get_ready(&table).await;
        table
    }

    /// The public messages that have buttons.
    fn cards(&self) -> Vec<Message> {
        let seen = self.host.sees(&self.channel).into_iter();
        seen.filter(|message| !message.ephemeral && !message.rows.is_empty()).collect()
    }
}

async fn my_fleet(table: &Table, player: &User) -> Message {
    let card = table.card(|card| card.has_button("My fleet")).await;
    let board = player.click(&card, "My fleet").await;
    assert!(board.is_private());
    board.message().clone()
}

async fn get_ready(table: &Table) {
    table.card(|card| card.pings == [table.host.id()]).await;
    for player in [&table.host, &table.guest] {
        let form = player.click(&my_fleet(table, player).await, "Type").await;
        let board = player.submit(form.form(), &[FLEET]).await;
        player.click(board.message(), "Ready").await;
    }
    table.card_for_turn(0).await;
}

/// Lets so much time pass that every token has expired.
async fn pause(harbour: &Harbour, time: Duration) {
    harbour.settle().await;
    harbour.discord.expire_tokens();
    harbour.skip(time);
    harbour.pass_alarms().await;
    harbour.settle().await;
}
