/// A count, to calculate with.
#[expect(clippy::cast_precision_loss, reason = "counts here are far below 2^53")]
pub(crate) const fn real(count: usize) -> f64 {
    count as f64
}
