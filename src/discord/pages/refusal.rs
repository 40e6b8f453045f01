//! Each refusal as a friendly phrase that names the cause and says what to do.

use super::markup::{channel_link, channel_list, countdown};
use super::shots::{ship_name, shot_text};
use super::{escaping, mention};
use crate::game::notation::{self, Unreadable};
use crate::game::{BadRules, Illegal, Misplaced, Size};
use crate::phrases::{Language, say};
use crate::referee::Refusal;

pub fn refusal(language: Language, refusal: &Refusal) -> String {
    let plain = |phrase| say!(language, phrase);
    let about = |phrase, player| say!(language, phrase, player = mention(player));
    match *refusal {
        Refusal::Yourself => plain("refuse-yourself"),
        Refusal::AnotherBot => plain("refuse-bot"),
        Refusal::ServersOnly => plain("refuse-servers-only"),
        Refusal::UnknownPlace => plain("refuse-unknown-place"),
        Refusal::NobodyHere => plain("refuse-nobody-here"),
        Refusal::Hidden => plain("refuse-hidden"),
        Refusal::ReadOnly => plain("refuse-read-only"),
        Refusal::OnlyInItsChat(server, channel) => {
            say!(language, "refuse-only-in-its-chat", channel = channel_link(server, channel))
        }
        Refusal::Busy => plain("refuse-busy"),
        Refusal::OwnChallenge => plain("refuse-own-challenge"),
        Refusal::NotYourChallenge => plain("refuse-not-your-challenge"),
        Refusal::AlreadyAccepted => plain("refuse-already-accepted"),
        Refusal::ChallengeClosed => plain("refuse-challenge-closed"),
        Refusal::NotAccepted => plain("refuse-not-accepted"),
        Refusal::Bystander => plain("refuse-bystander"),
        Refusal::NoGame => plain("refuse-no-game"),
        Refusal::NoSuchGame => plain("refuse-no-such-game"),
        Refusal::NoNextGame => plain("refuse-no-next-game"),
        Refusal::NoAttempt => plain("refuse-no-attempt"),
        Refusal::OutOfDate => plain("refuse-out-of-date"),
        Refusal::UnknownButton => plain("refuse-unknown-button"),
        Refusal::UnknownCommand => plain("refuse-unknown-command"),
        Refusal::CallOffOffered => plain("refuse-call-off-offered"),
        Refusal::NoCallOffOffer => plain("refuse-no-call-off-offer"),
        Refusal::CallOffWithdrawn => plain("refuse-call-off-withdrawn"),
        Refusal::QuestionSpent => plain("refuse-question-spent"),
        Refusal::AlreadyShared => plain("refuse-already-shared"),
        Refusal::CannotPost(channel) => {
            say!(language, "refuse-cannot-post", channel = channel_list(&[channel]))
        }
        Refusal::BankRange => plain("refuse-bank-range"),
        Refusal::ClockRange => plain("refuse-clock-range"),
        Refusal::NoFinishedGame => plain("refuse-no-finished-game"),
        Refusal::NoShots => plain("refuse-no-shots"),
        Refusal::NoFiles => plain("refuse-no-files"),
        Refusal::Banned => plain("refuse-banned"),
        Refusal::OpponentGone => plain("refuse-opponent-gone"),
        Refusal::NotAdmin => plain("refuse-not-admin"),
        Refusal::NotEventManager => plain("refuse-not-event-manager"),
        Refusal::NotReferee => plain("refuse-not-referee"),
        Refusal::NoSuchSeason(season) => say!(language, "refuse-no-such-season", season),
        Refusal::SeasonAndPeriod => plain("refuse-season-and-period"),
        Refusal::Recounting => plain("refuse-recounting"),
        Refusal::VoidWhat => plain("refuse-void-what"),
        Refusal::NoRatedGame => plain("refuse-no-rated-game"),
        Refusal::NotRated => plain("refuse-not-rated"),
        Refusal::PastSeason => plain("refuse-past-season"),
        Refusal::NoRatedGames(player) => about("refuse-no-rated-games", player),
        Refusal::InNoTournament(player) => about("refuse-in-no-tournament", player),
        Refusal::InNoTie(player) => about("refuse-in-no-tie", player),
        Refusal::AlreadyBanned(player) => about("setup-already-banned", player),
        Refusal::NotBanned(player) => about("setup-not-banned", player),
        Refusal::UnusableRole => plain("refuse-unusable-role"),
        Refusal::RoleTooPowerful => plain("refuse-role-too-powerful"),
        Refusal::SeasonOver => plain("refuse-season-over"),
        Refusal::TournamentStarted => plain("refuse-tournament-started"),
        Refusal::TournamentOver => plain("refuse-tournament-over"),
        Refusal::TournamentFull => plain("refuse-tournament-full"),
        Refusal::TooFewEntrants => plain("refuse-too-few-entrants"),
        Refusal::AlreadyEntered => plain("refuse-already-entered"),
        Refusal::Kicked => plain("refuse-kicked"),
        Refusal::NotEntered => plain("refuse-not-entered"),
        Refusal::OnlyOwnHistory => plain("refuse-only-own-history"),
        Refusal::ShotFiredMeanwhile => plain("refuse-shot-since"),
        Refusal::BanningBot => plain("refuse-ban-bot"),
        Refusal::NotOver => plain("refuse-not-over"),
        Refusal::RematchAsked => plain("refuse-rematch-asked"),
        Refusal::BadRules(BadRules::Size) => plain("refuse-size"),
        Refusal::BadRules(BadRules::ShipCount) => plain("refuse-ship-count"),
        Refusal::BadRules(BadRules::ShipLength) => plain("refuse-ship-length"),
        Refusal::BadRules(BadRules::TooTight) => plain("refuse-too-tight"),
        Refusal::BadRules(BadRules::SalvoWithExtraShot) => plain("refuse-salvo-extra-shot"),
        Refusal::NotInvited(player) => about("refuse-not-invited", player),
        Refusal::AlreadyChallenging(None) => plain("refuse-challenging-anyone"),
        Refusal::AlreadyChallenging(Some(player)) => about("refuse-challenging", player),
        Refusal::AlreadyChallengedBy(player) => about("refuse-challenged-by", player),
        Refusal::NotAMember(player) => about("refuse-not-a-member", player),
        Refusal::TooManyTournaments(most) => say!(language, "refuse-too-many-tournaments", most),
        Refusal::TooManyGames(most) => say!(language, "refuse-too-many-games", most),
        Refusal::TooManyChallenges { most, until } => {
            say!(language, "refuse-too-many-challenges", most, when = countdown(until))
        }
        Refusal::JustDeclined { by, until } => {
            say!(language, "refuse-just-declined", player = mention(by), when = countdown(until))
        }
        Refusal::Unavailable(player) => about("refuse-unavailable", player),
        Refusal::WrongChannel(ref channels) => {
            say!(language, "refuse-wrong-channel", channels = channel_list(channels))
        }
        Refusal::ShotsLocked(shots) => {
            say!(
                language,
                "refuse-shots-locked",
                shots = super::rules_text::shots_name(language, shots)
            )
        }
        Refusal::TournamentName(most) => say!(language, "refuse-tournament-name", most),
        Refusal::SalvoFull(due) => say!(language, "refuse-salvo-full", due),
        Refusal::Illegal(cause) => illegal(language, cause),
        Refusal::Unreadable(ref cause, size) => unreadable(language, cause, size),
    }
}

