//! Who is still in a server, so that its tables and posts leave out those who are not.
//!
//! Discord tells a bot who leaves only through a privileged intent. So the bot asks about the people
//! that it is about to list, and remembers the answer for a while.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use tokio::time::timeout;

use super::ids;
use super::rest::{Body, Call, Priority, Rank, Sender};
use crate::league::Table;
use crate::model::{Clock, Name, Person, PlayerId, Realm, Timestamp};
use crate::store::{Fault, Ranked, Store};

/// How long an answer is trusted.
const TRUSTED_FOR: Duration = Duration::from_secs(60);
/// A table is then shown by what is known, so that it is in time for Discord's three seconds.
const LONGEST_WAIT: Duration = Duration::from_millis(1200);
/// The questions go on for this long, for the sake of the next table.
const LONGEST_CHECK: Duration = Duration::from_secs(10);
/// For one table, so many of those who have left are asked about, in case they are back.
const LEAVERS_ASKED: usize = 5;

#[derive(Clone)]
pub struct Members {
    sender: Arc<Sender>,
    store: Store,
    clock: Clock,
    /// When Discord last answered about each person.
    answered: Arc<Mutex<HashMap<(Realm, PlayerId), Timestamp>>>,
}

/// As little as is needed, since serenity's own type fails on fields that it does not expect.
#[derive(Deserialize)]
struct Member {
    nick: Option<String>,
    user: User,
}

#[derive(Deserialize)]
struct User {
    username: String,
    global_name: Option<String>,
}

impl Members {
    pub fn new(sender: Arc<Sender>, store: Store, clock: Clock) -> Self {
        Self { sender, store, clock, answered: Arc::default() }
    }

    /// For someone who has just acted in the server.
    pub async fn note_present(&self, server: Realm, person: &Person) -> Result<(), Fault> {
        self.note_answer(server, person.id);
        self.store.note_member(server, person).await
    }

    /// The lines from one place to another, and `caller`'s own wherever it is.
    pub async fn table(
        &self,
        server: Realm,
        table: Table,
        places: (u32, u32),
        caller: PlayerId,
    ) -> Result<Vec<Ranked>, Fault> {
        let members = self.clone();
        let check = async move {
            timeout(LONGEST_CHECK, members.check(server, table, places, caller)).await
        };
        let mut lines = match timeout(LONGEST_WAIT, tokio::spawn(check)).await {
            Ok(Ok(Ok(checked))) => checked?,
            _ => self.store.table(server, table, places, caller, self.clock.now()).await?,
        };
        lines.retain(|line| !line.has_left);
        Ok(lines)
    }

    /// Those of the first three of a season who have a place. By default it is the present season.
    pub async fn podium(&self, server: Realm, season: Option<u32>) -> Result<Vec<Ranked>, Fault> {
        let mut lines = self
            .table(server, Table { season, ..Table::default() }, (1, 3), PlayerId::ERASED)
            .await?;
        lines.retain(|line| line.lacking.is_nothing());
        Ok(lines)
    }

    /// Asks anew about whoever would be champion, since a crown is final. Says whether Discord answered.
    pub async fn check_leader(&self, server: Realm) -> Result<bool, Fault> {
        self.answered.lock().retain(|&(realm, _), _| realm != server);
        let check = self.check(server, Table::default(), (1, 1), PlayerId::ERASED);
        let Ok(lines) = timeout(LONGEST_CHECK, check).await else { return Ok(false) };
        Ok(lines?.iter().all(|line| line.has_left || self.is_known(server, line.player)))
    }

    /// Returns the table once no answer changes it. Whoever takes a leaver's line is asked about in turn.
    async fn check(
        &self,
        server: Realm,
        table: Table,
        places: (u32, u32),
        caller: PlayerId,
    ) -> Result<Vec<Ranked>, Fault> {
        let mut leavers_to_ask = LEAVERS_ASKED;
        loop {
            let lines = self.store.table(server, table, places, caller, self.clock.now()).await?;
            let in_doubt = lines.iter().filter(|line| !self.is_known(server, line.player));
            let (leavers, mut to_ask): (Vec<_>, Vec<_>) = in_doubt.partition(|line| line.has_left);
            to_ask.extend(leavers.sample(&mut rand::rng(), std::mem::take(&mut leavers_to_ask)));
            let mut has_news = false;
            for line in to_ask {
                let known = line.name.as_deref().filter(|_| !line.has_left);
                has_news |= self.ask((server, line.player), known, Rank::Card).await?;
            }
            if !has_news {
                return Ok(lines);
            }
        }
    }

    /// Stores what Discord says of a player, and says whether that is news. `known` is their name, or
    /// `None` if they are known to have left.
    pub async fn ask(
        &self,
        (server, player): (Realm, PlayerId),
        known: Option<&str>,
        rank: Rank,
    ) -> Result<bool, Fault> {
        let Some(guild) = ids::guild(server).filter(|_| !self.is_known(server, player)) else {
            return Ok(false);
        };
        let priority = Priority::new(rank, self.clock.now(), server);
        let permit = self.sender.permit(Call::Member(guild, ids::user(player)), priority).await;
        let answer = permit.send_unlogged(Body::default()).await;
        if answer.as_ref().err().is_none_or(|failed| failed.failure.is_refusal()) {
            self.note_answer(server, player);
        }
        match answer.map(|response| response.json()) {
            Err(failed) if failed.is_unknown_member() => {
                self.store.note_left(server, player).await?;
                Ok(known.is_some())
            }
            Ok(Some(Member { nick, user: User { username, global_name } })) => {
                let display = nick.or(global_name).unwrap_or_else(|| username.clone());
                let is_news = known != Some(&display);
                if is_news {
                    self.store
                        .note_member(
                            server,
                            &Person { id: player, name: Name { display, username } },
                        )
                        .await?;
                }
                Ok(is_news)
            }
            _ => Ok(false),
        }
    }

    fn is_known(&self, server: Realm, player: PlayerId) -> bool {
        self.answered
            .lock()
            .get(&(server, player))
            .is_some_and(|&at| self.clock.now() < at + TRUSTED_FOR)
    }

    fn note_answer(&self, server: Realm, player: PlayerId) {
        let (now, mut answered) = (self.clock.now(), self.answered.lock());
        // Old answers are dropped whenever the map would otherwise grow.
        if answered.len() == answered.capacity() {
            answered.retain(|_, at| now < *at + TRUSTED_FOR);
        }
        answered.insert((server, player), now);
    }
}
