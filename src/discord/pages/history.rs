//! A player's finished games, a page at a time.

use serenity::all::ReactionType;

use super::markup::{countdown, keycap};
use super::names::name;
use super::page::Page;
use super::{components, mention, rules_text};
use crate::discord::control::{Control, GameAction};
use crate::game::{Ending, Side};
use crate::model::{PlayerId, PublicGame, Unrated};
use crate::phrases::{Language, say};

/// A row of buttons holds no more.
pub const GAMES_A_PAGE: u32 = 5;

/// `games` has one more than a page if there is a next.
pub fn history(language: Language, player: PlayerId, page: u32, games: &[PublicGame]) -> Page {
    let (shown, later) = games.split_at(games.len().min(GAMES_A_PAGE as usize));
    let numbered = || shown.iter().zip(1..).map(|(game, number)| (keycap(number), game));
    let title = if games.is_empty() { "history-empty" } else { "history-title" };
    let title = say!(language, title, player = mention(player));
    let lines =
        numbered().map(|(number, game)| format!("{number} {}", line(language, game, player)));

    let row = |action: GameAction, phrase| {
        let button = |(number, game): (String, &PublicGame)| {
            components::game_button(game.id, action.clone(), say!(language, phrase))
                .emoji(ReactionType::Unicode(number))
        };
        components::rows(numbered().map(button))
    };
    let label = page.saturating_add(1).to_string();
    let pager = components::pager(language, page, &label, !later.is_empty(), |page| {
        Control::History { player, page }
    });
    let replays = row(GameAction::Replay, "button-replay");
    let reviews = row(GameAction::Review(None), "button-review");
    Page::lines([title].into_iter().chain(lines)).rows([replays, reviews, pager].concat())
}

fn line(language: Language, game: &PublicGame, player: PlayerId) -> String {
    let side = game.side_of(player).unwrap_or(Side::Host);
    let result = match game.ending.and_then(Ending::winner) {
        Some(winner) if winner == side => "history-won",
        Some(_) => "history-lost",
        None => "history-called-off",
    };
    let result = say!(language, result, opponent = name(language, game, side.other()));
    let rules = rules_text::rules_name(language, game.view.rules());
    let mut parts = vec![result, game.id.name().to_string(), rules];
    parts.extend(game.ratings.map(|changes| match changes[side] {
        first if first.is_first() => {
            say!(language, "summary-first-rating", rating = first.after.round())
        }
        change => format!("{:+}", change.gain()),
    }));
    parts.extend((game.unrated == Some(Unrated::Voided)).then(|| say!(language, "terms-voided")));
    parts.extend(game.ended_at.map(countdown));
    parts.join(" · ")
}
