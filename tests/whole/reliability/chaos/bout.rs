//! One game as the seed draws it: who plays where, by which rules, and what befalls it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fake_discord::permissions::{ATTACH_FILES, SEND_MESSAGES, VIEW_CHANNEL};
use fake_discord::{Channel, FakeDiscord, Guild, Message, User};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Plan;
use super::silences::SHORT_CLOCK;

const NAMES: [&str; 4] = ["Ana", "Bo", "Cy", "Di"];
/// Everyone on a server plays everyone else at once, so that their ratings race.
const PAIRS: [[usize; 2]; 6] = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3]];

type Options = &'static [(&'static str, &'static str)];

/// The weight, the board's size and the options. The smallest boards are not rated.
const RULES: [(u32, u8, Options); 6] = [
    (8, 5, &[("size", "5"), ("fleet", "3")]),
    (6, 5, &[("size", "5"), ("fleet", "3 2"), ("extra_shot", "true")]),
    (10, 5, &[("size", "5"), ("fleet", "3 2 2"), ("rules", "salvo")]),
    (24, 7, &[("rules", "quick")]),
    (1, 10, &[("rules", "classic")]),
    (1, 10, &[("rules", "russian")]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    DmsClosed,
    CardDeleted,
    BoardDeleted,
    ChannelDeleted,
    ThreadArchived,
    Denied(u64),
    BotRemoved,
}

/// Dealt in turn, so that a small run has them all. The games after these are spared.
const MISHAPS: [Mishap; 8] = [
    Mishap::CardDeleted,
    Mishap::BoardDeleted,
    Mishap::ThreadArchived,
    Mishap::ChannelDeleted,
    Mishap::Denied(ATTACH_FILES),
    Mishap::Denied(SEND_MESSAGES),
    Mishap::Denied(VIEW_CHANNEL),
    Mishap::DmsClosed,
];
const MISHAP_CYCLE: usize = 13;
/// One server in so many removes the bot.
const REMOVAL_CYCLE: usize = 40;
/// Of the games that are spared, those at these places in the cycle are played outside.
const OUTSIDE: [usize; 2] = [9, 12];

pub struct Bout {
    /// The bot is not a member of its channel.
    pub is_outside: bool,
    pub channel: Channel,
    pub players: [User; 2],
    pub names: [String; 2],
    pub options: Vec<(&'static str, &'static str)>,
    pub size: u8,
    pub resign_at: usize,
    pub rng: StdRng,
    /// What has happened.
    pub befallen: Option<Mishap>,
    /// The messages that someone deleted.
    pub deleted: Vec<u64>,
    /// What will happen, and before which turn.
    fate: Option<(usize, Mishap)>,
    server: Guild,
    removed: Arc<AtomicBool>,
}

impl Bout {
    pub fn draw(discord: &FakeDiscord, plan: Plan, rng: &mut StdRng) -> Vec<Self> {
        let mut bouts = Vec::new();
        for number in 0..plan.games.div_ceil(PAIRS.len()) {
            let (server, removed) = (discord.guild("Harbour"), Arc::default());
            let members = NAMES.map(|name| server.member(name));
            for pair in PAIRS.into_iter().take(plan.games - bouts.len()) {
                let mishap = match number % REMOVAL_CYCLE == 2 && pair == PAIRS[0] {
                    true => Some(Mishap::BotRemoved),
                    false => MISHAPS.get(bouts.len() % MISHAP_CYCLE).copied(),
                };
                let mut channel = server.channel("general");
                if mishap == Some(Mishap::ThreadArchived) {
                    channel = channel.thread("match");
                }
                let is_outside =
                    mishap.is_none() && OUTSIDE.contains(&(bouts.len() % MISHAP_CYCLE));
                if is_outside {
                    channel = place_outside(discord, pair.map(|it| &members[it]), bouts.len());
                }
                let &(_, size, rules) = RULES.choose_weighted(rng, |rules| rules.0).unwrap();
                let pictures = mishap == Some(Mishap::Denied(ATTACH_FILES)) || rng.random_bool(0.1);
                let style = ("style", if pictures { "pegs" } else { "text" });
                let shots = ("shots", if rng.random_bool(0.25) { "quiet" } else { "post" });
                let clock = ("clock", if bouts.len() % 2 == 0 { SHORT_CLOCK } else { "1 day" });
                let resigns = rng.random_bool(if size > 5 { 0.8 } else { 0.1 });
                let early = resigns.then(|| rng.random_range(1..plan.most_turns.min(24)));
                bouts.push(Self {
                    is_outside,
                    channel,
                    players: pair.map(|member| members[member].clone()),
                    names: pair.map(|member| NAMES[member].into()),
                    options: [rules, &[style, shots, clock]].concat(),
                    size,
                    resign_at: early.unwrap_or(plan.most_turns),
                    rng: StdRng::from_rng(rng),
                    befallen: None,
                    deleted: Vec::new(),
                    fate: mishap.map(|mishap| (rng.random_range(1..5), mishap)),
                    server: server.clone(),
                    removed: Arc::clone(&removed),
                });
            }
        }
        bouts
    }

    /// Lets the mishap happen, if its turn has come.
    pub fn befall(&mut self, turn: usize) {
        let Some((_, mishap)) = self.fate.take_if(|(at, _)| *at <= turn) else { return };
        self.befallen = Some(mishap);
        match mishap {
            Mishap::DmsClosed => self.players[0].close_dms(),
            Mishap::CardDeleted => self.delete(self.cards().pop(), self.channel.clone()),
            Mishap::BoardDeleted => self.delete(self.boards(0).pop(), self.players[0].dms()),
            Mishap::ChannelDeleted => self.channel.delete(),
            Mishap::ThreadArchived => self.channel.archive(),
            Mishap::Denied(permissions) => self.channel.deny(permissions),
            Mishap::BotRemoved => {
                self.removed.store(true, Ordering::SeqCst);
                self.server.remove_bot();
            }
        }
    }

    pub fn is_rated(&self) -> bool {
        self.size >= 7 && !self.is_outside
    }

    pub fn is_abandoned(&self) -> bool {
        self.removed.load(Ordering::SeqCst) && !self.is_outside
    }

    pub fn may_edit(&self) -> bool {
        !self.is_abandoned()
            && !matches!(self.befallen, Some(Mishap::ChannelDeleted | Mishap::Denied(VIEW_CHANNEL)))
    }

    pub fn may_post(&self) -> bool {
        self.may_edit() && self.befallen != Some(Mishap::Denied(SEND_MESSAGES))
    }

    /// The public messages in the game's channel.
    pub fn cards(&self) -> Vec<Message> {
        self.players[0].sees(&self.channel).into_iter().filter(|card| !card.ephemeral).collect()
    }

    /// This game's lasting messages in a player's DMs.
    pub fn boards(&self, side: usize) -> Vec<Message> {
        let seen = self.players[side].sees(&self.players[side].dms());
        seen.into_iter().filter(|board| !board.ephemeral && self.owns(board)).collect()
    }

    /// A game has a channel to itself, and its boards name that channel.
    pub fn owns(&self, message: &Message) -> bool {
        message.channel_id == self.channel.id() || message.content.contains(&self.channel.mention())
    }

    fn delete(&mut self, message: Option<Message>, channel: Channel) {
        if let Some(message) = message {
            channel.delete_message(message.id);
            self.deleted.push(message.id);
        }
    }
}

/// Their own DM, a group DM, or a server without the bot.
fn place_outside(discord: &FakeDiscord, [host, guest]: [&User; 2], number: usize) -> Channel {
    host.install();
    guest.install();
    match (number + number / MISHAP_CYCLE) % 3 {
        0 => discord.chat(&[host, guest]),
        1 => discord.chat(&[host, guest, &discord.person("Ed")]),
        _ => {
            let server = discord.guild_without_bot("Cove");
            server.add(host);
            server.add(guest);
            server.channel("deck")
        }
    }
}
