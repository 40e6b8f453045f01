//! What `/stats` shows of a player's puzzles and games against the computer, and their export and erasure.

use serde_json::{Value, json};

use super::{MISS, SHOTS, fire, open, solve};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

#[tokio::test]
async fn stats_in_dms_have_each_level_and_the_fewest_shots_in_a_win_which_others_do_not_see() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let quick = [("rules", "quick"), ("style", "text")];
    harbour.battle(&quick).await.play_out(ana, 7, &[Way::Typed]).await;
    harbour.battle(&quick).await.resign(bo).await;

    let card = ana.slash(channel, "solo", &[("level", "cadet")]).await;
    let solo = Table::of(channel, ana, ana, card.message());
    ana.click(&solo.board(ana, |board| board.has_button("Ready")).await, "Ready").await;
    solo.card(|card| card.can_press("A")).await;
    ana.slash(channel, "fire", &[("at", "A1"), ("game", &solo.id)]).await;
    solo.give_up(ana).await;

    for place in [&ana.dms(), channel] {
        let stats = ana.slash(place, "stats", &[]).await;
        assert_says(stats.text(), "Cadet: 0 W 1 L");
        assert_says(stats.text(), "Fewest shots in a win: 9");
    }
    let seen = bo.slash(channel, "stats", &[("player", &ana.mention())]).await;
    assert!(!seen.text().contains("Cadet") && !seen.text().contains("Fewest"));
}

#[tokio::test]
async fn an_export_has_every_attempt_and_an_erasure_leaves_none() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, server, .. } = &harbour;
    harbour.next_puzzle().await;
    solve(ana, channel, false).await;
    harbour.next_puzzle().await;
    let page = fire(ana, &open(ana, channel).await, &[MISS]).await;

    let export = ana.slash(channel, "privacy export", &[]).await;
    let export: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    let attempts = export["player"]["daily_puzzles"].as_array().unwrap().iter();
    let attempts: Value =
        attempts.map(|it| json!([it["shots"], it["misses"], it["streak"]])).collect();
    assert_eq!(attempts, json!([[SHOTS, 0, 1], [[MISS], 1, null]]));
    assert_eq!(export["player"]["solver_in"], json!([server.id().to_string()]));

    ana.click(ana.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    assert_refused(&ana.click(&page, "F").await, "not begun that puzzle");
    assert_says(ana.slash(&ana.dms(), "stats", &[]).await.text(), "Solved: 0");
    assert_says(
        ana.slash(channel, "leaderboard", &[("by", "daily")]).await.text(),
        "solve a `/daily`",
    );
}
