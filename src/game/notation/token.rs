//! Splits text into words and numbers, each with the spaces and punctuation before it.

use std::ops::Range;

use super::fold::{Folded, fold};
use super::shortcode::shortcode;
use super::unreadable::excerpt;
use super::{LIMIT, Unreadable};

#[derive(Debug)]
pub(super) enum TokenKind {
    Word { letters: String, accented: bool },
    Number { digits: String, small: bool },
}

#[derive(Debug)]
pub(super) struct Token {
    pub gap: Gap,
    pub kind: TokenKind,
    bytes: Range<usize>,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Word { letters, .. } => Some(letters),
            TokenKind::Number { .. } => None,
        }
    }

    /// The word's letter, if it has just one.
    pub fn letter(&self) -> Option<char> {
        self.word()?.parse().ok().filter(|letter: &char| letter.is_alphabetic())
    }

    pub fn digits(&self) -> Option<&str> {
        match &self.kind {
            TokenKind::Number { digits, .. } => Some(digits),
            TokenKind::Word { .. } => None,
        }
    }

    pub fn number(&self) -> Option<u8> {
        self.digits()?.parse().ok()
    }
}

/// The spaces, punctuation and decoration between two tokens.
#[derive(Debug, Default)]
pub(super) struct Gap(String);

impl Gap {
    pub fn marks(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_spaced(&self) -> bool {
        self.0.contains([' ', '\n'])
    }

    pub fn ends_line(&self) -> bool {
        self.0.contains('\n')
    }

    /// Whether it separates the items of a list.
    pub fn is_list_separator(&self) -> bool {
        self.0.contains(['\n', ',', ';', '/', '·', '&', '+'])
    }

    pub fn separates(&self) -> bool {
        self.is_spaced() || self.is_list_separator()
    }

    /// Whether it reads as "to". `~~` and `-#` are Discord's markdown.
    pub fn means_to(&self) -> bool {
        let marks = self.0.replace("~~", "").replace("-#", "");
        !self.is_list_separator() && (marks.contains(['-', '~', ':']) || marks.contains(".."))
    }

    /// Whether it has an arrow without a dash, such as `=>`, `>` or `⇨`. `<A1> <A3>` has none.
    pub fn has_arrow(&self) -> bool {
        let is_arrow = |c| matches!(c, '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⬀'..='⬑' | '⮕');
        self.0.contains(is_arrow)
            || self.0.contains("=>")
            || (self.0.contains('>') && !self.0.contains('<'))
    }
}

pub(super) struct Tokenized<'a> {
    text: &'a str,
    pub tokens: Vec<Token>,
    /// The marks after the last token.
    pub tail: Gap,
}

impl<'a> Tokenized<'a> {
    pub fn read(text: &'a str) -> Result<Self, Unreadable> {
        if text.chars().nth(LIMIT).is_some() {
            return Err(Unreadable::TooLong);
        }
        let mut typed = Self { text, tokens: Vec::new(), tail: Gap::default() };
        let mut start = 0;
        while let Some(c) = text[start..].chars().next() {
            // The ":A:" in "A:1:A:5" is no emoji.
            let is_joined = text[..start].ends_with(char::is_alphanumeric);
            let emoji = shortcode(&text[start..]).filter(|_| !is_joined);
            let (c, length) = emoji.unwrap_or((c, c.len_utf8()));
            for folded in fold(c) {
                typed.push(folded, start..start + length);
            }
            start += length;
        }
        Ok(typed)
    }

    /// Removes tokens. The next token inherits the gap that was before them.
    pub fn remove(&mut self, tokens: Range<usize>) {
        let first = self.tokens.drain(tokens.clone()).next();
        if let (Some(first), Some(next)) = (first, self.tokens.get_mut(tokens.start)) {
            next.gap = first.gap;
        }
    }

    /// Drops the `1.`, `2.` and so on of a list that has them on every line.
    pub fn unnumbered(mut self) -> Self {
        let lines: Vec<_> = self.tokens.chunk_by(|_, next| !next.gap.ends_line()).collect();
        let is_numbered = |(line, count): (&&[Token], u8)| match line {
            [label, item @ ..] if label.number() == Some(count) => {
                // Without a number of its own, "1. A" is the cell A1.
                item.iter().any(|token| token.digits().is_some())
                    && item[0].gap.marks().starts_with(['.', ')'])
                    && item[0].gap.is_spaced()
            }
            _ => false,
        };
        if lines.len() > 1 && lines.iter().zip(1..=u8::MAX).all(is_numbered) {
            let mut tokens = std::mem::take(&mut self.tokens).into_iter();
            while let Some(token) = tokens.next() {
                self.tokens.extend(match self.tokens.is_empty() || token.gap.ends_line() {
                    true => tokens.next().map(|item| Token { gap: token.gap, ..item }),
                    false => Some(token),
                });
            }
        }
        self
    }

    fn push(&mut self, folded: Folded, bytes: Range<usize>) {
        let open = self.tokens.last_mut().filter(|_| self.tail.is_empty());
        let kind = match folded {
            Folded::Mark(mark) => return self.tail.0.push(mark),
            Folded::Accent => {
                if let Some(Token { kind: TokenKind::Word { accented, .. }, bytes: all, .. }) = open
                {
                    (*accented, all.end) = (true, bytes.end);
                }
                return;
            }
            Folded::Letter(letter) => TokenKind::Word { letters: letter.into(), accented: false },
            Folded::Digit(digit) => TokenKind::Number { digits: digit.to_string(), small: false },
            Folded::SmallDigit(digit) => {
                TokenKind::Number { digits: digit.to_string(), small: true }
            }
        };
        if let Some(token) = open
            && token.kind.absorb(&kind)
        {
            token.bytes.end = bytes.end;
        } else {
            self.tokens.push(Token { gap: std::mem::take(&mut self.tail), kind, bytes });
        }
    }

    /// These tokens as they were typed, for a refusal.
    pub fn quote(&self, tokens: Range<usize>) -> String {
        match &self.tokens[tokens] {
            [] => String::new(),
            all @ [first, ..] => {
                excerpt(&self.text[first.bytes.start..all[all.len() - 1].bytes.end])
            }
        }
    }

    /// Like [`Self::quote`], but with any tokens joined to them: all of `A1.5`, and not just the
    /// `5`.
    pub fn quote_around(&self, tokens: Range<usize>) -> String {
        let apart = |&index: &usize| self.tokens[index].gap.separates();
        let start = (0..=tokens.start).rfind(apart).unwrap_or(0);
        let end = (tokens.end..self.tokens.len()).find(apart).unwrap_or(self.tokens.len());
        self.quote(start..end)
    }
}

impl TokenKind {
    /// Appends the next character, if it is of the same kind.
    fn absorb(&mut self, next: &Self) -> bool {
        match (self, next) {
            (Self::Word { letters, .. }, Self::Word { letters: more, .. }) => *letters += more,
            (Self::Number { digits, small }, Self::Number { digits: more, small: also })
                if small == also =>
            {
                *digits += more;
            }
            _ => return false,
        }
        true
    }
}
