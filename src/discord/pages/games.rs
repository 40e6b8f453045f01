//! A player's open games: the list, and the question of which one a command meant.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::MessageId;
use serenity::utils::parse_user_mention;

use super::page::Page;
use super::{bare_name, components, escaping, small, terms};
use crate::discord::control::GameAction;
use crate::discord::ids;
use crate::game::{Phase, Side};
use crate::model::{Game, GameId, Place, PlayerId, Realm, Stage, Tournament};
use crate::phrases::{Language, say};

/// As many as fit an embed, with the longest names and links.
const MOST_LISTED: usize = 20;
const NAME_IN_LABEL: usize = 24;
const SHORTEST_ID_SEARCH: usize = 4;
/// Starts the line that keeps what was typed while the bot asks which game it was for.
const QUOTE: &str = "> ";

/// Each comes with its card, if there is one. Games that wait for the player go first.
pub fn games(
    language: Language,
    player: PlayerId,
    mut games: Vec<(Option<MessageId>, Game)>,
    tournaments: &[(Option<MessageId>, Arc<Tournament>)],
) -> Page {
    let title = match games.len() {
        0 => say!(language, "games-none"),
        count => say!(language, "games-title", count = count),
    };
    games.sort_by_key(|(_, game)| !game.awaits(side(game, player)));
    let games = games.iter().map(|(card, game)| line(language, player, game, *card));
    let tournaments = tournaments.iter().map(|(card, tournament)| {
        let name = escaping::escape(&escaping::cut(&tournament.record.name, NAME_IN_LABEL));
        format!("🏟️ **{name}** · {}", link(tournament.place, *card))
    });
    let mut lines: Vec<_> = games.chain(tournaments).collect();
    if let more @ 1.. = lines.len().saturating_sub(MOST_LISTED) {
        lines.truncate(MOST_LISTED);
        lines.push(small(say!(language, "games-more", count = more)));
    }
    Page::from(title).appendix(lines.join("\n"))
}

fn line(language: Language, player: PlayerId, game: &Game, card: Option<MessageId>) -> String {
    let side = side(game, player);
    let opponent = match game.player(side.other()) {
        Some(_) => escaping::escape(&escaping::cut(
            &bare_name(language, game, side.other()),
            NAME_IN_LABEL,
        )),
        None => say!(language, "games-anyone"),
    };
    let sign = if game.awaits(side) { "🎯" } else { "⏳" };
    let (rules, link) =
        (terms::rules_name(language, game.public().rules()), link(game.place, card));
    format!("{sign} **{opponent}** · {} · {rules} · {link}", status(language, game, side))
}

fn link(place: Place, card: Option<MessageId>) -> String {
    let server = match place.realm {
        Realm::Server(id) => Some(id.cast_unsigned().into()),
        Realm::Direct(_) => None,
    };
    let channel = ids::channel(place.channel);
    card.map_or_else(|| format!("<#{channel}>"), |card| card.link(channel, server))
}

fn status(language: Language, game: &Game, side: Side) -> String {
    let phrase = match (game.record.stage, game.public().phase(), game.awaits(side)) {
        (Stage::Challenge, _, true) => "status-challenged",
        (Stage::Challenge, _, false) => "status-challenging",
        (_, Phase::Placing { .. }, true) => "status-your-placing",
        (_, Phase::Placing { .. }, false) => "status-their-placing",
        (_, _, true) => "status-your-turn",
        (_, _, false) => "status-their-turn",
    };
    say!(language, phrase)
}

/// Names a game where there is no markdown.
fn title(language: Language, game: &Game, player: PlayerId) -> String {
    let side = side(game, player);
    let (status, turn) = match game.public().phase() {
        Phase::Placing { .. } => (status(language, game, side), None),
        Phase::Battle { .. } => (status(language, game, side), Some(game.turn() + 1)),
        Phase::Over(ending) => {
            let won = ending.winner() == Some(side);
            (say!(language, if won { "outcome-won" } else { "outcome-lost" }), Some(game.turn()))
        }
    };
    let opponent = escaping::cut(&bare_name(language, game, side.other()), NAME_IN_LABEL);
    let mut parts = vec![opponent, status, terms::rules_name(language, game.public().rules())];
    parts.extend(turn.map(|turn| say!(language, "games-turn", turn = turn)));
    parts.join(" · ")
}

