//! Lengths of time, such as a game's clock.

use std::time::Duration;

use super::token::{Token, Tokenized};
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary};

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
        let amount = parser.amount().ok_or_else(refusal)?;
        let unit = match (parser.term(), parts.last()) {
            (Some(Term::Unit(unit)), _) if parts.iter().all(|&(_, used)| used != unit) => unit,
            (None, Some(&(_, unit))) if amount == Amount::Half && parser.rest.is_empty() => unit,
            (None, _) if parser.rest.first().is_none_or(|next| next.digits().is_some()) => {
                return Err(Unreadable::NoUnit(excerpt(text)));
            }
            _ => return Err(refusal()),
        };
        parts.push((amount.of(unit), unit));
    }
    parts.into_iter().map(|(time, _)| time).reduce(Duration::saturating_add).ok_or_else(refusal)
}

#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Hundredths(u128),
    /// Takes the unit before it when it has none, as in "an hour and a half".
    Half,
}

impl Amount {
    fn of(self, unit: Duration) -> Duration {
        match self {
            Self::Half => unit / 2,
            Self::Hundredths(count) => u64::try_from(unit.as_millis().saturating_mul(count) / 100)
                .map_or(Duration::MAX, Duration::from_millis),
        }
    }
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

    fn amount(&mut self) -> Option<Amount> {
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
        Some(Amount::Hundredths(format!("{whole}{fraction:0<2}").parse().unwrap_or(u128::MAX)))
    }

    fn amount_in_words(&mut self) -> Option<Amount> {
        match self.term()? {
            Term::Count(1) if self.take(Term::Half) => Some(Amount::Half),
            Term::Count(count) if self.take(Term::And) => {
                self.take(Term::Count(1));
                self.take(Term::Half).then_some(Amount::Hundredths(u128::from(count) * 100 + 50))
            }
            Term::Count(count) => Some(Amount::Hundredths(u128::from(count) * 100)),
            Term::Half => {
                self.take(Term::Count(1));
                Some(Amount::Half)
            }
            _ => None,
        }
    }
}
