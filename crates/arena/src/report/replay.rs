//! A game that is stepped through with no script. Each shot or weapon has a radio button, and the style
//! hides every shot that comes after the one that is checked.

use battleship_rules::{Fleet, Notation, Rules, Shot, Side};
use battleship_session::text::outcome_word;
use battleship_session::text::reasons::grade_name;
use maud::{Markup, html};

use crate::contest::Sample;

/// It opens at the first of the worst shots.
pub fn replay(Sample { table, remarks, .. }: &Sample) -> Markup {
    let Some((_, [fleet])) = table.finished() else { return html! {} };
    let (view, mut own) = (table.view(Side::First), remarks.iter());
    let is_one_weapon = |a: &Shot, b: &Shot| a.strike.is_some() && a.turn == b.turn;
    let steps: Vec<_> = (view.log().chunk_by(is_one_weapon))
        .map(|shots| match (shots[0].by == Side::First).then(|| own.next()).flatten() {
            Some((grade, remark)) => (shots, *grade, remark.clone()),
            None => (shots, None, table.narrator().turn(shots).text(Notation::Letters)),
        })
        .collect();
    let worst = steps.iter().filter_map(|step| step.1).max();
    let opening = steps.iter().position(|step| worst.is_some() && step.1 == worst);
    let opening = opening.map_or(steps.len(), |index| index + 1);
    html! {
        div.replay role="radiogroup" aria-label="The shots" style={ "--columns:" (table.rules().grid().columns() + 1) } {
            div.board { (board(fleet)) }
            input type="radio" name="shot" aria-label="Before the first shot" checked[opening == 0];
            p.say { "Before the first shot." }
            @for (number, (shots, grade, remark)) in (1..).zip(&steps) {
                span.step { @for shot in *shots {
                    span class={ "shot " (outcome_word(shot.outcome)) }
                        style={ "--x:" (shot.cell.column + 1) ";--y:" (shot.cell.row + 1) } {}
                } }
                input type="radio" name="shot" class=[grade.map(grade_name)] aria-label=(remark) checked[opening == number];
                p.say { (remark) }
            }
        }
    }
}

/// With a row and a column of labels before the first cell.
fn board(fleet: &Fleet) -> Markup {
    let grid = fleet.rules().grid();
    html! {
        svg aria-hidden="true" viewBox={ "-1 -1 " (grid.columns() + 1) " " (grid.rows() + 1) } {
            @for x in 0..grid.columns() { text x={ (x) ".5" } y="-0.3" { (char::from(b'A' + x)) } }
            @for y in 0..grid.rows() { text x="-0.5" y={ (y) ".65" } { (y + 1) } }
            @for cell in grid.cells() { rect.water x=(cell.column) y=(cell.row) width="1" height="1" {} }
            @for cell in fleet.ships().iter().flat_map(|ship| ship.placement().cells()) {
                rect.ship x=(cell.column) y=(cell.row) width="1" height="1" {}
            }
            (islands(fleet.rules()))
        }
    }
}

/// For a drawing in which a cell is one unit wide.
pub fn islands(rules: &Rules) -> Markup {
    html! {
        @for cell in rules.islands().iter() {
            path.island d={ "M" (cell.column) " " (cell.row) "m.1 .85l.4-.7l.4 .7z" } {}
        }
    }
}
