//! `Play anyone`.

use fake_discord::permissions::VIEW_CHANNEL;
use fake_discord::{Answer, Channel, Fault, Route, User};

use super::home;
use crate::harness::{Harbour, assert_refused, assert_says};

async fn play_anyone(user: &User, channel: &Channel) -> Answer {
    user.click(&home(user, channel).await, "Play anyone").await
}

#[tokio::test]
async fn two_people_in_different_channels_meet() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    for _ in 0..2 {
        let meanwhile = play_anyone(ana, channel).await;
        assert!(meanwhile.is_private() && meanwhile.message().has_button("Cadet"));
    }
    harbour.settle().await;
    let [card] = &channel.history()[..] else { panic!("not one challenge") };
    assert_says(&card.content, "Ana challenges anyone");

    let other = harbour.server.channel("other");
    assert_refused(&play_anyone(ana, &other).await, "already have an unanswered challenge");
    let offers = play_anyone(bo, &other).await;
    assert_says(offers.text(), &format!("Ana · {}\nClassic", channel.mention()));
    let board = bo.click(offers.message(), "Accept").await;
    assert!(board.is_private() && board.message().has_button("Ready"));
    ana.wait_for(channel, |it| it.id == card.id && it.content.contains("is placing")).await;

    let cy = harbour.server.member("Cy");
    assert_says(play_anyone(&cy, channel).await.text(), "Your challenge is open");
    let offers = play_anyone(bo, channel).await;
    ana.click(play_anyone(ana, channel).await.message(), "Accept").await;
    assert_refused(&bo.click(offers.message(), "Accept").await, "already been accepted");
    assert_says(bo.click(offers.message(), "Post my own").await.text(), "Your challenge is open");
}

#[tokio::test]
async fn only_challenges_to_anyone_in_channels_that_the_caller_may_see_are_offered() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, server, channel, .. } = &harbour;
    let [di, ed, flo] = ["Di", "Ed", "Flo"].map(|name| server.member(name));
    let crew = server.channel("crew");
    crew.deny_everyone(VIEW_CHANNEL);
    crew.allow_role(server.role("Crew", &[bo, &di, &ed, &flo]), VIEW_CHANNEL);
    crew.deny_member(&flo, VIEW_CHANNEL);
    play_anyone(&di, &crew).await;
    ed.slash(&crew.thread("talk"), "challenge", &[]).await;
    server.member("Gus").slash(&channel.private_thread("secret"), "challenge", &[]).await;
    server.member("Hal").slash(channel, "challenge", &[("opponent", &ed.mention())]).await;
    let (_, far, [cy, _]) = harbour.elsewhere();
    cy.slash(&far, "challenge", &[]).await;

    let offers = play_anyone(bo, channel).await;
    let offered = |name: &&str| offers.text().contains(&format!("**{name}**"));
    let names: Vec<_> = ["Di", "Ed", "Gus", "Hal", "Cy"].into_iter().filter(offered).collect();
    assert_eq!(names, ["Di", "Ed"]);
    assert_says(play_anyone(&flo, channel).await.text(), "Your challenge is open");
    let offers = play_anyone(ana, channel).await;
    assert_eq!(
        (offers.text().matches("Classic").count(), offers.text().contains("Flo")),
        (1, true)
    );
}

#[tokio::test]
async fn if_discord_does_not_say_who_sees_what_only_the_buttons_own_are_offered_with_no_channel() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, server, channel, .. } = &harbour;
    let other = server.channel("other");
    play_anyone(ana, &other).await;
    server.member("Cy").slash(&other, "challenge", &[]).await;
    harbour.discord.inject(Fault::ServerError, Route::Lookup, 100);
    let offers = play_anyone(bo, channel).await;
    assert_says(offers.text(), "Ana\nClassic");
    assert!(!offers.text().contains("Cy") && !offers.text().contains("<#"));
}
