//! Every table against a recomputation from the games as the players saw them.

use std::collections::BTreeSet;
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
    opponent: usize,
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

/// Whether a player has a place, their score, and their line after the name.
fn expected(
    parts: &[Part],
    (by, period): (&str, &str),
    (today, season): (u32, u32),
) -> Option<(bool, f64, String)> {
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
            rating - if provisional && period == "all" { 1e6 } else { 0.0 },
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
    let opponents = BTreeSet::from_iter(games.iter().map(|part| part.opponent)).len();
    let has_place = match (by, period) {
        (_, "season") => games.len() >= 5 && opponents >= 3,
        ("accuracy", _) => games.len() >= 5,
        _ => true,
    };
    Some((has_place, score, format!("{shown} · {wins} W {} L", games.len() - wins)))
}

/// Plays two turns and a resignation, and returns the game's id, and the shots and hits of the winner and the loser.
async fn play(
    harbour: &Harbour,
    winner: &User,
    loser: &User,
    rules: &str,
    hit: [bool; 2],
) -> (String, [(u32, u32); 2]) {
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
    (table.id, hit.map(|hit| if rules == "classic" { (1, u32::from(hit)) } else { (0, 0) }))
}

/// A rated game. The winner is the first of the pair.
struct Logged {
    id: String,
    day: u32,
    season: u32,
    pair: [usize; 2],
    tallies: [(u32, u32); 2],
}

/// Each player's parts in these games.
fn recompute(games: &[Logged]) -> Vec<Vec<Part>> {
    let mut parts = vec![Vec::<Part>::new(); PLAYERS];
    for &Logged { day, season, pair, tallies, .. } in games {
        let last =
            |player: usize| parts[player].last().filter(|part| part.season == season).copied();
        let before = pair.map(|player| {
            last(player).map_or(Glicko2Rating::new(), |part| idle(part.after, day - part.day))
        });
        let after: [_; 2] =
            glicko2(&before[0], &before[1], &Outcomes::WIN, &Glicko2Config::new()).into();
        for side in 0..2 {
            let (opponent, tally, before, after) =
                (pair[1 - side], tallies[side], before[side].rating, after[side]);
            parts[pair[side]].push(Part {
                day,
                season,
                opponent,
                won: side == 0,
                tally,
                before,
                after,
            });
        }
    }
    parts
}

async fn assert_tables(harbour: &Harbour, games: &[Logged], now: (u32, u32)) {
    let parts = recompute(games);
    let tables = ["rating", "wins", "accuracy", "streak"]
        .map(|by| ["season", "month", "week", "all"].map(|period| (by, period)));
    for table in tables.into_iter().flatten() {
        let shown = harbour.table(&[("by", table.0), ("period", table.1)]).await;
        let mut scores = Vec::new();
        for (line, number) in shown.iter().zip(1..) {
            let (place, rest) = line.split_once(" Player").unwrap();
            let (player, rest) = rest.split_once(" · ").unwrap();
            let (has_place, score, wanted) =
                expected(&parts[player.parse::<usize>().unwrap()], table, now).unwrap();
            let wanted_place = if has_place { number.to_string() } else { "–".to_owned() };
            assert_eq!(
                (place, rest),
                (&*wanted_place, &*wanted),
                "Player{player} in {table:?} at {now:?}"
            );
            scores.push(if has_place { score } else { score - 1e7 });
        }
        assert!(scores.is_sorted_by(|above, below| above + 1e-6 >= *below), "{shown:?}");
        assert_eq!(
            scores.len(),
            parts.iter().filter_map(|parts| expected(parts, table, now)).count()
        );
    }
}

#[tokio::test]
async fn every_table_equals_a_recomputation_from_the_games_that_have_not_been_voided() {
    let (harbour, mut rng) = (Harbour::open().await, Xoshiro256PlusPlus::seed_from_u64(7));
    let players: Vec<_> =
        (0..PLAYERS).map(|number| harbour.server.member(&format!("Player{number}"))).collect();
    let (mut games, mut today, mut season) = (Vec::new(), 0, 1);
    let mut seen_settled = false;

    for game in 1..=56 {
        let days = if game % 12 == 9 { 15 } else { 1 };
        harbour.skip(DAY * days);
        today += days;
        if game == 7 {
            harbour.end_season().await;
            season += 1;
        }
        // The last player seldom plays, and so stays provisional.
        let among = if game % 4 == 0 { PLAYERS } else { PLAYERS - 1 };
        let winner = rng.random_range(0..among);
        let pair = [winner, (winner + rng.random_range(1..among)) % among];
        let rules = if rng.random_bool(0.7) { "classic" } else { "quick" };
        let (id, tallies) =
            play(&harbour, &players[pair[0]], &players[pair[1]], rules, rng.random()).await;
        games.push(Logged { id, day: today, season, pair, tallies });
        seen_settled |= recompute(&games).concat().iter().any(|part| part.after.deviation < 110.0);

        if game % 12 == 0 {
            assert_tables(&harbour, &games, (today, season)).await;
        }
        if game % 8 == 0 {
            let of_season = games.iter().position(|it| it.season == season).unwrap()..games.len();
            let voided = games.remove(rng.random_range(of_season));
            harbour.rule("void", &[("game", &voided.id)], "Void").await;
            assert_tables(&harbour, &games, (today, season)).await;
        }
    }
    assert!(seen_settled, "no rating stopped being provisional");
    let player = rng.random_range(0..PLAYERS);
    harbour.rule("void", &[("player", &players[player].mention())], "Void").await;
    games.retain(|it| it.season < season || !it.pair.contains(&player));
    assert_tables(&harbour, &games, (today, season)).await;
}
