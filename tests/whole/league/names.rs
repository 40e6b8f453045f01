//! People's own text stays text.

use std::time::Duration;

use crate::harness::{Harbour, Table};

#[tokio::test]
async fn no_name_is_markup_or_pings_anyone_wherever_it_appears() {
    let harbour = Harbour::open().await;
    let (admin, emoji) = (harbour.admin(), "🚢".repeat(32));
    let bystander = admin.mention();
    for (name, shown) in [
        ("@everyone", r"\@everyone"),
        ("**a**", r"\*\*a\*\*"),
        ("[x](https://example.com)", r"\[x\]\(https\://example.com\)"),
        ("<@1>", r"\<\@1\>"),
        (&bystander, &format!(r"\<\@{}\>", admin.id())),
        ("'; DROP TABLE", "'; DROP TABLE"),
        ("\u{202e}مرحبا", "\u{2068}مرحبا\u{2069}"),
        (&emoji, &emoji),
    ] {
        let (channel, [player, other]) = (
            harbour.server.channel("room"),
            ["Player", "Other"].map(|name| harbour.server.member(name)),
        );
        harbour.server.set_nick(&player, name);
        harbour.skip(Duration::from_secs(8 * 86_400));
        Table::challenge(&channel, &player, &other, &[])
            .await
            .accept()
            .await
            .ready()
            .await
            .resign(&other)
            .await;

        let cup = admin.slash(&channel, "tournament create", &[("name", name)]).await;
        for (command, options) in [
            ("leaderboard", &[("period", "week")][..]),
            ("stats", &[("player", &*player.mention())]),
            ("history", &[]),
            ("review", &[]),
        ] {
            let answer = other.slash(&channel, command, options).await;
            assert!(answer.text().contains(shown), "/{command}: {}", answer.text());
        }
        assert!(cup.text().contains(shown));
        player.click(cup.message(), "Join").await;

        for message in channel.history().into_iter().chain(other.dms().history()) {
            assert!(
                name == shown || !message.all_text().replace(shown, "").contains(name),
                "{message}"
            );
            assert!(
                !message.pings_everyone && !message.mentions.contains(&admin.id()),
                "{message}"
            );
        }
    }
}