/// A game's title and then its id, which [`game_id`] reads.
pub fn game_label(language: Language, game: &Game, player: PlayerId) -> String {
    let id = format!(" · {}", game.id);
    escaping::cut(&title(language, game, player), components::BUTTON_LABEL - id.len()) + &id
}

/// Whether a search finds a [`game_label`]. A few letters can be in any id by chance, so they are
/// looked for in the title alone.
pub fn label_matches(label: &str, typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    let searched = match label.rsplit_once(' ') {
        Some((title, _)) if typed.len() < SHORTEST_ID_SEARCH => title,
        _ => label,
    };
    searched.to_lowercase().contains(&typed)
}

/// The game that the `game` option names. Some clients send a suggestion's label for its value.
pub fn game_id(typed: &str) -> Option<GameId> {
    typed.split_whitespace().next_back()?.parse().ok()
}

/// The games that typed text names: those against exactly that person, or else those whose
/// opponent's name holds it. A whole suggestion without its id names its game too.
pub fn games_called(
    language: Language,
    player: PlayerId,
    typed: &str,
    mut games: Vec<Game>,
) -> Vec<Game> {
    let mentioned = parse_user_mention(typed.trim()).map(ids::from_user);
    let fold = |text: &str| escaping::bare(text).to_lowercase();
    let typed = fold(typed.trim().trim_start_matches('@'));
    let names = |game: &Game| {
        let opponent = side(game, player).other();
        let username = game.names[opponent].as_ref().map(|name| fold(&name.username));
        username.into_iter().chain([fold(&bare_name(language, game, opponent))])
    };
    let is_exact = |game: &Game| {
        (mentioned.is_some() && game.player(side(game, player).other()) == mentioned)
            || names(game).any(|name| name == typed)
            || fold(&title(language, game, player)) == typed
    };
    match games.iter().any(is_exact) {
        true => games.retain(is_exact),
        false => games.retain(|game| names(game).any(|name| name.contains(&typed))),
    }
    games
}

pub fn which_game(
    language: Language,
    player: PlayerId,
    games: &[Game],
    press: &GameAction,
    typed: &str,
) -> Page {
    let titles: HashSet<_> = games.iter().map(|game| title(language, game, player)).collect();
    let label = if titles.len() == games.len() { title } else { game_label };
    let choices = games.iter().map(|game| (game.id, press.clone(), label(language, game, player)));
    let rows = if games.len() <= components::PER_ROW {
        choices
            .flat_map(|(game, press, label)| {
                components::rows(vec![components::press(game, press, label)])
            })
            .collect()
    } else {
        let options: Vec<_> =
            choices.map(|(game, press, label)| components::option(game, press, label)).collect();
        let menus = options.chunks(components::MENU_OPTIONS).take(components::PER_ROW).enumerate();
        menus
            .map(|(number, options)| {
                components::menu(number, say!(language, "menu-game"), options.to_vec())
            })
            .collect()
    };
    let quote = (!typed.is_empty()).then(|| format!("{QUOTE}{}", escaping::escape(typed)));
    Page::lines([say!(language, "which-game")].into_iter().chain(quote)).rows(rows)
}

/// What was typed, from the text of the question. It can be longer than a button's id can hold.
pub fn typed_in(question: &str) -> String {
    question
        .lines()
        .find_map(|line| line.strip_prefix(QUOTE))
        .map(escaping::unescape)
        .unwrap_or_default()
}

fn side(game: &Game, player: PlayerId) -> Side {
    game.side_of(player).unwrap_or(Side::Guest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_name_does_not_find_a_game_by_its_id() {
        let label = "Bo · your turn · Classic · 1acyyo9jw";
        for typed in ["", " BO ", "your t", "1acy", "1acyyo9jw", label] {
            assert!(label_matches(label, typed), "{typed}");
        }
        assert!(!label_matches(label, "cy"));
    }
}