fn illegal(language: Language, cause: Illegal) -> String {
    match cause {
        Illegal::AlreadyReady => say!(language, "refuse-already-ready"),
        Illegal::NotStarted => say!(language, "refuse-not-started"),
        Illegal::OutOfTurn => say!(language, "refuse-out-of-turn"),
        Illegal::Over => say!(language, "refuse-over"),
        Illegal::OffBoard(size) => {
            say!(language, "refuse-off-board", last = size.last())
        }
        Illegal::AlreadyFired(shot) => {
            say!(language, "refuse-already-fired", shot = shot_text(language, shot))
        }
        Illegal::Repeated(cell) => say!(language, "refuse-repeated", cell),
        Illegal::ShotCount { due, called } if called < due => {
            say!(language, "refuse-too-few", due, called)
        }
        Illegal::ShotCount { due, called } => {
            say!(language, "refuse-too-many", due, called)
        }
        Illegal::Misplaced(cause) => misplaced(language, cause),
    }
}

fn misplaced(language: Language, cause: Misplaced) -> String {
    let name = |ship| ship_name(language, ship);
    let pair = |phrase, one, other| say!(language, phrase, one = name(one), other = name(other));
    match cause {
        Misplaced::Incomplete => say!(language, "refuse-unknown-button"),
        Misplaced::WrongLength(ship) => {
            say!(language, "refuse-wrong-length", ship = name(ship), length = ship.length())
        }
        Misplaced::OffBoard(ship) => say!(language, "refuse-ship-off-board", ship = name(ship)),
        Misplaced::Overlap(one, other) => pair("refuse-overlap", one, other),
        Misplaced::Touch(one, other) => pair("refuse-touch", one, other),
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
            let length = berth.length();
            return say!(language, "refuse-no-such-length", berth = berth.to_string(), length);
        }
        Unreadable::Surplus(berth, ships) => {
            let ships: Vec<_> = ships.iter().map(|&ship| ship_name(language, ship)).collect();
            let berth = berth.to_string();
            return say!(language, "refuse-surplus", berth, ships = ships.join(", "));
        }
    };
    let last = size.map(|size| size.last().to_string()).unwrap_or_default();
    say!(language, phrase, typed = escaping::escape(typed), last)
}
