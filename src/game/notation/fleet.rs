//! Typed positions, matched with the ships of a fleet.

use std::collections::BTreeMap;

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
    let placements = placements(&lexemes, rules, words)?;
    if placements.is_empty() {
        return Err(Unreadable::Unfinished(excerpt(text)));
    }

    let is_whole = placements.len() == rules.ships().len();
    let mut left = rules.ships().to_vec();
    let mut placed = BTreeMap::new();
    let mut place = |index: usize, ship: Ship, left: &mut Vec<Ship>| {
        left.retain(|&other| other != ship);
        placed.insert(index, (ship, berth(ship, placements[index].position, rules)?));
        Ok(())
    };

    // Ships called by this game's own names are matched first.
    let mut ordered: Vec<_> = placements.iter().enumerate().collect();
    ordered.sort_by_key(|(_, placement)| vagueness(placement));
    let mut waiting = Vec::new();
    for (index, placement) in ordered {
        match &placement.name {
            None => waiting.push((index, placement, None)),
            Some(name) => match by_name(name, placement.position, rules, &left) {
                Ok(ship) => place(index, ship, &mut left)?,
                Err(refusal) => waiting.push((index, placement, Some((name, refusal)))),
            },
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
            (None, None) if is_whole && !left.is_empty() => left[0],
            (None, None) => return Err(Unreadable::Unnamed(placement.quote.clone())),
        };
        place(index, ship, &mut left)?;
    }
    Ok(placed.into_values().collect())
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
    let is_wrong = |ship: Ship| position.berth().is_some_and(|at| at.length() != ship.length());
    match (left.iter().find(is_meant), rules.ships().iter().rfind(is_meant)) {
        (Some(&ship), _) if is_wrong(ship) => Err(Unreadable::WrongLength(ship)),
        (Some(&ship), _) => Ok(ship),
        (None, Some(&ship)) => Err(Unreadable::Twice(ship)),
        (None, None) => Err(Unreadable::UnknownShip(name.quote.clone())),
    }
}

fn by_length(berth: Berth, rules: &Rules, left: &[Ship]) -> Result<Ship, Unreadable> {
    let ships: Vec<_> = rules.ships_of_length(berth.length()).collect();
    match ships.iter().find(|ship| left.contains(ship)) {
        Some(&ship) => Ok(ship),
        None if ships.is_empty() => Err(Unreadable::NoSuchLength(berth)),
        None => Err(Unreadable::Surplus(berth, ships)),
    }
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
