//! A review as text: shot by shot on a terminal, and all at once otherwise.

use battleship_engine::ShotReview;
use battleship_rules::Side;
use battleship_session::command::{Command, Typed};
use battleship_session::review::{GameReview, PlayerReview};
use battleship_session::table::Table;

use super::dialogue::Step;
use super::{Console, heat};
use crate::local;

const HELP: [&str; 8] = [
    "  Enter       goes to the next shot",
    "  back        goes to the one before",
    "  a number    goes to that shot",
    "  remark      goes to the next shot with a remark",
    "  summary     sums the game up again",
    "  other       reviews the other player",
    "  boards off  stops drawing the odds and the chart, until boards on",
    "  quit        leaves",
];

/// Where a review has got to.
#[derive(Clone, Copy)]
struct Place {
    side: Side,
    /// 0 is the summary, and the shots count from 1.
    page: usize,
}

impl Console {
    /// Reviews a finished game.
    pub fn review(mut self, table: &Table) -> anyhow::Result<()> {
        self.go_over(table).or_else(|halt| self.dialogue.part(halt, ""))
    }

    pub(super) fn go_over(&mut self, table: &Table) -> Step {
        if self.dialogue.is_interactive() {
            self.dialogue.say("Working out the odds at each shot...")?;
        }
        let game = local::review(table)?;
        let first = table.lone_person().unwrap_or(Side::First);
        self.dialogue.say(&game.verdict)?;
        if self.dialogue.is_interactive() {
            return self.step_through(&game, Place { side: first, page: 0 });
        }
        for player in [first, first.other()].map(|side| &game.players[side.index()]) {
            self.dialogue.say(format_args!("\n{}", player.title()))?;
            let shots = 0..player.review.shots.len();
            self.dialogue.say_all(shots.map(|index| player.shot_sentence(index)))?;
            self.show_page(player, 0, self.boards)?;
        }
        Ok(())
    }

    fn step_through(&mut self, game: &GameReview, mut place: Place) -> Step {
        let mut with_boards = self.boards;
        loop {
            let player = &game.players[place.side.index()];
            if place.page == 0 {
                self.dialogue.say(player.title())?;
            }
            self.show_page(player, place.page, with_boards)?;
            let last = player.review.shots.len();
            let prompt = if place.page == last {
                "Enter to leave, or back, a number, other, help:".into()
            } else {
                format!(
                    "Enter for shot {} of {last}, or back, a number, quit, help:",
                    place.page + 1
                )
            };
            (place, with_boards) = loop {
                match self.ask(&prompt)? {
                    Typed::Text(word) if word.is_empty() && place.page == last => return Ok(()),
                    Typed::Text(word) => match place.after(&word, &player.review.shots) {
                        Ok(next) => break (next, self.boards),
                        Err(refusal) => self.dialogue.say(refusal)?,
                    },
                    Typed::Command(Command::Board) => break (place, true),
                    Typed::Command(_) => self.dialogue.say_all(HELP)?,
                }
            };
        }
    }

    fn show_page(&mut self, player: &PlayerReview, page: usize, with_boards: bool) -> Step {
        let shots = &player.review.shots;
        let Some(index) = page.checked_sub(1) else {
            if with_boards {
                self.dialogue.say_all(chart(shots, self.dialogue.size().columns))?;
            }
            return Ok(self.dialogue.say_all(player.summary())?);
        };
        if with_boards {
            let ShotReview { chart, odds, shot, .. } = &shots[index];
            self.dialogue.say(heat::map(chart, odds, Some(shot.cell)))?;
            self.dialogue.say("Chances in percent: @ is the shot, and * the likeliest cell.")?;
        }
        Ok(self.dialogue.say(player.shot_sentence(index))?)
    }
}

impl Place {
    /// Where `word` leads, or why it leads nowhere.
    fn after(self, word: &str, shots: &[ShotReview]) -> Result<Self, String> {
        let page = match word.to_ascii_lowercase().as_str() {
            "" | "n" | "next" => (self.page + 1).min(shots.len()),
            "b" | "back" => self.page.saturating_sub(1),
            "s" | "summary" => 0,
            "o" | "other" => return Ok(Self { side: self.side.other(), page: 0 }),
            "r" | "remark" => (self.page + 1..=shots.len())
                .find(|page| shots[page - 1].remark.is_some())
                .ok_or("No later shot has a remark.")?,
            number => (number.parse().ok().filter(|page| (1..=shots.len()).contains(page)))
                .ok_or_else(|| format!("Type a shot's number, up to {}, or help.", shots.len()))?,
        };
        Ok(Self { page, ..self })
    }
}

/// A bar for each shot, as tall as its chance, under dots up to the best on offer.
fn chart(shots: &[ShotReview], columns: usize) -> Vec<String> {
    const AXIS: usize = "100% |".len();
    let width = (columns.saturating_sub(AXIS + 1) / 10).max(1) * 10;
    let mut lines = Vec::new();
    for (index, shots) in shots.chunks(width).enumerate() {
        for tenths in (1..=10u8).rev() {
            let reaches = |chance: f64| (10.0 * chance).round() >= f64::from(tenths);
            let bars = shots.iter().map(|shot| match shot {
                _ if reaches(shot.chance) => '#',
                _ if reaches(shot.best_chance) => '.',
                _ => ' ',
            });
            let label = if tenths % 5 == 0 { format!("{tenths}0%") } else { String::new() };
            lines.push(format!("{label:>4} |{}", bars.collect::<String>().trim_end()));
        }
        let results = shots.iter().map(|shot| if shot.shot.outcome.is_hit() { 'x' } else { 'o' });
        lines.push(format!("     +{}", results.collect::<String>()));
        let ticks: Vec<_> = (0..shots.len())
            .step_by(10)
            .map(|at| format!("{:<10}", index * width + at + 1))
            .collect();
        lines.push(format!("shot  {}", ticks.concat().trim_end()));
    }
    if !lines.is_empty() {
        lines.push("# is a shot's chance and . the best on offer; x is a hit and o a miss.".into());
    }
    lines
}
