//! An interaction's life, from a person's act to the bot's first visible answer.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::Value;
use tokio::sync::mpsc;

use super::{Owners, Token, World};
use crate::{Answer, Choice, Message, Unanswered, check};

/// The types of interaction, numbered as Discord numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActKind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Submission = 5,
}

/// Something that a person did, and that a real client could have sent.
pub(crate) struct Act {
    pub kind: ActKind,
    pub user: u64,
    pub channel: u64,
    /// What to call the act in a report, such as `/poll`.
    pub name: String,
    pub data: Value,
    pub owners: Owners,
    /// The message that was tapped, as the person saw it.
    pub source: Option<Arc<Message>>,
}

/// A change to an interaction's JSON.
pub(crate) type Alteration = Box<dyn FnOnce(&mut Value) + Send>;

/// What the person who acted learns while waiting.
pub(crate) enum Progress {
    /// A message has been promised.
    Thinking,
    /// Acknowledged with no promise of anything more.
    Noted,
    Answered(Box<Answer>),
    Suggested(Vec<Choice>),
}

pub(super) struct Interaction {
    pub kind: ActKind,
    pub user: u64,
    pub channel: u64,
    pub name: String,
    pub owners: Owners,
    /// The person on whom a user command was used.
    pub target: Option<u64>,
    /// Every answer and follow-up is made ephemeral, whatever the bot asks for.
    pub forced_ephemeral: bool,
    pub secret: u64,
    pub sent_at: Instant,
    /// The message that was tapped. It is let go on acknowledgement.
    pub source: Option<Arc<Message>>,
    pub acknowledged: bool,
    /// The message that `@original` names.
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    /// Something beyond the bot's control got in the way of a clean acknowledgement.
    pub excused: bool,
    /// The gateway connection that carried the interaction, if one was live.
    link: Option<u64>,
    waiter: Option<mpsc::UnboundedSender<Progress>>,
}

impl Interaction {
    pub fn report(&mut self, progress: Progress) {
        let last = matches!(progress, Progress::Answered(_) | Progress::Suggested(_));
        if let Some(waiter) = &self.waiter
            && (waiter.send(progress).is_err() || last)
        {
            self.waiter = None;
        }
    }

    /// Hands the answer to the person, unless they have had one.
    pub fn answer(&mut self, answer: impl FnOnce() -> Answer) {
        if self.waiter.is_some() {
            self.report(Progress::Answered(Box::new(answer())));
        }
    }
}

impl World {
    /// The token and the JSON of the interaction that an act becomes.
    pub fn prepare(&mut self, act: &mut Act) -> Result<(Token, Value), Unanswered> {
        let room = &self.rooms[&act.channel];
        act.owners = self.remaining(act.owners);
        if act.owners.is_empty() {
            return Err(Unanswered::Offline);
        }
        if room.archived && matches!(act.kind, ActKind::Command | ActKind::Autocomplete) {
            return Err(Unanswered::Archived);
        }
        if room.archived {
            self.room_mut(act.channel).wake();
            self.anything_changed.send_replace(());
        }
        let token = Token { interaction: self.ids.next(), secret: rand::random() };
        Ok((token, self.interaction_json(act, token)))
    }

    /// Sends an interaction to the bot, and returns the news of it as it comes.
    pub fn begin(
        &mut self,
        act: Act,
        token: Token,
        event: &Value,
        altered: bool,
    ) -> Result<mpsc::UnboundedReceiver<Progress>, Unanswered> {
        let room = &self.rooms[&act.channel];
        let server = room.place.server();
        let delivery =
            self.sessions.dispatch_interaction(server, event).ok_or(Unanswered::Offline)?;
        let live = delivery.link.is_some_and(|link| self.sessions.is_live(link));
        let (waiter, progress) = mpsc::unbounded_channel();
        let interaction = Interaction {
            kind: act.kind,
            user: act.user,
            channel: act.channel,
            name: act.name,
            owners: act.owners,
            target: check::id(&act.data["target_id"]),
            forced_ephemeral: self.forces_ephemeral(room, act.user),
            secret: token.secret,
            sent_at: Instant::now(),
            source: act.source,
            acknowledged: false,
            original: None,
            follow_ups: Vec::new(),
            excused: delivery.repeated || altered || !live,
            link: delivery.link,
            waiter: Some(waiter),
        };
        self.interactions.insert(token.interaction, interaction);
        self.stats.interactions += 1;
        Ok(progress)
    }

    /// Records that the deadline passed with no acknowledgement.
    pub fn miss(&mut self, id: u64) {
        let excused = self.is_excused(id);
        let Some(interaction) = self.interactions.get_mut(&id).filter(|found| !found.acknowledged)
        else {
            return;
        };
        // One breach is enough: a late acknowledgement is not counted again.
        interaction.excused = true;
        if !excused {
            let what = format!(
                "{} was not acknowledged within {:?}",
                interaction.name, self.settings.ack_deadline
            );
            self.breach(what);
        }
    }

    pub fn excuse(&mut self, id: u64) {
        if let Some(interaction) = self.interactions.get_mut(&id) {
            interaction.excused = true;
        }
    }

    /// Excuses for good the interactions whose connection is silent or gone.
    pub fn excuse_cut_off(&mut self) {
        for interaction in self.interactions.values_mut() {
            interaction.excused |=
                !interaction.link.is_some_and(|link| self.sessions.is_live(link));
        }
    }

    /// How far past the deadline the network's delay alone can push an acknowledgement.
    pub fn grace(&self) -> Duration {
        self.network.borrow().longest_exchange()
    }

    pub fn is_excused(&self, id: u64) -> bool {
        self.interactions.get(&id).is_some_and(|interaction| {
            interaction.excused || !interaction.link.is_some_and(|link| self.sessions.is_live(link))
        })
    }

    pub(super) fn interaction(&self, token: Token) -> Option<&Interaction> {
        self.interactions.get(&token.interaction).filter(|found| found.secret == token.secret)
    }

    pub(super) fn interaction_mut(&mut self, token: Token) -> &mut Interaction {
        self.interactions.get_mut(&token.interaction).expect("the token has been checked")
    }
}
