use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use battleship_session::contestant::Interrupt;

/// Asks all who hold a clone to give up what they are doing. No game that ends after that counts.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<State>);

#[derive(Debug, Default)]
struct State {
    is_requested: AtomicBool,
    deadline: Option<Instant>,
    failure: Mutex<Option<anyhow::Error>>,
}

impl Interrupt for Stop {
    fn interrupt(&self) {
        self.request();
    }
}

impl Stop {
    /// One that requests itself at any `deadline`.
    pub fn at(deadline: Option<Instant>) -> Self {
        Self(Arc::new(State { deadline, ..State::default() }))
    }

    pub fn request(&self) {
        self.0.is_requested.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.is_requested.load(Ordering::Relaxed) || self.is_out_of_time()
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.0.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Stops because the referee cannot go on.
    pub(crate) fn fail(&self, failure: anyhow::Error) {
        self.0.failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(failure);
        self.request();
    }

    /// Takes the first failure, if there was one.
    pub(crate) fn outcome(&self) -> anyhow::Result<()> {
        self.0.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}
