//! How soon a loss on time shows, on a healthy link with Discord's usual delay.

use std::time::{Duration, Instant, SystemTime};

use fake_discord::REAL_DELAY;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use crate::rig::Rig;
use crate::table::Table;
use crate::{percentile, report};

const GAMES: usize = 10;

/// One game at a time, since other games' deadlines would have the bot ask for its proof sooner.
pub async fn run() {
    let rig = Rig::bot().await;
    rig.discord.set_delay(REAL_DELAY);
    let file = SqliteConnectOptions::new().filename(rig.folder.path().join("battleship.db"));
    let mut database = SqliteConnection::connect_with(&file).await.unwrap();
    let (channel, mut times) = (rig.server.channel("clocks"), Vec::new());
    for _ in 0..GAMES {
        let [host, guest] = ["Ana", "Bo"].map(|name| rig.server.member(name));
        let (table, _) =
            Table::challenge(&channel, &host, &guest, &[("clock", "10s")]).await.begin().await;
        let due =
            sqlx::query_scalar("SELECT record ->> '$.timer.deadline' FROM games WHERE open = 1");
        let due = Duration::from_millis(due.fetch_one(&mut database).await.unwrap());
        let deadline = Instant::now() + (due - SystemTime::UNIX_EPOCH.elapsed().unwrap());
        tokio::time::sleep_until(deadline.into()).await;
        times.push(table.card(|card| card.has_button("Rematch")).await.shown_at - deadline);
    }
    report("a deadline to the last card, p50", percentile(&mut times, 50), "ms", None);
    report("the same, the slowest", percentile(&mut times, 100), "ms", None);
}
