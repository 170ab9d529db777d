//! What needs no room.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use battleship_rules::ShipPosition;
use battleship_session::wire::{
    AdviceBody, AdviceShown, DailyBody, DailyReviewShown, DailyShown, FleetBody, RecordBody,
    RecordReviewShown, RecordShown, RulesBody, RulesShown, StatsBody, StatsShown,
};

use super::extract::{Body, Coords, Document};
use crate::ServerState;
use crate::rejection::Rejection;
use crate::secret::random_seed;

pub async fn complete_fleet(
    State(server): State<Arc<ServerState>>,
    Body(fleet): Body<FleetBody>,
) -> Result<Json<Vec<ShipPosition>>, Rejection> {
    let mut dice = random_seed()?.dice();
    server
        .engine
        .lane_to_deal(&fleet.rules)
        .request(move || fleet.complete(&mut dice))
        .await
        .map(Json)
}

pub async fn advise(
    State(server): State<Arc<ServerState>>,
    Coords(coords): Coords,
    Body(game): Body<AdviceBody>,
) -> Result<Json<AdviceShown>, Rejection> {
    server.engine.odds.request(move || game.advise(coords)).await.map(Json)
}

pub async fn replay_daily(
    Coords(coords): Coords,
    Body(game): Body<DailyBody>,
) -> Result<Json<DailyShown>, Rejection> {
    Ok(Json(game.replay(coords)?))
}

pub async fn review_daily(
    State(server): State<Arc<ServerState>>,
    Coords(coords): Coords,
    Body(game): Body<DailyBody>,
) -> Result<Json<DailyReviewShown>, Rejection> {
    server.engine.reviews.request(move || game.review(coords)).await.map(Json)
}

pub async fn check_rules(
    State(server): State<Arc<ServerState>>,
    Coords(coords): Coords,
    Document(body): Document<RulesBody>,
) -> Result<Json<RulesShown>, Rejection> {
    server.engine.documents.request(move || body.check(coords)).await.map(Json)
}

pub async fn read_record(
    State(server): State<Arc<ServerState>>,
    Document(body): Document<RecordBody>,
) -> Result<Json<RecordShown>, Rejection> {
    server.engine.documents.request(move || body.read()).await.map(Json)
}

pub async fn review_record(
    State(server): State<Arc<ServerState>>,
    Coords(coords): Coords,
    Document(body): Document<RecordBody>,
) -> Result<Json<RecordReviewShown>, Rejection> {
    server.engine.reviews.request(move || body.review(coords)).await.map(Json)
}

pub async fn add_up(
    State(server): State<Arc<ServerState>>,
    Coords(coords): Coords,
    Document(body): Document<StatsBody>,
) -> Result<Json<StatsShown>, Rejection> {
    server.engine.documents.request(move || body.add_up(coords)).await.map(Json)
}
