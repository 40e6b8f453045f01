//! What a tournament announces, besides its card.

use std::collections::BTreeSet;

use super::markup::channel_list;
use super::names::{mention_or_unnamed, name_or_unnamed};
use super::tournament_rounds::language_of;
use super::{Page, escaping};
use crate::model::{Entrant, Format, Seat, Tournament};
use crate::phrases::say;

pub fn tournament_starting(tournament: &Tournament) -> Page {
    notify(tournament, vec![("tournament-starting", tournament.entrants.iter().collect())])
}

pub fn byes(tournament: &Tournament, byes: &[Seat], walkovers: &[Seat]) -> Page {
    let bye = match tournament.record.format {
        Format::Knockout => "tournament-bye-knockout",
        Format::RoundRobin => "tournament-bye-round-robin",
        Format::Swiss => "tournament-bye-swiss",
    };
    let entrants = |seats: &[Seat]| {
        BTreeSet::from_iter(seats)
            .into_iter()
            .filter_map(|&seat| tournament.entrant(seat))
            .collect()
    };
    notify(tournament, vec![(bye, entrants(byes)), ("tournament-walkover", entrants(walkovers))])
}

/// The tournament's card has pinged the champion already.
pub fn tournament_won(tournament: &Tournament) -> Page {
    let (language, name) = (language_of(tournament), escaping::escape(&tournament.record.name));
    let champion = tournament.champion().and_then(|it| Some(&*it.name.as_ref()?.display));
    let line =
        say!(language, "tournament-won", name, champion = name_or_unnamed(language, champion));
    format!("{line} {}", channel_list(&[tournament.place.channel])).into()
}

/// A line for each phrase that has players. It pings those who allow that.
fn notify(tournament: &Tournament, mut news: Vec<(&str, Vec<&Entrant>)>) -> Page {
    let (language, name) = (language_of(tournament), escaping::escape(&tournament.record.name));
    news.retain(|(_, entrants)| !entrants.is_empty());
    let lines = news.iter().map(|(phrase, entrants)| {
        let players: Vec<_> =
            entrants.iter().map(|it| mention_or_unnamed(language, it.player)).collect();
        say!(language, phrase, name = &name, players = players.join(" "))
    });
    let pinged = news
        .iter()
        .flat_map(|(_, entrants)| entrants)
        .filter(|it| it.pings && !it.player.is_erased());
    Page::lines(lines).pinging(BTreeSet::from_iter(pinged.map(|entrant| entrant.player)))
}
