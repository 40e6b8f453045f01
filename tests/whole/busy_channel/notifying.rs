//! Who is told of their turn, when, and where.

use fake_discord::{Fault, Message, Route, User};

use super::{MINUTE, SECOND, TEXT, cells_told, public};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, tap_cells};

/// A battle in which each player has fired once, the same way.
struct Battle {
    harbour: Harbour,
    table: Table,
    card: Message,
    mover: User,
    other: User,
}

impl Battle {
    async fn by(way: Way, options: &[(&str, &str)], preferences: &[(&str, &str)]) -> Self {
        let harbour = Harbour::open().await;
        for player in [&harbour.ana, &harbour.bo] {
            player.slash(&harbour.channel, "preferences", preferences).await;
        }
        let table = harbour.battle(&[&[TEXT], options].concat()).await;
        let card = table.fire(&table.card_for_turn(0).await, &["A1"], way).await;
        let card = table.fire(&card, &["A2"], way).await;
        harbour.settle().await;
        let (mover, other) = table.players_on(&card);
        Self { harbour, table, card, mover, other }
    }

    /// How often a player has been notified since the battle began: in the channel, and by DM.
    async fn notices(&self, player: &User) -> (usize, usize) {
        self.harbour.settle().await;
        let is_new = |message: &Message| message.edits == 0 && message.id > self.card.id;
        let pings = self.harbour.channel.history().into_iter().filter(is_new);
        let dms = player.dms().history().into_iter().filter(is_new).skip(1);
        (
            pings.filter(|card| card.pings.contains(&player.id())).count(),
            dms.filter(|board| !board.silent).count(),
        )
    }

    /// Lets time pass, until the timers have dealt with it.
    async fn wait(&self, time: std::time::Duration) {
        self.harbour.skip(time);
        self.harbour.pass_alarms().await;
    }
}

#[tokio::test]
async fn a_player_who_stops_is_notified_once_after_a_minute_where_they_were_told_to_be() {
    for (way, notify, notices) in [
        (Way::Card, "auto", (1, 0)),
        (Way::Dm, "auto", (0, 1)),
        (Way::Card, "dm", (0, 1)),
        (Way::Dm, "channel", (1, 0)),
    ] {
        let battle = Battle::by(way, &[], &[("notify", notify)]).await;
        battle.wait(45 * SECOND).await;
        assert_eq!(battle.notices(&battle.mover).await, (0, 0));
        for _ in 0..3 {
            battle.wait(MINUTE).await;
            assert_eq!(battle.notices(&battle.mover).await, notices, "{way:?} {notify}");
        }
        assert_eq!(battle.notices(&battle.other).await, (0, 0));

        let [board] = &battle.mover.sees(&battle.mover.dms())[..] else { panic!("not one board") };
        assert_says(&board.content, "Your turn");
        assert_eq!(cells_told(&public(&battle.mover, &battle.harbour.channel)), ["A1", "A2"]);
    }
}

#[tokio::test]
async fn a_short_clock_notifies_at_half_of_it() {
    let battle = Battle::by(Way::Card, &[("clock", "50s")], &[]).await;
    battle.wait(25 * SECOND).await;
    assert_eq!(battle.notices(&battle.mover).await, (1, 0));
}

#[tokio::test]
async fn a_player_who_is_away_is_notified_at_once_and_not_again_that_turn() {
    for (way, notices) in [(Way::Card, (1, 0)), (Way::Dm, (0, 1))] {
        let battle = Battle::by(way, &[], &[]).await;
        battle.wait(MINUTE).await;
        battle.harbour.settle().await;
        battle.table.fire(&battle.table.card_for_turn(2).await, &["A3"], way).await;
        assert_eq!(battle.notices(&battle.other).await, notices);
        battle.wait(2 * MINUTE).await;
        assert_eq!(battle.notices(&battle.other).await, notices);
    }
}

#[tokio::test]
async fn a_look_at_ones_fleet_is_being_present_and_a_refused_tap_is_not() {
    for (key, notices) in [("My fleet", (0, 0)), ("B", (1, 0))] {
        let battle = Battle::by(Way::Card, &[], &[]).await;
        battle.wait(40 * SECOND).await;
        let answer = battle.other.click(&battle.card, key).await;
        if key == "B" {
            assert_refused(&answer, "turn");
        }
        battle.wait(30 * SECOND).await;
        battle.harbour.settle().await;
        battle.table.fire(&battle.table.card_for_turn(2).await, &["A3"], Way::Card).await;
        assert_eq!(battle.notices(&battle.other).await, notices, "{key}");
    }
}

#[tokio::test]
async fn without_pings_nobody_is_notified_anywhere() {
    for way in [Way::Card, Way::Dm] {
        let battle = Battle::by(way, &[], &[("pings", "false"), ("notify", "dm")]).await;
        battle.wait(MINUTE).await;
        battle.table.give_up(&battle.mover).await;
        for player in [&battle.mover, &battle.other] {
            assert_eq!(battle.notices(player).await, (0, 0));
        }
    }
}

