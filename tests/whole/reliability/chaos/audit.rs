//! What must hold once all is calm.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::Row;

use super::bout::Bout;
use super::orphans::Excuses;
use super::players::{Players, is_board};
use super::stored::{self, Stored};
use crate::harness::cells_listed;
use crate::reliability::cluster::Cluster;
use crate::reliability::reading::{self, Shot};

#[derive(Default)]
pub struct Audit {
    pub complaints: Vec<String>,
    pub counts: BTreeMap<&'static str, usize>,
}

impl Audit {
    pub async fn everything(
        &mut self,
        cluster: &Cluster,
        played: &[Players],
        excuses: &mut Excuses,
    ) {
        let games = stored::games(&cluster.database).await;
        let query = "SELECT game, player, won, COUNT(rating_after) AS rated FROM results
                     GROUP BY game, player, won ORDER BY won";
        let results = stored::rows(&cluster.database, query).await;
        let results: Vec<[i64; 4]> = results
            .iter()
            .map(|row| ["game", "player", "won", "rated"].map(|it| row.get(it)))
            .collect();
        for players in played {
            let (bout, before) = (&players.bout, self.complaints.len());
            let here = || games.iter().filter(|game| game.channel == bout.channel.id());
            self.require(here().count() <= players.challenges, || "a challenge was doubled".into());
            let id = players.game.as_ref().map(|id| i64::from_str_radix(id, 36).unwrap());
            match here().find(|game| Some(game.id) == id) {
                Some(game) => {
                    self.sights(players, game);
                    self.orders(players, game);
                    self.result(players, game, &results);
                    self.messages(bout, game, excuses);
                    self.story(bout, game);
                }
                None => self.require(id.is_none() && bout.is_abandoned(), || "no game".into()),
            }
            for complaint in &mut self.complaints[before..] {
                let Bout { options, befallen, .. } = bout;
                *complaint = format!("{:?} {options:?} {befallen:?}: {complaint}", players.game);
            }
        }
        self.ratings(&cluster.database).await;
    }

    pub fn strays_at_most(&mut self, most: usize) {
        let strays = self.counts.iter().filter(|(what, _)| what.starts_with("stray"));
        let strays: usize = strays.map(|(_, count)| count).sum();
        self.require(strays <= most, || format!("{strays} stray messages"));
    }

    pub(super) fn count(&mut self, what: &'static str, more: usize) {
        *self.counts.entry(what).or_default() += more;
    }

    fn require(&mut self, holds: bool, complaint: impl FnOnce() -> String) {
        self.complaints.extend((!holds).then(complaint));
    }

    /// Every shot, fleet and ending that was ever on a screen is in the log.
    fn sights(&mut self, players: &Players, game: &Stored) {
        let bout = &players.bout;
        let mut sights = players.sights.clone();
        sights.extend(bout.channel.history().into_iter().map(|card| (0, card)));
        for (side, player) in bout.players.iter().enumerate() {
            let boards = player.dms().history().into_iter().filter(|board| bout.owns(board));
            sights.extend(boards.map(|board| (side, board)));
        }
        let mut lost = BTreeSet::new();
        for (side, message) in &sights {
            let shots = reading::shots(message, &bout.names);
            let missing =
                shots.iter().filter(|shot| !game.turns.iter().any(|it| it.contains(shot)));
            lost.extend(missing.map(|shot| format!("{shot:?}")));
            if is_board(message) && (!shots.is_empty() || message.content.contains("You are ready"))
            {
                let fleet = cells_listed(&message.content);
                lost.extend((fleet != game.fleets[*side].concat()).then(|| format!("{fleet:?}")));
            }
            if reading::is_final(message)
                && (game.open || reading::winner(message, &bout.players) != game.winner)
            {
                lost.insert("the ending".into());
            }
        }
        self.require(lost.is_empty(), || format!("seen, but not in the log: {lost:?}"));
    }

    /// Everything in the log was asked for, and no request was carried out twice.
    fn orders(&mut self, players: &Players, game: &Stored) {
        let mut orders: Vec<_> = players.orders.iter().collect();
        for (turn, shots) in game.turns.iter().enumerate() {
            let order = orders.iter().position(|order| {
                order.side == shots[0].side
                    && order.turn.is_none_or(|meant| meant == turn)
                    && order.cells.iter().eq(shots.iter().map(|shot| &shot.cell))
            });
            self.require(order.is_some(), || format!("nobody asked for turn {turn}: {shots:?}"));
            order.map(|order| orders.remove(order));
        }
        let willing = game.resigned.is_none_or(|side| players.resigned[side]);
        self.require(willing, || "nobody asked to resign".into());
        self.count("turns", game.turns.len());
    }

