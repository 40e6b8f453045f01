//! Announcements, the champion's role, seasons that end by themselves, and the export of results.

use std::collections::HashSet;
use std::time::Duration;

use fake_discord::{Channel, Fault, Route, permissions};

use super::cup::Cup;
use crate::harness::{Harbour, assert_refused, assert_says};

const LONGEST_MONTH: Duration = Duration::from_hours(31 * 24);

impl Harbour {
    async fn announcements(&self) -> Channel {
        let (admin, news) = (self.admin(), self.server.channel("news"));
        let menu = admin.slash(&self.channel, "setup announcements", &[]).await;
        admin.choose_in(menu.message(), 0, &[&news.mention()]).await;
        news
    }
}

#[tokio::test]
async fn the_role_passes_from_champion_to_champion_and_what_the_bot_lacks_for_that_is_explained() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, server, discord, .. }, admin) = (&harbour, harbour.admin());
    server.grant(&discord.bot(), 0);
    let (role, mighty) =
        (server.role("Champion", &[]), server.grant(bo, permissions::MANAGE_MESSAGES));
    let choose = async |role: u64| {
        admin.slash(channel, "setup champion", &[("role", &format!("<@&{role}>"))]).await
    };
    let holders = async || {
        harbour.finish_tasks().await;
        [ana, bo].map(|player| server.has_role(player, role))
    };
    assert_refused(&choose(mighty).await, "a permission that you do not have");
    assert_says(choose(role).await.text(), "Manage Roles");

    harbour.earn_place(ana).await;
    harbour.end_season().await;
    admin.wait_for(channel, |it| !it.ephemeral && it.content.contains("Manage Roles")).await;
    server.grant(&discord.bot(), permissions::MANAGE_ROLES);
    assert!(!choose(role).await.text().contains("Manage Roles"));
    assert_eq!(holders().await, [true, false]);
    harbour.end_season().await;
    assert_eq!(holders().await, [true, false]);

    harbour.earn_place(bo).await;
    discord.inject(Fault::ServerError, Route::Role, 1);
    harbour.end_season().await;
    assert_eq!(holders().await, [false, true]);
    assert_says(bo.slash(channel, "stats", &[]).await.text(), "Titles (1): season 3");
    bo.click(bo.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    crate::harness::eventually(async || (!server.has_role(bo, role)).then_some(())).await;
}

#[tokio::test]
async fn a_season_ends_by_itself_and_is_announced_once_unless_nobody_played() {
    let mut harbour = Harbour::open().await;
    let (admin, news) = (harbour.admin(), harbour.announcements().await);
    harbour.earn_place(&harbour.ana).await;
    let set = async |harbour: &Harbour, length| {
        admin.slash(&harbour.channel, "setup seasons", &[("length", length)]).await
    };
    let season_after_a_month = async |harbour: &Harbour| {
        harbour.skip(LONGEST_MONTH);
        harbour.finish_tasks().await;
        let settings = admin.slash(&harbour.channel, "setup show", &[]).await;
        settings.text().split_once("This is season ").unwrap().1[..1].to_owned()
    };
    set(&harbour, "quarterly").await;
    assert_says(set(&harbour, "monthly").await.text(), "with each month");
    harbour.restart().await;
    harbour.discord.inject(Fault::LostAnswer, Route::Post, 1);
    assert_eq!(season_after_a_month(&harbour).await, "2");
    assert_eq!(season_after_a_month(&harbour).await, "3");
    let [announcement] = &admin.sees(&news)[..] else { panic!("{}", admin.transcript(&news)) };
    assert_says(&announcement.content, &format!("{} is its champion", harbour.ana.mention()));
    assert_eq!(announcement.pings, [harbour.ana.id()]);
    set(&harbour, "manual").await;
    assert_eq!(season_after_a_month(&harbour).await, "3");
}

#[tokio::test]
async fn a_cup_is_announced_and_listed_in_its_winners_stats() {
    let harbour = Harbour::open().await;
    let news = harbour.announcements().await;
    let cup = Cup::sign_up(harbour, 2).await;
    cup.start().await;
    cup.next_game(&mut HashSet::new()).await.give_up(&cup.players[0]).await;
    let announcement = cup.admin.wait_for(&news, |_| true).await;
    assert_says(&announcement.content, "P1 is the champion of Cup");
    let stats =
        async |seed: usize| cup.players[seed].slash(&cup.harbour.channel, "stats", &[]).await;
    assert_says(stats(1).await.text(), "Cups (1): Cup");
    assert!(!stats(0).await.text().contains("Cups"));
}

#[tokio::test]
async fn the_export_has_each_game_once_and_a_name_in_it_stays_text() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, server, .. }, admin) = (&harbour, harbour.admin());
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", "Ünal, \"the\" Bold"];
    let people = names.map(|name| server.member(name));
    for person in &people {
        harbour.beat(person, ana, &[]).await;
    }
    harbour.rule("void", &[("player", &people[0].mention())], "Void").await;
    people[1]
        .click(people[1].slash(channel, "privacy delete", &[]).await.message(), "Delete")
        .await;
    server.show_every_command();
    assert_refused(&ana.slash(channel, "setup export", &[]).await, "Manage Server");

    let export = admin.slash(channel, "setup export", &[]).await;
    let file = &export.message().attachments[0].bytes;
    assert!(export.is_private() && file.starts_with("\u{feff}ended_at,".as_bytes()));
    let rows = csv::Reader::from_reader(&file[..])
        .into_deserialize::<std::collections::HashMap<String, String>>();
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    let column = |name: &str| rows.iter().rev().map(|row| &*row[name]).collect::<Vec<_>>();
    assert_eq!(column("winner"), ["'=1+1", "", "'-1", "'@SUM(A1)", "a;'=1+1", names[5]]);
    assert_eq!(column("loser"), ["Ana"; 6]);
    assert_eq!(column("voided")[..2], ["true", "false"]);
    assert_eq!(column("loser_rating_after")[..2], ["", "1337.7"]);
}
