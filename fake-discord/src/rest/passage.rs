//! What becomes of a call that has been let in: faults, rate limits, and the time that it takes.

use std::time::Duration;

use axum::{
    Json,
    body::Bytes,
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use serde_json::Value;

use super::{
    body::Body,
    call::Call,
    limits::{Bucket, Cause, Reading},
    pause, perform, refuse,
    responses::{self, Scope},
};
use crate::{
    Fault, check,
    refusal::Refusal,
    world::{Shared, World},
};

/// A call that has reached Discord.
pub(super) struct Arrival {
    pub shared: Shared,
    /// The method and the path, for reports.
    pub what: String,
    pub call: Call,
    pub head: Parts,
    pub bytes: Bytes,
    /// It was held by a silence, so the bot did not choose when it came.
    pub held: bool,
}

/// A response, and the id that it tells the bot of, if any.
pub(super) type Outcome = (Response, Option<u64>);

impl Arrival {
    /// Takes the call through faults and rate limits, and answers after `delay`.
    ///
    /// Limits are counted at once, so that the delay cannot bunch calls that the bot had spaced out.
    /// A call that a fault strikes uses up no quota, because the bot never gets to see the headers
    /// that would tell it so.
    pub async fn answer(self, delay: Duration) -> Outcome {
        let fault = draw_fault(&mut self.shared.lock(), self.call);
        let response = match fault {
            None => {
                let reading = self.spend();
                let (response, id) = match reading {
                    Some(Reading { refused: Some(_), bucket, reset_after, .. }) => {
                        pause(delay).await;
                        (
                            responses::rate_limited(scope(bucket == Bucket::Global), reset_after),
                            None,
                        )
                    }
                    _ => self.carry_out_after(delay).await,
                };
                return (responses::with_reading(response, reading), id);
            }
            Some(Fault::Hang(duration)) => {
                pause(duration).await;
                return self.carry_out_after(delay).await;
            }
            Some(Fault::Late(duration)) => return self.carry_out_after(duration + delay).await,
            Some(Fault::LostAnswer) => {
                self.carry_out_after(delay).await;
                return (responses::bad_gateway(), None);
            }
            Some(Fault::RateLimited { global, retry_after }) => {
                let global = global && self.call.token().is_none();
                let bucket = if global { Some(Bucket::Global) } else { self.call.bucket() };
                self.shared.lock().limits.penalise(bucket, retry_after);
                responses::rate_limited(scope(global), retry_after)
            }
            Some(Fault::ServerError) => responses::server_error(),
            Some(Fault::Cloudflare { status, retry_after }) => {
                responses::cloudflare(status, retry_after)
            }
            Some(Fault::Refused { status, code }) => {
                responses::refused(&Refusal::new(status, code, "Refused"))
            }
            Some(Fault::InvalidForm) => responses::refused(
                &Refusal::invalid("components", "Must be between 1 and 100 in length.")
                    .at("components.0.components.1.custom_id"),
            ),
        };
        pause(delay).await;
        (response, None)
    }

    /// The wait is in a task of its own, which goes on if the caller hangs up.
    async fn carry_out_after(self, wait: Duration) -> Outcome {
        if wait.is_zero() {
            return self.carry_out().await;
        }
        let task = tokio::spawn(async move {
            tokio::select! {
                () = pause(wait) => {}
                () = self.shared.stopped() => return None,
            }
            Some(self.carry_out().await)
        });
        task.await.ok().flatten().unwrap_or_else(|| (responses::bad_gateway(), None))
    }

    async fn carry_out(self) -> Outcome {
        let Self { shared, what, call, head, bytes, .. } = self;
        let query = head.uri.query().unwrap_or_default().to_owned();
        let body = Body::parse(head, bytes).await;
        match body.and_then(|body| perform::perform(&shared, call, &query, body)) {
            Ok(Some(json)) => {
                let id = named_id(&json);
                if let Some(id) = id {
                    shared.lock().heard_of.entry(id).or_default();
                }
                (Json(json).into_response(), id)
            }
            Ok(None) => (StatusCode::NO_CONTENT.into_response(), None),
            Err(refusal) => (refuse(&shared, &what, &refusal), None),
        }
    }

    /// Counts the call against its limits, and returns the reading that its response must tell of.
    fn spend(&self) -> Option<Reading> {
        let mut world = self.shared.lock();
        let mut spend = |bucket| world.limits.spend(bucket, self.held);
        let global = if self.call.token().is_none() { spend(Bucket::Global) } else { None };
        let reading = (global.filter(|global| global.refused.is_some()))
            .or_else(|| spend(self.call.bucket()?))?;
        match reading.refused {
            Some(Cause::Provoked) => {
                world.stats.provoked_429s += 1;
                world.breach(format!("{}: provoked a 429 on {:?}", self.what, reading.bucket));
            }
            Some(Cause::Penalty) => world.stats.early_retries += 1,
            Some(Cause::Unforeseeable) | None => {}
        }
        Some(reading)
    }
}

fn scope(global: bool) -> Scope {
    if global { Scope::Global } else { Scope::User }
}

fn named_id(answer: &Value) -> Option<u64> {
    check::id(&answer.pointer("/resource/message").unwrap_or(answer)["id"])
}

fn draw_fault(world: &mut World, call: Call) -> Option<Fault> {
    let fault = world.faults.draw(call.route())?;
    world.stats.faults += 1;
    if let Call::Callback(token) = call {
        world.excuse(token.interaction);
    }
    Some(fault)
}
