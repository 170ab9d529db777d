//! Help that belongs to no game.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use battleship_rules::ShipPosition;
use battleship_session::wire::{AdviceBody, AdviceShown, FleetBody};

use super::extract::Body;
use crate::App;
use crate::rejection::Rejection;
use crate::secret::random_seed;

pub async fn complete_fleet(
    State(app): State<Arc<App>>,
    Body(fleet): Body<FleetBody>,
) -> Result<Json<Vec<ShipPosition>>, Rejection> {
    let mut dice = random_seed()?.dice();
    app.engine.quick.request(move || fleet.complete(&mut dice)).await.map(Json)
}

pub async fn advise(
    State(app): State<Arc<App>>,
    Body(game): Body<AdviceBody>,
) -> Result<Json<AdviceShown>, Rejection> {
    app.engine.odds.request(move || game.advise()).await.map(Json)
}
