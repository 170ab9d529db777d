//! A game that someone has open. It stores each change before any socket shows it, and sets the
//! computer thinking.

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use battleship_session::api::Update;
use battleship_session::room::{Change, Room, Slot, StageNumber, Task};
use tokio::sync::{Mutex, OwnedSemaphorePermit, watch};

use crate::clients::Client;
use crate::random::{GameId, random_seed};
use crate::rejection::Rejection;
use crate::store::{Store, StoredGame};
use crate::workers::Workers;

/// How long the server waits to try its own move again when that could not be stored.
const RETRY: Duration = Duration::from_secs(1);

/// A room as it was last stored, and who has it open.
#[derive(Clone, Debug)]
pub struct State {
    pub room: Arc<Room>,
    sockets: [usize; 2],
}

impl State {
    /// Whether each slot's player has the room open.
    pub fn present(&self) -> [bool; 2] {
        self.sockets.map(|count| count > 0)
    }
}

#[derive(Debug)]
pub struct OpenGame {
    pub id: GameId,
    /// Whose share of the workers the computer's moves come out of.
    client: Client,
    /// Each socket reads the latest at its own pace, so a slow one holds up nobody.
    state: watch::Sender<State>,
    changing: Mutex<()>,
    advancing: Mutex<()>,
    /// Held while a review is worked out, so that two tabs share one.
    pub reviewing: Mutex<()>,
    /// Held for as long as the room may hold its bot's working memory.
    bot_permit: Mutex<Option<OwnedSemaphorePermit>>,
    store: Store,
    workers: Arc<Workers>,
}

/// Shows a player as present until it is dropped.
#[derive(Debug)]
pub struct Presence {
    pub game: Arc<OpenGame>,
    /// An onlooker has none.
    slot: Option<Slot>,
    pub state: watch::Receiver<State>,
}

impl OpenGame {
    pub fn new(id: GameId, game: StoredGame, store: Store, workers: Arc<Workers>) -> Arc<Self> {
        Arc::new(Self {
            id,
            client: game.client,
            state: watch::Sender::new(State { room: Arc::new(game.room), sockets: [0; 2] }),
            changing: Mutex::default(),
            advancing: Mutex::default(),
            reviewing: Mutex::default(),
            bot_permit: Mutex::default(),
            store,
            workers,
        })
    }

    pub fn room(&self) -> Arc<Room> {
        Arc::clone(&self.state.borrow().room)
    }

    /// Lets in the player in `slot`, or else an onlooker.
    pub fn enter(self: Arc<Self>, slot: Option<Slot>) -> Presence {
        self.count_sockets(slot, 1);
        let presence = Presence { state: self.state.subscribe(), game: self, slot };
        // The computer does not think while nobody is looking, so it may be due to move.
        presence.game.advance();
        presence
    }

    /// Has the room look at the time.
    pub async fn keep_time(self: &Arc<Self>) -> Result<(), Rejection> {
        self.change(Box::new(|_| Ok(Change::Nothing))).await
    }

    /// Makes a move, stores it, and only then shows it.
    pub async fn change(self: &Arc<Self>, update: Update) -> Result<(), Rejection> {
        // In a task of its own, since a caller that hangs up must not leave it stored but unshown.
        let game = Arc::clone(self);
        let task = tokio::spawn(async move { game.commit(update).await.map(|()| game.advance()) });
        task.await.map_err(Rejection::internal)?
    }

    fn count_sockets(&self, slot: Option<Slot>, more: isize) {
        let Some(slot) = slot.map(Slot::index) else { return };
        self.state.send_if_modified(|state| {
            let before = state.present();
            state.sockets[slot] = state.sockets[slot].saturating_add_signed(more);
            state.present() != before
        });
    }

    async fn commit(&self, update: Update) -> Result<(), Rejection> {
        let _only_one = self.changing.lock().await;
        let time = self.store.time();
        let mut room = Room::clone(&self.room());
        // A move that comes after its time is up finds the game over.
        let lapse = room.keep_time(time);
        if !matches!(lapse, Change::Nothing) {
            self.publish(room.clone(), lapse, time.now).await?;
        }
        let mut change = update(&mut room)?;
        if matches!(change, Change::Turn { .. }) {
            room.begin_turn(time.now);
        }
        if matches!(room.keep_time(time), Change::Whole) {
            change = Change::Whole;
        }
        self.publish(room, change, time.now).await
    }

    async fn publish(&self, room: Room, change: Change, now: SystemTime) -> Result<(), Rejection> {
        self.store.save(&self.id, &room, change, now).await?;
        if room.is_finished() {
            self.bot_permit.lock().await.take();
        }
        self.state.send_modify(|state| state.room = Arc::new(room));
        Ok(())
    }

    /// Sets going whatever the server has to do next: the deal, and the computer's moves.
    fn advance(self: &Arc<Self>) {
        if !self.room().has_task() {
            return;
        }
        let game = Arc::clone(self);
        tokio::spawn(async move {
            let _only_one = game.advancing.lock().await;
            while game.state.receiver_count() > 0 && game.room().has_task() {
                if game.step().await.is_err() {
                    tokio::time::sleep(RETRY).await;
                }
            }
        });
    }

    async fn step(&self) -> Result<(), Rejection> {
        let room = self.room();
        let Some(task) = self.task(&room).await else { return Ok(()) };
        let (lane, seed) = (self.workers.lane_for(&room, &task), random_seed()?);
        let done = lane.run(self.client, move || task.run(seed, SystemTime::now())).await?;
        self.commit(Box::new(|room| room.complete(done))).await
    }

    /// A strong bot is some thirty times the size of its game, so only a few games keep theirs.
    async fn task(&self, room: &Room) -> Option<Task> {
        let task = room.task()?;
        if task.is_deal() {
            return Some(task);
        }
        let mut permit = self.bot_permit.lock().await;
        *permit = permit.take().or_else(|| self.workers.permit_to_keep_bot(room.level()));
        if permit.is_some() { Some(task) } else { room.task_without_memory() }
    }
}

impl Presence {
    /// The stage of `room` whose clock waits for this player to see it.
    pub fn unseen_stage(&self, room: &Room) -> Option<StageNumber> {
        room.unseen_stage(self.slot?)
    }

    /// Notes that the player has `stage` before their eyes.
    pub async fn see(&self, stage: StageNumber) -> Result<(), Rejection> {
        let Some(slot) = self.slot else { return Ok(()) };
        let store = self.game.store.clone();
        self.game.change(Box::new(move |room| Ok(room.see(slot, stage, store.time().now)))).await
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.game.count_sockets(self.slot, -1);
    }
}
