//! Parses a typed fleet into placements. Each is a position and perhaps a name, and is not yet
//! matched with a ship.

use super::lexeme::{Lexeme, LexemeKind};
use super::{Term, Unreadable, Vocabulary, edition};
use crate::game::{Berth, Cell, Class, Direction, Rules};

pub(super) struct Placement {
    pub name: Option<ShipName>,
    pub position: TypedPosition,
    pub quote: String,
}

pub(super) struct ShipName {
    /// None for a name that only other editions have, such as Frigate.
    pub class: Option<Class>,
    /// The lengths in this fleet that some edition gives the name, shortest first.
    pub lengths: Vec<u8>,
    pub number: Option<u8>,
    pub quote: String,
}

#[derive(Clone, Copy)]
pub(super) enum TypedPosition {
    Berth(Berth),
    /// One cell, with neither a second end nor a direction.
    Cell(Cell),
    Toward(Cell, Direction),
}

impl TypedPosition {
    /// None when the length was not typed.
    pub fn berth(self) -> Option<Berth> {
        match self {
            Self::Berth(berth) => Some(berth),
            Self::Cell(cell) => Some(cell.into()),
            Self::Toward(..) => None,
        }
    }
}

pub(super) fn placements(
    lexemes: &[Lexeme],
    rules: &Rules,
    words: &Vocabulary,
) -> Result<Vec<Placement>, Unreadable> {
    // Names follow their positions if the text starts with a cell and ends with a name, as in
    // "A1-A5 Carrier B1-B4 Battleship".
    let last = lexemes.iter().rfind(|lexeme| lexeme.is_cell() || lexeme.term().is_some());
    let names_follow = lexemes.first().is_some_and(Lexeme::is_cell)
        && last.and_then(Lexeme::term).is_some_and(Term::is_ship);

    let mut parser = PlacementParser { rest: lexemes, rules, words };
    let mut placements = Vec::new();
    while let all @ [first, ..] = parser.rest {
        if parser.take(Term::And) {
            continue;
        }
        let name = if names_follow { None } else { parser.name()? };
        let position = parser.position(name.as_ref())?;
        let name = if names_follow { parser.name()? } else { name };
        let quote = first.quote_to(&all[(all.len() - parser.rest.len()).saturating_sub(1)]);
        let Some(position) = position else { return Err(Unreadable::Unfinished(quote)) };
        // In "A1-A2-A3" the last cell is not a ship of its own, but "- A1-A2 - B1-B2" is a list.
        let is_one_cell = position.berth().is_some_and(|berth| berth.length() == 1);
        let is_chained = first.is_cell() && first.gap.means_to() && !placements.is_empty();
        if is_chained && (is_one_cell || !first.gap.is_spaced()) {
            return Err(Unreadable::Unfinished(quote));
        }
        placements.push(Placement { name, position, quote });
    }
    Ok(placements)
}

struct PlacementParser<'a> {
    rest: &'a [Lexeme<'a>],
    rules: &'a Rules,
    words: &'a Vocabulary,
}

impl<'a> PlacementParser<'a> {
    fn next_if<T>(&mut self, read: impl FnOnce(&'a Lexeme<'a>) -> Option<T>) -> Option<T> {
        let (first, rest) = self.rest.split_first()?;
        read(first).inspect(|_| self.rest = rest)
    }

    fn take(&mut self, term: Term) -> bool {
        self.next_if(|lexeme| lexeme.term().filter(|&next| next == term)).is_some()
    }

    fn direction(&mut self) -> Option<Direction> {
        self.next_if(|lexeme| match lexeme.term()? {
            Term::Toward(direction) => Some(direction),
            _ => None,
        })
    }

    fn cell(&mut self) -> Result<Option<Cell>, Unreadable> {
        let size = self.rules.size();
        self.next_if(|lexeme| lexeme.term().is_none().then(|| lexeme.cell(size))).transpose()
    }

    fn has_one_cell_ships(&self) -> bool {
        self.rules.ships().iter().any(|ship| ship.length() == 1)
    }

    fn name(&mut self) -> Result<Option<ShipName>, Unreadable> {
        let [first, rest @ ..] = self.rest else { return Ok(None) };
        let class = match first.kind {
            LexemeKind::Term(Term::Ship(class)) => Some(class),
            LexemeKind::Term(Term::ShipOfLength(_)) => None,
            LexemeKind::Other(token) if token.word().is_some() && token.letter().is_none() => {
                return match rest.first().map(|next| (next.kind, next.gap)) {
                    Some((LexemeKind::Other(_), gap)) if gap.is_empty() => Ok(None),
                    _ => Err(Unreadable::UnknownShip(first.quote_to(first))),
                };
            }
            _ => return Ok(None),
        };
        let lengths = edition::lengths(class, &self.words.lengths(&first.letters()), self.rules);
        let class = match class {
            // Later editions call the two-cell ship a Patrol Boat.
            Some(Class::PatrolBoat) if !self.has_one_cell_ships() => Some(Class::Destroyer),
            class => class,
        };
        self.rest = rest;
        let numbered = self.next_if(|lexeme| Some((lone_number(lexeme)?, lexeme)));
        let quote = first.quote_to(numbered.map_or(first, |(_, lexeme)| lexeme));
        Ok(Some(ShipName { class, lengths, number: numbered.map(|(number, _)| number), quote }))
    }

