//! `Play anyone`: the challenges that are waiting in a server.

use serenity::all::{ButtonStyle, ReactionType};

use super::markup::{channel_list, keycap};
use super::names::name;
use super::{Page, components, rules_text};
use crate::discord::control::{GameAction, HomeAction};
use crate::game::Side;
use crate::model::PublicGame;
use crate::phrases::{Language, say};

/// A row of buttons holds no more.
pub const MOST_OFFERED: usize = components::PER_ROW;

/// Each challenge comes with whether its channel may be named.
pub fn waiting_challenges(language: Language, challenges: &[(PublicGame, bool)]) -> Page {
    let (mut lines, mut buttons) = (vec![say!(language, "anyone-title")], Vec::new());
    for ((game, may_name), number) in challenges.iter().zip((1..).map(keycap)) {
        let mut heading = vec![format!("{number} **{}**", name(language, game, Side::Host))];
        heading.extend(may_name.then(|| channel_list(&[game.place.channel])));
        lines.push(heading.join(" · "));
        lines.extend(rules_text::terms(language, game));
        let accept = say!(language, "button-accept");
        let accept = components::game_button(game.id, GameAction::Accept, accept);
        buttons.push(accept.emoji(ReactionType::Unicode(number)).style(ButtonStyle::Success));
    }
    let own = components::home_button(language, HomeAction::PostChallenge, "button-post-own");
    Page::lines(lines).rows([components::rows(buttons), components::rows([own])].concat())
}
