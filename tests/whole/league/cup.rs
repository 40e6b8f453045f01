//! A tournament, as its organiser and its players see it.

use std::collections::HashSet;
use std::time::Duration;

use fake_discord::{Answer, Message, User};

use crate::harness::{Harbour, Table};

pub const HOUR: Duration = Duration::from_secs(3600);

pub struct Cup {
    pub harbour: Harbour,
    pub admin: User,
    pub players: Vec<User>,
    pub card: Message,
}

impl Cup {
    pub async fn sign_up(harbour: Harbour, entrants: usize) -> Self {
        Self::with(harbour, entrants, &[]).await
    }

    pub async fn with(harbour: Harbour, entrants: usize, given: &[(&str, &str)]) -> Self {
        let admin = harbour.admin();
        let mut options =
            vec![("name", "Cup"), ("round", "1h"), ("clock", "2h"), ("style", "text")];
        options.retain(|(name, _)| given.iter().all(|other| other.0 != *name));
        options.extend(given);
        let card =
            admin.slash(&harbour.channel, "tournament create", &options).await.message().clone();
        let players: Vec<_> =
            (0..entrants).map(|seed| harbour.server.member(&format!("P{seed}"))).collect();
        for player in &players {
            player.click(&card, "Join").await;
        }
        Self { harbour, admin, players, card }
    }

    /// As if the first release had opened the sign-up.
    pub async fn make_first_release(&self) {
        self.harbour
            .execute(
                r#"UPDATE tournaments SET record = REPLACE(record, '"shares_round":true,', '')"#,
            )
            .await;
    }

    /// The tournament's card, once it says this.
    pub async fn card_saying(&self, text: &str) -> Message {
        let says = |it: &Message| {
            it.content.starts_with("🏟️ **Cup**") && it.all_text().replace("**", "").contains(text)
        };
        self.admin.wait_for(&self.harbour.channel, says).await
    }

    pub async fn next_game(&self, seen: &mut HashSet<String>) -> Table {
        let [game] = self.next_games(seen, 1).await.try_into().ok().expect("only one game");
        game
    }

    pub async fn start(&self) -> Message {
        self.admin.click(&self.card, "Start").await.message().clone()
    }

    /// The games whose cards ask for fleets and are not in `seen`, the better seed as host.
    pub fn new_games(&self, seen: &mut HashSet<String>) -> Vec<Table> {
        let channel = &self.harbour.channel;
        let mut games = Vec::new();
        for place in channel.threads().iter().chain([channel]) {
            for card in self
                .admin
                .sees(place)
                .iter()
                .filter(|card| card.content.contains("is placing ships"))
            {
                let (_, names) = card.content.lines().next().unwrap().split_once("**P").unwrap();
                let (host, guest) =
                    names.split_once("** · ").unwrap().0.split_once("** against **P").unwrap();
                let [host, guest] =
                    [host, guest].map(|seed| &self.players[seed.parse::<usize>().unwrap()]);
                games.extend(
                    Some(Table::of(place, host, guest, card))
                        .filter(|table| seen.insert(table.id.clone())),
                );
            }
        }
        games
    }

    pub async fn next_games(&self, seen: &mut HashSet<String>, count: usize) -> Vec<Table> {
        let mut games = Vec::new();
        for _ in 0..600 {
            games.extend(self.new_games(seen));
            if games.len() >= count {
                return games;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("{} games started, not {count}", games.len());
    }

    pub async fn assert_champion(&self, seed: usize) {
        let last = self
            .admin
            .wait_for(&self.harbour.channel, |card| {
                card.content.contains("champion") && !card.pings.is_empty()
            })
            .await;
        assert_eq!(last.pings, [self.players[seed].id()]);
        assert_eq!(last.attachments.len(), usize::from(last.content.contains("knockout")));
        assert!(!last.has_button("Leave") && !last.has_button("Cancel"));
    }
}

pub async fn get_ready(table: &Table, player: &User) {
    player.click(player.click(&table.first_card, "My fleet").await.message(), "Ready").await;
}

pub async fn confirm(person: &User, bracket: &Message, button: &str) -> Answer {
    person.click(person.click(bracket, button).await.message(), button).await
}
