//! Fuzz targets for the bot's parsers. `FUZZ_TARGET` names the one to run.

#![no_main]

// The library exports none of these, so they are compiled in from its source.
#[allow(dead_code, unused_imports)]
#[path = "../../src/discord/control/mod.rs"]
mod control;
#[allow(dead_code, unused_imports)]
#[path = "../../src/game/mod.rs"]
mod game;
#[allow(dead_code, unused_imports)]
#[path = "../../src/league/mod.rs"]
mod league;
#[allow(dead_code, unused_imports)]
#[path = "../../src/model/mod.rs"]
mod model;

mod fleet;
mod id;
mod options;
mod record;
mod salvo;

use std::env;
use std::sync::LazyLock;

use game::notation::Vocabulary;

static WORDS: LazyLock<Vocabulary> = LazyLock::new(Vocabulary::english);

static TARGET: LazyLock<fn(&str)> = LazyLock::new(|| match env::var("FUZZ_TARGET").as_deref() {
    Ok("salvo") => salvo::check,
    Ok("fleet") => fleet::check,
    Ok("options") => options::check,
    Ok("control") => id::check,
    Ok("record") => record::check,
    other => panic!("no such target: {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = str::from_utf8(bytes) {
        TARGET(text);
    }
});
