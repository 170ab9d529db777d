//! Weapons aimed at random through a game, with the cells that each would reach.

use battleship_rules::{Fleet, Game, Move, Player, Rules, Seed, StrikeDraft};
use battleship_text::Message;
use serde_json::{Value, json};

use super::{any_cell, case_lines, house};
use crate::api::ChartShown;

/// Blasts with a middle cell and with none, and a torpedo.
const ARMED: &str = r#"
islands = ["C2", "F4"]
weapons = [
    { name = "Cross", shape = [".X.", "XXX", ".X."] },
    { name = "Big Hook", shape = ["...X", "XXXX"] },
    { name = "Torpedo", runs = true },
]
"#;

pub fn cases() -> String {
    case_lines(&[house(ARMED)], turns)
}

fn turns(rules: &Rules) -> Vec<Value> {
    let mut dice = Seed::from(1).dice();
    let fleets = [(); 2].map(|()| Fleet::random(rules, &mut dice));
    let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
    let turn = || {
        let side = game.to_move()?;
        let (chart, cell) = (game.view(side).target(), any_cell(rules, &mut dice));
        let strikes = rules.weapons().iter().flat_map(|it| it.strikes_at(cell, rules.grid()));
        let aims = strikes.map(|strike| {
            let reach = chart.reach(strike);
            let refusal = reach.as_ref().err().map(Message::from);
            let (strike, reach) = (StrikeDraft::of(strike, rules), reach.unwrap_or_default());
            json!({ "strike": strike, "reach": reach, "refusal": refusal })
        });
        let marks = ChartShown::from(chart).marks;
        let case = json!({ "marks": marks, "cell": cell, "aims": aims.collect::<Value>() });
        let open = rules.grid().cells().find(|&it| chart.check_fresh(&[it]).is_ok())?;
        game.play(side, &Move::Volley(vec![open])).unwrap();
        Some(case)
    };
    std::iter::from_fn(turn).collect()
}
