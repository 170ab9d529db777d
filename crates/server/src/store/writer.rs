//! The thread that owns the database. It commits all waiting work at once, so that many moves
//! share one wait for the disk.

use std::io;

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::rejection::Rejection;

const LARGEST_BATCH: usize = 256;

/// Runs inside a transaction, and gives what to do once that has been committed.
type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Reply> + Send>;
type Reply = Box<dyn FnOnce()>;

enum StoreTask {
    Work(Work),
    Close(oneshot::Sender<()>),
}

#[derive(Clone, Debug)]
pub struct Writer(mpsc::Sender<StoreTask>);

impl Writer {
    pub fn start(database: Connection) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel(LARGEST_BATCH);
        std::thread::Builder::new().name("store".into()).spawn(|| work_through(jobs, database))?;
        Ok(Self(sender))
    }

    /// Gives the result of `work` once it is on the disk. If its batch fails, none of it is.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Rejection> {
        let (reply, replied) = oneshot::channel();
        let work: Work = Box::new(|database| {
            let value = work(database)?;
            Ok(Box::new(|| drop(reply.send(value))))
        });
        self.0.send(StoreTask::Work(work)).await.map_err(|_| Rejection::Store)?;
        replied.await.map_err(|_| Rejection::Store)
    }

    /// Finishes the work that is waiting, and closes the database.
    pub async fn close(&self) {
        let (reply, closed) = oneshot::channel();
        if self.0.send(StoreTask::Close(reply)).await.is_ok() {
            let _ = closed.await;
        }
    }
}

fn work_through(mut jobs: mpsc::Receiver<StoreTask>, mut database: Connection) {
    let (mut waiting, mut closer) = (Vec::new(), None);
    while closer.is_none() && jobs.blocking_recv_many(&mut waiting, LARGEST_BATCH) > 0 {
        let mut batch = Vec::with_capacity(waiting.len());
        for job in waiting.drain(..) {
            match job {
                StoreTask::Work(work) => batch.push(work),
                StoreTask::Close(reply) => closer = Some(reply),
            }
        }
        match commit(&mut database, batch) {
            Ok(replies) => replies.into_iter().for_each(|reply| reply()),
            Err(cause) => tracing::error!("the store failed: {cause}"),
        }
    }
    // Whoever asked may end the process as soon as the closer is dropped.
    drop(database);
    drop(closer);
}

fn commit(database: &mut Connection, batch: Vec<Work>) -> rusqlite::Result<Vec<Reply>> {
    let transaction = database.transaction()?;
    let replies = batch.into_iter().map(|work| work(&transaction)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(replies)
}
