//! A quick hash for bitboards. The standard one is slower, and draws on the system's randomness.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<FoldHasher>>;

/// Multiplies by an odd constant, 2^64 over the golden ratio, and folds the product's halves.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "it takes the product apart")]
pub(crate) const fn mix(word: u64) -> u64 {
    let product = word as u128 * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FoldHasher(u64);

impl Hasher for FoldHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks::<8>();
        let words = words.iter().map(|word| u64::from_ne_bytes(*word));
        for word in words.chain(rest.iter().map(|&byte| byte.into())) {
            self.0 = mix(self.0 ^ word);
        }
    }
}
