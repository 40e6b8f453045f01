//! Finding a game without reading anything: the welcome, the home page, `Play anyone` and the help.

mod anyone;
mod help;
mod home;
mod welcome;

use fake_discord::{Channel, Message, User};

async fn home(user: &User, channel: &Channel) -> Message {
    let home = user.slash(channel, "battleship", &[]).await;
    assert!(home.is_private());
    home.message().clone()
}

fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|button| button.label).collect()
}
