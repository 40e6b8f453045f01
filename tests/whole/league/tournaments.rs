//! Knockouts, from the sign-up to a champion.

use std::collections::HashSet;
use std::time::Duration;

use fake_discord::{Answer, Message, User, permissions};

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

const HOUR: Duration = Duration::from_secs(3600);

struct Cup {
    harbour: Harbour,
    admin: User,
    players: Vec<User>,
    card: Message,
}

impl Cup {
    async fn sign_up(harbour: Harbour, entrants: usize) -> Self {
        let admin = harbour.admin();
        let options = [("name", "Cup"), ("round", "1h"), ("clock", "2h"), ("style", "text")];
        let card =
            admin.slash(&harbour.channel, "tournament create", &options).await.message().clone();
        let players: Vec<_> =
            (0..entrants).map(|seed| harbour.server.member(&format!("P{seed}"))).collect();
        for player in &players {
            player.click(&card, "Join").await;
        }
        Self { harbour, admin, players, card }
    }

    async fn start(&self) -> Message {
        self.admin.click(&self.card, "Start").await.message().clone()
    }

    /// The games whose cards ask for fleets and are not in `seen`, the better seed as host.
    fn new_games(&self, seen: &mut HashSet<String>) -> Vec<Table> {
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

    async fn next_games(&self, seen: &mut HashSet<String>, count: usize) -> Vec<Table> {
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

    async fn assert_champion(&self, seed: usize) {
        let last = self
            .admin
            .wait_for(&self.harbour.channel, |card| {
                card.content.contains("champion") && !card.pings.is_empty()
            })
            .await;
        assert_eq!(
            (&last.pings, last.attachments.len(), last.rows.len()),
            (&vec![self.players[seed].id()], 1, 0)
        );
    }
}

async fn get_ready(table: &Table, player: &User) {
    player.click(player.click(&table.first_card, "My fleet").await.message(), "Ready").await;
}

async fn confirm(person: &User, bracket: &Message, button: &str) -> Answer {
    person.click(person.click(bracket, button).await.message(), button).await
}

#[tokio::test]
async fn the_sign_up_refuses_what_it_should() {
    let cup = Cup::sign_up(Harbour::open().await, 1).await;
    let (player, ana) = (&cup.players[0], &cup.harbour.ana);
    assert_refused(&player.click(&cup.card, "Join").await, "already joined");
    assert_refused(&ana.click(&cup.card, "Leave").await, "not in this tournament");
    assert_refused(&cup.admin.click(&cup.card, "Start").await, "at least two");
    for button in ["Start", "Cancel"] {
        assert_refused(&player.click(&cup.card, button).await, "Manage Events");
    }
    assert_says(ana.click(&cup.card, "Join").await.text(), "P0, Ana");
    assert_says(player.click(&cup.card, "Leave").await.text(), "Signed up: 1 of");
    assert_says(cup.admin.click(&cup.card, "Cancel").await.text(), "cancelled");
    assert_refused(&player.click(&cup.card, "Join").await, "is over");
}

#[tokio::test]
async fn two_are_seeded_by_rating_and_play_their_final_in_a_thread() {
    let cup = Cup::sign_up(Harbour::open().await, 2).await;
    cup.harbour.beat(&cup.players[1], &cup.players[0], &[]).await;
    cup.start().await;
    assert_refused(&cup.harbour.ana.click(&cup.card, "Join").await, "already started");

    let table = cup.next_games(&mut HashSet::new(), 1).await.remove(0);
    assert_eq!((table.host.id(), table.first_card.pings.len()), (cup.players[1].id(), 2));
    assert_ne!(table.channel.id(), cup.harbour.channel.id());
    assert_says(&table.first_card.content, "Cup · Final");
    let thread = table.channel.clone();
    table.ready().await.play_out(&cup.players[0], 10, &[Way::Card]).await;
    cup.assert_champion(0).await;
    cup.harbour.settle().await;
    assert!(thread.is_archived());
}

#[tokio::test]
async fn five_play_quietly_without_threads_and_the_stated_rule_decides_when_time_runs_out() {
    let harbour = Harbour::open().await;
    harbour.channel.deny(permissions::CREATE_PUBLIC_THREADS);
    let (cup, seen) = (Cup::sign_up(harbour, 5).await, &mut HashSet::new());
    cup.start().await;

    // P1 and P2 have byes and meet at once, but neither turns up. Of P3 and P4, only P4 does.
    let games = cup.next_games(seen, 2).await;
    get_ready(games.iter().find(|table| table.guest.name() == "P4").unwrap(), &cup.players[4])
        .await;
    cup.harbour.skip(HOUR);

    // P0 against P4: time runs out with P4 a hit ahead.
    let table = cup.next_games(seen, 1).await.remove(0).ready().await;
    assert_eq!([table.host.name(), table.guest.name()], ["P0", "P4"]);
    let mut card = table.card_for_turn(0).await;
    for _ in 0..2 {
        let (shooter, target) = table.players_on(&card);
        let ships = table.ships(&target).await;
        let cells = ('A'..='J')
            .map(|row| format!("{row}1"))
            .chain((2..=10).map(|column| format!("A{column}")));
        let cell = ships
            .iter()
            .cloned()
            .chain(cells)
            .find(|cell| ships.contains(cell) == (shooter.name() == "P4"));
        card = table.fire(&card, &[&cell.unwrap()], Way::Card).await;
        assert_eq!(card.id, table.first_card.id);
    }
    cup.harbour.skip(HOUR);

    let last = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([last.host.name(), last.guest.name()], ["P1", "P4"]);
    last.give_up(&last.host).await;
    cup.assert_champion(4).await;
    assert!(cup.harbour.channel.threads().is_empty());
}

#[tokio::test]
async fn eight_reach_a_champion_through_kills_a_ban_an_erasure_and_someone_leaving() {
    let (mut cup, seen) =
        (Cup::sign_up(Harbour::with_binary().await, 8).await, &mut HashSet::new());
    let bracket = cup.start().await;
    let games = cup.next_games(seen, 4).await;
    cup.harbour.restart().await;
    let (players, channel) = (cup.players.clone(), cup.harbour.channel.clone());

    // P0 wins, and is banned while waiting for the next round.
    games.iter().find(|table| table.host.name() == "P0").unwrap().give_up(&players[7]).await;
    cup.admin.slash(&channel, "setup ban", &[("player", &players[0].mention())]).await;
    players[3]
        .click(players[3].slash(&channel, "privacy delete", &[]).await.message(), "Delete")
        .await;
    cup.harbour.restart().await;
    confirm(&players[1], &bracket, "Leave").await;
    confirm(&players[5], &bracket, "Leave").await;
    assert_refused(&confirm(&players[7], &bracket, "Leave").await, "already out");

    let semi_final = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([semi_final.host.name(), semi_final.guest.name()], ["P2", "P6"]);
    semi_final.give_up(&players[2]).await;
    cup.harbour.restart().await;
    let last = cup.next_games(seen, 1).await.remove(0);
    assert_eq!([last.host.name(), last.guest.name()], ["P4", "P6"]);
    last.give_up(&players[4]).await;
    cup.assert_champion(6).await;
}

#[tokio::test]
async fn sixty_four_reach_a_champion_through_absences_resignations_and_restarts() {
    let (mut cup, seen) = (Cup::sign_up(Harbour::open().await, 64).await, &mut HashSet::new());
    assert_refused(&cup.harbour.ana.click(&cup.card, "Join").await, "full");
    cup.start().await;
    for count in [32, 16, 8, 4, 2, 1] {
        let games = cup.next_games(seen, count).await;
        if count % 8 == 0 {
            cup.harbour.skip(HOUR);
        } else {
            for table in &games {
                table.give_up(&table.host).await;
            }
            cup.harbour.restart().await;
        }
    }
    // The eight best seeds come through the empty rounds, and then each upset goes to the worse.
    cup.assert_champion(7).await;
}

#[tokio::test]
async fn cancelling_calls_its_games_off() {
    let cup = Cup::sign_up(Harbour::open().await, 4).await;
    let bracket = cup.start().await;
    let tables = cup.next_games(&mut HashSet::new(), 2).await;
    confirm(&cup.admin, &bracket, "Cancel").await;
    for table in tables {
        assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "called off");
        let games = table.host.slash(&cup.harbour.channel, "games", &[]).await;
        assert_says(games.text(), "no open games");
    }
}

#[tokio::test]
async fn a_better_seed_who_gets_ready_but_never_fires_is_out() {
    let harbour = Harbour::open().await;
    let defaults =
        harbour.admin().slash(&harbour.channel, "tournament create", &[("name", "Day")]).await;
    assert_says(defaults.text(), "6 hours a move");

    let cup = Cup::sign_up(harbour, 2).await;
    cup.start().await;
    let table = cup.next_games(&mut HashSet::new(), 1).await.remove(0).ready().await;
    assert_says(
        table.host.slash(&table.channel, "resign", &[]).await.text(),
        "cost you your place",
    );
    let card = table.card_for_turn(0).await;
    if table.players_on(&card).0.id() == table.guest.id() {
        let ships = table.ships(&table.host).await;
        let water = ('A'..='J')
            .flat_map(|row| [format!("{row}1"), format!("{row}10")])
            .find(|cell| !ships.contains(cell));
        table.fire(&card, &[&water.unwrap()], Way::Card).await;
    }
    cup.harbour.skip(HOUR);
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "goes to P1");
    cup.assert_champion(1).await;
}

#[tokio::test]
async fn games_lists_a_tournament_and_brings_back_its_deleted_sign_up() {
    let cup = Cup::sign_up(Harbour::open().await, 2).await;
    let channel = &cup.harbour.channel;
    channel.delete_message(cup.card.id);
    assert_says(cup.players[0].slash(channel, "games", &[]).await.text(), "🏟️ Cup");
    assert!(!cup.harbour.ana.slash(channel, "games", &[]).await.text().contains("Cup"));

    let again = cup.admin.wait_for(channel, |card| card.has_button("Start")).await;
    assert_says(&again.content, "Signed up: 2");
    assert_says(cup.admin.click(&again, "Start").await.text(), "One game is being played");
}
