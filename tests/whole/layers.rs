//! The rules of `docs/architecture.md` on what a module may know, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, the modules that it may name, and the libraries that no other may.
const LAYERS: &[(&str, &[&str], &[&str])] = &[
    ("cli", &["config", "discord", "store", "ai", "model", "game"], &["clap"]),
    ("config", &["model"], &[]),
    (
        "discord",
        &[
            "config", "phrases", "referee", "store", "render", "ai", "league", "model", "game",
            "sync", "sync",
        ],
        &["serenity", "poise"],
    ),
    ("phrases", &["game"], &["fluent_bundle"]),
    ("referee", &["store", "ai", "league", "model", "game", "sync"], &[]),
    ("store", &["league", "model", "game", "sync"], &["sqlx"]),
    ("ai", &["model", "game"], &[]),
    ("league", &["model", "game"], &["skillratings"]),
    ("model", &["game"], &["SystemTime"]),
    ("render", &["game"], &["tiny_skia"]),
    ("game", &[], &[]),
    ("sync", &["model"], &[]),
];

const PURE: [&str; 4] = ["game", "ai", "league", "render"];
const IMPURE: [&str; 6] = ["async ", "tokio", "Instant", "rand::rng()", "std::fs", "std::env"];

#[test]
fn every_arrow_points_down() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in files(&source) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        if !["main", "lib"].contains(&module) {
            let found = trespasses(module, &fs::read_to_string(&file).unwrap());
            faults.extend(found.into_iter().map(|name| format!("{} names {name}", file.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_arrow_that_points_up_is_noticed() {
    assert_eq!(trespasses("game", "use crate::store::Store;"), ["crate::store"]);
    assert_eq!(trespasses("store", "use crate::{game, referee};"), ["crate::{"]);
    assert_eq!(trespasses("referee", "fn f(id: serenity::all::UserId) {}"), ["serenity"]);
    assert_eq!(trespasses("render", "async fn draw() {}"), ["async "]);
    assert!(trespasses("referee", "// unlike serenity\nuse crate::store::Store;").is_empty());
}

fn trespasses(module: &str, source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let (_, below, _) =
        LAYERS.iter().find(|(name, ..)| *name == module).expect("a module with a layer");
    let others = LAYERS.iter().filter(|(name, ..)| *name != module);

    let above = others
        .clone()
        .filter(|(name, ..)| !below.contains(name))
        .map(|(name, ..)| format!("crate::{name}"));
    let libraries = others.flat_map(|(.., own)| own.iter());
    let impure = IMPURE.iter().filter(|_| PURE.contains(&module));
    // A group of imports would hide its members from this test.
    let words = libraries.chain(impure).chain(&["crate::{"]).map(ToString::to_string);
    above.chain(words).filter(|word| code.contains(word)).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}
