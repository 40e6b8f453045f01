//! Rulings: the question before one, and the line that tells of it.

use super::markup::{countdown, small};
use super::names::{mention_or_unnamed, name_or_unnamed};
use super::which_game::result_label;
use super::{Asking, Page, components, escaping};
use crate::discord::control::Control;
use crate::league::Standing;
use crate::model::{PublicGame, RecordedRuling, Ruling, Tournament};
use crate::phrases::{Language, say};

pub const RULINGS_A_PAGE: u32 = 6;

/// For a command that could mean several rulings, each of which has a label.
pub fn which_ruling(asking: Asking, choices: &[(Ruling, String)]) -> Page {
    let options = choices.iter().take(components::MENU_OPTIONS);
    let options =
        options.map(|(ruling, label)| components::option(&Control::Ruling(*ruling), label));
    let menu = components::menu(0, say!(asking.language, "menu-choose"), options.collect());
    let rows = [vec![menu], components::rows([asking.never_mind()])].concat();
    Page::from(say!(asking.language, "ruling-which")).rows(rows)
}

/// The game, the tournament and the player's standing are given as far as the ruling is about them.
pub fn confirm_ruling(
    asking: Asking,
    ruling: Ruling,
    (game, tournament, standing): (Option<&PublicGame>, Option<&Tournament>, Option<Standing>),
) -> Page {
    let language = asking.language;
    let (phrase, label) = match ruling {
        Ruling::VoidGame(_) => ("ruling-ask-void", "button-void"),
        Ruling::VoidPlayer(_) => ("ruling-ask-void-all", "button-void"),
        Ruling::Kick(..) => ("ruling-ask-kick", "button-kick"),
        Ruling::Award(..) => ("ruling-ask-award", "button-award"),
        Ruling::Ban(_) => ("ruling-ask-ban", "button-ban"),
        Ruling::Unban(_) => ("ruling-ask-unban", "button-unban"),
    };
    let game = game.map(|game| escaping::escape(&result_label(language, game))).unwrap_or_default();
    let tournament = tournament.map(|it| escaping::escape(&it.record.name)).unwrap_or_default();
    let Standing { wins, losses, .. } = standing.unwrap_or_default();
    let record = say!(language, "table-record", wins, losses);
    let question =
        say!(language, phrase, player = player(language, ruling), game, tournament, record);
    // A private message notifies nobody. Allowing its mention makes every client show a name.
    asking.confirmation(question, Control::Ruling(ruling), label).pinging(ruling.player())
}

/// What the referee is told once it is made.
pub fn ruled(language: Language, ruling: Ruling) -> Page {
    let phrase = match ruling {
        Ruling::VoidGame(_) | Ruling::VoidPlayer(_) => "ruling-counted",
        Ruling::Kick(..) | Ruling::Award(..) => "done",
        Ruling::Ban(_) => "setup-banned",
        Ruling::Unban(_) => "setup-unbanned",
    };
    Page::from(say!(language, phrase, player = player(language, ruling))).pinging(ruling.player())
}

/// With `ping`, it notifies the player that it is about.
pub fn ruling_notice(language: Language, recorded: &RecordedRuling, ping: bool) -> Page {
    let pinged = recorded.ruling.player().filter(|player| ping && !player.is_erased());
    Page::from(line(language, recorded, pinged.is_some())).pinging(pinged)
}

/// A mention that pings nobody can show as a bare number, so the player goes by name if they have one.
fn line(language: Language, recorded: &RecordedRuling, is_pinged: bool) -> String {
    let (phrase, game) = match recorded.ruling {
        Ruling::VoidGame(game) => ("ruling-void", game.name().to_string()),
        Ruling::VoidPlayer(_) => ("ruling-void-all", String::new()),
        Ruling::Kick(..) => ("ruling-kick", String::new()),
        Ruling::Award(..) => ("ruling-award", String::new()),
        Ruling::Ban(_) => ("ruling-ban", String::new()),
        Ruling::Unban(_) => ("ruling-unban", String::new()),
    };
    let referee = name_or_unnamed(language, recorded.referee_name.as_deref());
    let tournament = escaping::escape(recorded.tournament.as_deref().unwrap_or_default());
    let named = recorded
        .player_name
        .as_ref()
        .filter(|_| !is_pinged)
        .map(|name| format!("**{}**", escaping::escape(name)));
    say!(
        language,
        phrase,
        referee,
        player = named.unwrap_or_else(|| player(language, recorded.ruling)),
        game,
        tournament
    )
}

/// `rulings` has one more than a page if there is a next.
pub fn rulings(language: Language, page: u32, rulings: &[RecordedRuling]) -> Page {
    let (shown, later) = rulings.split_at(rulings.len().min(RULINGS_A_PAGE as usize));
    let mut lines =
        vec![say!(language, if shown.is_empty() { "ruling-none" } else { "ruling-list" })];
    lines.extend(
        shown.iter().flat_map(|it| [line(language, it, false), small(countdown(it.made_at))]),
    );
    let label = page.saturating_add(1).to_string();
    Page::lines(lines).rows(components::pager(
        language,
        page,
        &label,
        !later.is_empty(),
        Control::Rulings,
    ))
}

fn player(language: Language, ruling: Ruling) -> String {
    ruling.player().map(|player| mention_or_unnamed(language, player)).unwrap_or_default()
}
