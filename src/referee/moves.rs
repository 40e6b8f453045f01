//! What the two players of an accepted game can do.

use super::refusal::refuse_if;
use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::{
    Action, Berth, Cell, Direction, Illegal, Layout, Misplaced, Rules, Ship, ShipId, Side,
};
use crate::model::{Draft, Game, GameId, PlayerId, Slot, Stage};

pub enum Move {
    Arrange(Arrange),
    /// Confirms the draft, if it is still at this revision.
    Ready {
        draft: u32,
    },
    /// A button names the turn that it was drawn for, so that a double tap cannot spend a later one.
    Fire {
        turn: Option<usize>,
        cells: Vec<Cell>,
    },
    Resign {
        only_unplayed: bool,
    },
    /// Offers to call the game off, or agrees if the opponent has offered.
    OfferCallOff,
    /// Agrees to the opponent's offer, and never makes one.
    AgreeCallOff,
    WithdrawCallOff,
}

/// A change to a draft.
#[derive(Clone)]
pub enum Arrange {
    Shuffle,
    Nudge(ShipId, Direction),
    Rotate(ShipId),
    Send(ShipId, Cell),
    Place(Vec<(Ship, Berth)>),
}

impl Referee {
    pub async fn play(&self, actor: &Actor, id: GameId, play: Move) -> Result<Committed> {
        let prepared = match &play {
            Move::Arrange(change @ (Arrange::Shuffle | Arrange::Send(..) | Arrange::Place(_))) => {
                Some(self.arrange_before_locking(actor.person.id, id, change.clone()).await?)
            }
            _ => None,
        };
        let (mut locked, mut game) = self.lock_game_for(id, actor).await?;
        let side = Self::player_side(&game, actor.person.id)?;
        if game.is_open() && !matches!(play, Move::Arrange(_) | Move::Resign { .. }) {
            Self::check_place(&game, actor)?;
        }
        locked.note_act(&mut game, side, actor).await?;
        let action = match play {
            Move::Arrange(change) => {
                let draft = take_draft(&mut game, side)?;
                game.record.drafts[side] = Some(match prepared {
                    Some(next) if next.revision == draft.revision + 1 => next,
                    _ => arrange(draft, game.view().rules(), change)?,
                });
                game.record.refused_text[side] = None;
                let boards = game.boards(side);
                return locked.commit_game(game, &boards).await;
            }
            Move::Ready { draft } => ready(&mut game, side, draft)?,
            Move::Fire { turn, cells } => {
                Self::check_aim(&game, side, turn)?;
                // Firing instead of agreeing turns an offer down.
                game.record.call_off.take_if(|offered| *offered != side);
                Action::Fire(side, cells)
            }
            Move::Resign { only_unplayed } => {
                refuse_if(
                    only_unplayed && game.is_open() && game.turn() > 0,
                    Refusal::ShotFiredMeanwhile,
                )?;
                Action::Resign(side)
            }
            Move::WithdrawCallOff => {
                game.record.call_off.take_if(|it| *it == side).ok_or(Refusal::NoCallOffOffer)?;
                game.record.call_off_withdrawn = Some(side);
                return locked.commit_game(game, &Slot::ALL).await;
            }
            Move::OfferCallOff | Move::AgreeCallOff => match game.record.call_off {
                _ if game.ending().is_some() => return Err(Illegal::Over.into()),
                _ if game.is_computer(side.other()) => Action::CallOff,
                Some(offered) if offered != side => Action::CallOff,
                Some(_) => return Err(Refusal::CallOffOffered.into()),
                None => {
                    refuse_if(matches!(play, Move::AgreeCallOff), Refusal::NoCallOffOffer)?;
                    let has_withdrawn = game.record.call_off_withdrawn == Some(side);
                    refuse_if(has_withdrawn, Refusal::CallOffWithdrawn)?;
                    game.record.call_off = Some(side);
                    if game.is_away(side.other(), locked.now) {
                        game.notify(|_, asked| asked != side);
                    }
                    return locked.commit_game(game, &Slot::ALL).await;
                }
            },
        };
        locked.apply(&mut game, action).await?;
        locked.commit_game(game, &Slot::ALL).await
    }

    /// These changes may search for room, so they are worked out before the lock is taken.
    async fn arrange_before_locking(
        &self,
        player: PlayerId,
        id: GameId,
        change: Arrange,
    ) -> Result<Draft> {
        let mut game = self.game(id).await?;
        let side = Self::player_side(&game, player)?;
        let draft = take_draft(&mut game, side)?;
        let search = move || arrange(draft, game.view().rules(), change);
        Ok(self.dealing_queue.run(player, search).await?)
    }

    /// The side that a player has in an accepted game.
    pub fn player_side(game: &Game, player: PlayerId) -> Result<Side, Refusal> {
        let side = game.side_of(player).ok_or(Refusal::Bystander)?;
        match game.record.stage {
            Stage::Accepted => Ok(side),
            Stage::Challenge => Err(Refusal::NotAccepted),
            _ => Err(Refusal::ChallengeClosed),
        }
    }

    /// Whether `side` may aim or fire now, with a button that was drawn for `turn`.
    pub fn check_aim(game: &Game, side: Side, turn: Option<usize>) -> Result<(), Refusal> {
        let is_for_other_turn = turn.is_some_and(|turn| turn != game.turn());
        refuse_if(game.ending().is_none() && is_for_other_turn, Refusal::OutOfDate)?;
        Ok(game.view().check_turn(side)?)
    }
}

fn take_draft(game: &mut Game, side: Side) -> Result<Draft, Illegal> {
    game.view().check_placing(side)?;
    game.record.drafts[side].take().ok_or(Illegal::AlreadyReady)
}

fn arrange(draft: Draft, rules: &Rules, change: Arrange) -> Result<Draft, Refusal> {
    let Draft { mut layout, revision } = draft;
    let ship = |id| rules.ship(id).ok_or(Misplaced::Incomplete);
    match change {
        Arrange::Shuffle => layout = Layout::deal(rules, &mut rand::rng())?,
        Arrange::Nudge(id, direction) => layout.nudge(rules, ship(id)?, direction)?,
        Arrange::Rotate(id) => layout.rotate(rules, ship(id)?)?,
        Arrange::Send(id, cell) => layout.send(rules, ship(id)?, cell, &mut rand::rng())?,
        Arrange::Place(ships) => layout.place(rules, &ships, &mut rand::rng())?,
    }
    Ok(Draft { layout, revision: revision + 1 })
}

fn ready(game: &mut Game, side: Side, shown: u32) -> Result<Action, Refusal> {
    let draft = take_draft(game, side)?;
    refuse_if(draft.revision != shown, Refusal::OutOfDate)?;
    Ok(Action::Ready(side, draft.layout.to_fleet(game.view().rules())?))
}
