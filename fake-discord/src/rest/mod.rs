//! The REST API. A call meets, in order: the network, the router, authentication, faults, rate
//! limits, its work, and the network again.

mod body;
mod call;
mod limits;
mod passage;
mod perform;
mod responses;

use std::time::Duration;

use axum::{
    body::Bytes,
    extract::{Path, Request, State},
    http::{
        StatusCode,
        header::{AUTHORIZATION, CONTENT_TYPE},
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use tokio::sync::watch;

pub(crate) use limits::Limits;

use self::{call::Call, passage::Arrival};
use crate::{
    network::Network,
    refusal::Refusal,
    world::{BOT_TOKEN, Shared, World},
};

pub(crate) const ATTACHMENT_PATH: &str = "/attachments/{channel}/{message}/{id}/{filename}";
const MAX_REQUEST_BYTES: usize = 25 * 1024 * 1024;

pub(crate) async fn serve(State(shared): State<Shared>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    // A bot that is killed in the middle of an upload has done nothing wrong.
    let Ok(bytes) = axum::body::to_bytes(body, usize::MAX).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    tokio::select! {
        biased;
        response = round_trip(&shared, head, bytes) => response,
        () = shared.stopped() => responses::bad_gateway(),
    }
}

/// This is dropped wherever it has got to when the caller hangs up.
async fn round_trip(shared: &Shared, head: Parts, bytes: Bytes) -> Response {
    let mut network = shared.lock().network.subscribe();
    let held = wait_out_silence(&mut network).await;
    let delay = network.borrow().draw_delay();
    let way_in = delay.mul_f64(rand::random()).min(delay);
    let what = format!("{} {}", head.method, head.uri.path());
    let admitted = admit(&mut shared.lock(), &head, bytes.len());
    let mut unheard = UnheardCallback { shared, interaction: None };
    let (response, id) = match admitted {
        Ok(call) => {
            if let Call::Callback(token) = call {
                unheard.interaction = Some(token.interaction);
            }
            let (shared, what) = (shared.clone(), what.clone());
            Arrival { shared, what, call, head, bytes, held }.answer(way_in).await
        }
        Err(refusal) => {
            let response = refuse(shared, &what, &refusal);
            pause(way_in).await;
            (response, None)
        }
    };
    count_invalid(shared, &what, &response);
    pause(delay - way_in).await;
    wait_out_silence(&mut network).await;
    unheard.interaction = None;
    if let Some(id) = id {
        shared.lock().heard_of.insert(id, true);
    }
    response
}

/// A bot that gave up waiting cannot know whether it has acknowledged, so it may do so again.
struct UnheardCallback<'a> {
    shared: &'a Shared,
    interaction: Option<u64>,
}

impl Drop for UnheardCallback<'_> {
    fn drop(&mut self) {
        if let Some(id) = self.interaction {
            self.shared.lock().excuse(id);
        }
    }
}

pub(crate) async fn attachment(
    State(shared): State<Shared>,
    Path((channel, message, id, _filename)): Path<(u64, u64, u64, String)>,
) -> Result<Response, StatusCode> {
    let world = shared.lock();
    let message = world.rooms.get(&channel).and_then(|room| room.timeline.get(message));
    let file = message.and_then(|message| message.attachments.iter().find(|file| file.id == id));
    let file = file.filter(|_| world.settings.keep_files).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, file.content_type())], file.bytes.clone()).into_response())
}

fn admit(world: &mut World, head: &Parts, size: usize) -> Result<Call, Refusal> {
    world.stats.bytes_received += size as u64;
    let (call, application) = Call::parse(&head.method, head.uri.path())
        .ok_or_else(|| Refusal::NOT_FOUND.blame("there is no such route"))?;
    match call.token() {
        Some(_) => world.stats.exempt_calls += 1,
        None => world.stats.counted_calls += 1,
    }
    let token =
        head.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bot "));
    if call.needs_bot_token() && token != Some(BOT_TOKEN) {
        Err(Refusal::UNAUTHORIZED.blame("the bot's token is wrong or missing"))
    } else if application.is_some_and(|id| id != world.bot_id) {
        Err(Refusal::UNKNOWN_APPLICATION.blame("the application's id is wrong"))
    } else if size > MAX_REQUEST_BYTES {
        Err(Refusal::TOO_LARGE.blame(format!("the request has {size} bytes")))
    } else {
        Ok(call)
    }
}

/// Returns whether there was a silence to wait for.
async fn wait_out_silence(network: &mut watch::Receiver<Network>) -> bool {
    let silent = network.borrow().rest_silent;
    if silent {
        let _ = network.wait_for(|network| !network.rest_silent).await;
    }
    silent
}

/// Unlike a timer, this takes no time at all for a duration of zero.
async fn pause(duration: Duration) {
    if !duration.is_zero() {
        tokio::time::sleep(duration).await;
    }
}

fn count_invalid(shared: &Shared, what: &str, response: &Response) {
    if response.extensions().get::<responses::ExpiredEarly>().is_some() {
        shared.lock().stats.early_expiries += 1;
    } else if matches!(response.status().as_u16(), 401 | 403 | 429)
        && !responses::is_shared(response)
    {
        let mut world = shared.lock();
        world.stats.invalid_calls += 1;
        world.stats.forbidden += u64::from(response.status() == StatusCode::FORBIDDEN);
        if world.limits.count_invalid() {
            world.breach(format!(
                "{what}: so many answers of 401, 403 and 429 would ban the address"
            ));
        }
    }
}

fn refuse(shared: &Shared, what: &str, refusal: &Refusal) -> Response {
    if let Some(why) = &refusal.breach {
        shared.lock().breach(format!("{what}: {why}"));
    }
    responses::refused(refusal)
}
