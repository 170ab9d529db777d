//! Finds the one [`Venue`] of a game. Only games that someone has open are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::SystemTime;

use battleship_session::room::Room;
use tokio::sync::Mutex;

use crate::engine::Engine;
use crate::limits::Client;
use crate::rejection::Rejection;
use crate::secret::GameId;
use crate::store::Store;
use crate::venue::Venue;

#[derive(Debug)]
pub struct Lobby {
    store: Store,
    engine: Arc<Engine>,
    /// Held while the store is read or swept, so that no game is opened twice or while it is
    /// being deleted. Moves never need it.
    open: Mutex<HashMap<GameId, Weak<Venue>>>,
}

impl Lobby {
    pub fn new(store: Store, engine: Arc<Engine>) -> Self {
        Self { store, engine, open: Mutex::default() }
    }

    pub async fn create(&self, client: Client, room: &Room) -> Result<GameId, Rejection> {
        let id = GameId::random()?;
        self.store.create(&id, client, room).await?;
        Ok(id)
    }

    pub async fn find(&self, id: &GameId) -> Result<Arc<Venue>, Rejection> {
        let mut open = self.open.lock().await;
        if let Some(venue) = open.get(id).and_then(Weak::upgrade) {
            return Ok(venue);
        }
        let room = self.store.load(id).await?;
        let venue = Venue::new(id.clone(), room, self.store.clone(), Arc::clone(&self.engine));
        open.insert(id.clone(), Arc::downgrade(&venue));
        Ok(venue)
    }

    /// Deletes abandoned games.
    pub async fn sweep(&self) -> Result<(), Rejection> {
        let mut open = self.open.lock().await;
        open.retain(|_, venue| venue.strong_count() > 0);
        self.store.sweep(SystemTime::now(), open.keys().cloned().collect()).await
    }
}
