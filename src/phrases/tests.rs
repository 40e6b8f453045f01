//! Every language has every phrase, and every phrase is used.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::discord::Commands;
use crate::game::fixtures::rules;
use crate::game::{Class, Preset, notation};

/// Each phrase's name, and its source.
fn entries(language: Language) -> Vec<(&'static str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in language.0.source.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" ="), entries.last_mut()) {
            (Some((name, text)), _) if !line.starts_with(' ') => entries.push((name, text.into())),
            (_, Some((_, text))) => text.push_str(line),
            _ => {}
        }
    }
    entries
}

fn names(language: Language) -> BTreeSet<String> {
    entries(language).into_iter().map(|(name, _)| name.to_owned()).collect()
}

fn variables(source: &str) -> BTreeSet<&str> {
    let name = |rest| str::split(rest, |c: char| !c.is_alphanumeric() && c != '_').next();
    source.split('$').skip(1).filter_map(name).collect()
}

fn source_of(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_of(path),
        false if path.ends_with("tests.rs") => String::new(),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_parses_and_has_the_phrases_and_variables_of_english() {
    let english = entries(Language::english());
    for language in Language::all() {
        let errors =
            FluentResource::try_new(language.0.source.to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{}", language.tag());
        assert_eq!(names(language), names(Language::english()), "{}", language.tag());
        for (name, text) in entries(language) {
            let (_, original) = english.iter().find(|(other, _)| *other == name).unwrap();
            assert_eq!(variables(&text), variables(original), "{} {name}", language.tag());
        }
    }
}

#[test]
fn the_code_names_every_phrase_and_no_other() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let code = source_of(&source.join("discord")) + &source_of(&source.join("phrases"));
    let (registered, known) =
        (Commands::new(true).registration().to_string(), names(Language::english()));
    for name in &known {
        let used = match name.split('-').next() {
            Some("command" | "option") => registered.contains(&say!(Language::english(), name)),
            _ => code.contains(&format!("\"{name}")),
        };
        assert!(used, "{name} is not used");
    }

    // Any literal that starts as a family of phrases does is taken for one.
    let families: BTreeSet<_> =
        known.iter().filter_map(|name| Some(name.split_once('-')?.0)).collect();
    let is_name = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let others = ["setup-defaults", "tournament-create", "end-season", "call-off"];
    for literal in code.split('"').filter(is_name).filter(|literal| !others.contains(literal)) {
        let is_phrase =
            literal.split_once('-').is_some_and(|(family, _)| families.contains(family));
        assert!(!is_phrase || known.contains(literal), "{literal} is missing");
    }
    assert!(!registered.contains("A slash command") && !registered.contains(r#""description":"""#));
}

#[test]
fn forms_and_the_help_fit_discord_in_every_language() {
    for language in Language::all() {
        for (name, limit) in [
            ("form-fleet-title", 45),
            ("form-fleet-label", 45),
            ("form-fleet-example", 100),
            ("form-salvo-title", 45),
            ("form-shot-title", 45),
            ("menu-play", 32),
            // A command's mention adds about 20 characters to its name.
            ("help", 1600),
        ] {
            assert!(
                say!(language, name).encode_utf16().count() <= limit,
                "{} {name}",
                language.tag()
            );
        }
    }
}

#[test]
fn russian_counts_take_their_three_forms() {
    let days = |count: u32| say!(Language::for_locale("ru").unwrap(), "time-days", count = count);
    assert_eq!([1, 2, 5, 21].map(days), ["1 день", "2 дня", "5 дней", "21 день"]);
}

#[test]
fn ships_directions_and_times_are_read_in_the_players_language_and_in_english() {
    let rules = rules(Preset::Classic);
    for language in Language::all() {
        let read = |typed: &str| {
            notation::fleet(typed, &rules, language.vocabulary())
                .map(|ships| ships[0].1.to_string())
        };
        let carrier = class_name(language, Class::Carrier);
        for (phrase, berth) in [
            ("words-right", "E5-E9"),
            ("words-left", "E1-E5"),
            ("words-down", "E5-I5"),
            ("words-up", "A5-E5"),
        ] {
            for word in say!(language, phrase).split(',') {
                assert_eq!(
                    read(&format!("{carrier} E5 {word}")).as_deref(),
                    Ok(berth),
                    "{} {word}",
                    language.tag()
                );
            }
        }
        assert_eq!(read("Carrier A1 down").as_deref(), Ok("A1-E1"));
        assert!(read(&say!(language, "form-fleet-example")).is_ok(), "{}", language.tag());

        let listed = rules.ships().iter().zip(["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"]);
        let listed: Vec<_> = listed
            .map(|(ship, berth)| format!("{} {berth}", class_name(language, ship.class)))
            .collect();
        let ships = notation::fleet(&listed.join(" "), &rules, language.vocabulary()).unwrap();
        assert!(ships.iter().map(|(ship, _)| ship).eq(rules.ships()), "{}", language.tag());

        let hours = say!(language, "time-hours", count = 2);
        assert_eq!(
            notation::duration(&hours, language.vocabulary()).map(|time| time.as_secs()),
            Ok(7200),
            "{hours}"
        );
        assert_eq!(
            notation::salvo("a1 e5 y2", crate::game::Size::new(26).unwrap(), language.vocabulary())
                .map(|cells| cells.len()),
            Ok(3)
        );
    }
}
