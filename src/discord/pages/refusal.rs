//! Each refusal as a friendly phrase that names the cause and says what to do.

use super::markup::{channel_list, countdown};
use super::shots::{ship_name, shot_text};
use super::{escaping, mention};
use crate::game::notation::{self, Unreadable};
use crate::game::{BadRules, Illegal, Misplaced, Size};
use crate::phrases::{Language, say};
use crate::referee::Refusal;

pub fn refusal(language: Language, refusal: &Refusal) -> String {
    let phrase = match *refusal {
        Refusal::Yourself => "refuse-yourself",
        Refusal::AnotherBot => "refuse-bot",
        Refusal::ServersOnly => "refuse-servers-only",
        Refusal::Busy => "refuse-busy",
        Refusal::OwnChallenge => "refuse-own-challenge",
        Refusal::NotYourChallenge => "refuse-not-your-challenge",
        Refusal::AlreadyAccepted => "refuse-already-accepted",
        Refusal::ChallengeClosed => "refuse-challenge-closed",
        Refusal::NotAccepted => "refuse-not-accepted",
        Refusal::Bystander => "refuse-bystander",
        Refusal::NoGame => "refuse-no-game",
        Refusal::NoSuchGame => "refuse-no-such-game",
        Refusal::OutOfDate => "refuse-out-of-date",
        Refusal::UnknownButton => "refuse-unknown-button",
        Refusal::UnknownCommand => "refuse-unknown-command",
        Refusal::CallOffOffered => "refuse-call-off-offered",
        Refusal::NoCallOffOffer => "refuse-no-call-off-offer",
        Refusal::ClockRange => "refuse-clock-range",
        Refusal::NoFinishedGame => "refuse-no-finished-game",
        Refusal::NoShots => "refuse-no-shots",
        Refusal::NoFiles => "refuse-no-files",
        Refusal::Banned => "refuse-banned",
        Refusal::OpponentGone => "refuse-opponent-gone",
        Refusal::NotAdmin => "refuse-not-admin",
        Refusal::NotEventManager => "refuse-not-event-manager",
        Refusal::SeasonOver => "refuse-season-over",
        Refusal::TournamentStarted => "refuse-tournament-started",
        Refusal::TournamentOver => "refuse-tournament-over",
        Refusal::TournamentFull => "refuse-tournament-full",
        Refusal::TooFewEntrants => "refuse-too-few-entrants",
        Refusal::AlreadyEntered => "refuse-already-entered",
        Refusal::NotEntered => "refuse-not-entered",
        Refusal::OnlyOwnHistory => "refuse-only-own-history",
        Refusal::ShotSince => "refuse-shot-since",
        Refusal::BanningBot => "refuse-ban-bot",
        Refusal::NotOver => "refuse-not-over",
        Refusal::RematchAsked => "refuse-rematch-asked",
        Refusal::BadRules(BadRules::Size) => "refuse-size",
        Refusal::BadRules(BadRules::ShipCount) => "refuse-ship-count",
        Refusal::BadRules(BadRules::ShipLength) => "refuse-ship-length",
        Refusal::BadRules(BadRules::TooTight) => "refuse-too-tight",
        Refusal::BadRules(BadRules::SalvoWithExtraShot) => "refuse-salvo-extra-shot",
        Refusal::NotInvited(player) => {
            return say!(language, "refuse-not-invited", player = mention(player));
        }
        Refusal::AlreadyChallenging(None) => "refuse-challenging-anyone",
        Refusal::AlreadyChallenging(Some(player)) => {
            return say!(language, "refuse-challenging", player = mention(player));
        }
        Refusal::AlreadyChallengedBy(player) => {
            return say!(language, "refuse-challenged-by", player = mention(player));
        }
        Refusal::NotAMember(player) => {
            return say!(language, "refuse-not-a-member", player = mention(player));
        }
        Refusal::TooManyTournaments(most) => {
            return say!(language, "refuse-too-many-tournaments", most = most);
        }
        Refusal::TooManyGames(most) => return say!(language, "refuse-too-many-games", most = most),
        Refusal::TooManyChallenges { most, until } => {
            return say!(
                language,
                "refuse-too-many-challenges",
                most = most,
                when = countdown(until)
            );
        }
        Refusal::JustDeclined { by, until } => {
            return say!(
                language,
                "refuse-just-declined",
                player = mention(by),
                when = countdown(until)
            );
        }
        Refusal::Unavailable(player) => {
            return say!(language, "refuse-unavailable", player = mention(player));
        }
        Refusal::WrongChannel(ref channels) => {
            return say!(language, "refuse-wrong-channel", channels = channel_list(channels));
        }
        Refusal::TournamentName(most) => {
            return say!(language, "refuse-tournament-name", most = most);
        }
        Refusal::SalvoFull(due) => return say!(language, "refuse-salvo-full", due = due),
        Refusal::Illegal(cause) => return illegal(language, cause),
        Refusal::Unreadable(ref cause, size) => return unreadable(language, cause, size),
    };
    say!(language, phrase)
}

