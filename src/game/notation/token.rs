//! Splits text into words and numbers, each with the spaces and punctuation before it.

use std::ops::Range;

use super::fold::{Folded, fold};
use super::shortcode::shortcode;
use super::unreadable::excerpt;
use super::{LIMIT, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq)]
enum TokenKind {
    Word,
    Number,
    /// In superscript or subscript.
    SmallNumber,
}

#[derive(Debug)]
pub(super) struct Token {
    pub gap: Gap,
    /// Whether an accent was dropped from it.
    pub accented: bool,
    kind: TokenKind,
    folded: String,
    bytes: Range<usize>,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        (self.kind == TokenKind::Word).then_some(&self.folded)
    }

    /// The word's letter, if it has just one.
    pub fn letter(&self) -> Option<char> {
        self.word()?.parse().ok().filter(|letter: &char| letter.is_alphabetic())
    }

    pub fn digits(&self) -> Option<&str> {
        (self.kind != TokenKind::Word).then_some(&self.folded)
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
            let lengths: Vec<_> = lines.iter().map(|line| line.len()).collect();
            let mut start = 0;
            for length in lengths {
                self.remove(start..start + 1);
                start += length - 1;
            }
        }
        self
    }

    fn push(&mut self, folded: Folded, bytes: Range<usize>) {
        let open = self.tokens.last_mut().filter(|_| self.tail.is_empty());
        let (kind, c) = match folded {
            Folded::Letter(letter) => (TokenKind::Word, letter),
            Folded::Digit(digit) => (TokenKind::Number, digit),
            Folded::SmallDigit(digit) => (TokenKind::SmallNumber, digit),
            Folded::Mark(mark) => return self.tail.0.push(mark),
            Folded::Accent => {
                if let Some(word) = open.filter(|token| token.kind == TokenKind::Word) {
                    (word.accented, word.bytes.end) = (true, bytes.end);
                }
                return;
            }
        };
        if let Some(token) = open.filter(|token| token.kind == kind) {
            token.folded.push(c);
            token.bytes.end = bytes.end;
        } else {
            let gap = std::mem::take(&mut self.tail);
            self.tokens.push(Token { gap, accented: false, kind, folded: c.into(), bytes });
        }
    }

    /// These tokens as they were typed, for a refusal.
    pub fn quote(&self, tokens: Range<usize>) -> String {
        let all @ [first, ..] = &self.tokens[tokens] else { return String::new() };
        excerpt(&self.text[first.bytes.start..all[all.len() - 1].bytes.end])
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
