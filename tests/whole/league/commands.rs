//! `docs/commands.md` against the commands that the bot registers.

use serde_json::Value;

use crate::harness::Harbour;

const GAME_OPTIONS: &str =
    "`rules`, `size`, `fleet`, `hits`, `touching`, `extra_shot`, `clock`, `style`, `shots`, `bank`";
const SUBCOMMAND: u64 = 1;
const BOT_DM: u64 = 1;
const CHAT: u64 = 2;
const ON_A_PERSON: u64 = 2;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The first four cells of a command's row.
fn row(name: &str, options: &[Value], places: [bool; 2]) -> String {
    let option = |option: &Value| {
        let name = format!("`{}`", option["name"].as_str().unwrap());
        if option["required"] == true { format!("**{name}**") } else { name }
    };
    let options = options
        .iter()
        .map(option)
        .collect::<Vec<_>>()
        .join(", ")
        .replace(GAME_OPTIONS, "game options");
    let [in_dms, outside] = places.map(|works| if works { "yes" } else { "no" });
    format!("| `/{name}` | {in_dms} | {outside} | {options} |").replace("|  |", "| |")
}

#[tokio::test]
async fn the_page_lists_every_command_option_and_choice_and_no_others() {
    let page = include_str!("../../../docs/commands.md");
    let mut rows = Vec::new();
    for command in Harbour::open().await.discord.commands() {
        let name = command["name"].as_str().unwrap();
        let places = [BOT_DM, CHAT].map(|place| list(&command["contexts"]).contains(&place.into()));
        if command["type"] == ON_A_PERSON {
            assert!(page.contains(&format!("**{name}**")), "{name} is not listed");
            continue;
        }
        let leaves = match list(&command["options"]) {
            subcommands @ [first, ..] if first["type"] == SUBCOMMAND => subcommands
                .iter()
                .map(|sub| {
                    (format!("{name} {}", sub["name"].as_str().unwrap()), list(&sub["options"]))
                })
                .collect(),
            options => vec![(name.to_owned(), options)],
        };
        for (name, options) in leaves {
            rows.push(row(&name, options, places));
            for choice in options.iter().flat_map(|option| list(&option["choices"])) {
                assert!(
                    page.contains(&format!("`{}`", choice["value"].to_string().trim_matches('"'))),
                    "{choice} is not listed"
                );
            }
        }
    }
    for row in &rows {
        assert!(page.contains(row), "no row starts {row}");
    }
    assert_eq!(page.lines().filter(|line| line.starts_with("| `/")).count(), rows.len());
}
