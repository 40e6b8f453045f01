//! The list of a player's open games.

use serenity::all::MessageId;

use super::markup::{channel_link, channel_list, game_channel, small};
use super::names::bare_name;
use super::page::Page;
use super::{escaping, rules_text};
use crate::game::{Phase, Side};
use crate::model::{PlayerId, PublicGame, Realm, Stage, Tournament};
use crate::phrases::{Language, say};

/// As many as fit an embed, with the longest names and links.
const MOST_LISTED: usize = 20;
pub const NAME_IN_LABEL: usize = 24;

/// Each comes with the card to link to, or else its channel is named. Games that wait for the player go first.
pub fn games(
    language: Language,
    player: PlayerId,
    mut games: Vec<(Option<MessageId>, PublicGame)>,
    tournaments: &[(Option<MessageId>, Tournament)],
) -> Page {
    let title = match games.len() {
        0 => say!(language, "games-none"),
        count => say!(language, "games-title", count),
    };
    games.sort_by_key(|(_, game)| !game.awaits[side(game, player)]);
    let games = games.iter().map(|(card, game)| line(language, player, game, *card));
    let tournaments = tournaments.iter().map(|(card, tournament)| {
        let name = escaping::escape(&escaping::cut(&tournament.record.name, NAME_IN_LABEL));
        let link = match (tournament.place.realm, card) {
            (Realm::Server(server), Some(card)) => {
                format!("{}/{card}", channel_link(Some(server), tournament.place.channel))
            }
            _ => channel_list(&[tournament.place.channel]),
        };
        let is_out = tournament.seat_of(player).is_some() && !tournament.has_in_play(player);
        let status =
            if is_out { format!("{} · ", say!(language, "status-out")) } else { String::new() };
        format!("🏟️ **{name}** · {status}{link}")
    });
    let mut lines: Vec<_> = games.chain(tournaments).collect();
    if let more @ 1.. = lines.len().saturating_sub(MOST_LISTED) {
        lines.truncate(MOST_LISTED);
        lines.push(small(say!(language, "games-more", count = more)));
    }
    Page::from(title).appendix(lines.join("\n"))
}

pub(super) fn line(
    language: Language,
    player: PlayerId,
    game: &PublicGame,
    card: Option<MessageId>,
) -> String {
    let side = side(game, player);
    let (opponent, name) = (escaping::escape(&opponent(language, game, side)), game.id.name());
    let sign = if game.awaits[side] { "🎯" } else { "⏳" };
    let (rules, link) = (rules_text::rules_name(language, game.view.rules()), link(game, card));
    format!("{sign} **{opponent}** · {} · {name} · {rules} · {link}", status(language, game, side))
}

/// For where there is no markdown.
pub fn opponent(language: Language, game: &PublicGame, side: Side) -> String {
    match game.is_for_anyone {
        true => say!(language, "games-anyone"),
        false => escaping::cut(&bare_name(language, game, side.other()), NAME_IN_LABEL),
    }
}

fn link(game: &PublicGame, card: Option<MessageId>) -> String {
    let to_card = |card| format!("{}/{card}", channel_link(game.server, game.place.channel));
    card.map_or_else(|| game_channel(game), to_card)
}

pub fn status(language: Language, game: &PublicGame, side: Side) -> String {
    let phrase = match (game.stage, game.view.phase(), game.awaits[side]) {
        (Stage::Challenge, _, true) => "status-challenged",
        (Stage::Challenge, _, false) => "status-challenging",
        (_, Phase::Placing { .. }, true) => "status-your-placing",
        (_, Phase::Placing { .. }, false) => "status-their-placing",
        (_, _, true) => "status-your-turn",
        (_, _, false) => "status-their-turn",
    };
    say!(language, phrase)
}

pub fn side(game: &PublicGame, player: PlayerId) -> Side {
    game.side_of(player).unwrap_or(Side::Guest)
}
