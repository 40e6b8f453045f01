//! What a player has chosen or typed, and not yet played. It is kept with the game, so that the card
//! and their boards all show the same.

use super::{Actor, Committed, Referee, Refusal, Result};
use crate::game::{Cell, Firing, notation};
use crate::model::{GameId, Slot, TypedText};

/// A change to the cells that wait for `Fire`.
pub enum Gather {
    /// Where a turn is one shot, this replaces the cell before it.
    Add(Cell),
    Remove(Cell),
    Exactly(Vec<Cell>),
}

impl Referee {
    /// `turn` is the one that the button was drawn for.
    pub async fn gather(
        &self,
        actor: &Actor,
        id: GameId,
        turn: usize,
        change: Gather,
    ) -> Result<Committed> {
        let (mut locked, mut game) = self.lock_game_for(id, actor).await?;
        let side = Self::player_side(&game, actor.person.id)?;
        Self::check_aim(&game, side, Some(turn))?;
        let (view, gathered) = (game.view(), game.record.gathered.iter().copied());
        let cells: Vec<_> = match change {
            Gather::Add(cell) if view.rules().firing() != Firing::Salvo => vec![cell],
            Gather::Add(cell) => gathered.filter(|&it| it != cell).chain([cell]).collect(),
            Gather::Remove(cell) => gathered.filter(|&it| it != cell).collect(),
            Gather::Exactly(cells) => cells,
        };
        cells.iter().try_for_each(|&cell| view.check_cell(side, cell))?;
        if cells.len() > view.shots_due(side) {
            return Err(Refusal::SalvoFull(view.shots_due(side)).into());
        }
        (game.record.gathered, game.record.refused_text[side]) = (cells, None);
        locked.note_act(&mut game, side, actor).await?;
        let [dm, ephemeral] = game.boards(side);
        // In a game in DMs, the card is the DM board.
        let slots = [Slot::Card, ephemeral].into_iter().chain((dm != Slot::Card).then_some(dm));
        let slots: Vec<_> = slots.collect();
        locked.commit_game(game, &slots).await
    }

    /// Keeps the text of a form that was refused, for when the player opens it again.
    pub async fn keep_refused_text(&self, actor: &Actor, id: GameId, typed: &str) -> Result<()> {
        let (locked, mut game) = self.lock_game(id).await?;
        let side = Self::player_side(&game, actor.person.id)?;
        if game.awaits(side) {
            let text = typed.chars().take(notation::LIMIT).collect();
            game.record.refused_text[side] = Some(TypedText(text));
            locked.commit_game(game, &[]).await?;
        }
        Ok(())
    }
}
