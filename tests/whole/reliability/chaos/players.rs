//! The two people at one game. They know only what their screens show, and remember all of it.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fake_discord::{Answer, Channel, FakeDiscord, Message};
use rand::RngExt;

use super::bout::{Bout, Mishap};
use super::firing::Order;
use crate::reliability::reading::{self, Shot};

/// How long people look at a game that does not move before they ask for their boards.
const PATIENCE: Duration = Duration::from_secs(2);
/// With no new turn for this long, they walk away.
const DESPAIR: Duration = Duration::from_secs(150);

/// A message, and the side on whose screen it is.
pub type Sight = (usize, Message);

pub struct Players {
    pub bout: Bout,
    /// As the `game` option takes it.
    pub game: Option<String>,
    pub challenges: usize,
    pub orders: Vec<Order>,
    pub resigned: [bool; 2],
    pub sights: Vec<Sight>,
    pub(super) shots: BTreeSet<Shot>,
    noticed: HashSet<(u64, Instant)>,
    discord: Arc<FakeDiscord>,
}

impl Players {
    pub fn new(bout: Bout, discord: Arc<FakeDiscord>) -> Self {
        let (orders, sights, shots, noticed) = Default::default();
        let (game, challenges, resigned) = Default::default();
        Self { bout, game, challenges, orders, resigned, sights, shots, noticed, discord }
    }

    pub async fn play(mut self) -> Self {
        let (mut moved, mut asked) = (Instant::now(), Instant::now());
        // The latest turn that they have seen, and the one that they have tried to play.
        let (mut latest, mut tried) = (None, None);
        while moved.elapsed() < DESPAIR && !self.bout.is_abandoned() {
            let thought = Duration::from_millis(self.bout.rng.random_range(50..400));
            tokio::time::sleep(thought).await;
            let screen = self.look();
            if screen.iter().any(|(_, message)| reading::is_final(message)) {
                break;
            }
            if self.bout.rng.random_bool(0.03) {
                self.discord.deliver_next_twice();
            }
            let turn = screen.iter().filter_map(|(_, message)| reading::turn(message)).max();
            if turn > latest {
                (latest, moved, asked) = (turn, Instant::now(), Instant::now());
            }
            match turn {
                _ if self.game.is_none() => self.challenge().await,
                Some(turn) if Some(turn) > tried => {
                    tried = Some(turn);
                    self.take_turn(turn, screen).await;
                }
                _ if asked.elapsed() > PATIENCE => {
                    self.ask_for_boards().await;
                    asked = Instant::now();
                }
                None if latest.is_none() => self.get_ready(&screen).await,
                _ => {}
            }
        }
        self
    }

    /// Outside, the bot cannot mend a card until someone taps it. So each stale card gets one tap,
    /// from the newest back. Returns how many that were.
    pub async fn tap_stale_cards(mut self) -> (Self, usize) {
        let mut cards = if self.bout.is_outside { self.bout.cards() } else { Vec::new() };
        cards.retain(|card| reading::game(card) == self.game && self.game.is_some());
        let mut taps = 0;
        for card in cards.iter().rev() {
            let Some(card) = self.bout.channel.message(card.id) else { continue };
            let label = ["My fleet", "Back", "Decline"].into_iter().find(|it| card.can_press(it));
            if let Some(label) = label.filter(|_| !reading::is_final(&card)) {
                self.tap(0, &card, label).await;
                taps += 1;
            }
        }
        (self, taps)
    }

    /// Where commands are typed: in the game's channel while there is one, and now and then by DM.
    /// A game outside takes no moves from there.
    pub(super) fn keyboard(&mut self, side: usize) -> Channel {
        let by_dm = self.bout.rng.random_bool(0.2) && !self.bout.is_outside;
        match self.bout.befallen == Some(Mishap::ChannelDeleted) || by_dm {
            true => self.bout.players[side].dms(),
            false => self.bout.channel.clone(),
        }
    }

    pub(super) async fn command(
        &mut self,
        side: usize,
        name: &str,
        options: &[(&str, &str)],
    ) -> Option<Message> {
        let (channel, game) = (self.keyboard(side), self.game.clone()?);
        let options = [options, &[("game", &game)]].concat();
        let answer = self.bout.players[side].try_slash(&channel, name, &options).await;
        self.hear(side, answer.ok()?)
    }

    /// Does nothing if the button is missing or disabled.
    pub(super) async fn tap(&mut self, side: usize, on: &Message, label: &str) -> Option<Message> {
        on.button(label).filter(|button| !button.disabled)?;
        let answer = self.bout.players[side].try_click(on, label).await;
        self.hear(side, answer.ok()?)
    }

    /// A challenge that got no answer may have been made, so `/games` is asked before another.
    async fn challenge(&mut self) {
        let (channel, [host, guest]) = (&self.bout.channel, &self.bout.players);
        if self.challenges > 0 {
            tokio::time::sleep(PATIENCE / 2).await;
            let Ok(Answer::Message(list)) = host.try_slash(channel, "games", &[]).await else {
                return;
            };
            let list = list.all_text();
            if !list.contains("open game") || list.contains(&channel.id().to_string()) {
                return;
            }
        }
        let opponent = guest.mention();
        let options = [&[("opponent", opponent.as_str())], &self.bout.options[..]].concat();
        self.challenges += 1;
        host.try_slash(channel, "challenge", &options).await.ok();
    }

    async fn get_ready(&mut self, screen: &[Sight]) {
        if let Some((_, card)) = screen.iter().rfind(|(_, card)| card.has_button("Accept")) {
            self.tap(1, card, "Accept").await;
        }
        for side in 0..2 {
            let boards = screen.iter().filter(|(owner, it)| *owner == side && is_board(it));
            if let Some((_, board)) = boards.max_by_key(|(_, board)| board.shown_at) {
                let label = if self.bout.rng.random_bool(0.2) { "Shuffle" } else { "Ready" };
                self.tap(side, board, label).await;
            }
        }
    }

    /// `/fleet` shows the present, whatever the other messages say.
    async fn ask_for_boards(&mut self) {
        for side in 0..2 {
            if let Some(board) = self.command(side, "fleet", &[]).await
                && let Some(turn) = reading::turn(&board)
            {
                return self.take_turn(turn, vec![(side, board)]).await;
            }
        }
    }

    fn look(&mut self) -> Vec<Sight> {
        let mut screen = Vec::new();
        for (side, player) in self.bout.players.iter().enumerate() {
            let seen = [&self.bout.channel, &player.dms()].map(|channel| player.sees(channel));
            let own = seen.into_iter().flatten().filter(|message| self.bout.owns(message));
            screen.extend(own.map(|message| (side, message)));
        }
        self.game = self.game.take().or_else(|| screen.iter().find_map(|it| reading::game(&it.1)));
        screen.retain(|(_, it)| reading::game(it).is_none_or(|game| Some(game) == self.game));
        screen.iter().for_each(|(side, message)| self.notice(*side, message));
        screen
    }

    fn hear(&mut self, side: usize, answer: Answer) -> Option<Message> {
        let (Answer::Message(message) | Answer::Update(message)) = answer else { return None };
        self.notice(side, &message);
        Some(message)
    }

    fn notice(&mut self, side: usize, message: &Message) {
        if self.noticed.insert((message.id, message.shown_at)) {
            self.shots.extend(reading::shots(message, &self.bout.names));
            self.sights.push((side, message.clone()));
        }
    }
}

pub fn is_board(message: &Message) -> bool {
    message.content.contains("⚓ Against")
}
