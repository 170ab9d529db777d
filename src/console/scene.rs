//! Which boards are drawn together.

use battleship_rules::{Rules, View};
use battleship_session::table::Table;

use super::panel::Panel;

/// The boards of a game in play, as `view` has them. A rival may be looking unless `with_ships`.
pub fn in_play(view: View<'_>, with_ships: bool, columns: usize) -> Panel {
    let target = Panel::of_chart(view.target(), None);
    let Some(own) = view.own_chart() else { return target };
    let own = Panel::of_chart(own, view.own_board().filter(|_| with_ships));
    own.titled("Your fleet").beside(target.titled("Your shots"), columns)
}

/// Every fleet of a finished game, with the shots that fell on it.
pub fn revealed(table: &Table, columns: usize) -> Panel {
    let fired_at_by = |side| Panel::of_chart(table.view(side).target(), table.revealed_to(side));
    let first = table.point_of_view();
    if table.view(first).own_board().is_none() {
        return fired_at_by(first);
    }
    let [left, right] = [first, first.other()]
        .map(|owner| fired_at_by(owner.other()).titled(&table.narrator().fleet_title(owner)));
    left.beside(right, columns)
}

/// The rows that a turn takes under `rules`, given the columns of the screen.
pub fn size(rules: &Rules) -> impl FnOnce(usize) -> usize + use<> {
    const SENTENCES: usize = 6;
    let board = Panel::of_ships(rules, &[]).titled("");
    move |columns| board.clone().beside(board, columns).height() + SENTENCES
}
