//! Codes packed into bytes, lowest bit first.

use super::huffman::Code;

pub struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    /// How many bits are pending: fewer than 8.
    count: u32,
}

impl Bits {
    pub fn after(header: &[u8], capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(header);
        Self { bytes, pending: 0, count: 0 }
    }

    /// At most 56 bits. Writing too much and taking some back is quicker than deciding how much.
    #[inline]
    pub fn push(&mut self, code: Code) {
        self.pending |= code.value << self.count;
        self.count += code.width;
        let length = self.bytes.len() + self.count as usize / 8;
        self.bytes.extend_from_slice(&self.pending.to_le_bytes());
        self.bytes.truncate(length);
        self.pending >>= self.count / 8 * 8;
        self.count %= 8;
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
