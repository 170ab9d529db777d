//! Runs slow work off the threads that serve sockets, a bounded amount at a time.

use std::num::NonZero;
use std::sync::Arc;

use battleship_engine::Level;
use battleship_rules::Preset;
use battleship_session::Refusal;
use battleship_session::api::Weight;
use battleship_session::room::{Room, Task};
use battleship_session::ruleset::is_quick_to_deal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::clients::Client;
use crate::limits::Limits;
use crate::quota::Quota;
use crate::rejection::Rejection;

/// A lane for each kind of work, so that quick work never waits behind slow.
#[derive(Debug)]
pub struct Workers {
    /// Dealing fleets, and the levels that count no odds.
    quick: Lane,
    /// The moves of the levels that do.
    strong: Lane,
    /// Hints and advice.
    odds: Lane,
    reviews: Lane,
    /// Records, stats and house rules, whose cost is for the client to choose.
    documents: Lane,
    kept_bots: Arc<Semaphore>,
}

#[derive(Debug)]
pub struct Lane {
    workers: Quota,
    queue: Quota,
}

impl Workers {
    pub fn new(limits: Limits) -> Self {
        let queue = limits.queued_work;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            quick: Lane::new(1, queue),
            strong: Lane::new(cores.div_ceil(2), queue),
            odds: Lane::new(cores.div_ceil(4), queue),
            reviews: Lane::new(cores.div_ceil(4), queue),
            documents: Lane::new(cores.div_ceil(4), queue),
            kept_bots: Arc::new(Semaphore::new(limits.kept_bots)),
        }
    }

    /// None for work that is quicker done than handed over.
    pub fn lane(&self, weight: Weight) -> Option<&Lane> {
        match weight {
            Weight::Instant => None,
            Weight::Quick => Some(&self.quick),
            Weight::Odds => Some(&self.odds),
            Weight::Review => Some(&self.reviews),
            Weight::Document => Some(&self.documents),
        }
    }

    pub fn lane_for(&self, room: &Room, task: &Task) -> &Lane {
        // No move should wait behind a slow deal.
        if task.is_deal() && !is_quick_to_deal(Preset::matching(room.rules())) {
            return &self.documents;
        }
        self.lane_of(room.level())
    }

    fn lane_of(&self, level: Option<Level>) -> &Lane {
        if counts_odds(level) { &self.strong } else { &self.quick }
    }

    /// Lets one more game keep its bot between moves, if the limit allows. Only a level
    /// that counts odds has anything to keep.
    pub fn permit_to_keep_bot(&self, level: Option<Level>) -> Option<OwnedSemaphorePermit> {
        counts_odds(level).then(|| Arc::clone(&self.kept_bots).try_acquire_owned().ok())?
    }
}

fn counts_odds(level: Option<Level>) -> bool {
    level > Some(Level::Normal)
}

impl Lane {
    fn new(workers: usize, queue: usize) -> Self {
        Self { workers: Quota::new(workers, workers), queue: Quota::of_places(queue) }
    }

    /// Does work that someone asked for, unless the queue is full.
    pub async fn request<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Rejection> {
        let place = self.queue.try_take(client)?;
        self.run(client, move || {
            let _place = place;
            work()
        })
        .await?
        .map_err(Rejection::from)
    }

    /// Does work that a game cannot go on without. A game has one such piece at most, so this
    /// waits its turn rather than be refused.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Rejection> {
        let worker = self.workers.take(client).await?;
        // The permit goes with the work, which runs on even if its caller has left.
        let done = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            work()
        });
        done.await.map_err(Rejection::internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_lane_refuses_and_holds_up_no_other() {
        let workers = Workers::new(Limits { queued_work: 1, ..Limits::default() });
        let ada = std::net::IpAddr::from([192, 0, 2, 1]).into();
        let (release, released) = std::sync::mpsc::channel();
        let mut slow = Box::pin(workers.odds.request(ada, move || Ok(released.recv())));
        assert!(slow.as_mut().now_or_never().is_none());

        assert!(matches!(workers.odds.request(ada, || Ok(())).await, Err(Rejection::Busy)));
        let (finish, finished) = std::sync::mpsc::channel();
        let mut expert =
            Box::pin(workers.lane_of(Some(Level::Expert)).run(ada, move || finished.recv()));
        assert!(expert.as_mut().now_or_never().is_none());
        assert_eq!(workers.lane_of(Some(Level::Normal)).run(ada, || 7).await.unwrap(), 7);
        finish.send(()).unwrap();
        expert.await.unwrap().unwrap();

        release.send(()).unwrap();
        slow.await.unwrap().unwrap();
        assert!(workers.odds.request(ada, || Ok(())).await.is_ok());
    }
}
