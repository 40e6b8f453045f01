//! People and channels that are not what a game expects.

use crate::harness::{Harbour, Watched, assert_refused, assert_says, eventually};

#[tokio::test]
async fn someone_who_is_not_in_the_server_cannot_be_challenged() {
    let harbour = Harbour::open().await;
    let (_, _, [stranger, _]) = harbour.elsewhere();
    let options = [("opponent", &*stranger.mention())];
    assert_refused(
        &harbour.ana.slash(&harbour.channel, "challenge", &options).await,
        "not in this server",
    );
}

#[tokio::test]
async fn a_deleted_channel_no_longer_counts_also_if_the_bot_was_away() {
    let mut harbour = Harbour::open().await;
    let (admin, [arena, hall]) =
        (harbour.admin(), ["arena", "hall"].map(|it| harbour.server.channel(it)));
    let menu = admin.slash(&harbour.channel, "setup channels", &[]).await;
    admin.choose_in(menu.message(), 0, &[&arena.mention(), &hall.mention()]).await;
    let shown = async |harbour: &Harbour, gone: &str| {
        let show =
            async || admin.slash(&harbour.channel, "setup show", &[]).await.text().to_owned();
        eventually(async || Some(show().await).filter(|text| !text.contains(gone))).await
    };

    arena.delete();
    assert_says(&shown(&harbour, &arena.mention()).await, &hall.mention());
    harbour.bot.stop().await;
    hall.delete();
    harbour.restart().await;
    assert_says(&shown(&harbour, &hall.mention()).await, "any channel");
    assert!(!harbour.ana.slash(&harbour.channel, "challenge", &[]).await.is_private());
}

#[tokio::test]
async fn a_tournament_makes_the_kind_of_thread_that_its_channel_has_or_none() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    let (server, admin) = (&harbour.server, harbour.admin());
    for (channel, threads) in [
        (server.channel("text"), 1),
        (server.announcement_channel("news"), 1),
        (server.voice_channel("talk"), 0),
    ] {
        let card = admin.slash(&channel, "tournament create", &[("name", "Cup")]).await;
        for (person, button) in [(&harbour.ana, "Join"), (&harbour.bo, "Join"), (&admin, "Start")] {
            person.click(card.message(), button).await;
        }
        eventually(async || {
            let places = channel.threads().into_iter().chain([channel.clone()]);
            places
                .flat_map(|place| place.history())
                .find(|it| it.content.contains("is placing ships"))
        })
        .await;
        let lives: Vec<_> = channel.threads().iter().map(|it| it.auto_archive_minutes()).collect();
        assert_eq!(lives, vec![Some(7 * 24 * 60); threads]);
    }
    assert!(!bot.output().contains("ERROR"), "{}", bot.output());
}
