//! Every call to Discord's REST API: time-outs, rate limits, and its errors as a few outcomes.
//!
//! serenity builds the requests. Its own rate limiter stays off: it does not pace the global limit,
//! retries for ever, and makes every interaction token share one bucket.

mod call;
mod error_body;
mod failure;
mod log;
pub mod message;
mod pace;
mod rate_limit;
mod retry;

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, CreateAttachment, Http, HttpBuilder};
use serenity::http::{Multipart, MultipartUpload};

pub use call::{Address, Call, InteractionToken, PostRoute};
pub use failure::{CallError, Failure};
pub use pace::{Priority, Rank};
pub use retry::{read_json, send_with_retries};

use crate::model::Shards;
use crate::ops::metrics;
use crate::sync::{KeyGuard, KeyedMutex};
use call::Bucket;
use log::FailureLog;
use pace::{Pace, Pause, QueuePlace};
use rate_limit::Limit;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// After this long a call is given up on, though Discord may still carry it out.
pub const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Sender {
    client: reqwest::Client,
    authorization: String,
    proxy: Option<String>,
    application: OnceLock<ApplicationId>,
    /// A bucket has one call in flight and stays locked while it is used up. So no count is kept:
    /// each response's headers say whether another call fits.
    buckets: KeyedMutex<Bucket>,
    pace: Pace,
    opening_dms: Pause,
    contact: Mutex<ApiContact>,
    log: FailureLog,
}

/// Whether Discord's API has been answering.
#[derive(Clone, Copy, Default)]
pub struct ApiContact {
    /// When the latest call was made that it answered.
    answered_at: Option<Instant>,
    /// When the first call was made since then. It has failed on the way, or is still under way.
    pub unanswered_since: Option<Instant>,
}

impl ApiContact {
    pub fn quiet_for(self) -> Duration {
        self.answered_at.map_or(Duration::MAX, |at| at.elapsed())
    }
}

/// JSON, and at most one file.
#[derive(Clone, Default)]
pub struct Body {
    pub json: Option<String>,
    pub file: Option<CreateAttachment>,
}

impl Body {
    pub fn json(value: &impl Serialize) -> Self {
        Self { json: serde_json::to_string(value).ok(), file: None }
    }
}

/// What a call that succeeded was answered with.
pub struct Response(Vec<u8>);

impl Response {
    pub fn json<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.0).ok()
    }
}

/// A permit for one call. What to send is decided after the wait in the queue, so it is recent.
pub struct Permit<'a> {
    sender: &'a Sender,
    call: Call,
    bucket: Option<KeyGuard<Bucket>>,
    queued: Option<QueuePlace<'a>>,
}

