//! Which commands are offered where, and the menu on a person.

use fake_discord::Settings;
use serde_json::json;

use super::{Chat, Place};
use crate::harness::{Bot, Harbour, Table, assert_refused, assert_says};

const MENU: &str = "Play Battleship";

#[tokio::test]
async fn outside_every_command_is_offered_but_a_servers_own() {
    let harbour = Harbour::open().await;
    let mut offered = harbour.admin().commands_in(&harbour.channel);
    offered
        .retain(|name| !["leaderboard", "tournament", "referee", "setup"].contains(&name.as_str()));
    assert_eq!(offered.len(), 17);
    for place in [Place::Dm, Place::Group, Place::ServerWithoutBot] {
        let chat = Chat::new(&harbour, place);
        assert_eq!(chat.host.commands_in(&chat.channel), offered);
    }
}

#[tokio::test]
async fn without_user_installs_the_bot_starts_as_before_and_gives_no_link() {
    let settings = Settings { user_installs: false, ..Settings::unlimited() };
    let harbour = Harbour::start(settings, Bot::inside).await;
    assert!(harbour.discord.commands().iter().all(|it| it["integration_types"] == json!([0])));
    let help = harbour.ana.slash(&harbour.channel, "help", &[]).await;
    assert!(!help.text().contains("oauth2"));
    harbour.battle(&[]).await;
}

#[tokio::test]
async fn the_menu_on_a_person_challenges_them_wherever_they_would_see_it() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, discord, .. } = &harbour;
    ana.install();
    ana.add_fields(json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null } }));
    let chat = Chat::new(&harbour, Place::ServerWithoutBot);
    for (host, guest, channel) in [
        (ana, bo, &harbour.channel),
        (ana, bo, &discord.chat(&[ana, bo])),
        (&chat.host, &chat.guest, &chat.channel),
    ] {
        let card = host.use_on(channel, MENU, guest).await;
        assert_eq!(card.message().pings, [guest.id()]);
        Table::of(channel, host, guest, card.message()).accept().await;
    }

    assert_refused(&ana.use_on(&harbour.channel, MENU, ana).await, "yourself");
    assert_refused(&ana.use_on(&ana.dms(), MENU, bo).await, "Nobody else can see");
    assert_says(ana.use_on(&ana.dms(), MENU, &discord.bot()).await.text(), "Captain");
    let registered = discord.commands().into_iter().find(|it| it["name"] == MENU).unwrap();
    assert_eq!(registered["name_localizations"]["de"], "Schiffe versenken spielen");
}

#[tokio::test]
async fn a_card_in_a_chat_is_in_its_hosts_language_and_a_board_in_its_players() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    chat.host.set_locale("de");
    let table = chat.challenge(&[]).await;
    assert_says(chat.guest.click(&table.first_card, "Annehmen").await.text(), "Meine Flotte");
    chat.guest.wait_for(&chat.channel, |it| it.ephemeral && it.has_button("Ready")).await;
}
