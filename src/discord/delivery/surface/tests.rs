//! Writes that overlap, hang and fail.

use serde_json::json;

use super::*;
use crate::discord::rest::Failure;
use crate::game::Preset;
use crate::game::fixtures::{any_game, rng, rules};
use crate::model::fixtures::accepted;
use crate::model::{Game, ShardKey, Subject};
use crate::store::SurfaceKey;

const CHANNEL: ChannelId = ChannelId::new(2);

/// A card, and a game that it follows.
struct Case {
    card: Surface,
    game: Game,
    now: Timestamp,
}

impl Case {
    /// The card is message 1, and current.
    fn new() -> Self {
        let game = accepted(any_game(&rules(Preset::Classic), 0, &mut rng(0)));
        let key = SurfaceKey::card(game.id);
        let row = SurfaceRow {
            key,
            shard_key: ShardKey(0),
            revision: 0,
            wanted_version: 0,
            due_at: None,
            state_json: String::new(),
        };
        let mut case = Self { card: row.into(), game, now: Timestamp(1) };
        case.post(1);
        assert_eq!(case.next_write(), None);
        case
    }

    fn play_to(&mut self, turns: usize) {
        self.game.record.state = any_game(&rules(Preset::Classic), turns, &mut rng(0));
        self.game.record.reposts += 1;
        self.change();
    }

    fn subject(&self) -> Subject {
        Subject::Game(self.game.clone().into())
    }

    fn change(&mut self) {
        self.game.record.version += 1;
        self.card.row.wanted_version = self.game.record.version;
    }

    fn next_write(&mut self) -> Option<PlannedWrite> {
        self.card.reschedule(&self.subject(), self.now);
        self.card.next_write(&self.subject(), self.now)
    }

    fn start_write(&mut self, planned: PlannedWrite) -> StartedWrite {
        self.card.row.revision += 1;
        self.card.start_write(planned, self.now)
    }

    fn finish_write(&mut self, write: &StartedWrite, outcome: Result<Written, Failure>) {
        self.card.finish_write(write, outcome, &self.subject(), self.now);
    }

    /// Makes the next write, and says what it was.
    fn work(&mut self, outcome: Result<Written, Failure>) -> PlannedWrite {
        let planned = self.next_write().unwrap();
        let write = self.start_write(planned);
        self.finish_write(&write, outcome);
        planned
    }

    fn post(&mut self, id: u64) -> PlannedWrite {
        self.work(Ok(Written { message: Some((CHANNEL, MessageId::new(id))), live_token: None }))
    }
}

const EDIT: PlannedWrite = PlannedWrite::Edit(MessageId::new(1), TurnRange::Turns(0, 0));

#[test]
fn two_writes_that_overlap_are_followed_by_a_third_whichever_lands_first() {
    for reversed in [false, true] {
        let mut case = Case::new();
        let mut writes = [case.start_write(EDIT), case.start_write(EDIT)];
        if reversed {
            writes.reverse();
        }
        writes.iter().for_each(|write| case.finish_write(write, Ok(Written::default())));
        assert_eq!(case.work(Ok(Written::default())), EDIT);
        assert_eq!(case.next_write(), None);
    }
}

#[test]
fn a_write_that_hung_is_repeated_soon_and_once_more_when_it_can_no_longer_land() {
    let mut case = Case::new();
    case.change();
    case.work(Err(Failure::Unanswered));
    case.now = case.now + WAIT_FOR_PENDING;
    assert_eq!(case.work(Ok(Written::default())), EDIT);
    assert_eq!(
        (case.next_write(), case.card.row.due_at),
        (None, Some(Timestamp(1) + PENDING_LIFE))
    );

    case.now = Timestamp(1) + PENDING_LIFE;
    assert_eq!(case.work(Ok(Written::default())), EDIT);
    assert_eq!((case.next_write(), case.card.row.due_at), (None, None));
}

#[test]
fn turns_missed_in_an_outage_are_all_posted_before_the_old_card_shrinks() {
    let mut case = Case::new();
    case.play_to(40);
    assert_eq!(case.post(2), PlannedWrite::CatchUp(TurnRange::Turns(0, 16)));
    assert_eq!(case.post(3), PlannedWrite::CatchUp(TurnRange::Turns(16, 32)));
    assert_eq!(case.post(4), PlannedWrite::Post { range: TurnRange::Turns(32, 40), ping: true });
    assert_eq!(
        case.work(Ok(Written::default())),
        PlannedWrite::Shrink(MessageId::new(1), TurnRange::Turns(0, 0))
    );
    assert_eq!(case.next_write(), None);
}

#[test]
fn a_forbidden_post_waits_for_a_later_turn_while_the_old_card_is_kept_true() {
    let mut case = Case::new();
    case.play_to(1);
    case.work(Err(Failure::Forbidden));
    assert_eq!(
        case.work(Ok(Written::default())),
        PlannedWrite::Edit(MessageId::new(1), TurnRange::Turns(0, 1))
    );
    case.now = case.now + Duration::from_secs(3600);
    assert_eq!(case.next_write(), None);

    case.play_to(2);
    assert_eq!(case.post(2), PlannedWrite::Post { range: TurnRange::Turns(0, 2), ping: true });
}

