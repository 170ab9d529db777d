//! Help that belongs to no game.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use battleship_rules::{FleetDraft, FleetError, ShipPosition};
use battleship_session::wire::{advice, catalog};
use serde::Deserialize;

use super::extract::Body;
use crate::App;
use crate::rejection::Rejection;
use crate::secret::random_seed;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartFleet {
    rules: String,
    ships: Vec<ShipPosition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaperGame {
    rules: String,
    lines: Vec<String>,
}

/// The ships given and the rest at random, or the reason why the rest cannot be placed.
pub async fn complete_fleet(
    State(app): State<Arc<App>>,
    Body(part): Body<PartFleet>,
) -> Result<Json<Vec<ShipPosition>>, Rejection> {
    let rules = catalog::preset(&part.rules)?.rules();
    let mut dice = random_seed()?.dice();
    let complete = move || {
        let mut draft = FleetDraft::new(rules);
        for ShipPosition { name, start, orientation } in &part.ships {
            let class =
                rules.class_named(name).ok_or_else(|| FleetError::unknown_ship(rules, name))?;
            draft.place(class.id(), *start, *orientation)?;
        }
        draft.fill_at_random(&mut dice)?;
        Ok(draft.finish()?.positions())
    };
    app.engine.quick.request(complete).await.map(Json)
}

pub async fn advise(
    State(app): State<Arc<App>>,
    Body(game): Body<PaperGame>,
) -> Result<Json<advice::Advice>, Rejection> {
    let rules = catalog::preset(&game.rules)?.rules();
    app.engine.odds.request(move || advice::advise(rules, &game.lines)).await.map(Json)
}
