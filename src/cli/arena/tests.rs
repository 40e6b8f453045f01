use clap::Parser;

use super::Arena;

const FLEET: &str = "Battleship A1-A4, Cruiser C2 down, Destroyer G6-G7";

#[derive(Parser)]
struct Line {
    #[command(flatten)]
    arena: Arena,
}

/// The report under the quick rules without its times, or the error.
fn arena(flags: &str, file: Option<&[u8]>) -> Result<serde_json::Value, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fleets.txt");
    let mut words: Vec<_> = "arena --rules quick".split(' ').chain(flags.split(' ')).collect();
    if let Some(bytes) = file {
        std::fs::write(&path, bytes).unwrap();
        words.extend(["--fleets", path.to_str().unwrap()]);
    }
    let line = Line::try_parse_from(words).map_err(|error| error.to_string())?;
    let report = line.arena.measure().map_err(|error| format!("{error:#}"))?;
    let mut report = serde_json::to_value(report).unwrap();
    for time in ["move_ms_p50", "move_ms_p99"] {
        assert!(report[time].take().is_number());
    }
    Ok(report)
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let on = |threads, flags| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| arena(flags, None).unwrap())
    };
    let alone = on(1, "--games 6 --learn --seed 7");
    assert_eq!(alone["games"], 6);
    assert_eq!(alone, on(3, "--games 6 --learn --seed 7"));
    assert_ne!(alone, on(3, "--games 6 --learn --seed 8"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let read = |bytes: &[u8]| arena("--level density", Some(bytes)).unwrap();
    let plain = read(format!("{FLEET}\n{FLEET}").as_bytes());
    assert_eq!(plain["games"], 2);
    let windows = format!("\u{feff}{FLEET}\r\n\r\n  \r\n,,\r\n{FLEET}\r\n");
    assert_eq!(read(windows.as_bytes()), plain);
    assert_eq!(read(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), plain);
}

#[test]
fn utf_16_without_a_byte_order_mark_is_refused_with_its_cause() {
    let file: Vec<_> = FLEET.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let error = arena("--json", Some(&file)).unwrap_err();
    assert!(error.contains("UTF-16 without a byte-order mark"), "{error}");
}

#[test]
fn a_bad_fleet_is_refused_with_its_line_and_its_cause() {
    let third = |line| arena("--json", Some(format!("{FLEET}\r\n\r\n{line}").as_bytes()));
    assert!(third("A1-A4 C2-E2").unwrap_err().ends_with("line 3: the Destroyer is missing"));
    assert!(third("A1-A4 A2-C2 G6-G7").unwrap_err().ends_with("line 3: A1-A4 and A2-C2 overlap"));
    assert!(arena("--json", Some(b"\n")).unwrap_err().contains("has no fleets"));
}

#[test]
fn learning_sees_the_games_before_and_never_the_present_one() {
    let last = |flags| arena(flags, Some(FLEET.as_bytes())).unwrap()["last_game"].as_u64().unwrap();
    assert!(last("--learn --games 1") > 12);
    assert_eq!(last("--learn --games 5"), 9);
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    let refusal = |flags| arena(flags, None).unwrap_err();
    assert!(refusal("--games 0").contains("--games"));
    assert!(refusal("--hits loud").contains("`named` or `plain`"));
    assert!(refusal("--size 27").contains("5 to 26"));
    assert!(refusal("--level cadet --learn").contains("only admiral"));
    assert!(refusal("--size 5 --fleet 5 5 5 5 --against apart").contains("apart"));
}

#[test]
fn adapting_gives_the_same_result_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            arena("--against admiral --adapt --learn --games 3 --runs 3", None).unwrap()
        })
    };
    let alone = on(1);
    assert_eq!(alone["games"], 9);
    assert_eq!(alone, on(3));
}

#[test]
fn every_habit_of_hunting_needs_more_shots_once_the_admiral_has_seen_it() {
    for level in ["density", "sweep", "parity", "centre", "edges"] {
        let flags = format!("--against admiral --adapt --games 6 --runs 8 --level {level}");
        let report = arena(&flags, None).unwrap();
        let shots = |game: usize| report["by_game"][game]["shots"]["mean"].as_f64().unwrap();
        assert!(shots(5) > shots(0) + 1.0, "{level}: {} and then {}", shots(0), shots(5));
    }
}

#[test]
fn only_the_admirals_fleets_adapt() {
    for flags in ["--adapt", "--adapt --against apart", "--level exploiter"] {
        assert!(arena(flags, None).unwrap_err().contains("--against admiral"), "{flags}");
    }
    assert!(arena("--adapt", Some(FLEET.as_bytes())).unwrap_err().contains("no --fleets"));
    assert!(arena("--runs 2", None).unwrap_err().contains("--adapt"));
}

#[test]
fn the_switcher_hunts_from_the_centre_for_ten_games_and_then_from_the_edges() {
    let last = |level: &str, games: usize| {
        let flags = format!("--level {level} --games {games}");
        arena(&flags, Some(FLEET.as_bytes())).unwrap()["last_game"].clone()
    };
    assert_eq!(last("switcher", 10), last("centre", 10));
    assert_eq!(last("switcher", 11), last("edges", 11));
    assert_ne!(last("switcher", 11), last("centre", 11));
}
