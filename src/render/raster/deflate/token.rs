//! Bytes and repeats, and the symbols that deflate has for them.

use super::huffman::Code;

pub const SHORTEST: usize = 3;
pub const LONGEST: usize = 258;
/// Every byte, then every length of a repeat.
pub const HEADS: usize = 512;
pub const END_OF_BLOCK: usize = 256;
/// Bytes, the end of the block, then brackets of lengths.
pub const SYMBOLS: usize = 286;
/// Brackets of distances. A byte has the one after the last, which is written as no bits at all.
pub const DISTANCES: usize = 30;

/// Bytes and repeats have one form, because telling them apart costs more than writing them.
#[derive(Clone, Copy)]
pub struct Token {
    pub head: u16,
    pub distance: Bracket,
}

impl Token {
    pub fn byte(byte: u8) -> Self {
        Self { head: byte.into(), distance: Bracket::exactly(DISTANCES as u16) }
    }

    pub fn repeat(length: usize, distance: usize) -> Self {
        let head = (256 + length - SHORTEST) as u16;
        Self { head, distance: Bracket::new(distance as u16 - 1, 1, 0) }
    }
}

/// A number as deflate writes it: a symbol for its range, then its place in the range.
#[derive(Clone, Copy)]
pub struct Bracket {
    symbol: u16,
    place: u16,
    width: u16,
}

impl Bracket {
    pub fn of_head(head: usize) -> Self {
        match head as u16 {
            byte @ ..256 => Self::exactly(byte),
            _ if head == HEADS - 1 => Self::exactly(SYMBOLS as u16 - 1),
            head => Self::new(head - 256, 2, END_OF_BLOCK as u16 + 1),
        }
    }

    fn exactly(symbol: u16) -> Self {
        Self { symbol, place: 0, width: 0 }
    }

    /// Ranges double in size after every `1 << precision` symbols.
    fn new(number: u16, precision: u16, first_symbol: u16) -> Self {
        let width = (number | 1 << precision).ilog2() as u16 - precision;
        let symbol = first_symbol + (width << precision) + (number >> width);
        Self { symbol, place: number & ((1 << width) - 1), width }
    }

    pub fn symbol(self) -> usize {
        self.symbol.into()
    }

    pub fn code(self, codes: &[Code]) -> Code {
        codes[self.symbol()].then(Code { value: self.place.into(), width: self.width.into() })
    }
}
