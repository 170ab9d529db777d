use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use battleship_rules::Side;

/// How far a review has got. Its clones share that, so one thread can watch or stop another's.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    /// For each side, the bits of the share that is done.
    done: [AtomicU64; 2],
    is_stopped: AtomicBool,
}

impl Progress {
    /// From 0 to 1, over both sides.
    pub fn share(&self) -> f64 {
        self.0.done.iter().map(|done| f64::from_bits(done.load(Relaxed))).sum::<f64>() / 2.0
    }

    /// Makes the review give up at its next shot.
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Relaxed);
    }

    pub(crate) fn report(&self, side: Side, share: f64) -> ControlFlow<()> {
        self.0.done[side.index()].store(share.to_bits(), Relaxed);
        if self.0.is_stopped.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
