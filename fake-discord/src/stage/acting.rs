//! What a person does. Each act waits for the bot's first visible answer.
//!
//! Every method panics on what a real client could not send. The plain ones also panic when there
//! is no answer, where their `try_` twins say why.

use super::{Channel, User, fail};
use crate::{
    Answer, Choice, Form, Message, Unanswered,
    client::{Client, Impossible, Reply, deliver},
    world::Act,
};

impl User {
    /// Runs a command, such as `"poll"` or `"settings language"`. Values are given as typed.
    pub async fn slash(
        &self,
        channel: &Channel,
        command: &str,
        options: &[(&str, &str)],
    ) -> Answer {
        self.expect(&format!("/{command}"), self.try_slash(channel, command, options).await)
    }

    pub async fn try_slash(
        &self,
        channel: &Channel,
        command: &str,
        options: &[(&str, &str)],
    ) -> Result<Answer, Unanswered> {
        self.act(channel.id(), |client| client.slash(command, options, None))
            .await
            .map(Reply::into_answer)
    }

    /// Opens the menu on a person, and picks a user command under "Apps".
    pub async fn use_on(&self, channel: &Channel, command: &str, target: &User) -> Answer {
        self.expect(&format!("{command:?}"), self.try_use_on(channel, command, target).await)
    }

    pub async fn try_use_on(
        &self,
        channel: &Channel,
        command: &str,
        target: &User,
    ) -> Result<Answer, Unanswered> {
        self.act(channel.id(), |client| client.use_on(command, &target.mention()))
            .await
            .map(Reply::into_answer)
    }

    /// What the bot suggests while the cursor is in the option `focused`.
    pub async fn autocomplete(
        &self,
        channel: &Channel,
        command: &str,
        options: &[(&str, &str)],
        focused: &str,
    ) -> Vec<Choice> {
        let reply =
            self.act(channel.id(), |client| client.slash(command, options, Some(focused))).await;
        self.expect(&format!("typing /{command}"), reply).into_choices()
    }

    /// Presses a button on this version of a message, even if it has since changed or gone.
    pub async fn click(&self, message: &Message, label: &str) -> Answer {
        self.expect(&format!("pressing {label:?}"), self.try_click(message, label).await)
    }

    pub async fn try_click(&self, message: &Message, label: &str) -> Result<Answer, Unanswered> {
        let press = |client: &Client| {
            let button = message
                .button(label)
                .ok_or_else(|| format!("no button is {label:?} in\n{message}"))?;
            client.click(message, &button)
        };
        self.act(message.channel_id, press).await.map(Reply::into_answer)
    }

    /// Picks an option in the first menu that has it.
    pub async fn choose(&self, message: &Message, label: &str) -> Answer {
        self.expect(&format!("choosing {label:?}"), self.try_choose(message, label).await)
    }

    pub async fn try_choose(&self, message: &Message, label: &str) -> Result<Answer, Unanswered> {
        let Some(menu) = message.menus().iter().position(|menu| menu.option(label).is_some())
        else {
            fail(&self.shared, format!("no menu offers {label:?} in\n{message}"));
        };
        self.try_choose_in(message, menu, &[label]).await
    }

    /// Picks options in one of a message's menus: by label, or by mention for users and channels.
    pub async fn choose_in(&self, message: &Message, menu: usize, labels: &[&str]) -> Answer {
        self.expect(
            &format!("choosing {labels:?}"),
            self.try_choose_in(message, menu, labels).await,
        )
    }

    pub async fn try_choose_in(
        &self,
        message: &Message,
        menu: usize,
        labels: &[&str],
    ) -> Result<Answer, Unanswered> {
        let pick = |client: &Client| {
            let menus = message.menus();
            let menu =
                menus.get(menu).ok_or_else(|| format!("there is no menu {menu} in\n{message}"))?;
            client.choose(message, menu, &menu.values_of(labels)?)
        };
        self.act(message.channel_id, pick).await.map(Reply::into_answer)
    }

    /// Fills in a form's fields in order and sends it. Fields beyond `texts` stay as they opened.
    pub async fn submit(&self, form: &Form, texts: &[&str]) -> Answer {
        self.expect(&format!("submitting {:?}", form.title), self.try_submit(form, texts).await)
    }

    pub async fn try_submit(&self, form: &Form, texts: &[&str]) -> Result<Answer, Unanswered> {
        self.act(form.channel_id, |client| client.submit(form, texts)).await.map(Reply::into_answer)
    }

    async fn act(
        &self,
        channel: u64,
        compose: impl FnOnce(&Client) -> Result<Act, Impossible>,
    ) -> Result<Reply, Unanswered> {
        let act = Client::open(&self.shared.lock(), self.id(), channel)
            .and_then(|client| compose(&client));
        match act {
            Ok(act) => deliver(&self.shared, act).await,
            Err(why) => fail(&self.shared, format!("{} cannot do that: {why}", self.name())),
        }
    }

    fn expect<T>(&self, what: &str, outcome: Result<T, Unanswered>) -> T {
        outcome.unwrap_or_else(|why| {
            fail(&self.shared, format!("{} got no answer to {what}: {why}", self.name()))
        })
    }
}
