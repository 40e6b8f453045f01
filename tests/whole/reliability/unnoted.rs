//! The database fails after a card is posted, and before the bot has noted that.

use std::time::Duration;

use fake_discord::{Fault, Route};
use sqlx::{Executor, Row};
use tokio::time::{sleep, timeout};

use super::reading;
use crate::harness::{Harbour, tap_cells};

#[tokio::test]
async fn a_card_that_lands_while_the_database_is_away_is_not_posted_twice() {
    let harbour = Harbour::open().await;
    harbour.prefer_pings().await;
    let table = harbour.battle(&[("style", "text")]).await;
    let card = harbour.leave(&table).await;
    let mut operator = harbour.database.connect().await;
    let moment = || sleep(Duration::from_millis(20));

    let outage = async {
        harbour.discord.inject(Fault::Hang(Duration::from_secs(3)), Route::Post, 1);
        tap_cells(&table.players_on(&card).0, &card, &["A1"]).await;
        while harbour.discord.stats().faults == 0 {
            moment().await;
        }
        operator.execute("ALTER TABLE surfaces RENAME TO away").await.unwrap();
        let posted = table.card_for_turn(1).await;
        sleep(Duration::from_millis(500)).await;
        let notes = operator.fetch_one("SELECT notes FROM away WHERE slot = 1").await.unwrap();
        let noted = notes.get::<String, _>("notes").contains(&posted.id.to_string());
        assert!(!noted, "the card was noted before the database went away");
        operator.execute("ALTER TABLE away RENAME TO surfaces").await.unwrap();
        harbour.settle().await;
    };
    timeout(Duration::from_secs(60), outage).await.expect("the bot never settled");

    let cards = harbour.ana.sees(&harbour.channel);
    assert_eq!(cards.iter().filter_map(reading::turn).collect::<Vec<_>>(), [1]);
}
