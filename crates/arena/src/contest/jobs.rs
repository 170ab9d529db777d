//! Work that the threads of a contest share, other than its games.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each is taken by whichever thread is free first.
pub struct Jobs<'a, J, T> {
    all: &'a [J],
    taken: AtomicUsize,
    results: Vec<OnceLock<T>>,
}

impl<'a, J, T> Jobs<'a, J, T> {
    pub fn new(jobs: &'a [J]) -> Self {
        let results = jobs.iter().map(|_| OnceLock::new()).collect();
        Self { all: jobs, taken: AtomicUsize::new(0), results }
    }

    /// Does jobs until none is left to take.
    pub fn work(&self, work: impl Fn(&J) -> T) {
        loop {
            let next = self.taken.fetch_add(1, Ordering::Relaxed);
            let Some(job) = self.all.get(next) else { break };
            self.results[next].get_or_init(|| work(job));
        }
    }

    /// In the order of the jobs.
    pub fn into_results(self) -> Vec<T> {
        self.results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
