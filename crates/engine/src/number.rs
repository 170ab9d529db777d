/// Whole numbers below this are exact as `f64`.
pub(crate) const EXACT_BELOW: f64 = 9_007_199_254_740_992.0;

/// A count, to calculate with.
#[expect(clippy::cast_precision_loss, reason = "counts here are far below 2^53")]
pub(crate) const fn real(count: usize) -> f64 {
    count as f64
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// `(1 + x/8)^8`. The real one differs between machines in its last bit.
pub(crate) fn roughly_exp(x: f64) -> f64 {
    (0..3).fold((1.0 + x / 8.0).max(0.0), |power, _| power * power)
}

/// The inverse of [`roughly_exp`].
pub(crate) fn roughly_ln(x: f64) -> f64 {
    8.0 * (x.sqrt().sqrt().sqrt() - 1.0)
}
