//! The slash commands that releases have registered, with their options and values.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::fixture;
use crate::harness::Harbour;

const FIXTURES: [&str; 2] = ["commands-1.txt", "commands-5.txt"];

/// One line for each thing that someone can rely on. Descriptions are free to change.
fn facts(items: &[Value], parent: &str) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for item in items {
        let path = format!("{parent}{}", item["name"].as_str().unwrap());
        let list = |field: &str| item[field].as_array().cloned().unwrap_or_default();
        all.insert(format!("{path} · type {}", item["type"]));
        for field in ["required", "min_value", "max_value", "default_member_permissions"] {
            all.extend(
                Some(&item[field])
                    .filter(|value| !value.is_null())
                    .map(|value| format!("{path} · {field} {value}")),
            );
        }
        for field in ["contexts", "integration_types"] {
            all.extend(list(field).iter().map(|value| format!("{path} · {field} {value}")));
        }
        all.extend((item["autocomplete"] == true).then(|| format!("{path} · autocomplete")));
        all.extend(list("choices").iter().map(|it| format!("{path} · value {}", it["value"])));
        all.extend(facts(&list("options"), &format!("{path} ")));
    }
    all
}

async fn registered() -> BTreeSet<String> {
    facts(&Harbour::open().await.discord.commands(), "/")
}

#[tokio::test]
#[ignore = "writes tests/fixtures/new-commands.txt"]
async fn write_a_fixture() {
    let lines: String = registered().await.into_iter().map(|line| line + "\n").collect();
    fs::write(fixture("new-commands.txt"), lines).unwrap();
}

#[tokio::test]
async fn every_released_command_is_registered_and_needs_no_new_option() {
    let now = registered().await;
    for name in FIXTURES {
        let released = fs::read_to_string(fixture(name)).unwrap();
        let lost: Vec<_> = released.lines().filter(|line| !now.contains(*line)).collect();
        assert_eq!(lost, [""; 0]);

        for line in now.iter().filter(|line| line.ends_with("required true")) {
            let (option, _) = line.split_once(" · ").unwrap();
            let (command, _) = option.rsplit_once(' ').unwrap();
            let is_new_command = !released.contains(&format!("{command} · "));
            assert!(is_new_command || released.contains(line), "{line}");
        }
    }
}
