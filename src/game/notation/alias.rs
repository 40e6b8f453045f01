//! Which ship is meant by a name from another edition. The typed length decides.

use super::Unreadable;
use super::order::{Name, Order, Position};
use crate::game::{Rules, Ship};

/// The ship for an order whose name fits none of the ships that are `left`. `refusal` says why it
/// does not, and is the answer unless some edition explains the name.
pub(super) fn ship(
    order: &Order,
    name: &Name,
    refusal: Unreadable,
    rules: &Rules,
    left: &[Ship],
) -> Result<Ship, Unreadable> {
    let is_namesake = |ship: &Ship| Some(ship.class) == name.class;
    let length = match (order.position, &name.lengths[..]) {
        (Position::Berth(berth), lengths) if lengths.contains(&berth.length()) => berth.length(),
        // While the Submarine has no place, "Submarine A1" may just lack its direction.
        (Position::Cell(_), [1, ..]) if left.iter().any(is_namesake) => {
            return Err(Unreadable::Unfinished(order.quote.clone()));
        }
        (Position::Cell(_), [1, ..]) => 1,
        (Position::Toward(..), &[only]) if name.class.is_none() => only,
        (Position::Toward(..), [_, _, ..]) if name.class.is_none() => {
            return Err(Unreadable::Unnamed(order.quote.clone()));
        }
        _ => return Err(refusal),
    };

    let mut ships = rules.ships().to_vec();
    ships.retain(|ship| ship.length() == length);
    ships.sort_by_key(|ship| !is_namesake(ship));
    let free: Vec<_> = ships.iter().copied().filter(|ship| left.contains(ship)).collect();
    match (numbered(name, &ships, &free), order.position.berth(), refusal) {
        (Some(ship), ..) => Ok(ship),
        (None, Some(berth), Unreadable::UnknownShip(_)) if free.is_empty() => {
            Err(Unreadable::Surplus(berth, ships))
        }
        (None, _, refusal) => Err(refusal),
    }
}

/// Picks among `ships`, which are of one length, by the number after the name if it has one.
fn numbered(name: &Name, ships: &[Ship], free: &[Ship]) -> Option<Ship> {
    let (first, Some(number)) = (*free.first()?, name.number) else { return free.first().copied() };
    let is_namesake = |ship: &Ship| Some(ship.class) == name.class;
    // "Cruiser 2" is the Submarine only when the Cruiser is typed too.
    if is_namesake(&first) {
        return None;
    }
    let counted = usize::from(number).checked_sub(1).and_then(|index| ships.get(index));
    // "Destroyer (3)" gives a length, unless the board has a Destroyer 3 of that length.
    let is_length = number == first.length() && !counted.is_some_and(is_namesake);
    counted.copied().filter(|ship| free.contains(ship)).or(is_length.then_some(first))
}
