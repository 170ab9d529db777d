//! A room for a game that was begun elsewhere.

use battleship_rules::Side;

use super::{Chair, Occupant, Play, Room, Stage, Token};
use crate::Refusal;
use crate::table::{Role, Table};

impl Room {
    /// Seats the holder of `token` at an unfinished game. Two people go on with one device.
    pub fn resumed(table: Table, token: &Token) -> Result<Self, Refusal> {
        if table.verdict().is_some() {
            return Err(Refusal::NotAllowed("that game is over"));
        }
        let host = table.point_of_view();
        let seats = [host, host.other()].map(|side| table.seat(side));
        match seats.map(|seat| &seat.role) {
            [Role::Person, Role::Person | Role::Computer { .. }] => {}
            [_, Role::Nobody] => {
                return Err(Refusal::NotAllowed("a daily game goes on only where it was begun"));
            }
            _ => return Err(Refusal::NotAllowed("a bot's game goes on only at a terminal")),
        }
        let occupants = seats
            .map(|seat| Some(Occupant::new(seat.clone(), seat.is_person().then(|| token.hash()))));
        let gathering = Self::gathering(table.recorded_rules().clone().into(), occupants);
        Ok(Self {
            holder: table.lone_person().is_none().then_some(Chair::Host),
            host_fires_second: host == Side::Second,
            stage: Stage::Started(Box::new(Play::sealed(table))),
            ..gathering
        })
    }
}
