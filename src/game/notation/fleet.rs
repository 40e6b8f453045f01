//! Typed positions, matched with the ships of a fleet.

use super::command::arguments;
use super::lexeme::lexemes;
use super::placement::{Placement, ShipName, TypedPosition, placements};
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary, alias};
use crate::game::{Berth, Rules, Ship};

/// One ship or several, in the order typed: each at most once, of its length and on the board.
/// [`Layout::place`](crate::game::Layout::place) checks whether they clash.
pub fn fleet(
    text: &str,
    rules: &Rules,
    words: &Vocabulary,
) -> Result<Vec<(Ship, Berth)>, Unreadable> {
    let typed = arguments(text, Term::Place, words)?;
    let mut lexemes = lexemes(&typed, words);
    lexemes.retain(|lexeme| lexeme.term() != Some(Term::Filler));
    let mut placements: Vec<_> =
        placements(&lexemes, rules, words)?.into_iter().enumerate().collect();
    if placements.is_empty() {
        return Err(Unreadable::Unfinished(excerpt(text)));
    }

    let is_whole = placements.len() == rules.ships().len();
    let mut left = rules.ships().to_vec();
    let mut placed = Vec::new();
    let mut place = |index: usize, ship: Ship, position: TypedPosition, left: &mut Vec<Ship>| {
        left.retain(|&other| other != ship);
        berth(ship, position, rules).map(|berth| placed.push((index, ship, berth)))
    };

    // Ships called by this game's own names are matched first.
    placements.sort_by_key(|(_, placement)| vagueness(placement));
    let mut waiting = Vec::new();
    for (index, placement) in &placements {
        match placement
            .name
            .as_ref()
            .map(|name| (name, by_name(name, placement.position, rules, &left)))
        {
            Some((_, Ok(ship))) => place(*index, ship, placement.position, &mut left)?,
            Some((name, Err(refusal))) => waiting.push((*index, placement, Some((name, refusal)))),
            None => waiting.push((*index, placement, None)),
        }
    }
    // What "Submarine A1" means depends on whether another placement takes the Submarine.
    waiting.sort_by_key(|(_, placement, named)| {
        named.is_some() && matches!(placement.position, TypedPosition::Cell(_))
    });
    for (index, placement, named) in waiting {
        let ship = match (named, placement.position.berth()) {
            (Some((name, refusal)), _) => alias::ship(placement, name, refusal, rules, &left)?,
            (None, Some(berth)) => by_length(berth, rules, &left)?,
            (None, None) => {
                let first = left.first().filter(|_| is_whole);
                *first.ok_or_else(|| Unreadable::Unnamed(placement.quote.clone()))?
            }
        };
        place(index, ship, placement.position, &mut left)?;
    }
    placed.sort_by_key(|&(index, ..)| index);
    Ok(placed.into_iter().map(|(_, ship, berth)| (ship, berth)).collect())
}

/// A sort key: the placements that say most about their ship are matched first.
fn vagueness(placement: &Placement) -> u8 {
    match (&placement.name, placement.position) {
        (Some(ShipName { number: Some(_), .. }), _) => 0,
        (Some(_), _) => 1,
        (None, TypedPosition::Berth(_) | TypedPosition::Cell(_)) => 2,
        (None, TypedPosition::Toward(..)) => 3,
    }
}

fn by_name(
    name: &ShipName,
    position: TypedPosition,
    rules: &Rules,
    left: &[Ship],
) -> Result<Ship, Unreadable> {
    let is_meant = |ship: &&Ship| {
        Some(ship.class) == name.class
            && name.number.is_none_or(|typed| match ship.number {
                Some(number) => typed == number,
                // The only Carrier may be "Carrier 1", or "Carrier (5)" for its length.
                None => typed == 1 || typed == ship.length(),
            })
    };
    match (left.iter().find(is_meant), rules.ships().iter().rfind(is_meant)) {
        (Some(&ship), _) => match position.berth() {
            Some(berth) if berth.length() != ship.length() => Err(Unreadable::WrongLength(ship)),
            _ => Ok(ship),
        },
        (None, Some(&ship)) => Err(Unreadable::Twice(ship)),
        (None, None) => Err(Unreadable::UnknownShip(name.quote.clone())),
    }
}

fn by_length(berth: Berth, rules: &Rules, left: &[Ship]) -> Result<Ship, Unreadable> {
    let fits = |ship: &Ship| ship.length() == berth.length();
    left.iter().copied().find(fits).ok_or_else(|| {
        let ships: Vec<_> = rules.ships().iter().copied().filter(fits).collect();
        match ships.is_empty() {
            true => Unreadable::NoSuchLength(berth),
            false => Unreadable::Surplus(berth, ships),
        }
    })
}

fn berth(ship: Ship, position: TypedPosition, rules: &Rules) -> Result<Berth, Unreadable> {
    match position {
        TypedPosition::Berth(berth) => Ok(berth),
        TypedPosition::Cell(cell) => Ok(cell.into()),
        TypedPosition::Toward(from, direction) => Berth::toward(from, direction, ship.length())
            .filter(|berth| berth.is_on(rules.size()))
            .ok_or(Unreadable::Overhang(ship)),
    }
}