impl Sender {
    pub fn new(token: &str, proxy: Option<String>) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(TIMEOUT);
        Ok(Self {
            client: if proxy.is_some() { client.no_proxy() } else { client }.build()?,
            authorization: format!("Bot {token}"),
            proxy,
            application: OnceLock::new(),
            buckets: KeyedMutex::default(),
            pace: Pace::new(pace::GLOBAL_LIMIT),
            opening_dms: Pause::default(),
            contact: Mutex::default(),
            log: FailureLog::default(),
        })
    }

    /// Sets the calls a second that this process may make. The default is its share of the shards.
    pub fn set_rate(&mut self, rate: Option<NonZeroU32>, shards: Shards) {
        let calls = pace::GLOBAL_LIMIT.get().saturating_mul(shards.count());
        let share = || NonZeroU32::new(calls / shards.total());
        self.pace.change(rate.or_else(share).unwrap_or(NonZeroU32::MIN));
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.application.get_or_init(|| id);
    }

    /// serenity's gateway needs one, though no call is made with it. It would go where this sender goes.
    pub fn http(&self) -> Http {
        // serenity ignores the proxy unless its rate limiter is off.
        let http = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.proxy.iter().fold(http, HttpBuilder::proxy).build()
    }

    /// Waits until the call's bucket has room and, if it is paced, for its place in the queue.
    pub async fn permit(&self, call: Call, priority: Priority) -> Permit<'_> {
        let bucket = match call.bucket() {
            Some(bucket) => Some(self.buckets.lock(bucket).await),
            None => None,
        };
        while let Some(wait) = self.opening_dms.left().filter(|_| matches!(call, Call::OpenDm(_))) {
            tokio::time::sleep(wait).await;
        }
        while let Some(wait) = self.pace.pause.left().filter(|_| call.is_paced()) {
            tokio::time::sleep(wait).await;
        }
        let queued = if call.is_paced() { Some(self.pace.queue(priority).await) } else { None };
        Permit { sender: self, call, bucket, queued }
    }

    pub async fn send(&self, call: Call, body: Body) -> Result<Response, Failure> {
        self.permit(call, Priority::FIRST).await.send(body).await
    }

    /// As [`Self::send`], for a caller that reports the cause itself.
    pub async fn send_unlogged(&self, call: Call, body: Body) -> Result<Response, CallError> {
        self.permit(call, Priority::FIRST).await.send_unlogged(body).await
    }

    pub fn contact(&self) -> ApiContact {
        *self.contact.lock()
    }

    async fn request(&self, call: &Call, body: Body) -> Result<reqwest::Response, CallError> {
        let request = call.request(self.application.get().copied().unwrap_or_default());
        let request = match body.file {
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                payload_json: body.json,
                fields: Vec::new(),
            })),
            None => request.body(body.json.map(String::into_bytes)),
        };
        let request =
            request.build(&self.client, &self.authorization, self.proxy.as_deref()).map_err(
                |_| CallError::new(Failure::Rejected, "the bot could not build its request"),
            )?;
        let response = request.timeout(call.timeout()).send().await;
        response.map_err(|error| CallError::from_network(error, call))
    }

    /// Makes the call, and holds back the calls that share a limit which it has used up.
    async fn send_now(
        &self,
        call: &Call,
        body: Body,
        bucket: Option<KeyGuard<Bucket>>,
    ) -> Result<Response, CallError> {
        let start = Instant::now();
        self.contact.lock().unanswered_since.get_or_insert(start);
        let response = self.request(call, body).await?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = response.bytes().await.map_err(|error| CallError::from_network(error, call))?;
        let error = (!status.is_success()).then(|| serde_json::from_slice(&body).ok()).flatten();
        if status.is_success() || (status.is_client_error() && error.is_some()) {
            let mut contact = self.contact.lock();
            *contact = ApiContact {
                answered_at: contact.answered_at.max(Some(start)),
                unanswered_since: None,
            };
        }
        let limit = Limit::read(status, &headers, error.as_ref());
        match (limit, bucket) {
            (Some(limit), _) if limit.global => self.pace.pause.extend(limit.wait),
            (Some(limit), _) if matches!(call, Call::OpenDm(_)) => {
                self.opening_dms.extend(limit.wait)
            }
            // The token can still edit its messages.
            (Some(limit), _) if limit.shared && call.token().is_some() => {}
            (Some(limit), Some(bucket)) => {
                drop(tokio::spawn(tokio::time::sleep(limit.wait).map(|()| drop(bucket))))
            }
            _ => {}
        }
        match status.is_success() {
            true => Ok(Response(body.into())),
            false => Err(CallError::from_response(status, error, limit, call)),
        }
    }
}

impl Permit<'_> {
    pub fn is_for(&self, call: &Call) -> bool {
        self.call == *call
    }

    /// Logs the cause of a failure.
    pub async fn send(self, body: Body) -> Result<Response, Failure> {
        let (sender, call) = (self.sender, self.call.clone());
        self.send_unlogged(body).await.map_err(|failed| {
            sender.log.write(&call, &failed);
            failed.failure
        })
    }

    pub async fn send_unlogged(self, body: Body) -> Result<Response, CallError> {
        let Self { sender, call, bucket, queued } = self;
        let _flight = match queued {
            Some(queued) => Some(queued.spend().await),
            None => None,
        };
        let start = Instant::now();
        let outcome = sender.send_now(&call, body, bucket).await;
        let (ok, ms) = (outcome.is_ok(), start.elapsed().as_millis());
        tracing::debug!(call = call.name(), ok, ms, "called Discord");
        metrics::call(call.name(), outcome.as_ref().map_or_else(|it| it.failure.label(), |_| "ok"));
        outcome
    }
}