#[tokio::test]
async fn closed_dms_fall_back_to_a_ping_in_the_channel_every_time() {
    let battle = Battle::by(Way::Dm, &[], &[]).await;
    battle.mover.close_dms();
    for (round, cells) in [(1, ["B1", "B2"]), (2, ["C1", "C2"])] {
        battle.wait(MINUTE).await;
        assert_eq!(battle.notices(&battle.mover).await, (round, 0));
        let mut card = battle.table.card_for_turn(2 * round).await;
        for cell in cells {
            card = battle.table.fire(&card, &[cell], Way::Dm).await;
        }
    }
}

#[tokio::test]
async fn the_end_reaches_a_player_who_is_away_and_does_not_disturb_one_who_is_there() {
    for (way, closed, notices) in
        [(Way::Card, false, (1, 0)), (Way::Dm, false, (0, 1)), (Way::Dm, true, (1, 0))]
    {
        let battle = Battle::by(way, &[], &[]).await;
        if closed {
            battle.other.close_dms();
        }
        battle.wait(MINUTE).await;
        let before = battle.notices(&battle.mover).await;
        battle.table.give_up(&battle.mover).await;
        assert_eq!(battle.notices(&battle.other).await, notices, "{way:?} {closed}");
        assert_eq!(battle.notices(&battle.mover).await, before);

        let [board] = &battle.other.sees(&battle.other.dms())[..] else { panic!("not one board") };
        assert_says(&board.content, "wins!");
        assert_eq!(cells_told(&public(&battle.mover, &battle.harbour.channel)), ["A1", "A2"]);
    }
}

#[tokio::test]
async fn a_solo_game_in_dms_that_is_left_for_a_minute_notifies_only_with_pings() {
    for pings in [true, false] {
        let harbour = Harbour::open().await;
        let (ana, dms) = (&harbour.ana, &harbour.ana.dms());
        ana.slash(dms, "preferences", &[("pings", &pings.to_string())]).await;
        ana.click(ana.slash(dms, "solo", &[TEXT]).await.message(), "Ready").await;
        tap_cells(ana, &ana.wait_for(dms, |it| it.can_press("A")).await, &["A1"]).await;
        let board = ana.wait_for(dms, |it| it.can_press("A") && it.content.contains("A1: ")).await;

        harbour.skip(MINUTE);
        harbour.pass_alarms().await;
        harbour.settle().await;
        let notified = dms.history().iter().any(|it| it.id > board.id && !it.silent);
        assert_eq!((notified, public(ana, dms).len()), (pings, 1));
    }
}

#[tokio::test]
async fn where_to_notify_is_kept_over_a_restart_and_is_exported() {
    let mut battle = Battle::by(Way::Card, &[], &[("notify", "dm")]).await;
    battle.harbour.restart().await;
    battle.wait(MINUTE).await;
    assert_eq!(battle.notices(&battle.mover).await, (0, 1));

    let export = battle.mover.slash(&battle.harbour.channel, "privacy export", &[]).await;
    let data: serde_json::Value =
        serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    assert!(data["player"].to_string().contains(r#""notify":"dm""#), "{data}");
    assert_eq!(data["games"][0]["your_last_act"]["in"], "channel");
}

#[tokio::test]
async fn the_end_notifies_a_player_who_has_only_just_looked_away() {
    let battle = Battle::by(Way::Card, &[], &[]).await;
    battle.wait(20 * SECOND).await;
    battle.table.give_up(&battle.mover).await;
    assert_eq!(battle.notices(&battle.other).await, (1, 0));
    assert_eq!(battle.notices(&battle.mover).await, (0, 0));
}

#[tokio::test]
async fn a_loss_on_time_reaches_both_although_one_has_closed_dms() {
    let battle = Battle::by(Way::Card, &[], &[]).await;
    battle.other.slash(&battle.harbour.channel, "preferences", &[("notify", "dm")]).await;
    battle.other.close_dms();
    battle.harbour.discord.inject(Fault::Hang(SECOND / 2), Route::Post, 1);
    battle.wait(24 * 60 * MINUTE).await;
    for player in [&battle.mover, &battle.other] {
        assert_eq!(battle.notices(player).await, (1, 0));
    }
}

#[tokio::test]
async fn a_host_who_is_away_and_wants_pings_gets_one_when_the_challenge_is_accepted() {
    let harbour = Harbour::open().await;
    harbour.prefer_pings().await;
    let table = harbour.challenge(&[TEXT]).await;
    harbour.skip(MINUTE);
    let card =
        table.accept().await.card(|card| card.has_button("My fleet") && card.edits == 0).await;
    assert_eq!(card.pings, [harbour.ana.id()]);
}
