//! Where each button, menu and form goes.

use crate::app::queues::Cost;
use crate::discord::caller::Exchange;
use crate::discord::control::{Control, GameAction, KeyPress};
use crate::discord::delivery::Redraw;
use crate::discord::pages;
use crate::model::{ChannelId, GameOptions, Settings};
use crate::phrases::say;
use crate::referee::{Error, Refusal};

/// What came with a tap.
#[derive(Default)]
pub struct Input<'a> {
    pub typed: Option<&'a str>,
    pub channels: Vec<ChannelId>,
}

impl Exchange {
    pub async fn tap(&self, id: &str, input: Input<'_>) -> Result<(), Error> {
        let (referee, actor) = (&self.bot.referee, &self.actor);
        let control = Control::parse(id).ok_or(Refusal::UnknownButton)?;
        if !matches!(
            control,
            Control::Game(_, GameAction::Key(KeyPress::Aim(_) | KeyPress::Fire(_)))
        ) {
            self.profile().await?;
        }
        let _turn = self.bot.shares.admit(self.player(), Cost::of_control(&control)).await?;
        match control {
            Control::Game(game, press) => self.tap_game(game, &press, input.typed).await?,
            Control::Confirm(id, action) => {
                self.reply_privately(pages::confirm_tournament_action(self.language(), id, action))
                    .await
            }
            Control::Tournament(id, action) => {
                let change = referee.act_on_tournament(actor, id, action, self.threads).await?;
                if self.tapped.as_ref().is_some_and(|question| question.ephemeral) {
                    self.replace(say!(self.language(), "done").into()).await;
                } else {
                    self.redraw(change, Redraw::default()).await;
                }
            }
            Control::Leaderboard { table, page } => {
                self.replace(self.leaderboard(table, page).await?).await
            }
            Control::History { player, page } => {
                self.replace(self.history(player, page).await?).await
            }
            Control::Channels | Control::AnyChannel => {
                let choose = |settings: &mut Settings| {
                    settings.channels = input.channels;
                    Ok(())
                };
                let settings = referee.configure(actor, choose).await?;
                self.replace(pages::channels(self.language(), &settings.channels)).await;
            }
            Control::ResetDefaults => {
                let reset = |settings: &mut Settings| {
                    settings.defaults = GameOptions::default();
                    Ok(())
                };
                let settings = referee.configure(actor, reset).await?;
                self.replace(pages::defaults(self.language(), &settings.defaults)).await;
            }
            Control::EndSeason(season) => {
                let podium = referee.end_season(actor, season).await?;
                self.reply_publicly(pages::season_ended(self.public_language(), season, &podium))
                    .await;
            }
            Control::DeleteData => {
                referee.erase(self.player()).await?;
                self.replace(say!(self.language(), "privacy-deleted").into()).await;
            }
            Control::Menu(_) | Control::Label => return Err(Refusal::UnknownButton.into()),
        }
        Ok(())
    }
}
