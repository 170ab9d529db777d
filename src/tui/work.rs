//! Slow work, kept off the drawing thread.
//!
//! A screen asks for a [`Job`] and holds it. Dropping the job is all it takes to make sure that a
//! stale answer is never used.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use battleship_session::review::Progress;

/// The answer to some work, once it is done.
#[derive(Debug)]
pub struct Job<T>(Receiver<T>);

/// Work for whoever runs the app: a thread each in the program, one after another in tests.
pub struct Work {
    /// How long to wait before it begins.
    pub delay: Duration,
    pub run: Box<dyn FnOnce() + Send>,
}

impl<T: Send + 'static> Job<T> {
    pub fn new(delay: Duration, task: impl FnOnce() -> T + Send + 'static) -> (Self, Work) {
        let (sender, receiver) = mpsc::channel();
        let run = Box::new(move || drop(sender.send(task())));
        (Self(receiver), Work { delay, run })
    }

    /// The answer, the first time that it is asked for after the work is done.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

/// A value that takes work.
#[derive(Debug, Default)]
pub enum Slow<T> {
    #[default]
    Unasked,
    Working(Job<T>),
    Ready(T),
}

impl<T: Send + 'static> Slow<T> {
    /// Gets the job from `ask` the first time, and after that takes in its answer.
    pub fn poll(&mut self, ask: impl FnOnce() -> Job<T>) {
        match self {
            Self::Unasked => *self = Self::Working(ask()),
            Self::Working(job) => {
                if let Some(value) = job.take() {
                    *self = Self::Ready(value);
                }
            }
            Self::Ready(_) => {}
        }
    }

    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }
}

/// The progress of a review, which stops once nobody is watching.
#[derive(Debug, Default)]
pub struct Watch(Progress);

impl Watch {
    pub fn progress(&self) -> Progress {
        self.0.clone()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.stop();
    }
}
