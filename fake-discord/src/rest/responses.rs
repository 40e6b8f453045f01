//! Refusals, rate limits and faults as HTTP responses.

use std::time::{Duration, SystemTime};

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{AppendHeaders, Html, IntoResponse, Response},
};
use serde_json::json;

use super::limits::{Bucket, Reading};
use crate::refusal::Refusal;

const SCOPE: &str = "x-ratelimit-scope";

/// Whose limit a 429 is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    User,
    Global,
    Shared,
}

/// Marks the refusal of a token that Discord itself would still take.
#[derive(Clone)]
pub(super) struct ExpiredEarly;

pub(super) fn refused(refusal: &Refusal) -> Response {
    match refusal.shared_limit {
        Some(retry_after) => rate_limited(Scope::Shared, retry_after),
        None => {
            let mark = refusal.expired_early.then_some(Extension(ExpiredEarly));
            (status(refusal.status), mark, Json(refusal.body())).into_response()
        }
    }
}

pub(super) fn rate_limited(scope: Scope, retry_after: Duration) -> Response {
    let (name, message) = match scope {
        Scope::User => ("user", "You are being rate limited."),
        Scope::Global => ("global", "You are being rate limited."),
        Scope::Shared => ("shared", "The resource is being rate limited."),
    };
    let (retry_after, global) = (seconds(retry_after), scope == Scope::Global);
    let mut headers =
        vec![("retry-after", retry_after.ceil().to_string()), (SCOPE, name.to_owned())];
    if global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }
    let body = json!({ "message": message, "retry_after": retry_after, "global": global });
    (StatusCode::TOO_MANY_REQUESTS, AppendHeaders(headers), Json(body)).into_response()
}

pub(super) fn is_shared(response: &Response) -> bool {
    response.headers().get(SCOPE).is_some_and(|scope| scope == "shared")
}

/// The proxy in front of Discord sends neither JSON nor Discord's own headers.
pub(super) fn cloudflare(code: u16, retry_after: Duration) -> Response {
    let headers = [("retry-after", seconds(retry_after).ceil().to_string())];
    let page = "<!DOCTYPE html><html><head><title>Access denied | Cloudflare</title></head></html>";
    (status(code), headers, Html(page)).into_response()
}

pub(super) fn server_error() -> Response {
    let body = json!({ "message": "500: Internal Server Error", "code": 0 });
    (StatusCode::INTERNAL_SERVER_ERROR, Json(body)).into_response()
}

/// This comes from the proxy in front of Discord, so it is not JSON.
pub(super) fn bad_gateway() -> Response {
    (StatusCode::BAD_GATEWAY, Html("<html><body>502 Bad Gateway</body></html>")).into_response()
}

/// Adds the headers that tell of a route's bucket. The global limit is never told of in advance.
pub(super) fn with_reading(response: Response, reading: Option<Reading>) -> Response {
    let Some(reading) = reading else { return response };
    // Like Discord's, the name leaves out which channel or token it is.
    let name = match reading.bucket {
        Bucket::Channel(_, route) => format!("messages{}", route as u8),
        Bucket::Token(_) => "webhook".to_owned(),
        Bucket::Global | Bucket::DmOpening(_) | Bucket::FollowUps(_) => return response,
    };
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let headers = [
        ("x-ratelimit-bucket", name),
        ("x-ratelimit-limit", reading.limit.to_string()),
        ("x-ratelimit-remaining", reading.remaining.to_string()),
        ("x-ratelimit-reset", format!("{:.3}", seconds(now + reading.reset_after))),
        ("x-ratelimit-reset-after", format!("{:.3}", seconds(reading.reset_after))),
    ];
    (headers, response).into_response()
}

fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).unwrap_or(StatusCode::BAD_REQUEST)
}

/// Rounded up to the millisecond, so that waiting this long is always enough.
fn seconds(duration: Duration) -> f64 {
    duration.as_nanos().div_ceil(1_000_000) as f64 / 1_000.0
}
