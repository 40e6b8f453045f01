//! Goes through what a game needs in one channel, and clears up after itself.

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;
use serenity::all::{ChannelId, ChannelType, MessageId};

use crate::config::Config;
use crate::discord::caller::threads_in;
use crate::discord::delivery::{message, new_thread};
use crate::discord::pages;
use crate::discord::rest::{
    Address, Body, Call, CallError, Failure, PostRoute, Priority, Response, Sender,
};
use crate::game::{GameState, Side};
use crate::model::GameOptions;

/// Longer than any one call may take.
const LONGEST_STEP: Duration = Duration::from_secs(20);

/// One thing that was tried.
pub struct Step {
    pub name: &'static str,
    pub outcome: Outcome,
}

pub enum Outcome {
    Done(Duration),
    /// It is not needed here, for this reason.
    Skipped(&'static str),
    Failed(String),
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
}

#[derive(Deserialize)]
struct PostedMessage {
    id: MessageId,
    #[serde(default)]
    embeds: Vec<IgnoredAny>,
}

struct Check<'a> {
    sender: Sender,
    report: &'a mut dyn FnMut(Step),
}

/// Reports each step as it ends. A step that depends on one that failed is left out.
pub async fn check_channel(
    config: &Config,
    channel: NonZeroU64,
    report: &mut dyn FnMut(Step),
) -> anyhow::Result<()> {
    let mut check = Check { sender: Sender::new(config.token()?, config.api_url.clone())?, report };
    let look = (Call::Channel(channel.into()), Body::default());
    let Some(channel) = check.step::<Channel>("see the channel", "View Channel", look).await else {
        return Ok(());
    };
    if let ChannelType::Category | ChannelType::Forum = channel.kind {
        let why = "a category or a forum holds no messages: give a channel or a post inside it";
        check.tell("post with buttons", Outcome::Failed(why.into()));
        return Ok(());
    }
    check.messages(&channel).await?;
    check.thread(&channel).await;
    Ok(())
}

impl Check<'_> {
    /// One thing is added at a time, since Discord does not say which permission is missing.
    async fn messages(&mut self, channel: &Channel) -> anyhow::Result<()> {
        let post = |page| (Call::Post(PostRoute::Channel(channel.id)), message(page).body());
        let needs = match channel.kind {
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
                "Send Messages in Threads"
            }
            _ => "Send Messages",
        };
        let game = GameState::new(GameOptions::default().rules()?, Side::Host);
        let picture = post(pages::test_picture(game.public().sea(Side::Host)));
        let plain = post(pages::test_message());
        let Some(first) = self.step::<PostedMessage>("post with buttons", needs, plain).await
        else {
            return Ok(());
        };
        let second =
            self.step::<PostedMessage>("post with a picture", "Attach Files", picture).await;

        let address = |message: &PostedMessage| Address::Channel(channel.id, message.id);
        let edit = |page| (Call::Edit(address(&first)), message(page).body());
        self.step::<PostedMessage>("edit", "View Channel", edit(pages::test_message())).await;
        self.embed(edit(pages::test_embed())).await;
        for message in [&first].into_iter().chain(&second) {
            self.clear_up("delete a message", Call::Delete(address(message))).await;
        }
        Ok(())
    }

    /// Without the permission, Discord may drop the embed and report success.
    async fn embed(&mut self, (call, body): (Call, Body)) {
        let (answer, time) = self.send(call, body).await;
        let outcome = match answer.map(|response| response.json::<PostedMessage>()) {
            Ok(Some(message)) if !message.embeds.is_empty() => Outcome::Done(time),
            Ok(_) => missing("Embed Links"),
            Err(failed) => explain(&failed, "Embed Links"),
        };
        self.tell("show a long text board", outcome);
    }

    async fn thread(&mut self, parent: &Channel) {
        let Some(kind) = threads_in(parent.kind) else {
            let why = "this kind of channel has none, so tournament games are played in it";
            return self.tell("open a thread", Outcome::Skipped(why));
        };
        let open = (Call::OpenThread(parent.id), Body::json(&new_thread("Battleship test", kind)));
        let opened = self.step::<Channel>("open a thread", "Create Public Threads", open).await;
        let Some(Channel { id: thread, .. }) = opened else { return };
        let post = (Call::Post(PostRoute::Channel(thread)), message(pages::test_message()).body());
        let posted = self.step("post in the thread", "Send Messages in Threads", post).await;
        if let Some(PostedMessage { id, .. }) = posted {
            self.clear_up("delete a message", Call::Delete(Address::Channel(thread, id))).await;
        }

        // Deleting a thread takes Manage Threads, which no game needs.
        match self.send(Call::DeleteThread(thread), Body::default()).await {
            (Ok(_), time) => self.tell("delete the thread", Outcome::Done(time)),
            (Err(_), _) => {
                let archive = (Call::EditThread(thread), Body::json(&json!({ "archived": true })));
                self.step::<Channel>("archive the thread", "View Channel", archive).await;
            }
        }
        // Discord's notice of a new thread has the thread's id.
        let notice = Call::Delete(Address::Channel(parent.id, thread.get().into()));
        self.send(notice, Body::default()).await.0.ok();
    }

    async fn step<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        permission: &str,
        (call, body): (Call, Body),
    ) -> Option<T> {
        let (answer, time) = self.send(call, body).await;
        let (outcome, read) = match answer.map(|response| response.json()) {
            Ok(Some(read)) => (Outcome::Done(time), Some(read)),
            Ok(None) => (Outcome::Failed("Discord's answer cannot be read".into()), None),
            Err(failed) => (explain(&failed, permission), None),
        };
        self.tell(name, outcome);
        read
    }

    async fn clear_up(&mut self, name: &'static str, call: Call) {
        let (answer, time) = self.send(call, Body::default()).await;
        self.tell(
            name,
            answer.map_or_else(|it| explain(&it, "View Channel"), |_| Outcome::Done(time)),
        );
    }

    /// The time leaves out any wait for a rate limit, which a running bot may have used up.
    async fn send(&self, call: Call, body: Body) -> (Result<Response, CallError>, Duration) {
        let attempts = async {
            loop {
                let permit = self.sender.permit(call.clone(), Priority::FIRST).await;
                let start = Instant::now();
                match permit.send_unlogged(body.clone()).await {
                    Err(CallError { failure: Failure::Later(wait), .. })
                        if !wait.is_zero() && wait < LONGEST_STEP => {}
                    answer => return (answer, start.elapsed()),
                }
            }
        };
        tokio::time::timeout(LONGEST_STEP, attempts).await.unwrap_or_else(|_| {
            (Err(CallError::new(Failure::Unanswered, "a rate limit holds it back")), LONGEST_STEP)
        })
    }

    fn tell(&mut self, name: &'static str, outcome: Outcome) {
        (self.report)(Step { name, outcome });
    }
}

fn explain(failed: &CallError, permission: &str) -> Outcome {
    match failed.failure {
        Failure::MissingPermission => missing(permission),
        _ if failed.is_not_a_member() => Outcome::Failed(format!(
            "the permission {permission} is missing, or the bot is not in that server"
        )),
        Failure::Gone => Outcome::Failed(format!("{failed}: check the channel's id")),
        _ => Outcome::Failed(failed.to_string()),
    }
}

fn missing(permission: &str) -> Outcome {
    Outcome::Failed(format!("the permission {permission} is missing"))
}
