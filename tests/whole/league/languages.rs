//! Whole games in each language.

use std::collections::HashSet;

use fake_discord::{Answer, Message, User};

use crate::harness::{Harbour, assert_refused, assert_says};

/// Presses the button whose id ends so, whatever it is called.
async fn press(player: &User, message: &Message, ending: &str) -> Answer {
    let button = message.buttons().into_iter().find(|button| button.custom_id.ends_with(ending));
    player.click(message, &button.unwrap_or_else(|| panic!("no {ending} on {message}")).label).await
}

fn has(message: &Message, part: &str) -> bool {
    message.buttons().iter().any(|button| button.custom_id.contains(part))
}

#[tokio::test]
async fn a_whole_game_is_played_in_each_language() {
    let harbour = Harbour::open().await;
    let (admin, mut endings) = (harbour.admin(), HashSet::new());
    for language in ["en", "bg", "lb", "de", "fr", "es", "pt-BR", "ru"] {
        let channel = harbour.server.channel(language);
        let players = ["Ana", "Bo"].map(|name| harbour.server.member(name));
        admin.slash(&channel, "setup language", &[("language", language)]).await;
        let options = [
            ("opponent", &*players[1].mention()),
            ("rules", "salvo"),
            ("size", "7"),
            ("fleet", "5 4 3 3 2 1"),
        ];
        press(
            &players[1],
            players[0].slash(&channel, "challenge", &options).await.message(),
            "accept",
        )
        .await;
        for player in &players {
            player.slash(&channel, "preferences", &[("language", language)]).await;
            let fleet = [("ships", "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2, F1")];
            press(player, player.slash(&channel, "place", &fleet).await.message(), "ready:1").await;
        }

        let mut left = [(); 2].map(|()| {
            ('A'..='G')
                .flat_map(|row| (1..=7).map(move |n| format!("{row}{n}")))
                .collect::<Vec<_>>()
        });
        let mut card = admin.wait_for(&channel, |card| has(card, ":row:")).await;
        while !has(&card, "rematch") {
            harbour.settle().await;
            let side = usize::from(card.content.contains(&players[1].mention()));
            // The card's text is foreign, so the count of shots is found by being refused.
            for count in (1..=6).rev() {
                let cells = left[side][..count.min(left[side].len())].join(" ");
                if let Answer::Message(next) =
                    players[side].slash(&channel, "fire", &[("at", &cells)]).await
                    && !next.ephemeral
                {
                    left[side].drain(..cells.split(' ').count());
                    card = next;
                    break;
                }
                assert!(count > 1, "no salvo was taken in {language}");
            }
        }
        for command in ["help", "review", "stats", "history", "leaderboard"] {
            assert!(!players[0].slash(&channel, command, &[]).await.text().is_empty());
        }
        endings.insert(card.buttons().into_iter().map(|button| button.label).collect::<Vec<_>>());
    }
    assert_eq!(endings.len(), 8);
}

#[tokio::test]
async fn private_messages_follow_the_player_and_public_ones_the_server() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.server.set_locale("de");
    bo.set_locale("bg");
    let card = ana.slash(channel, "challenge", &[("opponent", &bo.mention())]).await;
    assert!(card.message().has_button("Annehmen"));
    assert_refused(&press(ana, card.message(), "accept").await, "your own challenge");

    press(bo, card.message(), "accept").await;
    assert_says(&ana.wait_for(&ana.dms(), |_| true).await.content, "Carrier");
    assert_says(&bo.wait_for(&bo.dms(), |_| true).await.content, "Самолетоносач");
    assert_says(
        bo.slash(channel, "place", &[("ships", "самолетоносач a1 надолу")]).await.text(),
        "Самолетоносач A1-E1",
    );

    let fire =
        harbour.discord.commands().into_iter().find(|command| command["name"] == "fire").unwrap();
    let locales: Vec<_> =
        fire["description_localizations"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(locales, ["bg", "de", "es-419", "es-ES", "fr", "pt-BR", "ru"]);
}
