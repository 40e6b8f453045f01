//! Typed positions, matched with the ships of a fleet.

use super::order::{Name, Order, Position, orders};
use super::piece::pieces;
use super::token::Typed;
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary};
use crate::game::{Berth, Rules, Ship};

/// One ship or several, in the order typed: each at most once, of its length and on the board.
/// Whether they clash is for [`Layout::place`](crate::game::Layout::place) to judge.
pub fn fleet(
    text: &str,
    rules: &Rules,
    words: &Vocabulary,
) -> Result<Vec<(Ship, Berth)>, Unreadable> {
    let typed = Typed::read(text)?.unnumbered();
    let mut pieces = pieces(&typed, words);
    pieces.retain(|piece| piece.term() != Some(Term::Filler));
    let mut orders: Vec<_> = orders(&pieces, rules)?.into_iter().enumerate().collect();
    if orders.is_empty() {
        return Err(Unreadable::Unfinished(excerpt(text)));
    }

    let is_whole = orders.len() == rules.ships().len();
    let mut left = rules.ships().to_vec();
    let mut placed = Vec::new();
    orders.sort_by_key(|(_, order)| vagueness(order));
    for (index, order) in orders {
        let ship = match (&order.name, order.position) {
            (Some(name), _) => by_name(name, rules, &left)?,
            (None, Position::Berth(berth)) => by_length(berth, rules, &left)?,
            (None, Position::Toward(..)) => {
                *left.first().filter(|_| is_whole).ok_or(Unreadable::Unnamed(order.quote))?
            }
        };
        left.retain(|&other| other != ship);
        placed.push((index, ship, berth(ship, order.position, rules)?));
    }
    placed.sort_by_key(|&(index, ..)| index);
    Ok(placed.into_iter().map(|(_, ship, berth)| (ship, berth)).collect())
}

/// The orders that say most about their ship choose first.
fn vagueness(order: &Order) -> u8 {
    match (&order.name, order.position) {
        (Some(Name { number: Some(_), .. }), _) => 0,
        (Some(_), _) => 1,
        (None, Position::Berth(_)) => 2,
        (None, Position::Toward(..)) => 3,
    }
}

fn by_name(name: &Name, rules: &Rules, left: &[Ship]) -> Result<Ship, Unreadable> {
    let is_meant = |ship: &&Ship| {
        ship.class == name.class
            && name.number.is_none_or(|typed| match ship.number {
                Some(number) => typed == number,
                // The only Carrier may be "Carrier 1", or "Carrier (5)" for its length.
                None => typed == 1 || typed == ship.length(),
            })
    };
    match (left.iter().find(is_meant), rules.ships().iter().rfind(is_meant)) {
        (Some(&ship), _) => Ok(ship),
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

fn berth(ship: Ship, position: Position, rules: &Rules) -> Result<Berth, Unreadable> {
    match position {
        Position::Berth(berth) if berth.length() == ship.length() => Ok(berth),
        Position::Berth(_) => Err(Unreadable::WrongLength(ship)),
        Position::Toward(from, direction) => Berth::toward(from, direction, ship.length())
            .filter(|berth| berth.is_on(rules.size()))
            .ok_or(Unreadable::Overhang(ship)),
    }
}
