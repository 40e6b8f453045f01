//! A typed fleet as a list of orders, each for one ship, before it is known which.

use super::piece::{Piece, Sense};
use super::{Term, Unreadable, Vocabulary, edition};
use crate::game::{Berth, Cell, Class, Direction, Rules};

pub(super) struct Order {
    pub name: Option<Name>,
    pub position: Position,
    pub quote: String,
}

pub(super) struct Name {
    /// None for a name that only other editions have, such as Frigate.
    pub class: Option<Class>,
    /// The lengths in this fleet that some edition gives the name, shortest first.
    pub lengths: Vec<u8>,
    pub number: Option<u8>,
    pub quote: String,
}

#[derive(Clone, Copy)]
pub(super) enum Position {
    Berth(Berth),
    /// One cell, with neither a second end nor a direction.
    Cell(Cell),
    Toward(Cell, Direction),
}

impl Position {
    /// None when the length was not typed.
    pub fn berth(self) -> Option<Berth> {
        match self {
            Self::Berth(berth) => Some(berth),
            Self::Cell(cell) => Some(cell.into()),
            Self::Toward(..) => None,
        }
    }
}

pub(super) fn orders(
    pieces: &[Piece],
    rules: &Rules,
    words: &Vocabulary,
) -> Result<Vec<Order>, Unreadable> {
    // Only its two ends tell "A1-A5 Carrier B1-B4 Battleship" from a list with the names first.
    let last = pieces.iter().rfind(|piece| piece.is_cell() || piece.term().is_some());
    let names_follow = pieces.first().is_some_and(Piece::is_cell)
        && last.and_then(Piece::term).is_some_and(Term::is_ship);

    let mut reader = Reader { rest: pieces, rules, words };
    let mut orders = Vec::new();
    while let all @ [first, ..] = reader.rest {
        if reader.take(Term::And) {
            continue;
        }
        let name = if names_follow { None } else { reader.name()? };
        let position = reader.position(name.as_ref())?;
        let name = if names_follow { reader.name()? } else { name };
        let quote = first.quote_to(&all[(all.len() - reader.rest.len()).saturating_sub(1)]);
        let Some(position) = position else { return Err(Unreadable::Unfinished(quote)) };
        // In "A1-A2-A3" the last cell is no ship of its own, but "- A1-A2 - B1-B2" is a list.
        let is_one_cell = position.berth().is_some_and(|berth| berth.length() == 1);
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
    words: &'a Vocabulary,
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
            Sense::Term(Term::Ship(class)) => Some(class),
            Sense::Term(Term::ShipOfLength(_)) => None,
            Sense::Stray(token) if token.word().is_some() && token.letter().is_none() => {
                return match rest.first().map(|next| (next.sense, next.gap)) {
                    Some((Sense::Stray(_), gap)) if gap.is_empty() => Ok(None),
                    _ => Err(Unreadable::UnknownShip(first.quote_to(first))),
                };
            }
            _ => return Ok(None),
        };
        let lengths = edition::lengths(class, &self.words.lengths(&first.letters()), self.rules);
        let class = match class {
            // As in later editions of the game.
            Some(Class::PatrolBoat) if !self.has_one_cell_ships() => Some(Class::Destroyer),
            class => class,
        };
        self.rest = rest;
        let numbered = self.next_if(|piece| Some((stray_number(piece)?, piece)));
        let quote = first.quote_to(numbered.map_or(first, |(_, piece)| piece));
        Ok(Some(Name { class, lengths, number: numbered.map(|(number, _)| number), quote }))
    }

    /// None when the position stops short.
    fn position(&mut self, name: Option<&Name>) -> Result<Option<Position>, Unreadable> {
        if let Some(berth) = name.and_then(|name| self.spelled_out(name)) {
            return Ok(Some(Position::Berth(berth)));
        }
        // "Carrier to A1" moves it there.
        self.take(Term::To);
        let direction = self.direction();
        let is_between = self.take(Term::Between);
        // An arrow before every cell is a list's bullet.
        let is_bulleted = self.rest.first().is_some_and(|piece| piece.gap.has_arrow());
        let Some(first) = self.cell()? else { return Ok(None) };
        let has_to = self.take(if is_between { Term::And } else { Term::To });
        if is_between && !has_to {
            return Ok(None);
        }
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

        let is_linked = self.rest.first().is_some_and(|next| {
            let is_arrow = next.gap.has_arrow() && !next.gap.is_break() && !is_bulleted;
            (next.gap.is_link() || is_arrow) && next.term().is_none()
        });
        let is_one_cell = match name {
            Some(Name { class: Some(class), .. }) => class.length() == 1,
            Some(name) => name.lengths == [1],
            None => self.has_one_cell_ships(),
        };
        let last = match self.rest {
            _ if has_to || is_linked => self.last_cell(first)?,
            _ if is_one_cell => return Ok(Some(Position::Cell(first))),
            // In "Destroyer A1 B1-B4", B1 belongs to the next ship.
            [_, after, ..] if after.is_cell() && after.gap.is_link() => None,
            [_, after, ..] if matches!(after.term(), Some(Term::To | Term::Toward(_))) => None,
            [next, ..] if name.is_none() && next.gap.is_break() => None,
            _ => self.cell()?,
        };
        let Some(last) = last else {
            let may_be_one_cell = name.is_some_and(|name| name.lengths.contains(&1));
            return Ok((may_be_one_cell && !has_to).then_some(Position::Cell(first)));
        };
        Ok(Some(Position::Berth(Berth::between(first, last).ok_or(Unreadable::Diagonal)?)))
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
    fn spelled_out(&mut self, name: &Name) -> Option<Berth> {
        let own = name.class.map(Class::length);
        let count = self.rest.iter().take_while(|piece| piece.is_cell()).count();
        let ends_order = self
            .rest
            .get(count)
            .is_none_or(|next| next.term().is_some_and(|term| term.is_ship() || term == Term::And));
        // Where ships may have one cell, "Destroyer A1 A2 A3" is two ships.
        let may_be_two =
            self.has_one_cell_ships() && own.is_some_and(|own| count > usize::from(own));
        let other = name.lengths.iter().copied().find(|&length| count == usize::from(length));
        let other = other.filter(|_| ends_order && !may_be_two);
        other.into_iter().chain(own).find_map(|length| self.every_cell(length))
    }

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
