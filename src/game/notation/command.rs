//! Drops the command's own words, which people often repeat in its argument: `/fire at:A1`.

use super::token::{Token, Tokenized};
use super::{Term, Unreadable, Vocabulary};

/// Tokenizes the text, dropping list numbering and the words of `command` before any item. The
/// other command's words are kept and later refused, so that `place A1` never fires a shot.
pub(super) fn arguments<'a>(
    text: &'a str,
    command: Term,
    words: &Vocabulary,
) -> Result<Tokenized<'a>, Unreadable> {
    let mut typed = Tokenized::read(text)?;
    let mut start = 0;
    while let rest @ [_, ..] = &typed.tokens[start..] {
        let is_first = start == 0;
        match command_length(rest, command, is_first, words) {
            Some(length) if is_first || length < rest.len() => typed.remove(start..start + length),
            // Skip a known phrase as a whole: the "ship" in "battle ship" is not a command.
            _ => start += words.find(rest, Term::is_position_word).map_or(1, |(_, taken)| taken),
        }
    }
    Ok(typed.unnumbered())
}

/// How many tokens the command takes, with its filler words, as in "my shot on".
fn command_length(
    tokens: &[Token],
    command: Term,
    is_first: bool,
    words: &Vocabulary,
) -> Option<usize> {
    let (mut length, mut has_command) = (0, false);
    while let rest @ [first, after @ ..] = &tokens[length..] {
        // In the Spanish "fuego a B7" the "a" is a preposition, but in "fuego a 7" it is a row.
        if first.letter().is_some() && after.first().and_then(Token::word).is_none() {
            break;
        }
        let found = words.find(rest, |term| term == command || term.is_position_word());
        length += match found {
            Some((term, taken)) if term == command => {
                has_command = true;
                taken
            }
            Some((Term::Filler, taken)) if has_command || is_first => taken,
            Some((Term::To, taken)) if has_command => taken,
            _ => break,
        };
    }
    has_command.then_some(length)
}
