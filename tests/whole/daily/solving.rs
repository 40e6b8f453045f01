//! One person's attempt.

use std::time::Duration;

use fake_discord::{Channel, Message, User, permissions};
use serde_json::Value;

use super::{BOATS, MISS, SHOTS, alt_text, fire, open, solve};
use crate::harness::{Harbour, assert_refused, assert_says, cells_listed, eventually};

/// Without optimisation, a hard puzzle can take longer to make than fake-discord waits for an answer.
async fn open_patiently(solver: &User, channel: &Channel) -> Message {
    let before = solver.sees(channel).last().map_or(0, |message| message.id);
    solver.try_slash(channel, "daily", &[]).await.ok();
    eventually(async || {
        solver.sees(channel).pop().filter(|it| it.id > before && !it.attachments.is_empty())
    })
    .await
}

#[tokio::test]
async fn each_day_of_a_week_has_one_puzzle_for_everyone_which_another_bot_does_not_share() {
    let (mut harbour, other) = (Harbour::open().await, Harbour::open().await);
    let (mut sizes, mut shared) = (Vec::new(), 0);
    for _ in 0..7 {
        [&harbour, &other].into_iter().for_each(Harbour::next_midnight);
        let Harbour { ana, bo, channel, .. } = &harbour;
        let (first, second) =
            tokio::join!(open_patiently(ana, channel), open_patiently(bo, channel));
        assert_eq!(first.attachments[0].bytes, second.attachments[0].bytes);
        shared += usize::from(
            alt_text(&first) == alt_text(&open_patiently(&other.ana, &other.channel).await),
        );
        sizes.push(alt_text(&first).split(' ').nth(3).unwrap().parse::<u8>().unwrap());
    }
    sizes.sort();
    assert_eq!((&sizes[..], shared), (&[6, 7, 7, 8, 9, 9, 10][..], 0));

    harbour.restart().await;
    let Harbour { ana, channel, database, .. } = &harbour;
    let latest = sqlx::query_scalar("SELECT puzzle FROM puzzles ORDER BY day DESC LIMIT 1");
    let stored: String = latest.fetch_one(&mut database.connect().await).await.unwrap();
    let stored: Value = serde_json::from_str(&stored).unwrap();
    let berths = stored["fleet"].as_array().unwrap().iter();
    let cells = berths.flat_map(|it| cells_listed(&format!("Cruiser {}", it.as_str().unwrap())));
    let mut page = open(ana, channel).await;
    for cell in cells.filter(|cell| !stored["given"].as_array().unwrap().contains(&(**cell).into()))
    {
        page = fire(ana, &page, &[&cell]).await;
    }
    assert_says(&page.content, "Solved\n🎯 0 misses");
}

#[tokio::test]
async fn an_attempt_is_picked_up_anywhere_after_a_restart_and_its_result_gives_no_cell_away() {
    let mut harbour = Harbour::open().await;
    harbour.next_puzzle().await;
    let Harbour { ana, channel, .. } = &harbour;
    let first = open(ana, channel).await;
    assert_says(&first.content, "1. Sink the hidden fleet");
    for clue in [
        "A: 2, B: 1, C: 1, D: 0, E: 0, F: 3",
        "1: 3, 2: 1, 3: 1, 4: 1, 5: 0, 6: 1",
        "3, 2, 1, 1",
        "Hits: F2",
        "Water: C1",
    ] {
        assert_says(alt_text(&first), clue);
    }
    assert!(first.can_press("A") && !first.can_press("D"));
    assert_says(&fire(ana, &first, &[MISS, "F1"]).await.content, "F1: hit · 1 miss");

    harbour.restart().await;
    harbour.skip(Duration::from_secs(120));
    let Harbour { ana, bo, discord, .. } = &harbour;
    ana.install();
    let page = fire(ana, &open(ana, &ana.dms()).await, &SHOTS[1..3]).await;
    assert_says(&page.content, "A1: hit · 1 miss");
    let chat = discord.chat(&[ana, bo]);
    let solved = fire(ana, &open(ana, &chat).await, &SHOTS[3..]).await;
    for part in ["Solved", "1 miss · ⏱️\u{a0}2:", "Streak: 1"] {
        assert_says(&solved.content, part);
    }
    assert!(!open(ana, &ana.dms()).await.has_button("Share"));

    ana.click(&solved, "Share").await;
    let shared = bo.wait_for(&chat, |it| it.content.contains("solved the puzzle")).await;
    assert_says(&shared.content, "1 miss");
    assert!(shared.attachments.is_empty() && shared.pings.is_empty());
    assert!(!SHOTS.iter().chain([&MISS]).any(|cell| shared.content.contains(cell)));
    let own = bo.click(&shared, "Daily").await;
    assert!(own.is_private() && alt_text(own.message()) == alt_text(&first));
}

