//! The server's own time, by which clocks run and games expire. It stands still while the server
//! is down, asleep or unable to store a move, so that none of those is charged to a player.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

/// How often it is stored. A crash gives back the time since then.
pub const HEARTBEAT: Duration = Duration::from_secs(5);
/// With no heartbeat for this long, the process was not running.
const LONGEST_RUN: Duration = Duration::from_secs(6);

#[derive(Debug)]
pub struct Uptime(Mutex<Reading>);

#[derive(Clone, Copy, Debug)]
struct Reading {
    time: SystemTime,
    runs_from: Option<Instant>,
}

impl Reading {
    fn at(self, now: Instant) -> SystemTime {
        let run = self.runs_from.map_or(Duration::ZERO, |from| now.saturating_duration_since(from));
        self.time + run.min(LONGEST_RUN)
    }
}

impl Uptime {
    pub fn new(time: SystemTime, runs_from: Instant) -> Self {
        Self(Mutex::new(Reading { time, runs_from: Some(runs_from) }))
    }

    pub fn at(&self, now: Instant) -> SystemTime {
        self.reading().at(now)
    }

    /// How long it is until it runs, as far as that is known.
    pub fn standstill(&self, now: Instant) -> Duration {
        self.reading().runs_from.map_or(Duration::ZERO, |from| from.saturating_duration_since(now))
    }

    /// Lets it run until the next heartbeat is due.
    pub fn wind(&self, now: Instant) {
        let mut reading = self.reading();
        let runs_from = Some(reading.runs_from.map_or(now, |from| from.max(now)));
        *reading = Reading { time: reading.at(now), runs_from };
    }

    pub fn stop(&self, now: Instant) {
        let mut reading = self.reading();
        *reading = Reading { time: reading.at(now), runs_from: None };
    }

    #[cfg(test)]
    pub fn skip(&self, time: Duration) {
        self.reading().time += time;
    }

    fn reading(&self) -> MutexGuard<'_, Reading> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    #[test]
    fn it_leaves_out_the_grace_a_failing_store_and_a_sleep() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let uptime = Uptime::new(UNIX_EPOCH, after(10));
        let seconds = |at| uptime.at(after(at)).duration_since(UNIX_EPOCH).unwrap().as_secs();
        uptime.wind(after(5));
        assert_eq!([seconds(9), seconds(13)], [0, 3]);
        assert_eq!([9, 13].map(|at| uptime.standstill(after(at)).as_secs()), [1, 0]);
        uptime.stop(after(13));
        assert_eq!(seconds(60), 3);
        uptime.wind(after(60));
        assert_eq!([seconds(62), seconds(9000)], [5, 9]);
    }
}
