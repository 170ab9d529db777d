// TEMPORARY
use super::refusal::Refusal;
use super::room::Room;
use battleship_rules::{Rules, Side, View};
pub type Hint = serde_json::Value;
pub type Advice = serde_json::Value;
pub fn hint(_: View<'_>) -> Result<Hint, Refusal> {
    Err(Refusal::EngineBusy)
}
pub fn advise(_: &Rules, _: &[String]) -> Result<Advice, Refusal> {
    Err(Refusal::EngineBusy)
}
pub fn review(_: &Room, _: Side) -> Result<String, Refusal> {
    Err(Refusal::EngineBusy)
}
