//! A zlib stream (RFC 1950 and 1951) for rows of flat artwork.
//!
//! A general compressor spends most of a picture's time on looking for repeats in all the wrong
//! places. This one knows how long a row is.

mod bits;
mod huffman;
mod repeats;
#[cfg(test)]
mod tests;
mod token;

use std::array;

use self::bits::Bits;
use self::huffman::Code;
use self::token::{Bracket, DISTANCES, END_OF_BLOCK, HEADS, SYMBOLS};

/// Deflate with a window of 32 KiB.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// Any bytes come out right. They come out small if they are a picture's rows, `stride` apart.
pub fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = repeats::find(data, stride);
    let (mut heads, mut distances) = ([0; HEADS], [0; DISTANCES + 1]);
    for token in &tokens {
        heads[usize::from(token.head)] += 1;
        distances[token.distance.symbol()] += 1;
    }
    let mut symbols = [0; SYMBOLS];
    for (head, count) in heads.into_iter().enumerate() {
        symbols[Bracket::of_head(head).symbol()] += count;
    }
    let symbols = huffman::codes(symbols);
    let distances = huffman::codes::<DISTANCES>(array::from_fn(|symbol| distances[symbol]));

    let mut bits = Bits::after(&ZLIB_HEADER, 2 * tokens.len());
    open_block(&mut bits, symbols.iter().chain(&distances));
    let heads: [Code; HEADS] = array::from_fn(|head| Bracket::of_head(head).code(&symbols));
    let distances = [&distances[..], &[Code::default()]].concat();
    for token in tokens {
        bits.push(heads[usize::from(token.head)].then(token.distance.code(&distances)));
    }
    bits.push(symbols[END_OF_BLOCK]);
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

/// Begins the only block with the width of each code, in a plain four bits apiece.
fn open_block<'a>(bits: &mut Bits, codes: impl Iterator<Item = &'a Code>) {
    let mut field = |value, width| bits.push(Code { value, width });
    let (last_block, own_codes) = (1, 2);
    field(last_block, 1);
    field(own_codes, 2);
    field(SYMBOLS as u64 - 257, 5);
    field(DISTANCES as u64 - 1, 5);
    // Widths have an alphabet of 19 of their own. Its first three, which stand for runs, go unused.
    field(19 - 4, 4);
    for letter in 0..19 {
        field(if letter < 3 { 0 } else { 4 }, 3);
    }
    for code in codes {
        bits.push(Code::leading_with_highest(code.width, 4));
    }
}
