//! The REST API. A call meets, in order: the router, authentication, faults, rate limits, its work.

mod body;
mod call;
mod limits;
mod perform;
mod responses;

use axum::{
    Json,
    body::Bytes,
    extract::{Path, Request, State},
    http::{
        StatusCode,
        header::{AUTHORIZATION, CONTENT_TYPE},
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use serde_json::Value;

pub(crate) use limits::Limits;

use self::{
    body::Body,
    call::Call,
    limits::{Bucket, Cause, Reading},
};
use crate::{
    Fault, check,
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
    let what = format!("{} {}", head.method, head.uri.path());
    let admitted = admit(&mut shared.lock(), &head, bytes.len());
    let response = match admitted {
        Ok(call) => weather(&shared, &what, call, head, bytes).await,
        Err(refusal) => refuse(&shared, &what, &refusal),
    };
    if matches!(response.status().as_u16(), 401 | 403 | 429) {
        let mut world = shared.lock();
        world.stats.forbidden += u64::from(response.status() == StatusCode::FORBIDDEN);
        if world.limits.count_invalid() {
            world.breach(format!(
                "{what}: so many answers of 401, 403 and 429 would ban the address"
            ));
        }
    }
    response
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

/// Takes a call through faults and rate limits. One that a fault strikes uses up no quota, because
/// the bot never gets to see the headers that would tell it so.
async fn weather(shared: &Shared, what: &str, call: Call, head: Parts, bytes: Bytes) -> Response {
    let work = async move |heard: bool| {
        let query = head.uri.query().unwrap_or_default().to_owned();
        let body = Body::parse(head, bytes).await;
        match body.and_then(|body| perform::perform(shared, call, &query, body)) {
            Ok(Some(json)) => {
                note_message(&mut shared.lock(), &json, heard);
                Json(json).into_response()
            }
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(refusal) => refuse(shared, what, &refusal),
        }
    };
    let fault = draw_fault(&mut shared.lock(), call);
    match fault {
        None => {
            let reading = spend(&mut shared.lock(), what, call);
            let response = match reading {
                Some(Reading { refused: Some(_), bucket, reset_after, .. }) => {
                    responses::rate_limited(bucket == Bucket::Global, reset_after)
                }
                _ => work(true).await,
            };
            responses::with_reading(response, reading)
        }
        Some(Fault::RateLimited { global, retry_after }) => {
            let global = global && call.token().is_none();
            let bucket = if global { Some(Bucket::Global) } else { call.bucket() };
            shared.lock().limits.penalise(bucket, retry_after);
            responses::rate_limited(global, retry_after)
        }
        Some(Fault::ServerError) => responses::server_error(),
        Some(Fault::Hang(duration)) => tokio::select! {
            () = tokio::time::sleep(duration) => work(true).await,
            () = shared.stopped() => responses::bad_gateway(),
        },
        Some(Fault::LostAnswer) => {
            work(false).await;
            responses::bad_gateway()
        }
    }
}

/// Keeps track of whether the bot has heard any answer that names a message.
fn note_message(world: &mut World, answer: &Value, heard: bool) {
    let message = answer.pointer("/resource/message").unwrap_or(answer);
    if let Some(id) = check::id(&message["id"]) {
        *world.heard_of.entry(id).or_default() |= heard;
    }
}

fn draw_fault(world: &mut World, call: Call) -> Option<Fault> {
    let fault = world.faults.draw(call.route()?)?;
    world.stats.faults += 1;
    if let Call::Callback(token) = call {
        world.excuse(token.interaction);
    }
    Some(fault)
}

/// Counts a call against its limits, and returns the reading that its response must tell of.
fn spend(world: &mut World, what: &str, call: Call) -> Option<Reading> {
    let global = if call.token().is_none() { world.limits.spend(Bucket::Global) } else { None };
    let reading = (global.filter(|global| global.refused.is_some()))
        .or_else(|| world.limits.spend(call.bucket()?))?;
    match reading.refused {
        Some(Cause::Provoked) => {
            world.stats.provoked_429s += 1;
            world.breach(format!("{what}: provoked a 429 on {:?}", reading.bucket));
        }
        Some(Cause::Penalty) => world.stats.early_retries += 1,
        Some(Cause::Inherited) | None => {}
    }
    Some(reading)
}

fn refuse(shared: &Shared, what: &str, refusal: &Refusal) -> Response {
    if let Some(why) = &refusal.breach {
        shared.lock().breach(format!("{what}: {why}"));
    }
    responses::refused(refusal)
}
