//! Lengths of time, such as a game's clock.

use std::time::Duration;

use super::token::{Token, Tokenized};
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary};

/// Amounts are counted in hundredths of their unit.
const HALF: u128 = 50;

/// Amounts with units, such as `90s`, `1.5h` or `1 hour 30 minutes`. A time too long to hold is
/// [`Duration::MAX`], for the caller's range to refuse.
pub fn duration(text: &str, words: &Vocabulary) -> Result<Duration, Unreadable> {
    let typed = Tokenized::read(text)?;
    let refusal = || Unreadable::NotADuration(excerpt(text));
    let mut parser = DurationParser { rest: &typed.tokens, words };
    let mut parts: Vec<(Duration, Duration)> = Vec::new();
    while let [first, ..] = parser.rest {
        // Refuse "-5m", ".5h" and "30m-1h": ignoring the punctuation would change their meaning.
        let marks = first.gap.marks();
        let has_sign_or_range = match parts.is_empty() {
            true => marks.contains('-') || marks.ends_with(['.', ',']),
            false => first.gap.means_to() || marks.contains('/') || marks.ends_with(" ."),
        };
        if has_sign_or_range {
            return Err(refusal());
        }
        if !parts.is_empty() {
            parser.take(Term::And);
        }
        let is_in_words = parser.rest.first().and_then(Token::word).is_some();
        let hundredths = parser.amount().ok_or_else(refusal)?;
        let is_last_half = is_in_words && hundredths == HALF && parser.rest.is_empty();
        let unit = match (parser.term(), parts.last()) {
            (Some(Term::Unit(unit)), _) if parts.iter().all(|&(_, used)| used != unit) => unit,
            // The half in "an hour and a half" takes the unit before it.
            (None, Some(&(_, unit))) if is_last_half => unit,
            (None, _) if parser.rest.first().is_none_or(|next| next.digits().is_some()) => {
                return Err(Unreadable::NoUnit(excerpt(text)));
            }
            _ => return Err(refusal()),
        };
        let millis = u64::try_from(unit.as_millis().saturating_mul(hundredths) / 100);
        parts.push((millis.map_or(Duration::MAX, Duration::from_millis), unit));
    }
    parts.into_iter().map(|(time, _)| time).reduce(Duration::saturating_add).ok_or_else(refusal)
}

struct DurationParser<'a> {
    rest: &'a [Token],
    words: &'a Vocabulary,
}

impl DurationParser<'_> {
    fn term(&mut self) -> Option<Term> {
        let (term, taken) = self.words.find(self.rest, Term::is_time_word)?;
        self.rest = &self.rest[taken..];
        Some(term)
    }

    fn take(&mut self, wanted: Term) -> bool {
        let next = self.words.find(self.rest, Term::is_time_word);
        next.is_some_and(|(term, _)| term == wanted) && self.term().is_some()
    }

    fn amount(&mut self) -> Option<u128> {
        let (first, rest) = self.rest.split_first()?;
        let Some(whole) = first.digits() else { return self.amount_in_words() };
        self.rest = rest;
        let mut fraction = "";
        if let [next, rest @ ..] = rest
            && let ("." | ",", Some(digits)) = (next.gap.marks(), next.digits())
        {
            // "1,500 s" is a second and a half in one country and 25 minutes in the next.
            fraction = Some(digits).filter(|digits| digits.len() <= 2)?;
            self.rest = rest;
        } else if self.take(Term::And) {
            self.take(Term::Count(1));
            fraction = self.take(Term::Half).then_some("5")?;
        }
        Some(format!("{whole}{fraction:0<2}").parse().unwrap_or(u128::MAX))
    }

    fn amount_in_words(&mut self) -> Option<u128> {
        match self.term()? {
            Term::Count(1) if self.take(Term::Half) => Some(HALF),
            Term::Count(count) if self.take(Term::And) => {
                self.take(Term::Count(1));
                self.take(Term::Half).then_some(u128::from(count) * 100 + HALF)
            }
            Term::Count(count) => Some(u128::from(count) * 100),
            Term::Half => {
                self.take(Term::Count(1));
                Some(HALF)
            }
            _ => None,
        }
    }
}
