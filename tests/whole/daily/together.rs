//! A server's solvers, their table, and its post each day.

use fake_discord::{Channel, Fault, Message, Route, permissions};

use super::{alt_text, open, solve};
use crate::harness::{Harbour, assert_refused, assert_says, eventually};

impl Harbour {
    async fn choose_daily_channel(&self, channel: &Channel) {
        let admin = self.admin();
        let menu = admin.slash(&self.channel, "setup daily", &[]).await;
        let chosen = admin.choose_in(menu.message(), 0, &[&channel.mention()]).await;
        assert_says(chosen.text(), &channel.mention());
    }

    /// All the posts in the channel, once today's has been made or left out.
    async fn posts(&self, channel: &Channel) -> Vec<Message> {
        let mut database = self.database.connect().await;
        eventually(async || {
            let due = sqlx::query("SELECT realm FROM daily_posts WHERE done_day < $1");
            let due = due.bind(self.now() / 86_400_000).fetch_optional(&mut database);
            due.await.unwrap().is_none().then_some(())
        })
        .await;
        self.bo.sees(channel)
    }
}

#[tokio::test]
async fn the_table_has_only_this_servers_solvers_by_puzzles_and_then_by_misses() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let [cy, di] = ["Cy", "Di"].map(|name| server.member(name));
    harbour.next_puzzle().await;
    solve(ana, channel, true).await;
    solve(&cy, channel, true).await;
    for day in 0..7 {
        harbour.next_puzzle().await;
        if day == 0 {
            // Having opened one here, her results count wherever she solves.
            solve(&cy, &cy.dms(), true).await;
            solve(bo, channel, false).await;
            solve(&di, &di.dms(), false).await;
        }
    }
    let table = async |period| {
        let table = di.slash(channel, "leaderboard", &[("by", "daily"), ("period", period)]).await;
        let lines = table
            .text()
            .lines()
            .filter_map(|line| Some(line.split_once("` **")?.1.replace("**", "")));
        lines.collect::<Vec<_>>()
    };
    assert_eq!(table("all").await, ["Cy · 2 · 2 misses", "Bo · 1 · 0 misses", "Ana · 1 · 1 miss"]);
    assert_eq!(table("season").await, table("month").await);
    assert_eq!(table("week").await, ["Bo · 1 · 0 misses", "Cy · 1 · 1 miss"]);

    let stats = async |of: &fake_discord::User| {
        ana.slash(channel, "stats", &[("player", &of.mention())]).await
    };
    assert_says(stats(&cy).await.text(), "Solved: 2");
    assert!(!stats(&di).await.text().contains("Solved"));
    harbour.admin().slash(channel, "setup ban", &[("player", &cy.mention())]).await;
    assert_eq!(table("week").await, ["Bo · 1 · 0 misses"]);
}

#[tokio::test]
async fn the_post_has_yesterdays_results_and_solution_and_the_streak_and_pings_nobody() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let (puzzles, stranger) = (server.channel("puzzles"), server.member("Stranger"));
    harbour.next_puzzle().await;
    solve(ana, channel, false).await;
    harbour.choose_daily_channel(&puzzles).await;
    let first = harbour.posts(&puzzles).await.remove(0);
    assert!(first.attachments.is_empty() && !first.content.contains("Ana"));

    harbour.next_puzzle().await;
    assert_says(&harbour.posts(&puzzles).await[1].content, "streak: 1");
    ana.set_name("@everyone **");
    solve(ana, channel, true).await;
    solve(bo, channel, false).await;
    solve(&stranger, &stranger.dms(), false).await;
    let leaver = server.member("Leaver");
    solve(&leaver, channel, false).await;
    server.remove(&leaver);
    harbour.next_puzzle().await;
    let post = harbour.posts(&puzzles).await.remove(2);
    assert_says(&post.content, "streak: 2");
    assert_says(&post.content, "` 1` Bo · 0 misses");
    assert!(
        post.content.contains("\\*\\*")
            && !post.content.contains("Stranger")
            && !post.content.contains("Leaver")
    );
    assert_says(alt_text(&post), "F1-F3, A1-B1, A4, C6");
    assert!(post.silent && post.pings.is_empty() && !post.pings_everyone);

    let today = stranger.click(&first, "Daily").await;
    assert!(today.is_private());
    assert_eq!(today.text().lines().next(), open(bo, channel).await.content.lines().next());
}

#[tokio::test]
async fn it_is_posted_once_through_lost_answers_and_restarts() {
    let mut harbour = Harbour::open().await;
    let puzzles = harbour.server.channel("puzzles");
    harbour.next_puzzle().await;
    harbour.discord.inject(Fault::LostAnswer, Route::Post, 1);
    harbour.choose_daily_channel(&puzzles).await;
    assert_eq!(harbour.posts(&puzzles).await.len(), 1);
    harbour.choose_daily_channel(&puzzles).await;
    harbour.restart().await;
    assert_eq!(harbour.posts(&puzzles).await.len(), 1);

    // After a crash between the post and its record, the bot does not rely on a nonce.
    harbour.bot.stop().await;
    let forget = sqlx::query("UPDATE daily_posts SET done_day = 0");
    forget.execute(&mut harbour.database.connect().await).await.unwrap();
    harbour.discord.inject(Fault::ServerError, Route::Post, 1);
    harbour.restart().await;
    assert_eq!(harbour.posts(&puzzles).await.len(), 1);
    assert_eq!(harbour.discord.stats().faults, 1, "it tried to post again");

    // The next day's post meets that error.
    harbour.bot.stop().await;
    harbour.next_puzzle().await;
    harbour.restart().await;
    assert_eq!(harbour.posts(&puzzles).await.len(), 2);
}

#[tokio::test]
async fn it_falls_silent_after_a_week_without_play_and_comes_back_when_someone_plays() {
    let harbour = Harbour::open().await;
    let puzzles = harbour.server.channel("puzzles");
    puzzles.deny(permissions::ATTACH_FILES);
    harbour.next_puzzle().await;
    harbour.choose_daily_channel(&puzzles).await;
    let mut counts = vec![harbour.posts(&puzzles).await.len()];
    for day in 1..=10 {
        harbour.next_puzzle().await;
        counts.push(harbour.posts(&puzzles).await.len());
        if day == 9 {
            open(&harbour.ana, &harbour.channel).await;
        }
    }
    assert_eq!(counts, [1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 9]);
    assert_says(&harbour.posts(&puzzles).await[8].content, "```");
}

#[tokio::test]
async fn only_an_admin_chooses_the_channel_and_turning_off_or_deleting_it_ends_the_posts() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, server, .. }, admin) = (&harbour, harbour.admin());
    server.show_every_command();
    assert_refused(&ana.slash(channel, "setup daily", &[]).await, "Manage Server");
    let puzzles = server.channel("puzzles");
    harbour.next_puzzle().await;
    harbour.choose_daily_channel(&puzzles).await;
    harbour.posts(&puzzles).await;
    assert_says(admin.slash(channel, "setup show", &[]).await.text(), &puzzles.mention());
    admin.click(admin.slash(channel, "setup daily", &[]).await.message(), "Turn off").await;
    harbour.next_puzzle().await;
    assert_eq!(harbour.posts(&puzzles).await.len(), 1);

    harbour.choose_daily_channel(&puzzles).await;
    harbour.posts(&puzzles).await;
    puzzles.delete();
    eventually(async || {
        let settings = admin.slash(channel, "setup show", &[]).await;
        settings.text().contains("not posted anywhere").then_some(())
    })
    .await;
}
