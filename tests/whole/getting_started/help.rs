//! `/help` and `How to play`.

use fake_discord::permissions::ATTACH_FILES;

use crate::harness::{Harbour, assert_says, eventually};

#[tokio::test]
async fn in_every_language_it_has_a_picture_the_install_link_and_every_command_to_click() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, discord, .. } = &harbour;
    let help = async || ana.slash(channel, "help", &[]).await.message().clone();
    eventually(async || help().await.content.contains("</challenge:").then_some(())).await;
    for language in ["en", "bg", "de", "es", "fr", "lb", "pt-BR", "ru"] {
        ana.slash(channel, "preferences", &[("language", language)]).await;
        let rules = help().await;
        assert!(rules.attachments[0].description.is_some());
        assert_says(
            &rules.content,
            &format!(
                "client_id={}&scope=applications.commands&integration_type=1",
                discord.bot().id()
            ),
        );

        let commands = ana.click(&rules, &rules.buttons()[1].label).await;
        for command in
            discord.commands().iter().filter(|it| it["type"] == 1 && it["name"] != "help")
        {
            assert_says(commands.text(), &format!("</{}", command["name"].as_str().unwrap()));
        }
        assert!(!commands.text().contains("`/") && !rules.content.contains("`/"), "{language}");
    }
}

#[tokio::test]
async fn where_files_are_forbidden_the_example_is_text() {
    let Harbour { ana, channel, .. } = &Harbour::open().await;
    channel.deny(ATTACH_FILES);
    let help = ana.slash(channel, "help", &[]).await;
    assert!(help.message().attachments.is_empty() && !help.text().contains("pegs"));
    assert_says(&help.message().all_text(), "Their fleet");
}
