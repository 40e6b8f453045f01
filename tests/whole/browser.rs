//! The sandbox page in a real browser, with Ana in its left pane and Bo in its right.

use fake_discord::{FakeDiscord, Settings, permissions::MANAGE_EVENTS};
use serde_json::json;

use crate::harness::{Chromium, Harbour, Tab, assert_says, cells_listed};

/// The newest message in one tab of one pane.
#[derive(Clone, Copy)]
struct Spot<'a> {
    pane: usize,
    tab: &'a str,
}

const ANA: usize = 0;
const BO: usize = 1;

fn card(pane: usize) -> Spot<'static> {
    Spot { pane, tab: "#general" }
}

fn board(pane: usize) -> Spot<'static> {
    Spot { pane, tab: "DMs" }
}

impl Spot<'_> {
    fn select(self, part: &str) -> String {
        let Self { pane, tab } = self;
        format!("[data-pane='{pane}'] [data-timeline='{tab}'] .message:last-child {part}")
    }

    async fn open(self, page: &mut Tab) {
        page.click(&format!("[data-pane='{}'] [data-tab='{}']", self.pane, self.tab)).await;
    }

    /// Turns to the tab, and runs a command there.
    async fn run(self, page: &mut Tab, line: &str) {
        self.open(page).await;
        page.enter(&format!("[data-pane='{}'] input.composer", self.pane), line).await;
    }

    /// Turns to the tab, and waits for these phrases there.
    async fn read(self, page: &mut Tab, phrases: &[&str]) -> String {
        self.open(page).await;
        page.read(&self.select(".content"), phrases).await
    }

    async fn press(self, page: &mut Tab, label: &str) {
        page.click(&self.select(&format!("button[data-label='{label}']"))).await;
    }

    async fn assert_pictured(self, page: &mut Tab) {
        assert!(page.picture_width(&self.select("img")).await >= 400);
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_whole_game_is_played_on_the_sandbox_page_by_mouse_and_keyboard() {
    let Some(mut browser) = Chromium::start() else { return };
    let Harbour { discord, channel, ana, bo, .. } = &Harbour::open().await;
    let url = discord.serve_page(channel, &[ana.clone(), bo.clone()]);
    let page = &mut Tab::open(&mut browser, &url).await;

    card(ANA).run(page, "/challenge opponent:@Bo").await;
    card(BO).read(page, &["Ana challenges @Bo"]).await;
    card(BO).press(page, "Accept").await;

    let mut fleets = Vec::new();
    for pane in [ANA, BO] {
        fleets.push(cells_listed(&board(pane).read(page, &["Carrier"]).await));
        board(pane).assert_pictured(page).await;
        board(pane).press(page, "Ready").await;
    }

    // Ana fires at Bo's ships and Bo at open water, on the card and in their DMs by turns.
    let sea = ('A'..='J').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}")));
    let mut water = sea.filter(|cell| !fleets[ANA].contains(cell));
    let mut news = String::new();
    let mut bo_to_fire = card(ANA).read(page, &["to fire"]).await.contains("@Bo to fire");
    for (round, target) in fleets[BO].iter().enumerate() {
        let spot = [card, board][round % 2];
        if bo_to_fire {
            let miss = water.next().unwrap();
            fire(page, spot(BO), &news, &miss).await;
            news = format!("{miss}: miss");
        }
        fire(page, spot(ANA), &news, target).await;
        (news, bo_to_fire) = (format!("{target}: "), true);
    }

    for pane in [ANA, BO] {
        let last = card(pane).read(page, &["@Ana wins"]).await;
        assert_says(&last, &format!("{news}sunk, Destroyer"));
        assert_says(&last, "Ana · 17 shots · 100% accuracy");
        card(pane).assert_pictured(page).await;
    }

    card(ANA).run(page, "/leaderboard").await;
    let table = card(ANA).read(page, &["season 1"]).await;
    assert_says(&table, "Ana · 1662? · 1 W 0 L");
    assert_says(&table, "Bo · 1338? · 0 W 1 L");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn on_a_phone_five_buttons_stay_in_a_row_and_a_reply_has_its_header() {
    let Some(mut browser) = Chromium::start() else { return };
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let (shooter, _) = table.players_on(&table.card_for_turn(0).await);
    let url = harbour.discord.serve_page(&harbour.channel, &[shooter]);
    let (page, spot) = (&mut Tab::open(&mut browser, &url).await, card(0));

    for width in [360, 390] {
        page.become_phone(width).await;
        spot.read(page, &["to fire"]).await;
        let row = spot.select(".row:has([data-label='A'])");
        assert_eq!(page.lines(&row).await, ["A B C D E"], "at {width} pixels");
    }

    // A new message that answers a tap is a reply to the message that was tapped.
    let tapped = table.card_for_turn(0).await;
    spot.press(page, "My fleet").await;
    spot.read(page, &["Carrier"]).await;
    let quoted = tapped.content.lines().next().unwrap().replace("**", "");
    page.read(&spot.select(".reply"), &["Bot: ", &quoted]).await;
    harbour.channel.delete_message(tapped.id);
    page.read(".message.ephemeral .reply", &["Original message was deleted"]).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_tournament_in_a_second_channel_is_played_in_a_thread() {
    let Some(mut browser) = Chromium::start() else { return };
    let Harbour { discord, server, channel, ana, bo, .. } = &Harbour::open().await;
    server.grant(ana, MANAGE_EVENTS);
    let cups = server.channel("cups");
    let url = discord.serve_page(channel, &[ana.clone(), bo.clone()]);
    let page = &mut Tab::open(&mut browser, &url).await;
    let sign_up = |pane| Spot { pane, tab: "#cups" };

    sign_up(ANA).run(page, "/tournament create name:Cup").await;
    for (pane, count) in [(ANA, "Signed up: 1"), (BO, "Signed up: 2")] {
        sign_up(pane).read(page, &["Cup"]).await;
        sign_up(pane).press(page, "Join").await;
        sign_up(ANA).read(page, &[count]).await;
    }
    sign_up(ANA).press(page, "Start").await;
    assert!(ana.sees(channel).is_empty());

    let tab = "[data-pane='0'] .threads [data-tab]";
    let name = page.read(tab, &["Final"]).await;
    let game = Spot { pane: ANA, tab: name.lines().next().unwrap() };
    game.read(page, &["is placing ships"]).await;
    let thread = cups.threads().remove(0);

    page.click("[data-pane='0'] .archive").await;
    page.read(tab, &["archived"]).await;
    page.read("[data-pane='0'] .thread-bar", &["This thread is archived"]).await;
    assert!(thread.is_archived());

    game.press(page, "My fleet").await;
    game.read(page, &["Carrier"]).await;
    page.read("[data-pane='0'] .thread-bar", &["A thread in #cups"]).await;
    game.run(page, "/games").await;
    page.read(&game.select(".invocation"), &["Ana used /games"]).await;

    // Her board in the DMs names the thread, and the name leads there.
    board(ANA).read(page, &["Carrier"]).await;
    page.click(&board(ANA).select(&format!("[data-channel='{}']", thread.id()))).await;
    page.read(&format!("{tab}[aria-current='true']"), &["Final"]).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_mention_that_pings_nobody_is_a_raw_id_to_a_reader_who_has_not_loaded_that_user() {
    let Some(mut browser) = Chromium::start() else { return };
    let discord = FakeDiscord::start(Settings::unlimited()).await;
    let server = discord.guild("Harbour");
    let (channel, ana, bo) = (server.channel("general"), server.member("Ana"), server.member("Bo"));
    let body = json!({ "content": bo.mention(), "allowed_mentions": { "parse": [] } });
    let post = (reqwest::Client::builder().no_proxy().build().unwrap())
        .post(format!("{}/api/v10/channels/{}/messages", discord.url(), channel.id()))
        .header("authorization", format!("Bot {}", discord.token()))
        .header("content-type", "application/json");
    post.body(body.to_string()).send().await.unwrap().error_for_status().unwrap();

    let url = discord.serve_page(&channel, &[ana, bo.clone()]);
    let page = &mut Tab::open(&mut browser, &url).await;
    card(ANA).read(page, &[&bo.mention()]).await;
    card(BO).read(page, &["@Bo"]).await;
}

/// Taps a row and a column, once the `news` of the shot before has arrived.
async fn fire(page: &mut Tab, spot: Spot<'_>, news: &str, cell: &str) {
    let prompt =
        if spot.tab == "DMs" { "Your turn" } else { ["@Ana to fire", "@Bo to fire"][spot.pane] };
    spot.read(page, &[news, prompt]).await;
    spot.assert_pictured(page).await;
    spot.press(page, &cell[..1]).await;
    spot.press(page, cell).await;
}