fn illegal(language: Language, cause: Illegal) -> String {
    match cause {
        Illegal::AlreadyReady => say!(language, "refuse-already-ready"),
        Illegal::NotStarted => say!(language, "refuse-not-started"),
        Illegal::OutOfTurn => say!(language, "refuse-out-of-turn"),
        Illegal::Over => say!(language, "refuse-over"),
        Illegal::OffBoard(size) => {
            say!(language, "refuse-off-board", last = size.last().to_string())
        }
        Illegal::AlreadyFired(shot) => {
            say!(language, "refuse-already-fired", shot = shot_text(language, shot))
        }
        Illegal::Repeated(cell) => say!(language, "refuse-repeated", cell = cell.to_string()),
        Illegal::ShotCount { due, called } if called < due => {
            say!(language, "refuse-too-few", due = due, called = called)
        }
        Illegal::ShotCount { due, called } => {
            say!(language, "refuse-too-many", due = due, called = called)
        }
        Illegal::Misplaced(cause) => misplaced(language, cause),
    }
}

fn misplaced(language: Language, cause: Misplaced) -> String {
    let name = |ship| ship_name(language, ship);
    match cause {
        Misplaced::Incomplete => say!(language, "refuse-unknown-button"),
        Misplaced::WrongLength(ship) => {
            say!(language, "refuse-wrong-length", ship = name(ship), length = ship.length())
        }
        Misplaced::OffBoard(ship) => say!(language, "refuse-ship-off-board", ship = name(ship)),
        Misplaced::Overlap(one, other) => {
            say!(language, "refuse-overlap", one = name(one), other = name(other))
        }
        Misplaced::Touch(one, other) => {
            say!(language, "refuse-touch", one = name(one), other = name(other))
        }
        Misplaced::Blocked(ship) => say!(language, "refuse-blocked", ship = name(ship)),
        Misplaced::NoRoom => say!(language, "refuse-no-room"),
    }
}

fn unreadable(language: Language, cause: &Unreadable, size: Option<Size>) -> String {
    let (phrase, typed) = match cause {
        Unreadable::NotACell(typed) if typed.is_empty() => ("refuse-no-cell", typed),
        Unreadable::NotACell(typed) => ("refuse-not-a-cell", typed),
        Unreadable::OffBoard(typed) => ("refuse-typed-off-board", typed),
        Unreadable::NotLatin(typed) => ("refuse-not-latin", typed),
        Unreadable::Run(typed) => ("refuse-run", typed),
        Unreadable::UnknownShip(typed) => ("refuse-unknown-ship", typed),
        Unreadable::Unfinished(typed) => ("refuse-unfinished", typed),
        Unreadable::Unnamed(typed) => ("refuse-unnamed", typed),
        Unreadable::NotLengths(typed) => ("refuse-not-lengths", typed),
        Unreadable::NoUnit(typed) => ("refuse-no-unit", typed),
        Unreadable::NotADuration(typed) => ("refuse-not-a-duration", typed),
        Unreadable::TooLong => return say!(language, "refuse-too-long", limit = notation::LIMIT),
        Unreadable::Diagonal => return say!(language, "refuse-diagonal"),
        &Unreadable::WrongLength(ship) => return misplaced(language, Misplaced::WrongLength(ship)),
        &Unreadable::Overhang(ship) => return misplaced(language, Misplaced::OffBoard(ship)),
        &Unreadable::Twice(ship) => {
            return say!(language, "refuse-twice", ship = ship_name(language, ship));
        }
        Unreadable::NoSuchLength(berth) => {
            return say!(
                language,
                "refuse-no-such-length",
                berth = berth.to_string(),
                length = berth.length()
            );
        }
        Unreadable::Surplus(berth, ships) => {
            let ships: Vec<_> = ships.iter().map(|&ship| ship_name(language, ship)).collect();
            return say!(
                language,
                "refuse-surplus",
                berth = berth.to_string(),
                ships = ships.join(", ")
            );
        }
    };
    let last = size.map(|size| size.last().to_string()).unwrap_or_default();
    say!(language, phrase, typed = escaping::escape(typed), last = last)
}