#[test]
fn a_retry_keeps_its_nonce_and_is_edited_in_case_it_brought_back_the_first_try() {
    let mut case = Case::new();
    case.play_to(1);
    let nonce = case.card.nonce(case.card.post(&case.subject()));
    case.work(Err(Failure::Later(Duration::from_secs(9))));
    assert_eq!((case.next_write(), case.card.row.due_at), (None, Some(Timestamp(9001))));

    case.now = Timestamp(9001);
    assert_eq!(case.card.nonce(case.card.post(&case.subject())), nonce);
    case.post(2);
    assert_eq!(
        case.next_write(),
        Some(PlannedWrite::Edit(MessageId::new(2), TurnRange::Turns(0, 1)))
    );
}

#[test]
fn a_tap_that_is_served_after_its_card_has_shrunk_does_not_bring_the_card_back() {
    let mut case = Case::new();
    case.play_to(1);
    case.post(2);
    case.work(Ok(Written::default()));
    assert_eq!(case.next_write(), None);

    let (old, range) = ((CHANNEL, MessageId::new(1)), TurnRange::Turns(0, 0));
    assert_eq!(case.card.tapped(old, range, false, &case.subject()), None);
    case.card.retire_unknown_card(old, range);
    assert_eq!((case.card.live_message(), case.next_write()), (Some(MessageId::new(2)), None));
}

#[test]
fn an_old_card_that_may_not_be_shrunk_is_tried_once_more_after_the_next_post() {
    let shrink =
        |id, from, to| PlannedWrite::Shrink(MessageId::new(id), TurnRange::Turns(from, to));
    let mut case = Case::new();
    for turn in 1..=2 {
        case.play_to(turn);
        case.post(1 + turn as u64);
        assert_eq!(case.work(Err(Failure::Forbidden)), shrink(1, 0, 0));
    }
    assert_eq!(case.work(Ok(Written::default())), shrink(2, 0, 1));
    case.play_to(3);
    case.post(4);
    assert_eq!(case.work(Ok(Written::default())), shrink(3, 1, 2));
    assert_eq!(case.next_write(), None);
}

#[test]
fn a_card_that_two_tries_brought_back_tells_the_turns_of_both_however_late_one_is_noted() {
    let written = || Ok(Written { message: Some((CHANNEL, MessageId::new(2))), live_token: None });
    for (late, shrunk_by_then) in [(0, false), (0, true), (1, false), (1, true)] {
        let mut case = Case::new();
        let tries = [1, 3].map(|turns| {
            case.play_to(turns);
            case.start_write(case.card.post(&case.subject()))
        });
        case.finish_write(&tries[1 - late], written());
        case.now = case.now + WAIT_FOR_PENDING;
        case.play_to(4);
        case.post(3);
        let mut chores = Vec::new();
        while shrunk_by_then && case.next_write().is_some() {
            chores.push(case.work(Ok(Written::default())));
        }
        case.finish_write(&tries[late], written());
        while case.next_write().is_some() {
            chores.push(case.work(Ok(Written::default())));
        }
        let last = chores.iter().rfind(|planned| planned.message() == Some(MessageId::new(2)));
        assert_eq!(last, Some(&PlannedWrite::Shrink(MessageId::new(2), TurnRange::Turns(0, 3))));
    }
}

#[test]
fn a_card_that_a_tap_found_does_not_lend_its_nonce_to_the_next() {
    let mut case = Case::new();
    case.play_to(1);
    let lost = case.work(Err(Failure::Later(Duration::ZERO)));
    let nonce = case.card.nonce(lost);
    case.card.tapped((CHANNEL, MessageId::new(2)), TurnRange::Turns(0, 1), true, &case.subject());
    case.play_to(2);
    assert_ne!(case.card.nonce(case.card.post(&case.subject())), nonce);
}

#[test]
fn every_stored_field_keeps_the_name_that_was_released() {
    let token = json!({ "token": "secret", "expires": 9, "original": true });
    let message = json!({
        "channel": "2", "id": "3", "chapter": { "turns": [1, 2] }, "shows": { "version": 4 },
        "pass": token, "frozen": true, "thawed": true,
    });
    let stored = json!({
        "live": message, "leftovers": [[message, "shrink"]], "past": [["1", "opening"]],
        "tickets": [{ "number": 5, "message": "3", "taken": 6, "overlapped": true }],
        "pass": token, "told": 2, "summons": 3, "posts": 4, "tries": 1, "failures": 2,
        "failed_at": 7, "retry_at": 8, "bar": { "version": 1, "at": 2 }, "dm_channel": "4",
        "focus": { "aim": { "turn": 2, "row": 1, "cells": ["B7"] } }, "text_only": true,
        "to_advise": ["host"], "advised": ["guest"],
    });
    let loaded: SurfaceState = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(json!(loaded), stored);
}
