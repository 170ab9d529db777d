//! Work is counted in units of about one addition, so a budget ends alike on every machine.

/// A count would take more work or memory than is allowed, or numbers too large to hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TooCostly;

/// Takes `work` out of `budget`.
pub(crate) fn spend(budget: &mut f64, work: f64) -> Result<(), TooCostly> {
    *budget -= work;
    if *budget >= 0.0 { Ok(()) } else { Err(TooCostly) }
}
