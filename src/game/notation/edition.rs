//! Ships as other editions and countries name them, where the length says which ship is meant.

use super::Unreadable;
use super::order::{Name, Order, Position};
use crate::game::{Class, Rules, Ship};

/// The lengths that a class has in some edition, whichever language it is named in. A length that
/// goes with one word only is in that word's [`Vocabulary`](super::Vocabulary).
fn class_lengths(class: Class) -> &'static [u8] {
    match class {
        Class::Carrier => &[5],
        // 5 in the German game.
        Class::Battleship => &[4, 5],
        // 4 in the French and German games.
        Class::Cruiser => &[3, 4],
        // 2 in the German game, and 1 in many paper games.
        Class::Submarine => &[1, 2, 3],
        // 3 in the German game and in Hasbro's of 2002.
        Class::Destroyer => &[2, 3],
        // 2 in Hasbro's game of 2002.
        Class::PatrolBoat => &[1, 2],
    }
}

/// The lengths in this fleet that a name may stand for, shortest first.
pub(super) fn lengths(class: Option<Class>, word_lengths: &[u8], rules: &Rules) -> Vec<u8> {
    let is_in_fleet = |length: u8| rules.ships().iter().any(|ship| ship.length() == length);
    // The Spanish paper game has a Carrier of 4. Beside a Carrier of 5 that is likelier a slip.
    let is_own_carrier = class == Some(Class::Carrier) && is_in_fleet(Class::Carrier.length());
    let is_given = |length: &u8| {
        class.is_some_and(|class| class_lengths(class).contains(length))
            || (word_lengths.contains(length) && !is_own_carrier)
    };
    Rules::SHIP_LENGTH.filter(is_given).filter(|&length| is_in_fleet(length)).collect()
}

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
