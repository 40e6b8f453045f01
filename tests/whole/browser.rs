//! The sandbox page in a real browser, with Ana in its left pane and Bo in its right.

use crate::harness::{Chromium, Harbour, Tab, assert_says, cells_listed};

/// The newest message in one tab of one pane.
#[derive(Clone, Copy)]
struct Spot {
    pane: usize,
    tab: &'static str,
}

const ANA: usize = 0;
const BO: usize = 1;

fn card(pane: usize) -> Spot {
    Spot { pane, tab: "channel" }
}

fn board(pane: usize) -> Spot {
    Spot { pane, tab: "dms" }
}

impl Spot {
    fn select(self, part: &str) -> String {
        let Self { pane, tab } = self;
        format!("[data-pane='{pane}'] [data-timeline='{tab}'] .message:last-child {part}")
    }

    /// Turns to the tab, and waits for these phrases there.
    async fn read(self, page: &mut Tab, phrases: &[&str]) -> String {
        page.click(&format!("[data-pane='{}'] [data-tab='{}']", self.pane, self.tab)).await;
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
    let composer = "[data-pane='0'] input.composer";

    page.read("[data-pane='0'] [data-tab='channel']", &["#general"]).await;
    page.enter(composer, "/challenge opponent:@Bo").await;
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

    page.enter(composer, "/leaderboard").await;
    let table = card(ANA).read(page, &["season 1"]).await;
    assert_says(&table, "Ana · 1662? · 1 W 0 L");
    assert_says(&table, "Bo · 1338? · 0 W 1 L");
}

/// Taps a row and a column, once the `news` of the shot before has arrived.
async fn fire(page: &mut Tab, spot: Spot, news: &str, cell: &str) {
    let prompt =
        if spot.tab == "dms" { "Your turn" } else { ["@Ana to fire", "@Bo to fire"][spot.pane] };
    spot.read(page, &[news, prompt]).await;
    spot.assert_pictured(page).await;
    spot.press(page, &cell[..1]).await;
    spot.press(page, &cell[1..]).await;
}