#[tokio::test]
async fn nothing_that_is_sent_depends_on_a_cell_that_has_not_been_earned() {
    let seen = async |boats, style, shots: &[&str]| {
        let harbour = Harbour::open().await;
        let Harbour { ana, channel, .. } = &harbour;
        harbour.plant(boats).await;
        harbour.next_midnight();
        ana.slash(channel, "preferences", &[("style", style)]).await;
        let mut pages = vec![open(ana, channel).await];
        for label in shots.iter().flat_map(|&cell| [&cell[..1], cell]) {
            pages.push(ana.click(pages.last().unwrap(), label).await.message().clone());
        }
        let export = ana.slash(channel, "privacy export", &[]).await;
        let export: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
        let attempt = export["player"]["daily_puzzles"][0].as_object().unwrap().clone();
        let attempt: Vec<_> =
            attempt.into_iter().filter(|(key, _)| !key.ends_with("_ms")).collect();
        let all = |page: Message| {
            let files =
                page.attachments.into_iter().map(|it| (it.filename, it.description, it.bytes));
            (page.content, format!("{:?}", page.rows), files.collect::<Vec<_>>())
        };
        (pages.into_iter().map(all).collect::<Vec<_>>(), attempt)
    };
    for style in ["pegs", "paper", "text"] {
        assert!(
            seen(BOATS[0], style, &SHOTS[..4]).await == seen(BOATS[1], style, &SHOTS[..4]).await
        );
    }
    assert!(seen(BOATS[0], "text", &["A4"]).await != seen(BOATS[1], "text", &["A4"]).await);
}

#[tokio::test]
async fn a_second_tap_and_a_keypad_left_open_elsewhere_fire_nothing() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    harbour.next_puzzle().await;
    let here = ana.click(&open(ana, channel).await, "A").await;
    let there = ana.click(&open(ana, &ana.dms()).await, "A").await;
    ana.click(here.message(), "A1").await;
    for (keypad, cell) in [(here.message(), "A1"), (there.message(), MISS)] {
        let page = ana.click(keypad, cell).await;
        assert_says(page.text(), "your tap did nothing");
        assert_says(page.text(), "A1: hit · 0 misses");
    }
}

#[tokio::test]
async fn a_streak_grows_by_the_day_and_a_puzzle_finished_after_midnight_counts_for_nothing() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    for streak in ["Streak: 1", "Streak: 2"] {
        harbour.next_puzzle().await;
        assert_says(&solve(ana, channel, false).await.content, streak);
    }
    harbour.next_puzzle().await;
    let begun = fire(ana, &open(ana, channel).await, &SHOTS[..5]).await;
    assert!(!begun.content.contains("Sink the hidden fleet"));
    assert_says(ana.click(&begun, "Rules").await.text(), "Sink the hidden fleet");
    assert_says(ana.slash(&ana.dms(), "stats", &[]).await.text(), "streak: 2 (best 2)");

    harbour.next_puzzle().await;
    let unfinished = ana.click(&open(ana, channel).await, "Unfinished").await;
    let late = fire(ana, unfinished.message(), &SHOTS[5..]).await;
    assert_says(&late.content, "Solved");
    assert_says(&late.content, "counts for no table or streak");
    assert_says(
        ana.slash(&ana.dms(), "stats", &[]).await.text(),
        "streak: 0 (best 2)\n✅ Solved: 2",
    );
    let today = ana.click(&late, "Daily").await;
    assert_says(&fire(ana, today.message(), &SHOTS).await.content, "Streak: 1");
    assert_says(ana.slash(channel, "leaderboard", &[("by", "daily")]).await.text(), "Ana · 3 ·");
}

#[tokio::test]
async fn where_no_picture_may_be_sent_it_is_text_and_a_result_is_shared_only_by_who_may_write() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    harbour.next_puzzle().await;
    channel.deny(permissions::ATTACH_FILES);
    let page = open(ana, channel).await;
    assert!(page.attachments.is_empty());
    assert_says(&page.content, "| 0✓");
    let solved = fire(ana, &page, &SHOTS).await;
    channel.deny_member(ana, permissions::SEND_MESSAGES);
    assert_refused(&ana.click(&solved, "Share").await, "can't post that");
}
