//! Posts about the daily puzzle, once a day, in each server that has chosen a channel for that.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};

use super::Delivery;
use super::message::message;
use crate::discord::control::{Control, DailyAction};
use crate::discord::rest::message::Fetched;
use crate::discord::rest::{Body, Call, Failure, PostRoute, Priority, Rank, Response};
use crate::discord::{ids, pages};
use crate::model::{Day, Place, Realm, Style};
use crate::ops::metrics::During;
use crate::phrases::Language;
use crate::store::{DuePost, Fault, Roundup};

/// How often the clock is looked at. The database is read only when there may be something to do.
const TICK: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);
const AT_ONCE: usize = 8;
/// After so many days on which none of a server's solvers has played, it gets no post.
const QUIET_DAYS: i64 = 7;

impl Delivery {
    /// Has a server's first post made without waiting for midnight.
    pub fn look_for_daily_posts(&self) {
        self.daily_posts_changed.notify_one();
    }

    pub async fn make_daily_posts(self: Arc<Self>) {
        let mut backoff = FIRST_RETRY;
        loop {
            let today = Day::of(self.clock.now());
            let is_done = self.post_all_due(today).await;
            let retry_at = (!is_done).then(|| Instant::now() + backoff);
            backoff = if is_done { FIRST_RETRY } else { (2 * backoff).min(LONGEST_RETRY) };
            while Day::of(self.clock.now()) == today
                && retry_at.is_none_or(|at| Instant::now() < at)
            {
                if tokio::time::timeout(TICK, self.daily_posts_changed.notified()).await.is_ok() {
                    break;
                }
            }
        }
    }

    /// Says whether nothing is left to try again.
    async fn post_all_due(&self, today: Day) -> bool {
        let log = |fault| self.health.fault(During::Refresh, "cannot make a daily post", &fault);
        let Ok(due) = self.store.due_posts(today, self.shards).await.map_err(log) else {
            return false;
        };
        let posts =
            stream::iter(due).map(|due| self.post_once(due, today)).buffer_unordered(AT_ONCE);
        posts.fold(true, |all, done| std::future::ready(done.map_err(log) == Ok(true) && all)).await
    }

    /// A nonce is remembered only for minutes, so a post that may have been made is looked for first.
    async fn post_once(&self, due: DuePost, today: Day) -> Result<bool, Fault> {
        let outcome = match due.was_tried {
            true => self.is_posted(due.place, today).await,
            false => Ok(false),
        };
        let outcome = match outcome {
            Ok(false) => self.post(&due, today).await?,
            found => found.map(drop),
        };
        match outcome {
            Err(Failure::Gone) => self.store.end_daily_posts_in(due.place).await?,
            Err(failure) if !failure.is_refusal() => return Ok(false),
            _ => self.store.note_post_done(due.place.realm, today).await?,
        }
        Ok(true)
    }

    async fn is_posted(&self, place: Place, today: Day) -> Result<bool, Failure> {
        let list = Call::LatestMessages(ids::channel(place.channel));
        let listed: Vec<Fetched> =
            self.send_idly(list, Body::default(), place).await?.json().unwrap_or_default();
        let button = Control::Daily(today, DailyAction::Open).to_string();
        Ok(listed.iter().flat_map(Fetched::control_ids).any(|id| id == button))
    }

    async fn post(&self, due: &DuePost, today: Day) -> Result<Result<(), Failure>, Fault> {
        let (place, yesterday) = (due.place, today.plus(-1));
        let roundup = self.roundup(place.realm, yesterday).await?;
        if roundup.last_played.max(Some(due.chosen_day)) < Some(today.plus(-QUIET_DAYS)) {
            return Ok(Ok(()));
        }
        let settings = self.store.settings(place.realm).await?;
        let language = Language::first_of([settings.language.as_deref(), due.locale.as_deref()]);
        let solution = self.store.puzzle(yesterday).await?.map(|puzzle| puzzle.reveal());
        self.store.note_post_tried(place.realm, today).await?;
        let send = async |style| {
            let page = pages::daily_post((language, style), today, &roundup, solution.as_ref());
            let body =
                message(page).silent(true).nonce(format!("{}-{}", place.channel.0, today.0)).body();
            self.send_idly(Call::Post(PostRoute::Channel(ids::channel(place.channel))), body, place)
                .await
        };
        Ok(match send(settings.defaults.style.unwrap_or_default()).await {
            Err(Failure::MissingPermission) if solution.is_some() => {
                send(Style::Text).await.map(drop)
            }
            sent => sent.map(drop),
        })
    }

    /// Someone who has left can go on solving elsewhere, so Discord is asked about each who would be named.
    async fn roundup(&self, server: Realm, day: Day) -> Result<Roundup, Fault> {
        loop {
            let (roundup, mut has_news) = (self.store.roundup(server, day).await?, false);
            for solved in roundup.results.iter().take(pages::SOLVERS_LISTED) {
                has_news |= self
                    .members
                    .ask((server, solved.player), solved.name.as_deref(), Rank::Idle)
                    .await?;
            }
            if !has_news {
                return Ok(roundup);
            }
        }
    }

    /// Every server's post is due at the same moment, and no game should wait for them.
    async fn send_idly(&self, call: Call, body: Body, place: Place) -> Result<Response, Failure> {
        let priority = Priority::new(Rank::Idle, self.clock.now(), place.realm);
        self.sender.permit(call, priority).await.send(body).await
    }
}
