//! A finished game's review, as JSON and as the sentences that every front end says.

use battleship_engine::{Remark, Review, ShotReview};
use battleship_rules::{Cell, Rules, Side};
use serde::{Serialize, Serializer};

use crate::advisor;
use crate::table::Table;
use crate::text::{counted, outcome_word, percent, rules_name, sentence, signed, told};

/// Why a game in play has no review.
pub const UNFINISHED: &str = "the game is unfinished, and a review would give its ships away; go on with `battleship resume`";

/// How one side played. Its JSON is one of the `players` of `review --json`.
#[derive(Debug)]
pub struct PlayerReview {
    pub side: Side,
    pub name: String,
    pub review: Review,
    table: Table,
}

/// How both sides played. Its JSON is that of `review --json`.
#[derive(Debug, Serialize)]
pub struct GameReview {
    rules: &'static str,
    pub verdict: String,
    winner: Option<Side>,
    /// In the order they fire.
    pub players: [PlayerReview; 2],
}

impl GameReview {
    /// Puts together the reviews of the first side and the second, which are slow enough to be
    /// worth making side by side.
    pub fn of(players: [PlayerReview; 2]) -> Option<Self> {
        let table = &players[0].table;
        Some(Self {
            rules: rules_name(table.rules()),
            verdict: table.narrator().verdict()?,
            winner: table.verdict()?.winner(),
            players,
        })
    }
}

impl PlayerReview {
    /// Reviews the shots of `side`, which is slow. An unfinished game has no review.
    pub fn of(table: &Table, side: Side) -> Option<Self> {
        let review = Review::of(table.finished()?.0, side)?;
        Some(Self { side, name: table.seat(side).name().into(), review, table: table.clone() })
    }

    /// `Your shots`, or `Ada's shots`.
    pub fn title(&self) -> String {
        format!("{} shots", self.table.narrator().whose(self.side))
    }

    /// `+1.5`.
    pub fn luck(&self) -> String {
        signed(self.review.luck)
    }

    /// Shots, accuracy, luck and what `expert` needs, a sentence each.
    pub fn summary(&self) -> Vec<String> {
        let Review { shots, accuracy, hits, expert_shots, .. } = &self.review;
        let who = if self.table.lone_person() == Some(self.side) { "You" } else { &self.name };
        let mut lines = Vec::new();
        if shots.is_empty() {
            lines.push(format!("{who} fired no shots."));
        } else {
            let (shots, hits) = (counted(shots.len(), "shot"), counted(*hits, "hit"));
            lines.extend([
                format!("{who} fired {shots}, with {hits}."),
                format!("Accuracy: {}.", percent(*accuracy)),
                format!("Luck: {} hits, against what the odds promised.", self.luck()),
            ]);
        }
        lines.push(format!("Expert sinks the same fleet in {}.", counted(*expert_shots, "shot")));
        match self.table.hints(self.side) {
            0 => {}
            1 => lines.push(format!("{who} took a hint.")),
            hints => lines.push(format!("{who} took {hints} hints.")),
        }
        lines
    }

    /// `Shot 3 at B7, miss: chance 12%; best 21% at E5.`, and the remark on it. `index` is from 0.
    pub fn shot_sentence(&self, index: usize) -> String {
        let ShotReview { shot, chance, best, best_chance, remark, .. } = &self.review.shots[index];
        let rules = self.table.rules();
        let (at, told) = (rules.notation().format(shot.cell), told(rules, shot.outcome));
        let against = if chance >= best_chance {
            ", the best on offer".into()
        } else {
            format!("; best {} at {}", percent(*best_chance), rules.notation().format(*best))
        };
        let remark = remark.map(|remark| format!(" {}", sentence(remark))).unwrap_or_default();
        format!("Shot {} at {at}, {told}: chance {}{against}.{remark}", index + 1, percent(*chance))
    }
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    side: Side,
    name: &'a str,
    accuracy: f64,
    hits: usize,
    luck: f64,
    expert_shots: usize,
    hints: u32,
    shots: Vec<ShotJson>,
}

#[derive(Serialize)]
struct ShotJson {
    cell: Cell,
    result: &'static str,
    ship: Option<String>,
    chance: f64,
    best: Cell,
    best_chance: f64,
    accuracy: f64,
    remark: Option<&'static str>,
    exact: bool,
    odds: Vec<Vec<f64>>,
}

impl ShotJson {
    fn of(reviewed: &ShotReview, rules: &Rules) -> Self {
        let ShotReview { shot, ref odds, chance, best, best_chance, accuracy, remark, .. } =
            *reviewed;
        Self {
            cell: shot.cell,
            result: outcome_word(shot.outcome),
            ship: shot.outcome.class().map(|class| rules.class(class).compact_name()),
            chance,
            best,
            best_chance,
            accuracy,
            remark: remark.map(|remark| match remark {
                Remark::CouldNotHit => "could-not-hit",
                Remark::LeftWounded => "left-wounded",
                _ => "other",
            }),
            exact: odds.is_exact(),
            odds: advisor::rows(odds, rules.grid()),
        }
    }
}

impl Serialize for PlayerReview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Review { ref shots, accuracy, hits, luck, expert_shots, .. } = self.review;
        let json = PlayerJson {
            side: self.side,
            name: &self.name,
            accuracy,
            hits,
            luck,
            expert_shots,
            hints: self.table.hints(self.side),
            shots: shots.iter().map(|shot| ShotJson::of(shot, self.table.rules())).collect(),
        };
        json.serialize(serializer)
    }
}
