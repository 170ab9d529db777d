//! A bitboard over one plane of a lattice.

use std::ops::{BitOr, Sub};

use crate::number::bits;

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);
    pub(super) const CAPACITY: usize = WORDS * WORD;

    #[inline]
    pub(super) fn with(mut self, bit: usize) -> Self {
        self.0[bit / WORD] |= 1 << (bit % WORD);
        self
    }

    #[inline]
    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / WORD] >> (bit % WORD) & 1 == 1
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        self - other != self
    }

    #[inline]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Also sets the `times` bits that lie before each bit, `step` apart. A step is 1 to 63.
    #[inline]
    pub(super) fn smeared(self, step: usize, times: usize) -> Self {
        (0..times).fold(self, |bits, _| {
            let carried =
                |word: usize| bits.0.get(word + 1).map_or(0, |next| next << (WORD - step));
            bits | Self(std::array::from_fn(|word| bits.0[word] >> step | carried(word)))
        })
    }

    /// Each bit, moved `back` so many places.
    pub(super) fn shifted(self, back: usize) -> Self {
        let word = |index: usize| self.0.get(index + back / WORD).copied().unwrap_or(0);
        let carried = |index: usize| word(index + 1) << 1 << (WORD - 1 - back % WORD);
        Self(std::array::from_fn(|index| word(index) >> (back % WORD) | carried(index)))
    }

    /// Calls `visit` with each set bit, lowest first.
    #[inline]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Adds `base` plus each set bit to `list`, lowest first.
    #[inline]
    pub(super) fn list(&self, base: usize, list: &mut Vec<usize>) {
        list_bits(&self.0, base, list);
    }

    /// The set bit that has `skip` set bits before it, or else how many are still to skip.
    #[inline]
    pub(super) fn nth(self, mut skip: usize) -> Result<usize, usize> {
        for (index, word) in self.0.into_iter().enumerate() {
            if let Some(rest) = skip.checked_sub(word.count_ones() as usize) {
                skip = rest;
            } else {
                let word = (0..skip).fold(word, |word, _| word & (word - 1));
                return Ok(index * WORD + word.trailing_zeros() as usize);
            }
        }
        Err(skip)
    }
}

/// One copy serves every size, which keeps the page's download small.
#[inline(never)]
fn list_bits(words: &[u64], base: usize, list: &mut Vec<usize>) {
    for (index, &word) in words.iter().enumerate() {
        for bit in bits(word) {
            list.push(base + index * WORD + bit);
        }
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
