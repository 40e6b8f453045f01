//! The lengths of a fleet's ships, as a challenger lists them.

use super::Unreadable;
use super::token::{Gap, Token, Tokenized};
use super::unreadable::excerpt;

/// A list such as `5 4 3 3 2` or `54332`. [`Rules::new`](crate::game::Rules::new) checks the
/// lengths and their count, so here `10` is one ship of ten cells.
pub fn lengths(text: &str) -> Result<Vec<u8>, Unreadable> {
    let typed = Tokenized::read(text)?;
    let lengths = match &typed.tokens[..] {
        [] => None,
        [first, ..] if first.gap.marks().ends_with(['-', '.']) => None,
        [only] => run_together(only).or_else(|| Some(vec![only.number()?])),
        tokens => listed(tokens),
    };
    lengths.ok_or_else(|| Unreadable::NotLengths(excerpt(text)))
}

/// A digit for each ship. Anything under 20, or with a zero, is likelier to be one number.
fn run_together(token: &Token) -> Option<Vec<u8>> {
    let digits = token.digits().filter(|digits| !digits.contains('0'))?;
    let lengths = digits.bytes().map(|digit| digit - b'0').collect();
    token.number().is_none_or(|number| number >= 20).then_some(lengths)
}

fn listed(tokens: &[Token]) -> Option<Vec<u8>> {
    // "3.5" is a fraction and "2·3" a product, but "5.4.3" is a list.
    let is_dotted =
        tokens.len() > 2 && tokens[2..].iter().all(|t| t.gap.marks() == tokens[1].gap.marks());
    let is_separator = |gap: &Gap| {
        let is_allowed = |mark| " \n,;-/+&|'\"".contains(mark) || is_dotted && ".·".contains(mark);
        !gap.is_empty() && gap.marks().chars().all(is_allowed)
    };
    let numbers = tokens.iter().filter(|token| token.word() != Some("and"));
    let lengths = numbers.map(Token::number).collect::<Option<Vec<_>>>()?;
    let is_list = tokens[1..].iter().all(|token| is_separator(&token.gap));
    (is_list && !lengths.is_empty()).then_some(lengths)
}
