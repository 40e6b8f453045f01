//! Refusals, rate limits and faults as HTTP responses.

use std::time::{Duration, SystemTime};

use axum::{
    Json,
    http::StatusCode,
    response::{AppendHeaders, Html, IntoResponse, Response},
};
use serde_json::json;

use super::limits::{Bucket, Reading};
use crate::refusal::Refusal;

pub(super) fn refused(refusal: &Refusal) -> Response {
    let status = StatusCode::from_u16(refusal.status).unwrap_or(StatusCode::BAD_REQUEST);
    (status, Json(refusal.body())).into_response()
}

pub(super) fn rate_limited(global: bool, retry_after: Duration) -> Response {
    let retry_after = seconds(retry_after);
    let mut headers = vec![
        ("retry-after", retry_after.ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.to_owned()),
    ];
    if global {
        headers.push(("x-ratelimit-global", "true".to_owned()));
    }
    let body = json!({ "message": "You are being rate limited.", "retry_after": retry_after, "global": global });
    (StatusCode::TOO_MANY_REQUESTS, AppendHeaders(headers), Json(body)).into_response()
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
        Bucket::Global | Bucket::DmOpening(_) => return response,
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

/// Rounded up to the millisecond, so that waiting this long is always enough.
fn seconds(duration: Duration) -> f64 {
    duration.as_nanos().div_ceil(1_000_000) as f64 / 1_000.0
}
