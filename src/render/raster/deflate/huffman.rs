//! Short codes for common symbols.

use std::array;

const WIDEST: u32 = 15;

/// So many bits, in the order in which they are written.
#[derive(Clone, Copy, Default)]
pub struct Code {
    pub value: u64,
    pub width: u32,
}

impl Code {
    pub fn leading_with_highest(number: u32, width: u32) -> Self {
        Self { value: (number.reverse_bits() >> (u32::BITS - width)).into(), width }
    }

    pub fn then(self, next: Self) -> Self {
        Self { value: self.value | next.value << self.width, width: self.width + next.width }
    }
}

/// The canonical code for symbols that occur so many times. Even those that never do are given one.
pub fn codes<const N: usize>(counts: [u32; N]) -> [Code; N] {
    // Counting rare symbols as commoner than they are makes the tree shallower.
    let mut least = counts.iter().sum::<u32>() >> (WIDEST - 1) | 1;
    let widths = loop {
        let widths = depths(counts.map(|count| count.max(least)));
        if widths.iter().all(|&width| width <= WIDEST) {
            break widths;
        }
        least *= 2;
    };
    let mut next = [0; WIDEST as usize + 2];
    for width in widths {
        next[width as usize + 1] += 2;
    }
    for width in 1..next.len() {
        next[width] += 2 * next[width - 1];
    }
    widths.map(|width| {
        next[width as usize] += 1;
        Code::leading_with_highest(next[width as usize] - 1, width)
    })
}

/// How deep each symbol lies in a Huffman tree.
fn depths<const N: usize>(counts: [u32; N]) -> [u32; N] {
    let mut leaves: [usize; N] = array::from_fn(|symbol| symbol);
    leaves.sort_by_key(|&symbol| counts[symbol]);
    let mut leaves = leaves.into_iter().peekable();

    // Forks follow the leaves and are made lightest first, so they need no sorting.
    let (mut weights, mut parents, mut fork) = (counts.to_vec(), vec![0; 2 * N - 2], N);
    for parent in N..2 * N - 1 {
        let mut weight = 0;
        for _ in 0..2 {
            let leaf = leaves.next_if(|&leaf| fork == parent || weights[leaf] <= weights[fork]);
            let child = leaf.unwrap_or(fork);
            fork += usize::from(leaf.is_none());
            parents[child] = parent;
            weight += weights[child];
        }
        weights.push(weight);
    }
    let mut depths = vec![0; weights.len()];
    for (node, &parent) in parents.iter().enumerate().rev() {
        depths[node] = depths[parent] + 1;
    }
    array::from_fn(|symbol| depths[symbol])
}