    /// None when the position is incomplete.
    fn position(&mut self, name: Option<&ShipName>) -> Result<Option<TypedPosition>, Unreadable> {
        if let Some(berth) = name.and_then(|name| self.spelled_out(name)) {
            return Ok(Some(TypedPosition::Berth(berth)));
        }
        // "Carrier to A1" moves it there.
        self.take(Term::To);
        let direction = self.direction();
        let is_between = self.take(Term::Between);
        // An arrow before every cell is a list's bullet.
        let is_bulleted = self.rest.first().is_some_and(|lexeme| lexeme.gap.has_arrow());
        let Some(first) = self.cell()? else { return Ok(None) };
        let has_to = self.take(if is_between { Term::And } else { Term::To });
        if is_between && !has_to {
            return Ok(None);
        }
        let has_end = has_to && direction.is_some();
        if let Some(direction) = direction.or_else(|| self.direction()) {
            if !has_end && !self.take(Term::To) {
                return Ok(Some(TypedPosition::Toward(first, direction)));
            }
            // "A1 down to E1" gives both a direction and an end, which must agree.
            let berth = self.last_cell(first)?.and_then(|last| Berth::between(first, last));
            let agrees =
                |berth: &Berth| Berth::toward(first, direction, berth.length()) == Some(*berth);
            return Ok(berth.filter(agrees).map(TypedPosition::Berth));
        }

        let is_linked = self.rest.first().is_some_and(|next| {
            let is_arrow = next.gap.has_arrow() && !next.gap.is_list_separator() && !is_bulleted;
            (next.gap.means_to() || is_arrow) && next.term().is_none()
        });
        let is_one_cell = match name {
            Some(ShipName { class: Some(class), .. }) => class.length() == 1,
            Some(name) => name.lengths == [1],
            None => self.has_one_cell_ships(),
        };
        let last = match self.rest {
            _ if has_to || is_linked => self.last_cell(first)?,
            _ if is_one_cell => return Ok(Some(TypedPosition::Cell(first))),
            // In "Destroyer A1 B1-B4", B1 belongs to the next ship.
            [_, after, ..] if after.is_cell() && after.gap.means_to() => None,
            [_, after, ..] if matches!(after.term(), Some(Term::To | Term::Toward(_))) => None,
            [next, ..] if name.is_none() && next.gap.is_list_separator() => None,
            _ => self.cell()?,
        };
        let Some(last) = last else {
            let may_be_one_cell = name.is_some_and(|name| name.lengths.contains(&1));
            return Ok((may_be_one_cell && !has_to).then_some(TypedPosition::Cell(first)));
        };
        Ok(Some(TypedPosition::Berth(Berth::between(first, last).ok_or(Unreadable::Diagonal)?)))
    }

    /// A whole cell, or just its column as in `A1-5`.
    fn last_cell(&mut self, first: Cell) -> Result<Option<Cell>, Unreadable> {
        let size = self.rules.size();
        let in_row = self.next_if(|lexeme| {
            let number = lone_number(lexeme)?;
            size.row(first.row()).find(|cell| cell.number() == number)
        });
        in_row.map_or_else(|| self.cell(), |cell| Ok(Some(cell)))
    }

    /// A ship with every cell listed, as in `Cruiser A1 A2 A3`.
    fn spelled_out(&mut self, name: &ShipName) -> Option<Berth> {
        let own = name.class.map(Class::length);
        let count = self.rest.iter().take_while(|lexeme| lexeme.is_cell()).count();
        let starts_next = |term: Term| term.is_ship() || term == Term::And;
        let next = self.rest.get(count);
        let ends_placement = next.is_none_or(|next| next.term().is_some_and(starts_next));
        // Where ships may have one cell, "Destroyer A1 A2 A3" is two ships.
        let may_be_two =
            self.has_one_cell_ships() && own.is_some_and(|own| count > usize::from(own));
        let other = name.lengths.iter().copied().find(|&length| count == usize::from(length));
        let other = other.filter(|_| ends_placement && !may_be_two);
        other.into_iter().chain(own).find_map(|length| self.every_cell(length))
    }

    fn every_cell(&mut self, length: u8) -> Option<Berth> {
        let (listed, rest) = self.rest.split_at_checked(length.into()).filter(|_| length > 2)?;
        let cells = listed.iter().map(|lexeme| lexeme.cell(self.rules.size()).ok());
        let mut cells = cells.collect::<Option<Vec<_>>>()?;
        cells.sort();
        let berth = Berth::between(*cells.first()?, *cells.last()?)?;
        berth.cells().eq(cells).then(|| self.rest = rest).map(|()| berth)
    }
}

fn lone_number(lexeme: &Lexeme) -> Option<u8> {
    if let LexemeKind::Other(token) = lexeme.kind { token.number() } else { None }
}
