//! Made-up sources that show that each check can fail.

use super::checks::violations;
use super::source::Crate;

fn check(files: &[(&str, &str)]) -> Vec<String> {
    violations(&Crate::parse(files.iter().copied()))
}

#[track_caller]
fn assert_breaks(rule: &str, files: &[(&str, &str)]) {
    let found = check(files);
    assert!(!found.is_empty(), "nothing found in {files:?}");
    assert!(found.iter().all(|line| line.contains(rule)), "{found:#?} in {files:?}");
}

#[track_caller]
fn assert_passes(files: &[(&str, &str)]) {
    assert_eq!(check(files), [""; 0]);
}

#[test]
fn a_violation_is_one_line_with_the_file_the_import_and_the_rule() {
    assert_eq!(
        check(&[("game/sea.rs", "use crate::store::Store; fn f() { Store::open(); }")]),
        ["src/game/sea.rs: names `crate::store::Store`: `game` may not import `store`"]
    );
}

#[test]
fn an_import_from_above_is_found_however_it_is_written() {
    let root = ("lib.rs", "pub use store::Store;");
    for code in [
        "use crate::{game::Cell, store::{self}};",
        "use crate::store as shelf;",
        "use crate::store::*;",
        "use crate::*; fn f(_: Store) {}",
        "use super::super::store::Store;",
        "use crate::Store;",
        "mod inner { use super::super::super::store; }",
        "fn f() { use crate::store::Store; }",
        "fn f() -> Vec<crate::store::Store> {}",
        "fn f() { crate::store::open(); }",
        "fn f() { assert!(matches!(x, Y { z: crate::store::Fault::Slow })); }",
        "macro_rules! m { () => { $crate::store::open() } }",
        "#[derive(crate::store::Column)] struct S;",
        r#"#[serde(with = "crate::store::json")] struct S;"#,
        "#[cfg(not(test))] use crate::store::Store;",
    ] {
        let files = [root, ("store/mod.rs", ""), ("game/sea.rs", code)];
        assert_breaks("`game` may not import `store`", &files);
    }
}

