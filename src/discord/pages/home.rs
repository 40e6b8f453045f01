//! The ways into a game: the home page, the panel for a channel, and what their buttons ask.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, MessageId,
};

use super::components::{self, home_button};
use super::example::with_example;
use super::markup::small;
use super::names::level_name;
use super::{Asking, Page, games};
use crate::discord::application::Application;
use crate::discord::control::{Control, GameAction, HomeAction};
use crate::model::{Level, PlayerId, PublicGame, Realm, Stage};
use crate::phrases::{Language, say};

/// `waiting` are the games in which it is the player's move, each with the card to link to.
pub fn home(
    language: Language,
    (realm, player): (Realm, PlayerId),
    waiting: &[(Option<MessageId>, PublicGame)],
    may_attach: bool,
) -> Page {
    let mut lines = vec![say!(language, "home")];
    lines.extend((!waiting.is_empty()).then(|| say!(language, "home-waiting")));
    let shown = &waiting[..waiting.len().min(components::PER_ROW)];
    lines.extend(shown.iter().map(|(card, game)| games::line(language, player, game, *card)));
    if let count @ 1.. = waiting.len() - shown.len() {
        lines.push(small(say!(language, "games-more", count)));
    }
    let boards = shown.iter().filter(|(_, game)| game.stage == Stage::Accepted).map(|(_, game)| {
        components::game_button(game.id, GameAction::MyFleet, game.id.name().to_string())
            .emoji('🎯')
    });
    let rows = [buttons(language, realm), components::rows(boards)].concat();
    with_picture(Page::lines(lines), language, may_attach).rows(rows)
}

/// The home page for everyone in a server's channel.
pub fn panel(language: Language, server: Realm, may_attach: bool) -> Page {
    let page = Page::from(say!(language, "home"));
    with_picture(page, language, may_attach).rows(buttons(language, server))
}

pub fn welcome(language: Language, server: Realm, app: &Application, may_attach: bool) -> Page {
    let page = panel(language, server, may_attach);
    let more = [say!(language, "welcome"), small(say!(language, "welcome-admins"))].join("\n");
    Page { text: format!("{}\n{}", page.text, app.clickable(more)), ..page }
}

pub fn pick_friend(language: Language) -> Page {
    let kind = CreateSelectMenuKind::User { default_users: None };
    let menu = CreateSelectMenu::new(Control::Home(HomeAction::Challenge).to_string(), kind)
        .placeholder(say!(language, "menu-friend"));
    Page::from(say!(language, "home-pick-friend")).rows(vec![CreateActionRow::SelectMenu(menu)])
}

/// `question` is a phrase.
pub fn pick_level(asking: Asking, question: &str) -> Page {
    let language = asking.language;
    let button = |level| {
        let control = Control::Home(HomeAction::Solo(level));
        asking.button(control, &level_name(language, level)).style(ButtonStyle::Primary)
    };
    Page::lines([say!(language, question), small(say!(language, "home-levels"))])
        .rows(components::rows([Level::Cadet, Level::Captain, Level::Admiral].map(button)))
}

/// Three in a row would wrap on a phone.
fn buttons(language: Language, realm: Realm) -> Vec<CreateActionRow> {
    use ButtonStyle::{Primary, Secondary};
    let (is_server, is_alone) =
        (matches!(realm, Realm::Server(_)), matches!(realm, Realm::Direct(_)));
    let all = [
        (!is_alone, HomeAction::Friend, "button-play-friend", Primary),
        (is_server, HomeAction::Anyone, "button-play-anyone", Primary),
        (true, HomeAction::Computer, "button-computer", Primary),
        (true, HomeAction::Daily, "button-daily", Primary),
        (is_server, HomeAction::Leaderboard, "button-leaderboard", Secondary),
        (true, HomeAction::HowToPlay, "button-how-to-play", Secondary),
    ];
    let buttons: Vec<_> = (all.into_iter().filter(|&(applies, ..)| applies))
        .map(|(_, action, phrase, style)| home_button(language, action, phrase).style(style))
        .collect();
    buttons.chunks(2).map(|pair| CreateActionRow::Buttons(pair.to_vec())).collect()
}

fn with_picture(page: Page, language: Language, may_attach: bool) -> Page {
    if may_attach { with_example(page, language, may_attach) } else { page }
}
