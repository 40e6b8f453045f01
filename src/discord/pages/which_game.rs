//! Naming a game in a line, finding it by what was typed, and asking which one a command meant.

use std::collections::HashSet;

use serenity::utils::parse_user_mention;

use super::games::{NAME_IN_LABEL, side, status};
use super::names::bare_name;
use super::{Page, components, escaping, rules_text};
use crate::discord::control::{Control, GameAction};
use crate::discord::ids;
use crate::game::Phase;
use crate::model::{GameId, PlayerId, PublicGame};
use crate::phrases::{Language, say};

const SHORTEST_ID_SEARCH: usize = 4;
/// Starts the line that keeps what was typed while the bot asks which game it was for.
const QUOTE: &str = "> ";

/// Names a game where there is no markdown.
fn title(language: Language, game: &PublicGame, player: PlayerId) -> String {
    let side = side(game, player);
    let (status, turn) = match game.view.phase() {
        Phase::Placing { .. } => (status(language, game, side), None),
        Phase::Battle { .. } => (status(language, game, side), Some(game.turn + 1)),
        Phase::Over(ending) => {
            let won = ending.winner() == Some(side);
            (say!(language, if won { "outcome-won" } else { "outcome-lost" }), Some(game.turn))
        }
    };
    let opponent = escaping::cut(&bare_name(language, game, side.other()), NAME_IN_LABEL);
    let mut parts = vec![opponent, status, rules_text::rules_name(language, game.view.rules())];
    parts.extend(turn.map(|turn| say!(language, "games-turn", turn)));
    parts.join(" · ")
}

/// A game's title and then its id, which [`game_id`] reads.
pub fn game_label(language: Language, game: &PublicGame, player: PlayerId) -> String {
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
    mut games: Vec<PublicGame>,
) -> Vec<GameId> {
    let mentioned = parse_user_mention(typed.trim()).map(ids::from_user);
    let fold = |text: &str| escaping::bare(text).to_lowercase();
    let typed = fold(typed.trim().trim_start_matches('@'));
    let names = |game: &PublicGame| {
        let opponent = side(game, player).other();
        let username = game.names[opponent].as_ref().map(|name| fold(&name.username));
        username.into_iter().chain([fold(&bare_name(language, game, opponent))])
    };
    let is_exact = |game: &PublicGame| {
        (mentioned.is_some() && game.players[side(game, player).other()] == mentioned)
            || names(game).any(|name| name == typed)
            || fold(&title(language, game, player)) == typed
    };
    match games.iter().any(is_exact) {
        true => games.retain(is_exact),
        false => games.retain(|game| names(game).any(|name| name.contains(&typed))),
    }
    games.iter().map(|game| game.id).collect()
}

pub fn which_game(
    language: Language,
    player: PlayerId,
    games: &[PublicGame],
    action: &GameAction,
    typed: &str,
) -> Page {
    let titles: HashSet<_> = games.iter().map(|game| title(language, game, player)).collect();
    let label = if titles.len() == games.len() { title } else { game_label };
    let choices = games
        .iter()
        .map(|game| (Control::Game(game.id, action.clone()), label(language, game, player)));
    let rows = if games.len() <= components::PER_ROW {
        choices.flat_map(|(id, text)| components::rows([components::button(&id, &text)])).collect()
    } else {
        let options: Vec<_> = choices.map(|(id, label)| components::option(&id, &label)).collect();
        let menus = options.chunks(components::MENU_OPTIONS).take(components::PER_ROW).enumerate();
        let prompt = say!(language, "menu-game");
        menus.map(|(number, it)| components::menu(number, prompt.clone(), it.to_vec())).collect()
    };
    let quote = (!typed.is_empty()).then(|| format!("{QUOTE}{}", escaping::escape(typed)));
    Page::lines([say!(language, "which-game")].into_iter().chain(quote)).rows(rows)
}

/// What was typed, from the text of the question. It can be longer than a button's id can hold.
pub fn typed_in(question: &str) -> String {
    escaping::unescape(question.lines().find_map(|it| it.strip_prefix(QUOTE)).unwrap_or_default())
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
