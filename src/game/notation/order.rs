//! A typed fleet as a list of orders, each for one ship, before it is known which.

use super::piece::{Piece, Sense};
use super::{Term, Unreadable};
use crate::game::{Berth, Cell, Class, Direction, Rules};

pub(super) struct Order {
    pub name: Option<Name>,
    pub position: Position,
    pub quote: String,
}

pub(super) struct Name {
    pub class: Class,
    pub number: Option<u8>,
    pub quote: String,
}

#[derive(Clone, Copy)]
pub(super) enum Position {
    Berth(Berth),
    Toward(Cell, Direction),
}

pub(super) fn orders(pieces: &[Piece], rules: &Rules) -> Result<Vec<Order>, Unreadable> {
    // Only its two ends tell "A1-A5 Carrier B1-B4 Battleship" from a list with the names first.
    let last = pieces.iter().rfind(|piece| piece.is_cell() || piece.term().is_some());
    let names_follow = pieces.first().is_some_and(Piece::is_cell)
        && matches!(last.and_then(Piece::term), Some(Term::Ship(_)));

    let mut reader = Reader { rest: pieces, rules };
    let mut orders = Vec::new();
    while let all @ [first, ..] = reader.rest {
        if reader.take(Term::And) {
            continue;
        }
        let name = if names_follow { None } else { reader.name()? };
        let position = reader.position(name.as_ref().map(|name| name.class.length()))?;
        let name = if names_follow { reader.name()? } else { name };
        let quote = first.quote_to(&all[(all.len() - reader.rest.len()).saturating_sub(1)]);
        let Some(position) = position else { return Err(Unreadable::Unfinished(quote)) };
        // In "A1-A2-A3" the last cell is no ship of its own, but "- A1-A2 - B1-B2" is a list.
        let is_one_cell = matches!(position, Position::Berth(berth) if berth.length() == 1);
        let is_chained = first.is_cell() && first.gap.is_link() && !orders.is_empty();
        if is_chained && (is_one_cell || !first.gap.is_spaced()) {
            return Err(Unreadable::Unfinished(quote));
        }
        orders.push(Order { name, position, quote });
    }
    Ok(orders)
}

struct Reader<'a> {
    rest: &'a [Piece<'a>],
    rules: &'a Rules,
}

impl<'a> Reader<'a> {
    fn next_if<T>(&mut self, read: impl FnOnce(&'a Piece<'a>) -> Option<T>) -> Option<T> {
        let (first, rest) = self.rest.split_first()?;
        read(first).inspect(|_| self.rest = rest)
    }

    fn take(&mut self, term: Term) -> bool {
        self.next_if(|piece| piece.term().filter(|&next| next == term)).is_some()
    }

    fn direction(&mut self) -> Option<Direction> {
        self.next_if(|piece| match piece.term()? {
            Term::Toward(direction) => Some(direction),
            _ => None,
        })
    }

    fn cell(&mut self) -> Result<Option<Cell>, Unreadable> {
        let size = self.rules.size();
        self.next_if(|piece| piece.term().is_none().then(|| piece.cell(size))).transpose()
    }

    fn has_one_cell_ships(&self) -> bool {
        self.rules.ships().iter().any(|ship| ship.length() == 1)
    }

    fn name(&mut self) -> Result<Option<Name>, Unreadable> {
        let [first, rest @ ..] = self.rest else { return Ok(None) };
        let class = match first.sense {
            // As in later editions of the game.
            Sense::Term(Term::Ship(Class::PatrolBoat)) if !self.has_one_cell_ships() => {
                Class::Destroyer
            }
            Sense::Term(Term::Ship(class)) => class,
            Sense::Stray(token) if token.word().is_some() && token.letter().is_none() => {
                return match rest.first().map(|next| (next.sense, next.gap)) {
                    Some((Sense::Stray(_), gap)) if gap.is_empty() => Ok(None),
                    _ => Err(Unreadable::UnknownShip(first.quote_to(first))),
                };
            }
            _ => return Ok(None),
        };
        self.rest = rest;
        let numbered = self.next_if(|piece| Some((stray_number(piece)?, piece)));
        let quote = first.quote_to(numbered.map_or(first, |(_, piece)| piece));
        Ok(Some(Name { class, number: numbered.map(|(number, _)| number), quote }))
    }

    /// None when the position stops short.
    fn position(&mut self, length: Option<u8>) -> Result<Option<Position>, Unreadable> {
        if let Some(berth) = length.and_then(|length| self.every_cell(length)) {
            return Ok(Some(Position::Berth(berth)));
        }
        // "Carrier to A1" moves it there.
        self.take(Term::To);
        let direction = self.direction();
        let Some(first) = self.cell()? else { return Ok(None) };
        let has_to = self.take(Term::To);
        let leads_on = has_to && direction.is_some();
        if let Some(direction) = direction.or_else(|| self.direction()) {
            if !leads_on && !self.take(Term::To) {
                return Ok(Some(Position::Toward(first, direction)));
            }
            // "A1 down to E1" says it twice, and both must agree.
            let berth = self.last_cell(first)?.and_then(|last| Berth::between(first, last));
            let agrees =
                |berth: &Berth| Berth::toward(first, direction, berth.length()) == Some(*berth);
            return Ok(berth.filter(agrees).map(Position::Berth));
        }

        let may_be_one_cell = length.map_or(self.has_one_cell_ships(), |length| length == 1);
        let last = match self.rest {
            [next, ..] if has_to || (next.gap.is_link() && next.term().is_none()) => {
                self.last_cell(first)?
            }
            _ if has_to => None,
            _ if may_be_one_cell => Some(first),
            // In "Destroyer A1 B1-B4", B1 belongs to the next ship.
            [_, after, ..] if after.is_cell() && after.gap.is_link() => None,
            [_, after, ..] if matches!(after.term(), Some(Term::To | Term::Toward(_))) => None,
            [next, ..] if length.is_none() && next.gap.is_break() => None,
            _ => self.cell()?,
        };
        last.map(|last| Berth::between(first, last).map(Position::Berth))
            .map(|position| position.ok_or(Unreadable::Diagonal))
            .transpose()
    }

    /// A whole cell, or just its column as in `A1-5`.
    fn last_cell(&mut self, first: Cell) -> Result<Option<Cell>, Unreadable> {
        let size = self.rules.size();
        let in_row = self.next_if(|piece| {
            let number = stray_number(piece)?;
            size.row(first.row()).find(|cell| cell.number() == number)
        });
        in_row.map_or_else(|| self.cell(), |cell| Ok(Some(cell)))
    }

    /// A ship spelled out, as in `Cruiser A1 A2 A3`.
    fn every_cell(&mut self, length: u8) -> Option<Berth> {
        let (listed, rest) = self.rest.split_at_checked(length.into()).filter(|_| length > 2)?;
        let cells = listed.iter().map(|piece| piece.cell(self.rules.size()).ok());
        let mut cells = cells.collect::<Option<Vec<_>>>()?;
        cells.sort();
        let berth = Berth::between(*cells.first()?, *cells.last()?)?;
        berth.cells().eq(cells).then(|| self.rest = rest).map(|()| berth)
    }
}

fn stray_number(piece: &Piece) -> Option<u8> {
    if let Sense::Stray(token) = piece.sense { token.number() } else { None }
}
