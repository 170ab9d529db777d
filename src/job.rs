//! The answer to work that is done elsewhere.

use std::sync::{Arc, Mutex};

/// To run on any thread.
pub type Task = Box<dyn FnOnce() + Send>;

/// Dropping it is all that it takes to make sure that a stale answer is never used.
#[derive(Debug)]
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    pub fn new(work: impl FnOnce() -> T + Send + 'static) -> (Self, Task) {
        // A channel would do, but is far more code for each type of answer.
        let shared = Arc::new(Mutex::new(None));
        let job = Self(Arc::clone(&shared));
        let task = move || {
            let answer = work();
            if let Ok(mut slot) = shared.lock() {
                *slot = Some(answer);
            }
        };
        (job, Box::new(task))
    }

    /// The answer, the first time that it is asked for after the work is done.
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }

    /// The same for the job in `slot`, which is emptied once that is done.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.take().inspect(|_| *slot = None)
    }
}
