//! Answers that are a surface. Each takes a ticket like any other write, and then leaves the other
//! surfaces to the refresher.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ChannelId, MessageId};

use super::drawing::draw;
use super::reply::Audience;
use super::subject::Subject;
use super::surface::{Chore, Landed, Pass, Surface, Write};
use super::{Page, Secret};
use crate::discord::control::Focus;
use crate::discord::exchange::Exchange;
use crate::discord::gates::Held;
use crate::discord::ids;
use crate::discord::pages::{self, Chapter, Scene};
use crate::discord::sender::Failure;
use crate::game::Side;
use crate::model::{GameId, Match, Privately, Slot};
use crate::referee::Change;
use crate::store::{Fault, SurfaceKey, SurfaceRow};

/// How long an answer waits for another write to its message before it goes ahead.
const PEN_PATIENCE: Duration = Duration::from_millis(250);

/// How the message that was tapped is drawn again.
#[derive(Default)]
pub struct Redraw {
    pub focus: Focus,
    /// Nothing but the buttons has changed.
    pub keypad_only: bool,
    /// What a card must have told, going by its button.
    pub chapter: Chapter,
    pub note: Option<String>,
}

/// An answer that has its ticket.
struct Begun {
    surface: Surface,
    subject: Subject,
    write: Write,
    _pen: Option<Held<SurfaceKey>>,
}

impl Exchange {
    /// Answers with the surface that was tapped.
    pub async fn redraw<T>(&self, change: Change<T>, redraw: Redraw)
    where
        Subject: From<Arc<T>>,
    {
        let (subject, mut rows) = (Subject::from(change.subject), change.surfaces);
        let slot = subject.game().map_or(Slot::Card, |game| self.tapped_slot(game));
        let choose = |surface: &mut Surface| {
            surface.notes.focus = redraw.focus.clone();
            surface.tapped(
                (self.channel(), self.tapped.as_ref()?.id),
                redraw.chapter,
                redraw.keypad_only,
                &subject,
            )
        };
        match (self.begin(&subject, &mut rows, slot, choose).await, slot, subject.game()) {
            (Some(begun), ..) => {
                let (chore, sender) = (begun.write.chore, &self.bot.sender);
                let page =
                    draw(&begun.surface, chore, &begun.subject, redraw.note).unwrap_or_default();
                let keypad = matches!(chore, Chore::Keypad(_));
                let message = if keypad { page.only_rows() } else { page.message() };
                let outcome = self.reply.update(sender, message).await;
                self.end(
                    begun,
                    outcome.map(|()| Landed { message: None, pass: Some(self.pass(true)) }),
                )
                .await;
            }
            (None, Slot::Board(side, _), Some(game)) => {
                self.replace(self.board(game, side, redraw.note).open()).await
            }
            (None, ..) => self.reply.defer(&self.bot.sender).await,
        }
        self.bot.show_rows(rows, subject);
    }

    /// Answers with the card as a new message. `instead` is said in private when it cannot.
    pub async fn post_card<T>(&self, change: Change<T>, instead: String)
    where
        Subject: From<Arc<T>>,
    {
        self.open(change.subject.into(), change.surfaces, Slot::Card, None, || {
            Page::from(instead).into()
        })
        .await;
    }

    /// Answers with a player's board as a new ephemeral message.
    pub async fn show_board(&self, change: Change, side: Side, note: Option<String>) {
        let (slot, game) = (Slot::Board(side, Privately::Ephemeral), change.subject);
        self.open(Arc::clone(&game).into(), change.surfaces, slot, note.clone(), || {
            self.board(&game, side, note)
        })
        .await;
    }

    /// Has a tapped card shrunk, if it is an old one that the bot has no record of.
    pub async fn disown_card(&self, game: Arc<Match>, chapter: Chapter) -> Result<(), Fault> {
        let Some(tapped) = self.tapped.as_ref().filter(|tapped| tapped.has_buttons) else {
            return Ok(());
        };
        self.bot
            .touch(&game.into(), Slot::Card, |card| {
                card.disown((self.channel(), tapped.id), chapter)
            })
            .await
    }

    /// Has a card posted again if someone has deleted it.
    pub async fn check_card<T>(&self, subject: Arc<T>) -> Result<(), Fault>
    where
        Subject: From<Arc<T>>,
    {
        self.bot.touch(&subject.into(), Slot::Card, Surface::doubt).await
    }

