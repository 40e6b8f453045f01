//! Which ship is meant by a name from another edition. The typed length decides.

use super::Unreadable;
use super::placement::{Placement, ShipName, TypedPosition};
use crate::game::{Rules, Ship};

/// The ship for a placement whose name matches none of the ships that are `left`. Returns
/// `refusal`, the reason for that mismatch, unless another edition explains the name.
pub(super) fn ship(
    placement: &Placement,
    name: &ShipName,
    refusal: Unreadable,
    rules: &Rules,
    left: &[Ship],
) -> Result<Ship, Unreadable> {
    let has_named_class = |ship: &Ship| Some(ship.class) == name.class;
    let length = match (placement.position, &name.lengths[..]) {
        (TypedPosition::Berth(berth), known) if known.contains(&berth.length()) => berth.length(),
        // While the Submarine is unplaced, "Submarine A1" may just lack its direction.
        (TypedPosition::Cell(_), [1, ..]) if left.iter().any(has_named_class) => {
            return Err(Unreadable::Unfinished(placement.quote.clone()));
        }
        (TypedPosition::Cell(_), [1, ..]) => 1,
        (TypedPosition::Toward(..), &[only]) if name.class.is_none() => only,
        (TypedPosition::Toward(..), [_, _, ..]) if name.class.is_none() => {
            return Err(Unreadable::Unnamed(placement.quote.clone()));
        }
        _ => return Err(refusal),
    };

    let mut ships: Vec<_> = rules.ships_of_length(length).collect();
    ships.sort_by_key(|ship| !has_named_class(ship));
    let free: Vec<_> = ships.iter().copied().filter(|ship| left.contains(ship)).collect();
    match (numbered(name, &ships, &free), placement.position.berth(), refusal) {
        (Some(ship), ..) => Ok(ship),
        (None, Some(berth), Unreadable::UnknownShip(_)) if free.is_empty() => {
            Err(Unreadable::Surplus(berth, ships))
        }
        (None, _, refusal) => Err(refusal),
    }
}

/// Picks among `ships`, which are of one length, by the number after the name if it has one.
fn numbered(name: &ShipName, ships: &[Ship], free: &[Ship]) -> Option<Ship> {
    let (first, Some(number)) = (*free.first()?, name.number) else { return free.first().copied() };
    let has_named_class = |ship: &Ship| Some(ship.class) == name.class;
    // "Cruiser 2" is the Submarine only when the Cruiser is typed too.
    if has_named_class(&first) {
        return None;
    }
    let counted = usize::from(number).checked_sub(1).and_then(|index| ships.get(index));
    // "Destroyer (3)" gives a length, unless the board has a Destroyer 3 of that length.
    let is_length = number == first.length() && !counted.is_some_and(has_named_class);
    counted.copied().filter(|ship| free.contains(ship)).or(is_length.then_some(first))
}
