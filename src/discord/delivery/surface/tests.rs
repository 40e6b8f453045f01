//! Cards that grow, and writes that overlap, hang and fail.

use std::time::Duration;

use serde_json::{Value, json};

use super::PlannedWrite::{CatchUp, Delete, DiscardUncertainPost, Edit, Post, Shrink};
use super::*;
use crate::discord::rest::{Address, Call, Failure, PostRoute};
use crate::game::Preset;
use crate::game::fixtures::{any_game, rng, rules};
use crate::model::TurnRange::Turns;
use crate::model::fixtures::accepted;
use crate::model::{Game, ShardKey, Shots, Subject};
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

    /// The player to move is away, and is to be pinged.
    fn play_to(&mut self, turns: usize) {
        self.play_on_to(turns);
        self.game.notify(Game::awaits);
    }

    /// The player to move is present.
    fn play_on_to(&mut self, turns: usize) {
        self.game.record.state = any_game(&rules(Preset::Classic), turns, &mut rng(0));
        self.game.notify(|_, _| false);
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

    fn call(&self, planned: PlannedWrite) -> Call {
        self.card.call(planned, Some(CHANNEL), &self.subject(), self.now).unwrap()
    }

    fn start_write(&mut self, planned: PlannedWrite) -> StartedWrite {
        self.card.row.revision += 1;
        self.card.start_write(planned, Via::Call(&self.call(planned)), &self.subject(), self.now)
    }

    /// Starts to post the card as the answer to a command.
    fn start_answer(&mut self) -> StartedWrite {
        self.card.row.revision += 1;
        let (planned, token) = (self.card.post(&self.subject()), self.token());
        self.card.start_write(planned, Via::Answer(&token, CHANNEL), &self.subject(), self.now)
    }

    fn token(&self) -> LiveToken {
        LiveToken::new(1.into(), "secret".into(), true, self.now)
    }

    fn tap(&mut self, message: u64, shown: TurnRange) -> Option<PlannedWrite> {
        self.card.adopt((CHANNEL, id(message)), || shown, &self.subject(), self.now);
        self.card.tapped(id(message), false, &self.subject(), self.now)
    }

    /// Makes every write that is due, none of them a post.
    fn finish(&mut self) -> Vec<PlannedWrite> {
        let step = |_| self.next_write().map(|_| self.work(Ok(Written::default())));
        (0..20).map_while(step).collect()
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

    fn post(&mut self, message: u64) -> PlannedWrite {
        self.work(posted(message))
    }
}

const fn id(message: u64) -> MessageId {
    MessageId::new(message)
}

fn posted(message: u64) -> Result<Written, Failure> {
    Ok(Written { message: Some((CHANNEL, id(message))), live_token: None })
}

const EDIT: PlannedWrite = Edit(id(1), Turns(0, 0));
const SECOND: Duration = Duration::from_secs(1);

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
fn a_write_that_hung_is_repeated_soon_and_again_for_as_long_as_it_may_land() {
    let mut case = Case::new();
    case.change();
    case.work(Err(Failure::Unanswered));
    for seconds in [3, 15, 20, 30, 60] {
        case.now = Timestamp(1) + seconds * SECOND;
        assert!(seconds == 3 || case.card.row.due_at == Some(case.now));
        assert_eq!(case.finish(), [EDIT]);
    }
    assert_eq!(case.card.row.due_at, None);
}

#[test]
fn a_card_takes_ten_turns_in_place_and_the_eleventh_goes_on_a_new_one() {
    let mut case = Case::new();
    for turn in 1..=10 {
        case.play_on_to(turn);
        assert_eq!(case.finish(), [Edit(id(1), Turns(0, turn))]);
    }
    case.play_on_to(11);
    assert_eq!(case.post(2), Post { range: Turns(10, 11), ping: false });
    assert_eq!(case.finish(), [Shrink(id(1), Turns(0, 10))]);
}

#[test]
fn a_card_of_two_minutes_takes_no_more_turns() {
    let mut case = Case::new();
    case.now = case.now + 119 * SECOND;
    case.play_on_to(1);
    assert_eq!(case.finish(), [Edit(id(1), Turns(0, 1))]);
    case.now = case.now + SECOND;
    assert_eq!(case.next_write(), None);
    case.play_on_to(2);
    assert_eq!(case.post(2), Post { range: Turns(1, 2), ping: false });
}

#[test]
fn a_ping_between_turns_takes_the_last_turn_to_the_new_card() {
    let mut case = Case::new();
    case.play_on_to(3);
    case.finish();
    for (new, cleanup) in [(2, Shrink(id(1), Turns(0, 2))), (3, Delete(id(2)))] {
        case.play_to(3);
        assert_eq!(case.post(new), Post { range: Turns(2, 3), ping: true });
        assert_eq!(case.finish(), [cleanup]);
    }
}

#[test]
fn a_turn_that_is_added_while_a_new_card_is_on_its_way_is_shown_once() {
    let mut case = Case::new();
    case.play_on_to(3);
    case.finish();
    case.play_to(3);
    let (before, post) = (case.subject(), case.next_write().unwrap());
    let post = case.start_write(post);
    case.play_on_to(4);
    let edit = case.tap(1, Turns(2, 3)).unwrap();
    let edit = case.start_write(edit);
    case.finish_write(&edit, Ok(Written::default()));
    case.card.finish_write(&post, posted(2), &before, case.now);
    assert_eq!(case.finish(), [Edit(id(2), Turns(2, 4)), Shrink(id(1), Turns(0, 2))]);
}

#[test]
fn turns_missed_in_an_outage_are_all_posted_before_the_old_card_shrinks() {
    let mut case = Case::new();
    case.play_to(25);
    assert_eq!(case.post(2), CatchUp(Turns(0, 10)));
    assert_eq!(case.post(3), CatchUp(Turns(10, 20)));
    assert_eq!(case.post(4), Post { range: Turns(20, 25), ping: true });
    assert_eq!(case.finish(), [Shrink(id(1), Turns(0, 0))]);
}

#[test]
fn a_forbidden_post_waits_for_a_later_turn_while_the_old_card_is_kept_true() {
    let mut case = Case::new();
    case.play_to(1);
    case.work(Err(Failure::Forbidden));
    assert_eq!(case.finish(), [Edit(id(1), Turns(0, 1))]);
    case.now = case.now + 3600 * SECOND;
    assert_eq!(case.next_write(), None);

    case.play_to(2);
    assert_eq!(case.post(2), Post { range: Turns(1, 2), ping: true });
}

#[test]
fn a_follow_up_is_used_where_the_channel_is_forbidden_and_what_it_replies_to_stays() {
    let mut case = Case::new();
    case.game.record.terms.shots = Shots::Quiet;
    let tap = case.start_write(EDIT);
    case.finish_write(&tap, Ok(Written { message: None, live_token: Some(case.token()) }));
    case.play_to(1);
    let post = case.next_write().unwrap();
    assert_eq!(case.call(post), Call::Post(PostRoute::Channel(CHANNEL)));
    case.work(Err(Failure::Forbidden));
    assert_eq!(case.call(post), Call::Post(PostRoute::FollowUp("secret".into())));
    case.post(2);
    assert_eq!(case.finish(), [Shrink(id(1), TurnRange::Opening)]);
}

#[test]
fn a_retry_keeps_its_nonce_and_is_edited_in_case_it_brought_back_the_first_try() {
    let mut case = Case::new();
    case.play_to(1);
    let nonce = case.card.nonce(case.card.post(&case.subject()));
    case.work(Err(Failure::Later(Duration::ZERO)));
    assert_eq!((case.next_write(), case.card.row.due_at), (None, Some(Timestamp(251))));

    case.now = Timestamp(251);
    assert_eq!(case.card.nonce(case.card.post(&case.subject())), nonce);
    case.post(2);
    assert_eq!(case.next_write(), Some(Edit(id(2), Turns(0, 1))));
}

#[test]
fn a_ping_that_is_asked_for_between_two_tries_is_not_left_to_the_first_trys_message() {
    let mut case = Case::new();
    case.play_to(1);
    case.work(Err(Failure::Later(Duration::ZERO)));
    case.now = case.now + SECOND;
    case.play_to(2);
    case.post(2);
    assert_eq!(case.post(3), Post { range: Turns(1, 2), ping: true });
}

#[test]
fn a_post_that_hung_and_was_overtaken_is_looked_for_by_its_nonce_and_deleted() {
    let mut case = Case::new();
    case.play_to(1);
    let hung = case.work(Err(Failure::Unanswered));
    let nonce = case.card.nonce(hung);
    case.play_on_to(2);
    let answer = case.start_answer();
    case.finish_write(&answer, posted(2));
    case.now = case.now + 3 * SECOND;
    case.work(Ok(Written::default()));

    assert_eq!(case.card.nonce(DiscardUncertainPost), nonce);
    assert_eq!(case.post(3), DiscardUncertainPost);
    assert_eq!((case.finish(), case.card.live_message()), (vec![Delete(id(3))], Some(id(2))));
    assert_ne!(case.card.nonce(DiscardUncertainPost), nonce);
}

#[test]
fn an_answer_that_never_finished_is_looked_for_before_the_card_is_posted_again() {
    let (found, again) = (Edit(id(2), Turns(0, 1)), Post { range: Turns(0, 1), ping: true });
    for (outcomes, next) in [
        (vec![posted(2)], found),
        (vec![Err(Failure::Expired), posted(2)], found),
        (vec![Ok(Written::default()), posted(2)], found),
        (vec![Err(Failure::Expired), Ok(Written::default())], again),
        (vec![Err(Failure::Expired), Err(Failure::Forbidden)], again),
    ] {
        let mut case = Case::new();
        case.play_to(1);
        case.start_answer();
        assert_eq!(case.next_write(), None);
        case.now = case.now + 3 * SECOND;
        let ways =
            [Call::Fetch(Address::Original("secret".into())), Call::MessagesAfter(CHANNEL, id(1))];
        for (outcome, way) in outcomes.into_iter().zip(ways) {
            let planned = case.next_write().unwrap();
            assert_eq!(case.call(planned), way);
            case.work(outcome);
        }
        assert_eq!(case.next_write(), Some(next));
    }
}

#[test]
fn a_lost_follow_up_is_told_from_the_other_messages_in_its_channel() {
    let mut case = Case::new();
    (case.card.state.live_token, case.card.state.may_not_post) = (Some(case.token()), true);
    case.play_to(1);
    case.work(Err(Failure::Later(Duration::ZERO)));
    case.now = case.now + 3 * SECOND;
    let Some(PlannedWrite::FindPost(number)) = case.next_write() else { panic!("no search") };

    let message = |id: &str, interaction: &str, rows: usize| {
        let (metadata, rows) = (json!({ "id": interaction }), vec![json!({}); rows]);
        json!({ "id": id, "interaction_metadata": metadata, "components": rows })
    };
    let (earlier_card, missed_turns) = (message("1", "1", 1), message("2", "1", 0));
    let (card, other_game) = (message("3", "1", 1), message("5", "4", 1));
    let others = vec![json!({ "id": "6" }), other_game, missed_turns, earlier_card];
    let find = |listed: Vec<_>| {
        case.card.find_post(number, &serde_json::from_value::<Vec<_>>(listed.into()).unwrap())
    };
    assert_eq!(find(others.clone()), None);
    assert_eq!(find([others, vec![card]].concat()), Some(id(3)));
}

#[test]
fn a_tap_that_is_served_after_its_card_has_shrunk_does_not_bring_the_card_back() {
    let mut case = Case::new();
    case.play_to(1);
    case.post(2);
    case.finish();

    assert_eq!(case.tap(1, Turns(0, 0)), None);
    case.card.retire_unknown_card((CHANNEL, id(1)), Turns(0, 0));
    assert_eq!((case.card.live_message(), case.next_write()), (Some(id(2)), None));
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
fn a_card_that_a_tap_found_is_not_taken_for_the_next_when_its_nonce_brings_it_back() {
    let mut case = Case::new();
    case.play_to(1);
    case.work(Err(Failure::Later(Duration::ZERO)));
    case.tap(2, Turns(0, 1));
    case.now = case.now + SECOND;
    case.play_to(2);
    for message in [2, 3] {
        assert_eq!(case.post(message), Post { range: Turns(1, 2), ping: true });
    }
    assert_eq!(case.card.live_message(), Some(id(3)));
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
    assert_eq!(without_new_fields(json!(loaded), &stored), stored);
}

fn without_new_fields(now: Value, released: &Value) -> Value {
    match now {
        Value::Object(fields) => (fields.into_iter())
            .filter_map(|(name, it)| {
                Some((name.clone(), without_new_fields(it, released.get(name)?)))
            })
            .collect(),
        Value::Array(items) => items
            .into_iter()
            .enumerate()
            .map(|(n, it)| without_new_fields(it, &released[n]))
            .collect(),
        other => other,
    }
}
