//! Ids that are on messages already sent must keep their meaning.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::game::fixtures::{cells, rng};

/// An id of every kind. Add one for each new control, and never change one.
fn examples() -> Vec<(String, Control)> {
    let key = |kind: fn(Aim) -> KeyPress, row, text| {
        GameAction::Key(kind(Aim { turn: 12, row, cells: cells(text) }))
    };
    let add = KeyPress::Add { turn: 12, cell: Cell::A1 };
    let actions = [
        ("accept", GameAction::Accept),
        ("decline", GameAction::Decline),
        ("rematch", GameAction::Rematch),
        ("fleet", GameAction::MyFleet),
        ("next", GameAction::NextGame),
        ("shuffle", GameAction::Shuffle),
        ("ready:3", GameAction::Ready { draft: 3 }),
        ("select:4", GameAction::Select(ShipId(4))),
        ("nudge:4:left", GameAction::Nudge(ShipId(4), Direction::Left)),
        ("rotate:14", GameAction::Rotate(ShipId(14))),
        ("type-fleet", GameAction::TypeFleet),
        ("aim:12", key(KeyPress::Aim, None, "")),
        ("row:12:25:A1:Z26", key(KeyPress::Aim, Some(25), "A1 Z26")),
        ("fire:12:B7", key(KeyPress::Fire, None, "B7")),
        ("type-salvo:12", key(KeyPress::Type, None, "")),
        ("type-salvo:12:B7", key(KeyPress::Type, None, "B7")),
        ("leave", GameAction::AskToResign),
        ("resign", GameAction::Resign),
        ("unplayed", GameAction::ResignUnplayed),
        ("peek:host", GameAction::Peek(Side::Host)),
        ("replay", GameAction::Replay),
        ("review", GameAction::Review(None)),
        ("heat:guest", GameAction::Review(Some(Side::Guest))),
        ("call-off", GameAction::OfferCallOff),
        ("agree", GameAction::AgreeCallOff),
        ("withdraw", GameAction::Withdraw),
        ("withdraw-offer", GameAction::WithdrawCallOff),
        ("share-replay", GameAction::ShareReplay),
        ("share-review:host", GameAction::ShareReview(Side::Host)),
        ("sending:2", GameAction::Sending(ShipId(2), None)),
        ("sending-row:2:9", GameAction::Sending(ShipId(2), Some(9))),
        ("send:2:A1", GameAction::Send(ShipId(2), Cell::A1)),
        ("sending-rotate:2", GameAction::RotateWhileSending(ShipId(2))),
        ("add:12:A1", GameAction::Key(add.clone())),
        ("remove:12:A1", GameAction::Key(KeyPress::Remove { turn: 12, cell: Cell::A1 })),
        ("short:3:add:12:A1", GameAction::Key(KeyPress::Shortcut(3, Box::new(add)))),
        ("choose:place", GameAction::Choose(GameCommand::Place)),
    ];
    let game = GameId(36_i64.pow(8) + 35);
    let daily = |action| Control::Daily(Day(20820), action);
    let (player, third) = (PlayerId(7), Table { season: Some(3), ..Table::default() });
    let others = [
        ("table:rating:season:2", Control::Leaderboard { table: Table::default(), page: 2 }),
        ("t:10000000z:join", Control::Tournament(TournamentId(game.0), TournamentAction::Join)),
        ("history:7:1", Control::History { player: PlayerId(7), page: 1 }),
        ("home:friend", Control::Home(HomeAction::Friend)),
        ("channels", Control::Channels),
        ("post-channel", Control::DailyChannel),
        ("announcements", Control::AnnouncementChannel),
        ("none:daily", Control::TurnOff(Feature::DailyPost)),
        ("r:void:10000000z", Control::Ruling(Ruling::VoidGame(game))),
        ("r:void-all:7", Control::Ruling(Ruling::VoidPlayer(player))),
        ("r:kick:10000000z:7", Control::Ruling(Ruling::Kick(TournamentId(game.0), player))),
        ("r:award:10000000z:7", Control::Ruling(Ruling::Award(game, player))),
        ("r:ban:7", Control::Ruling(Ruling::Ban(player))),
        ("r:unban:7", Control::Ruling(Ruling::Unban(player))),
        ("rulings:1", Control::Rulings(1)),
        ("standings:10000000z", Control::Standings(TournamentId(game.0))),
        ("table:rating:season:2:3", Control::Leaderboard { table: third, page: 2 }),
        ("d:20820:open", daily(DailyAction::Open)),
        ("d:20820:show", daily(DailyAction::Show)),
        ("d:20820:rules", daily(DailyAction::Rules)),
        ("d:20820:share", daily(DailyAction::Share)),
        ("d:20820:aim:0", daily(DailyAction::Key(KeyPress::Aim(Aim::default())))),
        ("any-channel", Control::AnyChannel),
        ("ask:10000000z:leave", Control::Confirm(TournamentId(game.0), TournamentAction::Leave)),
        ("reset-defaults", Control::ResetDefaults),
        ("end-season:3", Control::EndSeason(3)),
        ("delete-data", Control::DeleteData),
        ("menu:1", Control::Menu(1)),
        ("label", Control::Label),
        ("off:24", Control::Disabled(24)),
        ("q:17:delete-data", Control::Answer(Timestamp(17), Box::new(Control::DeleteData))),
        ("never-mind", Control::NeverMind),
    ];
    let actions =
        actions.map(|(id, action)| (format!("g:10000000z:{id}"), Control::Game(game, action)));
    actions.into_iter().chain(others.map(|(id, control)| (id.to_owned(), control))).collect()
}

