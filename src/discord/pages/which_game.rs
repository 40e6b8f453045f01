//! Naming a game in a line, finding it by what was typed, and asking which one a command meant.

use serenity::utils::parse_user_mention;

use super::games::{NAME_IN_LABEL, opponent, side, status};
use super::names::bare_name;
use super::{Asking, Page, components, escaping, rules_text};
use crate::discord::control::{Control, GameAction};
use crate::discord::ids;
use crate::game::{Ending, Side};
use crate::model::{GameId, PlayerId, PublicGame};
use crate::phrases::{Language, say};

const SEPARATOR: &str = " · ";
/// The last row is for `Never mind`.
const ROWS_OF_CHOICES: usize = components::MOST_ROWS - 1;
/// Starts the line that keeps what was typed while the bot asks which game it was for.
const QUOTE: &str = "> ";

/// Names a game where there is no markdown.
pub fn game_label(language: Language, game: &PublicGame, player: PlayerId) -> String {
    let side = side(game, player);
    let status = match game.ending.map(Ending::winner) {
        None => status(language, game, side),
        Some(None) => say!(language, "outcome-called-off"),
        Some(Some(winner)) if winner == side => say!(language, "outcome-won"),
        Some(Some(_)) => say!(language, "outcome-lost"),
    };
    let rules = rules_text::rules_name(language, game.view.rules());
    let parts = [game.id.name().to_string(), opponent(language, game, side), status, rules];
    escaping::cut(&parts.join(SEPARATOR), components::BUTTON_LABEL)
}

/// Names a finished game for someone who did not play in it.
pub fn result_label(language: Language, game: &PublicGame) -> String {
    let winner = game.ending.and_then(Ending::winner).unwrap_or(Side::Host);
    let [winner, loser] = [winner, winner.other()]
        .map(|side| escaping::cut(&bare_name(language, game, side), NAME_IN_LABEL));
    [game.id.name().to_string(), say!(language, "ruling-beat", winner, loser)].join(SEPARATOR)
}

/// If the text is a game's whole name, such as `malta42`, the smallest of the many ids with that name.
pub fn game_named(typed: &str) -> Option<GameId> {
    let typed = squeeze(typed.split(SEPARATOR).next()?);
    let is_island = |id: &GameId| {
        typed
            .get(..id.name().island.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(id.name().island))
    };
    (0..GameId::NAMES)
        .map(GameId)
        .filter(is_island)
        .find(|id| squeeze(&id.name().to_string()) == typed)
}

fn fold(text: &str) -> String {
    escaping::bare(text).to_lowercase()
}

fn squeeze(text: &str) -> String {
    fold(text).replace([' ', '-'], "")
}

/// Whether a search finds a [`game_label`].
pub fn label_matches(label: &str, typed: &str) -> bool {
    label.to_lowercase().contains(&typed.trim().to_lowercase())
}

/// The game that the `game` option names by its id, which is a suggestion's value. The first
/// release's labels ended in one.
pub fn game_id(typed: &str) -> Option<GameId> {
    typed.split_whitespace().next_back()?.parse().ok()
}

/// The games that typed text names: by the game's name or its first word, or by exactly that opponent.
/// Failing that, those whose opponent's name holds it. Some clients send a suggestion's whole label.
pub fn games_called(
    language: Language,
    player: PlayerId,
    typed: &str,
    mut games: Vec<PublicGame>,
) -> Vec<GameId> {
    let mentioned = parse_user_mention(typed.trim()).map(ids::from_user);
    let typed = fold(typed.trim().trim_start_matches('@'));
    let typed_name = squeeze(typed.split(SEPARATOR).next().unwrap_or_default());
    let opponents = |game: &PublicGame| {
        let opponent = side(game, player).other();
        let username = game.names[opponent].as_ref().map(|name| fold(&name.username));
        username.into_iter().chain([fold(&bare_name(language, game, opponent))])
    };
    let is_exact = |game: &PublicGame| {
        let name = game.id.name();
        [squeeze(&name.to_string()), squeeze(name.island)].contains(&typed_name)
            || (mentioned.is_some() && game.players[side(game, player).other()] == mentioned)
            || opponents(game).any(|name| name == typed)
    };
    match games.iter().any(is_exact) {
        true => games.retain(is_exact),
        false => games.retain(|game| opponents(game).any(|name| name.contains(&typed))),
    }
    games.iter().map(|game| game.id).collect()
}

/// `just_ended` is a game that the command could as well have been meant for.
pub fn which_game(
    asking: Asking,
    player: PlayerId,
    games: &[PublicGame],
    just_ended: Option<&PublicGame>,
    action: &GameAction,
    typed: &str,
) -> Page {
    let language = asking.language;
    let choices = games
        .iter()
        .map(|game| (Control::Game(game.id, action.clone()), game_label(language, game, player)));
    let mut rows: Vec<_> = if games.len() <= ROWS_OF_CHOICES {
        choices.flat_map(|(id, label)| components::rows([asking.button(id, &label)])).collect()
    } else {
        let options: Vec<_> = choices.map(|(id, label)| asking.option(id, &label)).collect();
        let menus = options.chunks(components::MENU_OPTIONS).take(ROWS_OF_CHOICES).enumerate();
        let prompt = say!(language, "menu-game");
        menus.map(|(number, it)| components::menu(number, prompt.clone(), it.to_vec())).collect()
    };
    rows.extend(components::rows([asking.never_mind()]));
    let question = match just_ended {
        Some(ended) => {
            let opponent = bare_name(language, ended, side(ended, player).other());
            let opponent = escaping::escape(&escaping::cut(&opponent, NAME_IN_LABEL));
            say!(language, "which-game-after-end", game = ended.id.name().to_string(), opponent)
        }
        None => say!(language, "which-game"),
    };
    let quote = (!typed.is_empty()).then(|| format!("{QUOTE}{}", escaping::escape(typed)));
    Page::lines([question].into_iter().chain(quote)).rows(rows)
}

/// What the question turns into when its answer is another message.
pub fn game_chosen(language: Language, game: GameId) -> Page {
    say!(language, "which-game-chosen", game = game.name().to_string()).into()
}

/// What was typed, from the text of the question. It can be longer than a button's id can hold.
pub fn typed_in(question: &str) -> String {
    escaping::unescape(question.lines().find_map(|it| it.strip_prefix(QUOTE)).unwrap_or_default())
}
