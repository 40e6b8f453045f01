//! The ways in which an interaction is answered.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{CreateModal, MessageId};

use super::drawing::draw;
use super::reply::{Audience, Made};
use super::surface::{Chore, Landed, Pass, Surface, Write};
use super::{Page, Secret};
use crate::discord::control::Focus;
use crate::discord::exchange::Exchange;
use crate::discord::gates::Held;
use crate::discord::ids;
use crate::discord::pages::{self, Chapter, Scene};
use crate::discord::phrases::say;
use crate::discord::sender::Failure;
use crate::game::Side;
use crate::model::{Match, Privately, Slot};
use crate::referee::Change;
use crate::store::{Fault, SurfaceKey};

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

impl Exchange {
    /// An ephemeral message.
    pub async fn whisper(&self, page: impl Into<Secret>) {
        self.say(page.into().open(), Audience::Caller, false).await.ok();
    }

    pub async fn announce(&self, page: Page) {
        self.say(page, Audience::Channel, false).await.ok();
    }

    /// Shows "thinking…" until the answer comes, which must be as public as is said here.
    pub async fn think(&self, public: bool) {
        self.reply
            .think(&self.bot.sender, if public { Audience::Channel } else { Audience::Caller })
            .await;
    }

    /// Replaces a tapped message that shows no match, such as a page of a table.
    pub async fn replace(&self, page: Page) {
        self.reply.update(&self.bot.sender, page, false).await.ok();
    }

    pub async fn ask(&self, form: CreateModal) -> Result<(), Fault> {
        self.reply.form(&self.bot.sender, form).await.then_some(()).ok_or(Fault::Slow)
    }

    /// Answers with the surface that was tapped. The refresher sees to the others.
    pub async fn redraw(&self, mut change: Change, redraw: Redraw) {
        let game = Arc::clone(&change.game);
        let slot = self.tapped_slot(&game);
        let Some(tapped) = &self.tapped else { return self.bot.show(change) };
        let message = (ids::channel(self.actor.place.channel), tapped.id);
        let _pen = self.pen(&game, slot).await;
        let begun = self.begin(&mut change, slot, |surface| {
            surface.notes.focus = redraw.focus.clone();
            surface.tapped(message, redraw.chapter, redraw.keypad_only, &game)
        });
        match begun.await {
            Some((surface, game, write)) => {
                let page = draw(&surface, write.chore, &game, redraw.note).unwrap_or_default();
                let outcome = self
                    .reply
                    .update(&self.bot.sender, page, matches!(write.chore, Chore::Keypad(_)))
                    .await;
                let landed =
                    outcome.map(|()| Landed { message: None, pass: Some(self.pass(true)) });
                self.end(surface, &write, landed, &game).await;
            }
            None => match slot {
                Slot::Board(side, _) => drop(
                    self.reply
                        .update(
                            &self.bot.sender,
                            self.board(&game, side, redraw.note).open(),
                            false,
                        )
                        .await,
                ),
                Slot::Card => self.reply.defer(&self.bot.sender).await,
            },
        }
        self.bot.show(change);
    }

    /// Answers with the card as a new message. `instead` is said in private when it cannot.
    pub async fn post_card(&self, change: Change, instead: impl FnOnce(&Match) -> String) {
        self.open(change, Slot::Card, None, |game| Page::from(instead(game)).into()).await;
    }

    /// Answers with a player's board as a new ephemeral message.
    pub async fn show_board(&self, change: Change, side: Side, note: Option<String>) {
        let slot = Slot::Board(side, Privately::Ephemeral);
        self.open(change, slot, note.clone(), |game| self.board(game, side, note)).await;
    }

    /// Has a tapped card shrunk, if it is an old one that the bot has no record of.
    pub async fn disown_card(&self, game: &Arc<Match>, chapter: Chapter) -> Result<(), Fault> {
        let Some(tapped) = self.tapped.as_ref().filter(|tapped| tapped.has_buttons) else {
            return Ok(());
        };
        let message = (ids::channel(self.actor.place.channel), tapped.id);
        self.bot.touch(game, Slot::Card, |card| card.disown(message, chapter)).await
    }

    /// Has a match's card posted again if someone has deleted it.
    pub async fn check_card(&self, game: &Arc<Match>) -> Result<(), Fault> {
        self.bot.touch(game, Slot::Card, Surface::doubt).await
    }

    pub async fn card_message(&self, game: &Match) -> Result<Option<MessageId>, Fault> {
        let card = self.bot.surface(SurfaceKey { game: game.id, slot: Slot::Card }).await?;
        Ok(card.and_then(|card| card.live_message()))
    }

