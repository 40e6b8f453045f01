//! A server's tables without those who have left it.
//!
//! Discord tells a bot who leaves only through a privileged intent. So the bot asks about the people
//! that it is about to list, and remembers the answer for a while.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::seq::IteratorRandom;
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

use super::ids;
use super::rest::{Body, Call, Sender};
use crate::league::Table;
use crate::model::{Clock, Name, Person, PlayerId, Realm, Timestamp};
use crate::store::{Fault, Ranked, Store};

/// How long an answer is trusted.
const TRUSTED_FOR: Duration = Duration::from_secs(60);
/// A table is then shown by what is known, so that it is in time for Discord's three seconds.
const LONGEST_WAIT: Duration = Duration::from_millis(1200);
/// Nothing waits for the end of a season, and its champion is final.
const LONGEST_WAIT_FOR_CHAMPION: Duration = Duration::from_secs(10);
/// For one table, so many of those who have left are asked about, in case they are back.
const LEAVERS_ASKED: usize = 5;
const PODIUM: (u32, u32) = (1, 3);

pub struct Members {
    sender: Arc<Sender>,
    store: Store,
    clock: Clock,
    /// When Discord last answered about each person.
    answered: Mutex<HashMap<(Realm, PlayerId), Timestamp>>,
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
        Self { sender, store, clock, answered: Mutex::default() }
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
        self.checked(server, table, (places, caller), LONGEST_WAIT).await
    }

    /// The first three of a season, by default the present one. No earlier answer is trusted for those.
    pub async fn podium(&self, server: Realm, season: Option<u32>) -> Result<Vec<Ranked>, Fault> {
        self.answered.lock().retain(|&(realm, _), _| realm != server);
        let table = Table { season, ..Table::default() };
        let mut lines = self
            .checked(server, table, (PODIUM, PlayerId::ERASED), LONGEST_WAIT_FOR_CHAMPION)
            .await?;
        lines.retain(|line| line.lacking.is_nothing());
        Ok(lines)
    }

    /// Whoever takes a leaver's line must be asked about in turn.
    async fn checked(
        &self,
        server: Realm,
        table: Table,
        (places, caller): ((u32, u32), PlayerId),
        wait: Duration,
    ) -> Result<Vec<Ranked>, Fault> {
        let (deadline, mut leavers_to_ask) = (Instant::now() + wait, LEAVERS_ASKED);
        loop {
            let lines = self.store.table(server, table, places, caller, self.clock.now()).await?;
            let (leavers, listed): (Vec<_>, Vec<_>) =
                lines.into_iter().partition(|line| line.has_left);
            let in_doubt = |line: &&Ranked| !self.is_known(server, line.player);
            let back = leavers
                .iter()
                .filter(in_doubt)
                .sample(&mut rand::rng(), std::mem::take(&mut leavers_to_ask));
            let mut has_news = false;
            for line in back.into_iter().chain(listed.iter().filter(in_doubt).collect::<Vec<_>>()) {
                if Instant::now() < deadline {
                    has_news |= self.ask(server, line, deadline).await?;
                }
            }
            if !has_news {
                return Ok(listed);
            }
        }
    }

    /// Stores what Discord says of a line's player, and says whether that changes the line.
    async fn ask(&self, server: Realm, line: &Ranked, deadline: Instant) -> Result<bool, Fault> {
        let Some(guild) = ids::guild(server) else { return Ok(false) };
        let call =
            self.sender.send_unlogged(Call::Member(guild, ids::user(line.player)), Body::default());
        let name = match timeout_at(deadline, call).await {
            Ok(Err(failed)) if failed.is_unknown_member() => None,
            Ok(Ok(response)) if let Some(Member { nick, user }) = response.json() => {
                let display = nick.or(user.global_name).unwrap_or_else(|| user.username.clone());
                Some(Name { display, username: user.username })
            }
            _ => return Ok(false),
        };
        self.note_answer(server, line.player);
        match name {
            None if !line.has_left => self.store.note_left(server, line.player).await?,
            Some(name) if line.has_left || line.name.as_ref() != Some(&name.display) => {
                self.store.note_member(server, &Person { id: line.player, name }).await?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_known(&self, server: Realm, player: PlayerId) -> bool {
        self.answered
            .lock()
            .get(&(server, player))
            .is_some_and(|&at| self.clock.now() < at + TRUSTED_FOR)
    }

    fn note_answer(&self, server: Realm, player: PlayerId) {
        let (now, mut answered) = (self.clock.now(), self.answered.lock());
        answered.retain(|_, at| now < *at + TRUSTED_FOR);
        answered.insert((server, player), now);
    }
}
