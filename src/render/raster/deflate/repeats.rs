//! Finds what a picture has shown before: in the row above, in the pixel to the left, or wherever
//! the next eight pixels were last seen.

use super::token::{LONGEST, SHORTEST, Token};

const FARTHEST: usize = 1 << 15;
const WORD: usize = size_of::<u64>();
/// [`LONGEST`] in whole words.
const REACH: usize = LONGEST.next_multiple_of(WORD);
const HASH_BITS: u32 = 13;

pub fn find(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 14);
    // Places wrap round. A stale one is only a poor guess, since every guess is checked.
    let mut last_seen = [0u16; 1 << HASH_BITS];
    let mut at = 0;
    while let Some(ahead) = data[at..].first_chunk::<REACH>() {
        let hash = word(ahead, 0).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS);
        let seen = std::mem::replace(&mut last_seen[hash as usize], at as u16);
        let (mut length, mut distance) = (0, 0);
        for guess in [1, stride, usize::from((at as u16).wrapping_sub(seen))] {
            if (1..=at.min(FARTHEST)).contains(&guess)
                && let Some(behind) = data[at - guess..].first_chunk()
            {
                let shared = shared(behind, ahead);
                distance = if shared > length { guess } else { distance };
                length = length.max(shared);
            }
        }
        if length >= SHORTEST {
            tokens.push(Token::repeat(length, distance));
            at += length;
        } else {
            tokens.push(Token::byte(ahead[0]));
            at += 1;
        }
    }
    tokens.extend(data[at..].iter().map(|&byte| Token::byte(byte)));
    tokens
}

/// How many bytes the two begin with alike.
#[inline]
fn shared(one: &[u8; REACH], other: &[u8; REACH]) -> usize {
    for index in 0..REACH / WORD {
        let difference = word(one, index) ^ word(other, index);
        if difference != 0 {
            return LONGEST.min(index * WORD + difference.trailing_zeros() as usize / 8);
        }
    }
    LONGEST
}

#[inline]
fn word(bytes: &[u8; REACH], index: usize) -> u64 {
    u64::from_le_bytes(bytes.as_chunks().0[index])
}