    async fn open(
        &self,
        mut change: Change,
        slot: Slot,
        note: Option<String>,
        instead: impl FnOnce(&Match) -> Secret,
    ) {
        let game = Arc::clone(&change.game);
        let post = |surface: &mut Surface| {
            Some(surface.post(&game)).filter(|chore| matches!(chore, Chore::Post { .. }))
        };
        let _pen = self.pen(&game, slot).await;
        match self.begin(&mut change, slot, post).await {
            Some((surface, game, write)) => {
                let page = draw(&surface, write.chore, &game, note).unwrap_or_default();
                let audience =
                    if slot == Slot::Card { Audience::Channel } else { Audience::Caller };
                let landed = self.say(page, audience, true).await.map(|made| Landed {
                    message: made
                        .as_ref()
                        .map(|made| (ids::channel(self.actor.place.channel), made.id)),
                    pass: made.map(|made| self.pass(made.original)),
                });
                self.end(surface, &write, landed, &game).await;
            }
            None => self.whisper(instead(&game)).await,
        }
        self.bot.show(change);
    }

    async fn pen(&self, game: &Match, slot: Slot) -> Option<Held<SurfaceKey>> {
        let pen = self.bot.refresher.pens.hold(SurfaceKey { game: game.id, slot });
        tokio::time::timeout(PEN_PATIENCE, pen).await.ok()
    }

    /// Takes a ticket for the chore that `choose` picks. The action is committed by now, so a fault
    /// here only leaves the surface to the refresher.
    async fn begin(
        &self,
        change: &mut Change,
        slot: Slot,
        mut choose: impl FnMut(&mut Surface) -> Option<Chore>,
    ) -> Option<(Surface, Arc<Match>, Write)> {
        let begun = async {
            let Some((surface, game)) = self.own_surface(change, slot).await? else {
                return Ok(None);
            };
            let amended = self.bot.amend(surface, &game, |surface| {
                surface.notes.text_only = !self.may_attach;
                choose(surface).map(|chore| surface.begin(chore, self.bot.clock.now()))
            });
            Ok::<_, Fault>(match amended.await? {
                Some((surface, Some(write))) => Some((surface, game, write)),
                _ => None,
            })
        };
        begun.await.unwrap_or_else(|fault| {
            tracing::warn!(game = %change.game.id, %fault, "left a message to the refresher");
            None
        })
    }

    /// An ephemeral board gets its row when it is first shown, while the match lasts.
    async fn own_surface(
        &self,
        change: &mut Change,
        slot: Slot,
    ) -> Result<Option<(Surface, Arc<Match>)>, Fault> {
        let (store, game) = (&self.bot.store, Arc::clone(&change.game));
        let key = SurfaceKey { game: game.id, slot };
        let row = match change.surfaces.extract_if(.., |row| row.key == key).next() {
            Some(row) => Some(row),
            None => store.surface(key).await?,
        };
        if row.is_some() || !game.is_open() || !matches!(slot, Slot::Board(_, Privately::Ephemeral))
        {
            return Ok(row.map(|row| (row.into(), game)));
        }
        store.add_surface(key, game.place.realm.lane()).await?;
        // An action since the game was read would have found no row to outdate.
        Ok(self.bot.surface(key).await?.zip(store.game(game.id).await?.map(Arc::new)))
    }

    async fn end(
        &self,
        surface: Surface,
        write: &Write,
        outcome: Result<Landed, Failure>,
        game: &Arc<Match>,
    ) {
        // What stopped an answer says little about what the refresher can do.
        let outcome = outcome.map_err(|failure| match failure {
            Failure::Unanswered => failure,
            _ => Failure::Expired,
        });
        match self.bot.settle(surface, write, outcome, game).await {
            Ok(Some(surface)) => self.bot.refresh(surface, game),
            Ok(None) => {}
            Err(fault) => tracing::warn!(game = %game.id, %fault, "cannot note an answer"),
        }
    }

    async fn say(
        &self,
        page: Page,
        audience: Audience,
        fetch: bool,
    ) -> Result<Option<Made>, Failure> {
        self.reply.say(&self.bot.sender, (page, audience), fetch, || say!(self.voice, "done")).await
    }

    /// A board that has no surface, because its match is over.
    fn board(&self, game: &Match, side: Side, note: Option<String>) -> Secret {
        let style = self.style(game);
        pages::board(&Scene { game, voice: self.voice, style, focus: &Focus::None }, side, note)
    }

    fn pass(&self, original: bool) -> Pass {
        Pass::new(self.reply.token().clone(), original, self.bot.clock.now())
    }
}