#[test]
fn every_control_is_written_and_read_as_it_was_released() {
    for (id, control) in examples() {
        assert_eq!((control.to_string(), Control::parse(&id)), (id, Some(control)));
    }
}

#[test]
fn every_kind_of_control_has_an_example() {
    let examples = format!("{:?}", examples());
    let words: Vec<_> = examples.split(|c: char| !c.is_alphanumeric()).collect();
    for item in syn::parse_file(include_str!("mod.rs")).unwrap().items {
        if let syn::Item::Enum(kinds) = item
            && ["Control", "GameAction", "DailyAction", "KeyPress"]
                .iter()
                .any(|name| kinds.ident == name)
        {
            for kind in kinds.variants.iter().map(|variant| variant.ident.to_string()) {
                assert!(words.contains(&&*kind), "{kind} is not in `examples`");
            }
        }
    }
}

#[test]
fn every_released_word_in_an_id_is_still_read() {
    for (before, words, after) in [
        ("g:10000000z:nudge:0:", "up down left right", ""),
        ("g:10000000z:choose:", "place fire fleet resign", ""),
        ("g:10000000z:peek:", "host guest", ""),
        ("home:", "friend challenge anyone post computer leaderboard how commands", ""),
        ("home:", "cadet captain admiral daily", ""),
        ("none:", "daily announcements referees champion", ""),
        ("t:10000000z:", "join leave start cancel", ""),
        ("table:", "rating wins accuracy streak daily", ":season:0"),
        ("table:rating:", "season month week all", ":0"),
    ] {
        for word in words.split(' ') {
            let id = format!("{before}{word}{after}");
            let meaning = format!("{:?}", Control::parse(&id)).to_lowercase();
            assert!(meaning.contains(word), "{id} is read as {meaning}");
        }
    }
}

#[test]
fn the_largest_salvo_fits_in_an_id() {
    let aim = Aim { turn: 1352, row: Some(25), cells: cells(&"Z26 ".repeat(16)) };
    assert!(Control::Game(GameId(1), GameAction::Key(KeyPress::Aim(aim))).to_string().len() <= 100);
}

#[test]
fn a_mangled_id_is_refused_or_reads_the_same_when_written_again() {
    let (rng, ids) = (&mut rng(1), examples());
    for _ in 0..20_000 {
        let mut id: Vec<char> = ids.choose(rng).unwrap().0.chars().collect();
        let at = rng.random_range(0..id.len());
        let pieces = ["", ":", "-", "+", "9", "99999999999999999999", "zzz", "A0", "é"];
        id.splice(
            at..rng.random_range(at..=id.len().min(at + 2)),
            pieces.choose(rng).unwrap().chars(),
        );
        let id = String::from_iter(id);
        if let Some(control) = Control::parse(&id) {
            assert_eq!(Control::parse(&control.to_string()), Some(control), "{id}");
        }
    }
}
