//! A request's body, whether plain JSON or multipart.

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::{header::CONTENT_TYPE, request::Parts},
};
use serde_json::Value;

use crate::{
    check::Upload,
    refusal::{Refusal, require},
};

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    pub uploads: Vec<Upload>,
}

impl Body {
    pub async fn parse(head: Parts, bytes: Bytes) -> Result<Self, Refusal> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        let content_type = head.headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let content_type = content_type.unwrap_or_default();
        if content_type.starts_with("multipart/form-data") {
            return multipart(Request::from_parts(head, bytes.into())).await;
        }
        let declared = content_type.starts_with("application/json");
        require(declared, "body", format_args!("the Content-Type is {content_type:?}"))?;
        Ok(Self { json: json(&bytes)?, uploads: Vec::new() })
    }
}

fn json(bytes: &[u8]) -> Result<Value, Refusal> {
    serde_json::from_slice(bytes)
        .map_err(|error| Refusal::INVALID_JSON.blame(format!("invalid JSON: {error}")))
}

async fn multipart(request: Request) -> Result<Body, Refusal> {
    let malformed = |error| Refusal::invalid("body", error);
    let mut parts = Multipart::from_request(request, &())
        .await
        .map_err(|error| Refusal::invalid("body", error))?;
    let mut body = Body { json: serde_json::json!({}), uploads: Vec::new() };
    while let Some(part) = parts.next_field().await.map_err(malformed)? {
        let name = part.name().unwrap_or_default().to_owned();
        let filename = part.file_name().map(str::to_owned);
        let bytes = part.bytes().await.map_err(malformed)?;
        if name == "payload_json" {
            body.json = json(&bytes)?;
        } else if let Some((index, filename)) = file_index(&name).zip(filename) {
            body.uploads.push(Upload { index, filename, bytes });
        } else {
            let why = format!("the part {name:?} is neither payload_json nor a named files[n]");
            return Err(Refusal::invalid("body", why));
        }
    }
    Ok(body)
}

fn file_index(part_name: &str) -> Option<u64> {
    part_name.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
}
