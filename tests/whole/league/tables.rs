//! Every table against a recomputation from the games as the players saw them.

use std::time::Duration;

use fake_discord::User;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::harness::{Harbour, Table, Way};

const DAY: Duration = Duration::from_secs(86_400);
const PLAYERS: usize = 4;

/// One player's part in one rated game.
#[derive(Clone, Copy)]
struct Part {
    day: u32,
    season: u32,
    won: bool,
    /// Shots and hits, of a classic game.
    tally: (u32, u32),
    before: f64,
    after: Glicko2Rating,
}

fn idle(mut rating: Glicko2Rating, days: u32) -> Glicko2Rating {
    (0..days / 7).for_each(|_| rating = decay_deviation(&rating));
    rating
}

/// A player's line as the table should show it, without the place and the name.
fn expected(
    parts: &[Part],
    (by, period): (&str, &str),
    (today, season): (u32, u32),
) -> Option<(f64, String)> {
    let counts = |part: &Part| match period {
        "season" => part.season == season,
        "week" => today - part.day < 7,
        "month" => today - part.day < 30,
        _ => true,
    };
    let games: Vec<_> = parts.iter().filter(|part| counts(part)).collect();
    let (last, wins) = (games.last()?, games.iter().filter(|part| part.won).count());
    let best = |values: Vec<f64>| values.into_iter().reduce(f64::max);
    let rated = |rating: f64, provisional: bool| {
        (
            rating - if provisional { 1e6 } else { 0.0 },
            format!("{}{}", rating.round(), if provisional { "?" } else { "" }),
        )
    };
    let (score, shown) = match (by, period) {
        ("rating", "season") => {
            rated(last.after.rating, idle(last.after, today - last.day).deviation >= 110.0)
        }
        ("rating", "all") => match best(
            games
                .iter()
                .filter(|part| part.after.deviation < 110.0)
                .map(|part| part.after.rating)
                .collect(),
        ) {
            Some(settled) => rated(settled, false),
            None => rated(best(games.iter().map(|part| part.after.rating).collect())?, true),
        },
        ("rating", _) => {
            let gain: f64 = games.iter().map(|part| part.after.rating - part.before).sum();
            (gain, format!("{:+}", gain.round() as i64))
        }
        ("wins", _) => (wins as f64, wins.to_string()),
        ("accuracy", _) => {
            let (shots, hits) =
                games.iter().fold((0, 0), |sum, part| (sum.0 + part.tally.0, sum.1 + part.tally.1));
            let share = (shots > 0).then(|| f64::from(hits) / f64::from(shots))?;
            (share, format!("{:.1}%", 100.0 * share))
        }
        _ => {
            let run = |end: usize| {
                parts[..=end]
                    .iter()
                    .rev()
                    .take_while(|part| part.won && counts(part) && part.season == parts[end].season)
                    .count()
            };
            let longest = (0..parts.len()).filter(|&end| counts(&parts[end])).map(run).max()?;
            (longest as f64, longest.to_string())
        }
    };
    Some((score, format!("{shown} · {wins} W {} L", games.len() - wins)))
}

/// Plays two turns and a resignation, and returns the shots and hits of the winner and the loser.
async fn play(
    harbour: &Harbour,
    winner: &User,
    loser: &User,
    rules: &str,
    hit: [bool; 2],
) -> [(u32, u32); 2] {
    let options = [("rules", rules), ("style", "text")];
    let table = Table::challenge(&harbour.channel, winner, loser, &options)
        .await
        .accept()
        .await
        .ready()
        .await;
    let mut card = table.card_for_turn(0).await;
    for _ in 0..2 {
        let (shooter, target) = table.players_on(&card);
        let ships = table.ships(&target).await;
        let cells = ('A'..='G').flat_map(|row| (1..=7).map(move |column| format!("{row}{column}")));
        let wanted = hit[usize::from(shooter.id() == loser.id())];
        let cell =
            ships.iter().cloned().chain(cells).find(|cell| ships.contains(cell) == wanted).unwrap();
        card = table.fire(&card, &[&cell], Way::Card).await;
    }
    table.give_up(loser).await;
    hit.map(|hit| if rules == "classic" { (1, u32::from(hit)) } else { (0, 0) })
}

#[tokio::test]
async fn every_table_equals_a_recomputation_from_the_games() {
    let (harbour, mut rng) = (Harbour::open().await, Xoshiro256PlusPlus::seed_from_u64(7));
    let admin = harbour.admin();
    let players: Vec<_> =
        (0..PLAYERS).map(|number| harbour.server.member(&format!("Player{number}"))).collect();
    let (mut parts, mut today, mut season) = (vec![Vec::<Part>::new(); PLAYERS], 0, 1);
    let mut seen_settled = false;

    for game in 1..=48 {
        let days = if game % 12 == 9 { 15 } else { 1 };
        harbour.skip(DAY * days);
        today += days;
        if game == 7 {
            admin
                .click(
                    admin.slash(&harbour.channel, "setup new-season", &[]).await.message(),
                    "New season",
                )
                .await;
            season += 1;
        }
        // The last player seldom plays, and so stays provisional.
        let among = if game % 8 == 0 { PLAYERS } else { PLAYERS - 1 };
        let winner = rng.random_range(0..among);
        let pair = [winner, (winner + rng.random_range(1..among)) % among];
        let rules = if rng.random_bool(0.7) { "classic" } else { "quick" };
        let tallies =
            play(&harbour, &players[pair[0]], &players[pair[1]], rules, rng.random()).await;

        let last =
            |player: usize| parts[player].last().filter(|part| part.season == season).copied();
        let before = pair.map(|player| {
            last(player).map_or(Glicko2Rating::new(), |part| idle(part.after, today - part.day))
        });
        let after: [_; 2] =
            glicko2(&before[0], &before[1], &Outcomes::WIN, &Glicko2Config::new()).into();
        for side in 0..2 {
            let (tally, before) = (tallies[side], before[side].rating);
            parts[pair[side]].push(Part {
                day: today,
                season,
                won: side == 0,
                tally,
                before,
                after: after[side],
            });
            seen_settled |= after[side].deviation < 110.0;
        }

        let tables = ["rating", "wins", "accuracy", "streak"]
            .map(|by| ["season", "month", "week", "all"].map(|period| (by, period)));
        for table in tables.into_iter().flatten().filter(|_| game % 12 == 0) {
            let shown = admin
                .slash(&harbour.channel, "leaderboard", &[("by", table.0), ("period", table.1)])
                .await;
            let lines = shown.text().lines().filter_map(|line| {
                line.strip_prefix('`')?.split_once("**Player")?.1.split_once("** · ")
            });
            let mut scores = Vec::new();
            for (player, line) in lines {
                let (score, wanted) =
                    expected(&parts[player.parse::<usize>().unwrap()], table, (today, season))
                        .unwrap();
                assert_eq!(line, wanted, "Player{player} in {table:?} after {game} games");
                scores.push(score);
            }
            assert!(scores.is_sorted_by(|above, below| above + 1e-6 >= *below), "{}", shown.text());
            assert_eq!(
                scores.len(),
                parts.iter().filter_map(|parts| expected(parts, table, (today, season))).count()
            );
        }
    }
    assert!(seen_settled, "no rating stopped being provisional");
}
