//! A language's words for what people type.

use std::time::Duration;

use super::{Language, class_name, say};
use crate::game::notation::{Term, Vocabulary};
use crate::game::{Class, Direction};

/// Each phrase lists its words between commas. The lengths come before the classes, so that a word
/// in both keeps its class.
const WORDS: [(&str, Term); 26] = [
    ("words-right", Term::Toward(Direction::Right)),
    ("words-left", Term::Toward(Direction::Left)),
    ("words-down", Term::Toward(Direction::Down)),
    ("words-up", Term::Toward(Direction::Up)),
    ("words-to", Term::To),
    ("words-between", Term::Between),
    ("words-and", Term::And),
    ("words-from", Term::Filler),
    ("words-filler", Term::Filler),
    ("words-fire", Term::Fire),
    ("words-place", Term::Place),
    ("words-five-cells", Term::ShipOfLength(5)),
    ("words-four-cells", Term::ShipOfLength(4)),
    ("words-three-cells", Term::ShipOfLength(3)),
    ("words-two-cells", Term::ShipOfLength(2)),
    ("words-one-cell", Term::ShipOfLength(1)),
    ("words-carrier", Term::Ship(Class::Carrier)),
    ("words-battleship", Term::Ship(Class::Battleship)),
    ("words-cruiser", Term::Ship(Class::Cruiser)),
    ("words-submarine", Term::Ship(Class::Submarine)),
    ("words-destroyer", Term::Ship(Class::Destroyer)),
    ("words-patrol-boat", Term::Ship(Class::PatrolBoat)),
    ("words-seconds", Term::Unit(Duration::from_secs(1))),
    ("words-minutes", Term::Unit(Duration::from_mins(1))),
    ("words-hours", Term::Unit(Duration::from_hours(1))),
    ("words-days", Term::Unit(Duration::from_hours(24))),
];

pub(super) fn of(language: Language) -> Vocabulary {
    let lists = WORDS.map(|(phrase, term)| (say!(language, phrase), term));
    let ships = Class::ALL.map(|class| (class_name(language, class), Term::Ship(class)));
    lists.iter().chain(&ships).fold(Vocabulary::english(), |known, (words, term)| {
        words.split(',').fold(known, |known, word| known.with(word.trim(), *term))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::fixtures::{cells, rules};
    use crate::game::notation::{fleet, salvo};
    use crate::game::{Preset, Size};

    /// As `0:A1-A5 4:E1-E2`, by the ships' places in the fleet. None when it is refused.
    fn placed(language: Language, preset: Preset, text: &str) -> Option<String> {
        let ships = fleet(text, &rules(preset), language.vocabulary()).ok()?.into_iter();
        let ships: Vec<_> = ships.map(|(ship, berth)| format!("{}:{berth}", ship.id.0)).collect();
        Some(ships.join(" "))
    }

    fn for_locale(tag: &str) -> Language {
        Language::for_locale(tag).unwrap()
    }

    #[test]
    fn every_listed_word_for_a_command_a_range_or_a_ship_is_read() {
        for language in Language::all() {
            for (phrase, term) in WORDS {
                for word in say!(language, phrase).split(',').map(str::trim) {
                    let text = match term {
                        Term::Place => format!("{word}: B1-B4"),
                        Term::To => format!("B1 {word} B4"),
                        Term::Filler => format!("{word} B1-B4"),
                        Term::Ship(class) => format!("{word} B1-B{}", class.length()),
                        Term::ShipOfLength(length) => format!("{word} B1-B{length}"),
                        Term::Fire => {
                            let (text, size) = (format!("{word}: B7"), Size::new(10).unwrap());
                            assert_eq!(salvo(&text, size, language.vocabulary()), Ok(cells("B7")));
                            continue;
                        }
                        _ => continue,
                    };
                    let is_read = |&preset: &Preset| placed(language, preset, &text).is_some();
                    assert!(Preset::ALL.iter().any(is_read), "{} {text}", language.tag());
                }
            }
        }
    }

    #[test]
    fn a_shot_and_a_ship_may_be_sentences_in_the_players_language() {
        for (tag, shot, ship) in [
            ("bg", "Огън по B7", "Постави самолетоносач от A1 до A5"),
            ("de", "Schuss auf Feld B7", "Setze den Träger von A1 nach A5"),
            ("es", "¡Fuego a B7!", "Coloca el portaviones entre A1 y A5"),
            ("fr", "Tir en B7", "Placer le porte-avions de A1 jusqu’à A5"),
            ("lb", "Schéiss op B7", "Setz de Fligerdréier vun A1 bis A5"),
            ("pt-BR", "Tiro no B7", "Colocar o porta-aviões de A1 para A5"),
            ("ru", "Стреляю в B7", "Поставь авианосец с А1 по А5"),
        ] {
            let language = for_locale(tag);
            let fired = salvo(shot, Size::new(10).unwrap(), language.vocabulary());
            assert_eq!(fired, Ok(cells("B7")), "{shot}");
            assert_eq!(
                placed(language, Preset::Classic, ship).as_deref(),
                Some("0:A1-A5"),
                "{ship}"
            );
        }
    }

    #[test]
    fn a_preposition_of_one_letter_is_a_row_before_a_number() {
        for (tag, text, meant) in [
            ("es", "fuego a 7", "A7"),
            ("pt-BR", "tiro o 7", "O7"),
            ("pt-BR", "o 7b 2", "O7 B2"),
            ("ru", "огонь с 3", "C3"),
        ] {
            let fired = salvo(text, Size::new(15).unwrap(), for_locale(tag).vocabulary());
            assert_eq!(fired, Ok(cells(meant)), "{text}");
        }
    }

    #[test]
    fn national_fleets_are_read_by_their_own_names() {
        for (tag, names) in [
            ("fr", ["Porte-avion", "Croiseur", "Contre-torpilleur", "Sous-marin", "Torpilleur"]),
            ("de", ["Schlachtschiff", "Kreuzer", "Zerstörer", "Zerstörer", "U-Boot"]),
            ("es", ["Portaviones", "Acorazado", "Destructor", "Submarino", "Lancha"]),
            ("pt-BR", ["Encouraçado", "Navio-tanque", "Contratorpedeiro", "Fragata", "Cruzador"]),
            ("ru", ["Пятипалубный", "Линейный корабль", "Эсминец", "Подводная лодка", "Катер"]),
        ] {
            let ships = names.iter().zip(["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"]);
            let text: String = ships.map(|(name, berth)| format!("{name} {berth}\n")).collect();
            let read = placed(for_locale(tag), Preset::Classic, &text);
            assert_eq!(read.as_deref(), Some("0:A1-A5 1:B1-B4 2:C1-C3 3:D1-D3 4:E1-E2"), "{tag}");
        }
        let one_length =
            placed(for_locale("fr"), Preset::Russian, "Croiseur de bataille A1 droite");
        assert_eq!(one_length.as_deref(), Some("0:A1-A4"));
    }

    #[test]
    fn the_spanish_carrier_has_four_cells_only_in_a_fleet_without_a_carrier() {
        let read = |preset| placed(for_locale("es"), preset, "Portaaviones A1-A4");
        assert_eq!(read(Preset::Russian).as_deref(), Some("0:A1-A4"));
        assert_eq!(read(Preset::Classic), None);
    }
}
