//! Arithmetic over whole planes of numbers, with vector instructions chosen at run time.
//!
//! Every lane does the same operations in the same order on every processor, so results agree to
//! the last bit, and a seed replays anywhere.

use std::ops::{Deref, DerefMut};

use multiversion::multiversion;

/// Planes are a multiple of this long.
pub(crate) const LANES: usize = 16;
const CACHE_LINE: usize = 64;

/// A scale and two planes, to be multiplied lane by lane.
pub(crate) type Product<'a> = (f64, &'a [f64], &'a [f64]);

/// Numbers that begin on a cache line, so that a vector of them is one access rather than two.
#[derive(Debug, Default)]
pub(crate) struct Aligned {
    numbers: Vec<f64>,
    first: usize,
}

impl Aligned {
    pub(crate) fn zeros(length: usize) -> Self {
        let mut numbers = vec![0.0; length + CACHE_LINE / size_of::<f64>()];
        let first = numbers.as_ptr().align_offset(CACHE_LINE).min(numbers.len() - length);
        numbers.truncate(first + length);
        Self { numbers, first }
    }
}

impl Deref for Aligned {
    type Target = [f64];

    #[inline]
    fn deref(&self) -> &[f64] {
        &self.numbers[self.first..]
    }
}

impl DerefMut for Aligned {
    #[inline]
    fn deref_mut(&mut self) -> &mut [f64] {
        &mut self.numbers[self.first..]
    }
}

/// Defines a kernel that is compiled once for each instruction set.
macro_rules! kernels {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $kind:ty),*) $(-> $out:ty)? $body:block)*) => {$(
        $(#[$doc])*
        #[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
        pub(crate) fn $name($($arg: $kind),*) $(-> $out)? $body
    )*};
}

/// Runs `$kernel` over a plane in the widest blocks that fit. A wide block shares the cost of
/// finding each term among many vectors, where there are registers to hold it.
macro_rules! in_blocks {
    ($kernel:ident::<$adds:literal>($out:ident, $($arg:ident),*)) => {
        if cfg!(target_arch = "x86_64") {
            let done = $kernel::<56, $adds>($out, 0, $($arg),*);
            $kernel::<8, $adds>($out, done, $($arg),*);
        } else {
            $kernel::<LANES, $adds>($out, 0, $($arg),*);
        }
    };
}

/// Fills blocks of `out` from `at` on, and gives where it stopped.
#[expect(clippy::inline_always, reason = "it must be compiled with its caller's instructions")]
#[inline(always)]
fn shifted<const WIDTH: usize, const ADDS: bool>(
    out: &mut [f64],
    mut at: usize,
    scale: f64,
    source: &[f64],
    offsets: &[usize],
) -> usize {
    for out in out[at..].as_chunks_mut::<WIDTH>().0 {
        let mut sum = [0.0; WIDTH];
        for &offset in offsets {
            let shifted = &source[at + offset..at + offset + WIDTH];
            for lane in 0..WIDTH {
                sum[lane] += shifted[lane];
            }
        }
        for lane in 0..WIDTH {
            out[lane] = if ADDS { out[lane] + scale * sum[lane] } else { scale * sum[lane] };
        }
        at += WIDTH;
    }
    at
}

