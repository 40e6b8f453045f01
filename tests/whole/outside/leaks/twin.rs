//! One of the two bots, with its people, and what they have all been able to see.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use fake_discord::{Channel, Message, User, permissions};

use crate::harness::{Harbour, Table, Way};
use crate::outside::{Chat, Place, my_fleet};

/// Passes after every step. None of the bot's time limits is near a multiple of it, so it does not
/// matter that the two bots run a moment apart.
const STEP: Duration = Duration::from_secs(70);

pub struct Twin {
    harbour: Harbour,
    pub channel: Channel,
    /// The host, the guest and, except in a DM of two, a bystander.
    pub people: Vec<User>,
    /// Someone to ban.
    pub stranger: User,
    pub is_salvo: bool,
    pub fleet: &'static str,
    /// The game whose fleets differ.
    table: Option<Table>,
}

impl Twin {
    /// Without a `place`, it is a server with the bot.
    pub async fn new(place: Option<Place>, is_salvo: bool, fleet: &'static str) -> Self {
        let harbour = Harbour::open().await;
        // Otherwise the two would have different puzzles.
        harbour.next_puzzle().await;
        let (channel, mut people) = match place.map(|place| Chat::new(&harbour, place)) {
            Some(chat) => (chat.channel, vec![chat.host, chat.guest, chat.bystander]),
            None => {
                let people = ["Cy", "Di", "Ed"].map(|name| harbour.server.member(name));
                harbour
                    .server
                    .grant(&people[0], permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
                (harbour.channel.clone(), people.into())
            }
        };
        people.truncate(if place == Some(Place::Dm) { 2 } else { 3 });
        people.iter().for_each(User::install);
        Self {
            stranger: harbour.bo.clone(),
            harbour,
            channel,
            people,
            is_salvo,
            fleet,
            table: None,
        }
    }

    pub fn game(&self) -> &str {
        &self.table.as_ref().unwrap().id
    }

    pub fn commands(&self) -> Vec<serde_json::Value> {
        self.harbour.discord.commands()
    }

    /// A game with the same fleets in both, for the buttons and commands that need a finished one.
    pub async fn play_a_game_to_its_end(&mut self) {
        self.begin_placing().await;
        self.get_ready(crate::outside::FLEET).await;
        self.fire(["A1", "D1", "D2"]).await;
        self.fire(["G7", "D1", "D2"]).await;
        self.resign().await;
    }

    pub async fn begin_placing(&mut self) {
        self.table = Some(self.challenge().await.accept().await);
    }

    /// Withdraws a challenge, and resigns a game before its first shot.
    pub async fn leave_two_other_games(&mut self) {
        let (host, table) = (&self.people[0], self.challenge().await);
        let question = host.slash(&self.channel, "resign", &[("game", &table.id)]).await;
        host.click(question.message(), "Withdraw").await;
        self.rest().await;
        let table = self.challenge().await.accept().await;
        self.rest().await;
        table.give_up(host).await;
    }

    pub async fn begin_battle(&mut self) {
        self.get_ready(self.fleet).await;
        self.fire(["G1", "D1", "D2"]).await;
        self.fire(["G1", "D1", "D2"]).await;
    }

    pub async fn resign(&mut self) {
        let table = self.table.as_ref().unwrap();
        table.give_up(&table.guest).await;
        table.card(|card| card.has_button("Rematch")).await;
    }

    /// Waits until the bot has no more to say, and lets time pass.
    pub async fn rest(&self) {
        let calls = || {
            let stats = self.harbour.discord.stats();
            stats.counted_calls + stats.exempt_calls
        };
        for _ in 0..100 {
            let before = calls();
            tokio::time::sleep(Duration::from_millis(25)).await;
            self.harbour.settle().await;
            if calls() == before {
                break;
            }
        }
        // Who fires first is the one other thing that is left to chance.
        let host_first = r#"UPDATE games SET record = REPLACE(record, '"first":"guest"', '"first":"host"')
                            WHERE record LIKE '%"first":"guest"%' AND record NOT LIKE '%"fire"%'"#;
        sqlx::query(host_first).execute(&mut self.harbour.database.connect().await).await.unwrap();
        self.harbour.skip(STEP);
        self.harbour.pass_alarms().await;
        self.harbour.settle().await;
    }

    /// Every line, button and file of every version of every public message.
    pub fn public(&self) -> BTreeSet<String> {
        let channels = self.channel.threads().into_iter().chain([self.channel.clone()]);
        channels.flat_map(|channel| channel.history()).flat_map(|it| pieces(&it)).collect()
    }

    async fn challenge(&self) -> Table {
        let rules = ("rules", if self.is_salvo { "salvo" } else { "classic" });
        let options = [rules, ("size", "7"), ("fleet", "4 3 2"), ("clock", "7 days")];
        let table =
            Table::challenge(&self.channel, &self.people[0], &self.people[1], &options).await;
        self.rest().await;
        table
    }

    async fn get_ready(&self, fleet: &str) {
        let table = self.table.as_ref().unwrap();
        for player in [&table.host, &table.guest] {
            self.rest().await;
            let mut board = my_fleet(table, player).await;
            if board.has_button("Done") {
                board = player.click(&board, "Done").await.message().clone();
            }
            let form = player.click(&board, "Type").await;
            let board = player.submit(form.form(), &[fleet]).await;
            player.click(board.message(), "Ready").await;
        }
    }

    async fn fire(&self, cells: [&str; 3]) {
        self.rest().await;
        let table = self.table.as_ref().unwrap();
        let cells = if self.is_salvo { &cells } else { &cells[..1] };
        table.fire(&table.card(|card| card.has_button("A")).await, cells, Way::Card).await;
        self.rest().await;
    }
}

fn pieces(message: &Message) -> Vec<String> {
    let mut pieces: Vec<_> = message.all_text().lines().map(without_chance).collect();
    for button in message.buttons() {
        let action = button.custom_id.splitn(3, ':').nth(2).unwrap_or(&button.custom_id);
        pieces.push(format!("[{} {action} {:?} {}]", button.label, button.style, button.disabled));
    }
    pieces.extend(message.menus().iter().map(|menu| format!("{:?}", menu.options)));
    for file in &message.attachments {
        let mut hash = DefaultHasher::new();
        file.bytes.hash(&mut hash);
        pieces.push(format!("{} {:?} {:x}", file.filename, file.description, hash.finish()));
    }
    pieces
}

/// Leaves out ids and times, and the names of games, such as `Malta 42`.
fn without_chance(line: &str) -> String {
    let is_long_number = |word: &str| word.chars().filter(char::is_ascii_digit).count() > 8;
    let mut words: Vec<&str> = Vec::new();
    for word in line.split(' ').filter(|word| !is_long_number(word)) {
        let follows_label = matches!(words[..], [.., "Game" | "·", _]);
        match word.len() == 2 && word.parse::<u8>().is_ok() && follows_label {
            true => drop(words.pop()),
            false => words.push(word),
        }
    }
    words.join(" ")
}
