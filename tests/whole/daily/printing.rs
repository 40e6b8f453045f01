//! `battleship-bot puzzle`.

use fake_discord::{FakeDiscord, Settings};
use serde_json::Value;

use crate::harness::{Program, assert_says};

#[tokio::test]
async fn puzzles_are_printed_one_a_line_and_a_seed_repeats_them() {
    let discord = FakeDiscord::start(Settings::unlimited()).await;
    let program = Program::new(&discord);
    let print = async |seed| {
        program.succeeds(&["puzzle", "--size", "7", "--seed", seed, "--count", "3", "--json"]).await
    };
    let printed = print("1").await;
    assert!(printed == print("1").await && printed != print("2").await);
    assert_eq!(printed.lines().count(), 3);
    for line in printed.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let list = |key: &str| puzzle[key].as_array().unwrap();
        let sums = ["fleet", "rows", "columns"]
            .map(|key| list(key).iter().flat_map(Value::as_u64).sum::<u64>());
        assert_eq!(sums, [list("solution").len() as u64; 3]);
        assert!(puzzle["size"] == 7 && list("rows").len() == 7);
        assert!(list("ships").iter().all(|cell| list("solution").contains(cell)));
        assert!(!list("water").iter().any(|cell| list("solution").contains(cell)));
    }
    assert_says(&program.succeeds(&["puzzle", "--size", "6"]).await, "ships 3 2 2 1 1 1");
    for size in ["5", "11", "big"] {
        assert_says(&program.spawn(&["puzzle", "--size", size]).exits_with(2).await, "6 to 10");
    }
}