#[test]
fn tests_comments_and_variables_import_nothing() {
    let code = "
        /// Unlike [`serenity::Client`].
        fn f(metrics: u8) { g!(metrics); #[cfg(test)] crate::store::open(); }
        impl S { #[cfg(test)] async fn g() {} }
        #[cfg(test)] use crate::store::Store;
        #[cfg(test)] mod inline { use tokio::spawn; }
        #[cfg(all(test, unix))] mod tests;";
    assert_passes(&[("game/mod.rs", code), ("game/tests/seas.rs", "use crate::store::Store;")]);
}

#[test]
fn a_module_needs_a_rule() {
    assert_breaks("has no rule", &[("utils.rs", "")]);
    assert_breaks("has no rule", &[("discord/utils.rs", "")]);
}

#[test]
fn a_library_is_used_only_by_its_owner() {
    for code in [
        "fn f(_: serenity::all::UserId) {}",
        "use ::poise::Command;",
        "#[poise::command] fn f() {}",
        r#"const TARGETS: &str = "info,serenity::http=off";"#,
        r#"fn f() { assert!(target.ends_with("::gateway::ws")); }"#,
    ] {
        assert_breaks("only `discord` may use", &[("cli/logs.rs", code)]);
        assert_passes(&[("discord/rest.rs", code)]);
    }
    assert_breaks("only `model`", &[("store.rs", "use std::time::{Duration, SystemTime};")]);
    let re_export = ("store.rs", "pub use sqlx::Error;");
    assert_breaks("only `store`", &[re_export, ("referee.rs", "use crate::store::Error;")]);
}

#[test]
fn a_module_may_share_its_name_with_a_library() {
    let code = "use crate::ops::metrics; fn f() { metrics::count(); }";
    assert_passes(&[("ops/metrics.rs", ""), ("app.rs", code)]);
}

#[test]
fn a_pure_module_has_no_async_clock_files_or_randomness_of_its_own() {
    for code in [
        "async fn f() {}",
        "fn f() { g(async {}); }",
        "fn f() { g(async || 1); }",
        "use tokio::sync::Mutex;",
        "use std::time::*; fn f(_: Instant) {}",
        "fn f() { rand::rng(); }",
        "use rand::{Rng, rng};",
        "use std::{fmt, fs};",
        "fn f() { std::env::args(); }",
    ] {
        assert_breaks("is pure", &[("render.rs", code)]);
        assert_passes(&[("referee.rs", code)]);
    }
}

#[test]
fn the_order_inside_discord_holds_through_re_exports() {
    let parent = ("discord/mod.rs", "pub use delivery::Reply as Answer; struct Bot;");
    let delivery = ("discord/delivery.rs", "pub struct Reply;");
    let from = |file, code| [parent, delivery, (file, code)];
    let rule = "`pages` may not import `delivery`";
    assert_breaks(rule, &from("discord/pages.rs", "use super::Answer;"));
    assert_breaks("may not import `Bot`", &from("discord/pages.rs", "use super::Bot;"));
    assert_passes(&from("discord/handlers.rs", "use super::Answer;"));
}

#[test]
fn siblings_may_not_import_each_other() {
    let parent = ("game/mod.rs", "pub use a::A; pub use self::b::*; pub struct Shared;");
    let a = ("game/a.rs", "use super::{B, Shared}; pub struct A;");
    let b = |code| ("game/b/mod.rs", code);
    assert_passes(&[parent, a, b("use super::Shared; pub struct B;")]);
    assert_passes(&[parent, a, b("use super::*; pub struct B; fn f(a: u8) -> u8 { a }")]);
    assert_breaks("cycle", &[parent, a, b("use super::*; pub struct B(A);")]);
    let deep = ("game/b/deep.rs", "use crate::game::A;");
    assert_breaks("cycle", &[parent, a, b("pub struct B;"), deep]);

    let found =
        check(&[parent, a, b("pub struct B(super::c::C);"), ("game/c.rs", "use super::A;")]);
    assert_eq!(found.len(), 3);
    assert!(found[0].ends_with("a → b → c → a"), "{found:#?}");
}

#[test]
fn a_types_methods_stay_in_its_folder() {
    let parent = ("model/mod.rs", "pub use game::Game;");
    let game = ("model/game.rs", "pub struct Game;");
    let methods = "use crate::model::Game; impl Game {}";
    assert_passes(&[parent, game, ("model/view.rs", methods)]);
    assert_passes(&[parent, game, ("store.rs", "impl Column for crate::model::Game {}")]);
    for file in ["model/view/mod.rs", "store/games.rs"] {
        assert_breaks("belong in src/model/", &[parent, game, (file, methods)]);
    }
}

#[test]
fn a_page_gets_only_views() {
    let model = ("model/mod.rs", "pub use game::{Game, PublicGame};");
    let game = ("model/game.rs", "pub struct Game; pub struct PublicGame;");
    let page = |code| [model, game, ("discord/pages/card.rs", code)];
    assert_passes(&page("use crate::model::PublicGame; fn f() { Choice::Game; }"));
    for code in [
        "use crate::model::Game as Whole;",
        "use crate::model; fn f(_: &model::Game) {}",
        "use crate::model::*; fn f(_: &Game) {}",
        "use crate::game::Fleet;",
        "use crate::store::Store;",
    ] {
        assert_breaks("pages get only views", &page(code));
    }
}

#[test]
fn what_shows_a_game_cannot_call_the_referee() {
    let code = "use crate::referee::Referee;";
    for file in ["discord/delivery/worker.rs", "discord/pages.rs", "discord/rest/mod.rs"] {
        assert_breaks("must not change it", &[(file, code)]);
        assert_passes(&[(file, "use crate::referee::Refusal;"), ("discord/handlers.rs", code)]);
    }
}
