//! What one game hands on to the next.

use battleship_rules::{Fleet, Side};

use super::{Role, Seat, Table};

/// The players of the next game, in the order that they fire. Nothing else carries over.
#[derive(Clone, Debug)]
pub struct Rematch {
    /// A computer has learned from the fleet that was hidden from it, and from its hunt.
    pub seats: [Seat; 2],
    /// The fleet that each hid last time, which a person may hide again.
    pub last_fleets: [Option<Fleet>; 2],
    /// Whether the player who fired second now fires first.
    pub is_swapped: bool,
}

impl Rematch {
    /// The sequel to the game at `table`, once that has ended.
    pub fn of(table: &Table) -> Option<Self> {
        table.verdict().filter(|_| table.day().is_none())?;
        let is_swapped = Self::swaps(&table.seats);
        let mut sides = Side::BOTH;
        sides.rotate_left(is_swapped.into());
        let seat = |side| {
            let mut seat = table.seat(side).clone();
            if let Role::Computer { habits, .. } = &mut seat.role
                && let Some(fleet) = table.rival_fleet(side)
            {
                habits.learn_game(fleet, table.view(side).target());
            }
            seat
        };
        let last_fleets = sides.map(|side| table.rival_fleet(side.other()).cloned());
        Some(Self { seats: sides.map(seat), last_fleets, is_swapped })
    }

    /// Friends take turns to fire first. Against a bot, a person keeps the seat that they chose.
    pub(crate) fn swaps<'a>(seats: impl IntoIterator<Item = &'a Seat>) -> bool {
        seats.into_iter().all(Seat::is_person)
    }
}