    fn result(&mut self, players: &Players, game: &Stored, results: &[[i64; 4]]) {
        let bout = &players.bout;
        let found: Vec<_> = results.iter().copied().filter(|row| row[0] == game.id).collect();
        let row = |side: usize, won| {
            [game.id, bout.players[side].id() as i64, won, bout.is_rated().into()]
        };
        let due = game.winner.map_or(Vec::new(), |side| vec![row(1 - side, 0), row(side, 1)]);
        self.require(found == due, || format!("its results are {found:?}, and not {due:?}"));
        // Nobody here offers to call a game off, so this one's time ran out on a turn that was never shown.
        let is_unseen = bout.is_outside && game.called_off && game.short_clock;
        self.count("games outside called off for a turn that could not be shown", is_unseen.into());
        self.require(
            game.winner.is_some()
                || game.timed_out_at.is_some()
                || is_unseen
                || bout.is_abandoned(),
            || {
                let last =
                    players.sights.iter().rev().take(6).map(|(_, message)| message.to_string());
                format!("it never ended. They last saw:\n{}", String::from_iter(last))
            },
        );
        self.count(if due.is_empty() { "games called off" } else { "games won" }, 1);
    }

    /// Every card that has buttons, and every DM board, shows how the game stands.
    fn messages(&mut self, bout: &Bout, game: &Stored, excuses: &mut Excuses) {
        let own = |id: String| i64::from_str_radix(&id, 36) == Ok(game.id);
        let mut cards = if bout.may_edit() { bout.cards() } else { Vec::new() };
        cards.retain(|card| reading::game(card).is_some_and(own));
        for (place, messages) in [cards, bout.boards(0), bout.boards(1)].iter().enumerate() {
            for message in messages {
                let shots = reading::shots(message, &bout.names);
                let mut last = game.turns.last().into_iter().flatten();
                if reading::is_final(message) != game.open && last.all(|shot| shots.contains(shot))
                {
                    self.count(
                        if place == 0 { "cards up to date" } else { "boards up to date" },
                        1,
                    );
                } else if let Some(excuse) = excuses.claim(game.id, place, message) {
                    self.count(excuse, 1);
                    let is_newest = messages.last().is_some_and(|last| last.id == message.id);
                    self.require(!is_newest, || {
                        format!("its newest message is a stray:\n{message}")
                    });
                } else {
                    let start: Vec<_> = message.content.lines().take(3).collect();
                    self.complaints.push(format!("stale after {} edits: {start:?}", message.edits));
                }
            }
        }
    }

    /// The channel holds the ending and, unless the game is quiet, every shot. No excuse applies.
    fn story(&mut self, bout: &Bout, game: &Stored) {
        if !bout.may_post() {
            return;
        }
        let history = bout.channel.history();
        let deleted = bout.deleted.iter().filter_map(|&id| history.iter().rfind(|it| it.id == id));
        let cards: Vec<_> = deleted.cloned().chain(bout.cards()).collect();
        let ended = game.open || cards.iter().any(reading::is_final);
        self.require(ended, || "the channel has no final card".into());
        if !bout.options.contains(&("shots", "quiet")) {
            let told: Vec<Shot> =
                cards.iter().flat_map(|card| reading::shots(card, &bout.names)).collect();
            let (posted, untold): (Vec<_>, Vec<_>) =
                game.turns.iter().flatten().partition(|shot| told.contains(shot));
            self.require(untold.is_empty(), || format!("never posted: {untold:?}"));
            self.count("shots found in their channels", posted.len());
            let left: Vec<_> =
                bout.cards().iter().flat_map(|it| reading::shots(it, &bout.names)).collect();
            let times_told = |shot| left.iter().filter(|&it| it == shot).count();
            let what =
                if bout.is_outside { "shots told twice outside" } else { "shots told twice" };
            self.count(what, posted.iter().filter(|&&it| times_told(it) > 1).count());
        }
    }
}