    pub async fn card_message(&self, game: GameId) -> Result<Option<MessageId>, Fault> {
        let card = self.bot.surface(SurfaceKey { game, slot: Slot::Card }).await?;
        Ok(card.and_then(|card| card.live_message()))
    }

    async fn open(
        &self,
        subject: Subject,
        mut rows: Vec<SurfaceRow>,
        slot: Slot,
        note: Option<String>,
        instead: impl FnOnce() -> Secret,
    ) {
        let post = |surface: &mut Surface| {
            Some(surface.post(&subject)).filter(|chore| matches!(chore, Chore::Post { .. }))
        };
        match self.begin(&subject, &mut rows, slot, post).await {
            Some(begun) => {
                let page = draw(&begun.surface, begun.write.chore, &begun.subject, note)
                    .unwrap_or_default();
                let audience =
                    if slot == Slot::Card { Audience::Channel } else { Audience::Caller };
                let landed = self.say(page, audience, true).await.map(|made| Landed {
                    message: made.as_ref().map(|made| (self.channel(), made.id)),
                    pass: made.map(|made| self.pass(made.original)),
                });
                self.end(begun, landed).await;
            }
            None => self.whisper(instead()).await,
        }
        self.bot.show_rows(rows, subject);
    }

    /// Takes a ticket for the chore that `choose` picks. The action is committed by now, so a fault
    /// here only leaves the surface to the refresher.
    async fn begin(
        &self,
        subject: &Subject,
        rows: &mut Vec<SurfaceRow>,
        slot: Slot,
        mut choose: impl FnMut(&mut Surface) -> Option<Chore>,
    ) -> Option<Begun> {
        let key = SurfaceKey { game: subject.id(), slot };
        let pen = tokio::time::timeout(PEN_PATIENCE, self.bot.refresher.pens.hold(key)).await.ok();
        let row = rows.extract_if(.., |row| row.key == key).next();
        let begun = async {
            let Some((surface, subject)) = self.own_surface(key, row, subject).await? else {
                return Ok(None);
            };
            let amended = self.bot.amend(surface, &subject, |surface| {
                surface.notes.text_only = !self.may_attach;
                choose(surface).map(|chore| surface.begin(chore, self.bot.clock.now()))
            });
            let amended = amended.await?;
            Ok::<_, Fault>(amended.and_then(|(surface, write)| {
                Some(Begun { surface, subject, write: write?, _pen: pen })
            }))
        };
        begun
            .await
            .inspect_err(
                |fault| tracing::warn!(game = %key.game, %fault, "left a message to the refresher"),
            )
            .ok()?
    }

    /// An ephemeral board gets its row when it is first shown, while the match lasts.
    async fn own_surface(
        &self,
        key: SurfaceKey,
        row: Option<SurfaceRow>,
        subject: &Subject,
    ) -> Result<Option<(Surface, Subject)>, Fault> {
        let surface = match row {
            Some(row) => Some(row.into()),
            None => self.bot.surface(key).await?,
        };
        if surface.is_some()
            || !subject.is_open()
            || !matches!(key.slot, Slot::Board(_, Privately::Ephemeral))
        {
            return Ok(surface.map(|surface| (surface, subject.clone())));
        }
        self.bot.store.add_surface(key, subject.place().realm.lane()).await?;
        // An action since the game was read would have found no row to outdate.
        Ok(self.bot.surface(key).await?.zip(self.bot.subject(key.game).await?))
    }

    async fn end(
        &self,
        Begun { surface, subject, write, _pen }: Begun,
        outcome: Result<Landed, Failure>,
    ) {
        // What stopped an answer says little about what the refresher can do.
        let outcome = outcome.map_err(|failure| {
            if failure == Failure::Unanswered { failure } else { Failure::Expired }
        });
        match self.bot.settle(surface, &write, outcome, &subject).await {
            Ok(Some(surface)) => self.bot.refresh(surface, &subject),
            Ok(None) => {}
            Err(fault) => tracing::warn!(game = %subject.id(), %fault, "cannot note an answer"),
        }
    }

    /// A board that has no surface, because its match is over.
    fn board(&self, game: &Match, side: Side, note: Option<String>) -> Secret {
        let scene =
            Scene::of(game, Slot::Board(side, Privately::Ephemeral), self.may_attach, &Focus::None);
        pages::board(&Scene { voice: self.voice(), ..scene }, side, note)
    }

    fn channel(&self) -> ChannelId {
        ids::channel(self.actor.place.channel)
    }

    fn pass(&self, original: bool) -> Pass {
        Pass::new(self.reply.token().clone(), original, self.bot.clock.now())
    }
}
