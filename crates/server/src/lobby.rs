//! Finds the one [`Venue`] of a game. Only games that someone has open are in memory.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::engine::Engine;
use crate::limits::Limits;
use crate::rejection::Rejection;
use crate::secret::GameId;
use crate::store::Store;
use crate::venue::Venue;

#[derive(Debug)]
pub struct Lobby {
    pub store: Store,
    engine: Arc<Engine>,
    doors: Arc<Doors>,
}

/// A game's door is held while it is read from the store, so that it is never opened twice, nor
/// deleted meanwhile, and no other game waits for it.
type Door = Arc<tokio::sync::Mutex<Weak<Venue>>>;

#[derive(Debug, Default)]
struct Doors(Mutex<HashMap<GameId, Door>>);

impl Lobby {
    /// Also gives the number of stored games.
    pub fn open(folder: &Path, limits: Limits, engine: Arc<Engine>) -> anyhow::Result<(Self, u32)> {
        let doors = Arc::new(Doors::default());
        let watched = Arc::clone(&doors);
        let is_open = Arc::new(move |id: &GameId| watched.lock().get(id).is_some_and(is_in_use));
        let (store, games) = Store::open(folder, limits, is_open)?;
        Ok((Self { store, engine, doors }, games))
    }

    /// A clock that ran out while nobody was looking has ended the game that this gives.
    pub async fn find(&self, id: &GameId) -> Result<Arc<Venue>, Rejection> {
        let door = Arc::clone(self.doors.lock().entry(id.checked()?.clone()).or_default());
        let mut behind = door.lock().await;
        if let Some(venue) = behind.upgrade() {
            return Ok(venue);
        }
        let game = self.store.load(id).await?;
        let venue = Venue::new(id.clone(), game, self.store.clone(), Arc::clone(&self.engine));
        *behind = Arc::downgrade(&venue);
        venue.keep_time().await?;
        Ok(venue)
    }

    /// Forgets the games that nobody has open any more.
    pub fn tidy(&self) {
        self.doors.lock().retain(|_, door| is_in_use(door));
    }
}

impl Doors {
    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Door>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_in_use(door: &Door) -> bool {
    Arc::strong_count(door) > 1 || door.try_lock().is_ok_and(|venue| venue.strong_count() > 0)
}
