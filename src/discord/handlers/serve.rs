//! Serves one interaction. Whatever happens in its handler, it is answered, and in time.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use futures_util::FutureExt;
use serenity::all::Interaction;

use super::commands::Framework;
use super::input::{self, Input};
use super::{Request, router};
use crate::discord::pages;
use crate::ops::metrics::{self, During};
use crate::phrases::say;
use crate::referee::{Error, Refusal};
use crate::store::Fault;

pub async fn serve(request: &Request, framework: &Framework, interaction: &Interaction) {
    // The future is large, and each future around it would hold a copy.
    let work = Box::pin(handle(request, framework, interaction));
    match interaction {
        Interaction::Autocomplete(_) => work.await,
        _ => request.reply.in_time(work).await,
    }
    if let Err(fault) = request.reply.leave_token(input::game_of(interaction)).await {
        request.app.health.fault(During::Interaction, "cannot keep a token for a card", &fault);
    }
}

async fn handle(request: &Request, framework: &Framework, interaction: &Interaction) {
    let (kind, since) = (metric_label(interaction), Instant::now());
    let handler = async {
        match interaction {
            Interaction::Command(command) => framework.run(request, command).await,
            Interaction::Autocomplete(command) => framework.autocomplete(request, command).await,
            Interaction::Component(tap) => router::route(request, Input::of_tap(tap)).await,
            Interaction::Modal(form) => router::route(request, Input::of_form(form)).await,
            _ => Ok(()),
        }
    };
    let handled = AssertUnwindSafe(handler).catch_unwind().await;
    let Err(error) = handled.unwrap_or(Err(Fault::Panic.into())) else {
        return metrics::interaction(kind, "ok", since);
    };
    let Request { app, application, caller, reply, .. } = request;
    match error {
        Error::Refused(refusal) => {
            metrics::interaction(kind, "refused", since);
            caller.profile().await.ok();
            // These tell someone to start their own game, which takes the app.
            let lacks_app = caller.is_outside()
                && !caller.actor.has_installed
                && matches!(
                    refusal,
                    Refusal::Bystander | Refusal::NotInvited(_) | Refusal::AlreadyAccepted
                );
            let mut lines = vec![pages::refusal(caller.language(), &refusal)];
            lines.extend(pages::install(caller.language(), application).filter(|_| lacks_app));
            reply.privately(lines.join("\n")).await;
        }
        Error::Fault(fault) => {
            metrics::interaction(kind, "fault", since);
            metrics::fault(During::Interaction);
            app.health.remember(&fault);
            tracing::error!(%fault, "could not serve an interaction");
            reply.privately(say!(caller.language(), "fault")).await;
        }
    }
}

fn metric_label(interaction: &Interaction) -> &'static str {
    match interaction {
        Interaction::Autocomplete(_) => "autocomplete",
        Interaction::Component(_) => "component",
        Interaction::Modal(_) => "form",
        _ => "command",
    }
}
