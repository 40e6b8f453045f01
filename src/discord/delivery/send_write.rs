//! Makes the call for one of the refresher's writes, and reads what Discord answers.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::Delivery;
use super::message::message;
use super::page_for_write::{Reader, draw};
use super::surface::{PlannedWrite, StartedWrite, Surface, Written};
use crate::discord::audience::Audience;
use crate::discord::ids;
use crate::discord::rest::message::{Fetched, Posted};
use crate::discord::rest::{Body, Call, Failure, Permit, PostRoute, Response};
use crate::model::{BoardKind, Slot, Subject};
use crate::store::Fault;

impl Delivery {
    /// Returns the surface as it is stored afterwards, if it still has a row.
    pub(super) async fn send_write(
        self: &Arc<Self>,
        surface: Surface,
        mut write: StartedWrite,
        subject: &Subject,
        (call, permit): (Call, Permit<'_>),
    ) -> Result<Option<Surface>, Fault> {
        let outcome = match (&call, subject.game()) {
            (Call::OpenDm(_) | Call::OpenThread(_) | Call::OpenThreadOn(..), Some(game)) => {
                let opened = self.open_destination(&call, (surface.slot(), game), permit).await?;
                opened.map(|()| Written::default())
            }
            // Commands would stop working for another game in the thread, such as a rematch.
            (Call::EditThread(_), _) if self.store.has_open_game(subject.place()).await? => {
                Ok(Written::default())
            }
            _ => {
                let body = self.body(&surface, write.planned, &call, subject).await;
                write.has_file = body.file.is_some();
                let sent = permit.send(body).await;
                sent.and_then(|response| read(&response, &call, &surface, write.planned, subject))
            }
        };
        // This comes before the failure is stored, since a refused post is not tried again.
        if let (PlannedWrite::Post { .. }, Err(failure)) = (write.planned, &outcome) {
            self.note_refused_dm(&surface, *failure, subject).await?;
        }
        self.finish_write(surface, &write, outcome, subject).await
    }

    async fn body(
        &self,
        surface: &Surface,
        planned: PlannedWrite,
        call: &Call,
        subject: &Subject,
    ) -> Body {
        if planned == PlannedWrite::ArchiveThread {
            return Body::json(&json!({ "archived": true }));
        }
        let has_next_game = self.has_next_game(surface.slot(), subject).await;
        let (audience, is_elsewhere) =
            (audience(surface.slot(), subject), surface.is_elsewhere(subject));
        let reader = Reader { audience, has_next_game, is_elsewhere, note: None };
        let Some(page) = draw(surface, planned, subject, &reader) else { return Body::default() };
        let is_silent = page.pings.is_empty() && !is_news(surface, planned, subject);
        let message = message(page);
        match call {
            Call::Post(PostRoute::Channel(_)) => {
                message.silent(is_silent).nonce(surface.nonce(planned)).body()
            }
            Call::Post(PostRoute::FollowUp(_)) => message.silent(is_silent).body(),
            _ => message.body(),
        }
    }

    async fn note_refused_dm(
        self: &Arc<Self>,
        board: &Surface,
        failure: Failure,
        subject: &Subject,
    ) -> Result<(), Fault> {
        let Slot::Board(side, _) = board.slot() else { return Ok(()) };
        match (failure, subject.game().and_then(|game| game.player(side))) {
            (Failure::Gone, Some(player)) => self.store.set_dm_channel(player, None).await,
            // A player who still has their board needs no advice on how to get one.
            (Failure::DmsClosed, _) if board.live_message().is_none() && !subject.is_outside() => {
                self.change_card(subject, |card| card.warn_of_closed_dms(side)).await
            }
            _ => Ok(()),
        }
    }
}

/// Who sees a surface's messages.
fn audience(slot: Slot, subject: &Subject) -> Audience {
    match slot {
        Slot::Board(_, BoardKind::Ephemeral) => Audience::Ephemeral,
        Slot::Board(_, BoardKind::Dm) => Audience::OwnDm,
        Slot::Card if subject.game().is_some_and(|game| game.is_in_dms()) => Audience::OwnDm,
        Slot::Card | Slot::ThreadLink => Audience::Others,
    }
}

/// Whether a post is a board that its player should hear of: the first, or one that notifies them.
fn is_news(surface: &Surface, planned: PlannedWrite, subject: &Subject) -> bool {
    let (Slot::Board(side, _), PlannedWrite::Post { ping, .. }, Some(game)) =
        (surface.slot(), planned, subject.game())
    else {
        return false;
    };
    game.preferences[side].pings && (ping || game.record.drafts[side].is_some())
}

fn read(
    response: &Response,
    call: &Call,
    surface: &Surface,
    planned: PlannedWrite,
    subject: &Subject,
) -> Result<Written, Failure> {
    let unreadable = Failure::Later(Duration::ZERO);
    let id = match planned {
        PlannedWrite::Post { .. } | PlannedWrite::DiscardUncertainPost => {
            let posted: Posted = response.json().ok_or(unreadable)?;
            // The token is of no use for a card if nobody else sees what it posts.
            Some(Some(posted.id).filter(|_| !posted.is_ephemeral()).ok_or(Failure::Expired)?)
        }
        PlannedWrite::FindPost(number) => {
            let fetched: Option<Vec<Fetched>> = match call {
                Call::MessagesAfter(..) => response.json(),
                _ => response.json().map(|message| vec![message]),
            };
            surface.find_post(number, &fetched.ok_or(unreadable)?)
        }
        PlannedWrite::FindUncertainPost => {
            let listed: Vec<Fetched> = response.json().ok_or(unreadable)?;
            surface.find_uncertain_post(&listed, subject)
        }
        _ => None,
    };
    let channel = surface.state.dm_channel.unwrap_or(ids::channel(subject.place().channel));
    Ok(Written { message: id.map(|id| (channel, id)), live_token: None })
}
