//! Nothing that others can see depends on a live fleet.
//!
//! Two bots are given the same commands and taps, in an order drawn from a seed. They differ only in
//! where the ships lie, so all that they show in public must be the same until the game ends.

mod explore;
mod twin;

use std::collections::BTreeSet;

use futures_util::future::join;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Place;
use explore::Explorer;
use twin::Twin;

/// They share a destroyer, so that a hit and a sinking are among what is compared.
const FLEETS: [&str; 2] = ["A1-A4, B1-B3, G1-G2", "C4-C7, A5-A7, G1-G2"];
/// The kinds of button that must have been pressed, wherever the game is played.
const EVERYWHERE: &str = "accept decline withdraw rematch replay review heat share-replay share-review \
    fleet shuffle ready select nudge rotate sending sending-row send sending-rotate type-fleet row \
    short unplayed resign call-off withdraw-offer choose never-mind \
    home:friend home:challenge home:computer home:cadet home:how home:commands";
const IN_A_SERVER: &str = "home:anyone home:leaderboard join start channels end-season";

async fn compare(place: Option<Place>, is_salvo: bool, seed: u64) {
    let (one, other) =
        join(Twin::new(place, is_salvo, FLEETS[0]), Twin::new(place, is_salvo, FLEETS[1])).await;
    let mut explorer = Explorer::new([one, other], StdRng::seed_from_u64(seed));
    explorer.each(Twin::play_a_game_to_its_end).await;
    explorer.each(Twin::begin_placing).await;
    explorer.each(Twin::leave_two_other_games).await;
    explorer.explore().await;
    explorer.each(Twin::begin_battle).await;
    explorer.explore().await;

    let differences = |explorer: &Explorer| {
        let [one, other] = explorer.twins.each_ref().map(Twin::public);
        one.symmetric_difference(&other).cloned().collect::<BTreeSet<_>>()
    };
    assert_eq!(differences(&explorer), BTreeSet::new(), "seed {seed}");
    let own = if place.is_none() { IN_A_SERVER } else { "leave" };
    let keys = if is_salvo { "add remove type-salvo" } else { "fire" };
    let bystanders = if place == Some(Place::Dm) { "" } else { "delete-data" };
    let wanted = [EVERYWHERE, own, keys, bystanders].into_iter().flat_map(str::split_whitespace);
    let missed: Vec<_> = wanted.filter(|kind| !explorer.pressed.contains(*kind)).collect();
    assert_eq!(missed, [""; 0], "seed {seed}");

    explorer.each(Twin::resign).await;
    assert!(
        !differences(&explorer).is_empty(),
        "the fleets that the ending reveals went unnoticed"
    );
}

fn seed() -> u64 {
    std::env::var("LEAK_SEED").map_or(1, |seed| seed.parse().unwrap())
}

#[tokio::test]
async fn in_a_server() {
    compare(None, false, seed()).await;
}

#[tokio::test]
async fn in_a_server_without_the_bot() {
    compare(Some(Place::ServerWithoutBot), true, seed() + 100).await;
}

#[tokio::test]
async fn in_a_dm_of_two() {
    compare(Some(Place::Dm), true, seed() + 200).await;
}

#[tokio::test]
async fn in_a_group_dm() {
    compare(Some(Place::Group), false, seed() + 300).await;
}