/// As [`shifted`].
#[expect(clippy::inline_always, reason = "it must be compiled with its caller's instructions")]
#[inline(always)]
fn products<const WIDTH: usize, const ADDS: bool>(
    out: &mut [f64],
    mut at: usize,
    terms: &[Product<'_>],
) -> usize {
    for out in out[at..].as_chunks_mut::<WIDTH>().0 {
        let mut sum = if ADDS { *out } else { [0.0; WIDTH] };
        for &(scale, a, b) in terms {
            let (a, b) = (&a[at..at + WIDTH], &b[at..at + WIDTH]);
            for lane in 0..WIDTH {
                sum[lane] += scale * a[lane] * b[lane];
            }
        }
        *out = sum;
        at += WIDTH;
    }
    at
}

kernels! {
    /// `out[i] += scale * (source[i + offset] + ...)`
    fn add_shifted(out: &mut [f64], scale: f64, source: &[f64], offsets: &[usize]) {
        in_blocks!(shifted::<true>(out, scale, source, offsets));
    }

    /// `out[i] = scale * (source[i + offset] + ...)`
    fn set_shifted(out: &mut [f64], scale: f64, source: &[f64], offsets: &[usize]) {
        in_blocks!(shifted::<false>(out, scale, source, offsets));
    }

    /// `out[i] = first[i] * source[i + offset] * ...`
    fn multiply_shifted(out: &mut [f64], first: &[f64], source: &[f64], offsets: &[usize]) {
        let chunks = out.as_chunks_mut::<LANES>().0.iter_mut().zip(first.as_chunks::<LANES>().0);
        for (index, (out, first)) in chunks.enumerate() {
            let source = &source[index * LANES..];
            let mut product = *first;
            for &offset in offsets {
                let shifted = &source[offset..offset + LANES];
                for lane in 0..LANES {
                    product[lane] *= shifted[lane];
                }
            }
            *out = product;
        }
    }

    /// `out[i] += scale * a[i]`
    fn add_scaled(out: &mut [f64], scale: f64, a: &[f64]) {
        for (out, a) in out.iter_mut().zip(a) {
            *out += scale * a;
        }
    }

    /// `out[i] += scale * a[i] * b[i]`
    fn add_product(out: &mut [f64], scale: f64, a: &[f64], b: &[f64]) {
        for ((out, a), b) in out.iter_mut().zip(a).zip(b) {
            *out += scale * a * b;
        }
    }

    /// `out[i] = scale * a[i]`
    fn set_scaled(out: &mut [f64], scale: f64, a: &[f64]) {
        for (out, a) in out.iter_mut().zip(a) {
            *out = scale * a;
        }
    }

    /// `out[i] = scale * a[i] * b[i] + ...`, over some terms.
    fn set_products(out: &mut [f64], terms: &[Product<'_>]) {
        in_blocks!(products::<false>(out, terms));
    }

    /// `out[i] += scale * a[i] * b[i]`, for each of some terms in turn.
    fn add_products(out: &mut [f64], terms: &[Product<'_>]) {
        in_blocks!(products::<true>(out, terms));
    }

    /// Divides `gain` by `left_out`, then moves `left_out` halfway to `1 / (1 + (gain / price)^4)`.
    fn settle(left_out: &mut [f64], gain: &mut [f64], price: f64) {
        let per_price = 1.0 / price;
        for (left_out, gain) in left_out.iter_mut().zip(gain) {
            *gain /= *left_out;
            let ratio = *gain * per_price;
            *left_out = 0.5 * *left_out + 0.5 / (1.0 + (ratio * ratio) * (ratio * ratio));
        }
    }

    /// The sum of a plane.
    fn sum(a: &[f64]) -> f64 {
        let mut sums = [0.0; LANES];
        for chunk in a.as_chunks::<LANES>().0 {
            for lane in 0..LANES {
                sums[lane] += chunk[lane];
            }
        }
        let quarter = |lane: usize| (sums[lane] + sums[lane + 4]) + (sums[lane + 8] + sums[lane + 12]);
        (quarter(0) + quarter(1)) + (quarter(2) + quarter(3))
    }

    /// The sum of the products of two planes.
    fn dot(a: &[f64], b: &[f64]) -> f64 {
        let mut sums = [0.0; LANES];
        for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += a[lane] * b[lane];
            }
        }
        sum(&sums)
    }

    /// How many numbers are above 0.
    fn positives(a: &[f64]) -> u32 {
        a.iter().map(|&a| u32::from(a > 0.0)).sum()
    }

    /// The largest number of a plane, or 0 if none is positive.
    fn peak(a: &[f64]) -> f64 {
        let larger = |a: f64, b: f64| if a > b { a } else { b };
        let mut peaks = [0.0; LANES];
        for chunk in a.as_chunks::<LANES>().0 {
            for lane in 0..LANES {
                peaks[lane] = larger(peaks[lane], chunk[lane]);
            }
        }
        peaks.into_iter().fold(0.0, larger)
    }
}

#[cfg(test)]
#[expect(clippy::float_cmp, reason = "the paths must agree to the last bit")]
mod tests {
    use std::hint::black_box;

    use battleship_rules::Seed;

    use super::*;

    const LENGTH: usize = 8 * LANES;

    fn planes() -> [Vec<f64>; 4] {
        let mut dice = Seed::from(1).dice();
        [(); 4].map(|()| (0..2 * LENGTH).map(|_| dice.fraction() - 0.3).collect())
    }

    /// `black_box` keeps the compiler from vectorising the reference.
    fn assert_agrees(kernel: impl Fn(&mut [f64]), scalar: impl Fn(f64, usize) -> f64) {
        let [before, ..] = planes();
        let mut out = before[..LENGTH].to_vec();
        kernel(&mut out);
        let expected: Vec<_> = (0..LENGTH).map(|i| black_box(scalar(before[i], i))).collect();
        assert_eq!(out, expected);
    }

    #[test]
    fn vector_and_scalar_paths_agree() {
        let [_, a, b, c] = planes();
        assert_agrees(
            |out| add_shifted(out, 0.7, &a, &[0, 3, 21]),
            |old, i| old + 0.7 * (a[i] + a[i + 3] + a[i + 21]),
        );
        assert_agrees(
            |out| multiply_shifted(out, &a, &b, &[1, 10]),
            |_, i| a[i] * b[i + 1] * b[i + 10],
        );
        assert_agrees(|out| add_scaled(out, 0.7, &a), |old, i| old + 0.7 * a[i]);
        assert_agrees(|out| add_product(out, 0.7, &a, &b), |old, i| old + 0.7 * a[i] * b[i]);
        assert_agrees(
            |out| add_products(out, &[(0.7, &a, &b), (0.3, &b, &c)]),
            |old, i| old + 0.7 * a[i] * b[i] + 0.3 * b[i] * c[i],
        );
        assert_agrees(|out| set_shifted(out, 0.7, &a, &[0, 3]), |_, i| 0.7 * (a[i] + a[i + 3]));
        assert_agrees(|out| set_scaled(out, 0.7, &a), |_, i| 0.7 * a[i]);
        assert_agrees(
            |out| set_products(out, &[(0.7, &a, &b), (0.3, &b, &c)]),
            |_, i| 0.7 * a[i] * b[i] + 0.3 * b[i] * c[i],
        );

        assert_agrees(
            |out| settle(out, &mut a.clone(), 0.5),
            |old, i| {
                let ratio = a[i] / old * 2.0;
                0.5 * old + 0.5 / (1.0 + (ratio * ratio) * (ratio * ratio))
            },
        );

        let lane = |lane| a.iter().skip(lane).step_by(LANES).fold(0.0, |sum, a| black_box(sum + a));
        let quarter = |n: usize| (lane(n) + lane(n + 4)) + (lane(n + 8) + lane(n + 12));
        assert_eq!(sum(&a), (quarter(0) + quarter(1)) + (quarter(2) + quarter(3)));
        let products: Vec<f64> = a.iter().zip(&b).map(|(a, b)| black_box(a * b)).collect();
        assert_eq!(dot(&a, &b), sum(&products));
        assert_eq!(positives(&a) as usize, a.iter().filter(|&&a| a > 0.0).count());
        assert_eq!(peak(&a), a.iter().copied().fold(0.0, f64::max));
    }
}
