//! What the advisor makes of a typed line.

use battleship_rules::Rules;

use super::{Advisor, example};
use crate::command::{Command, Reply, Typed};
use crate::text::{help, status, wording};

impl Advisor {
    pub fn question(&self) -> String {
        format!("Result (like {}):", example(self.chart.rules()))
    }

    /// Follows a line, which may be slow. Leaving and drawing boards are the front end's to do.
    pub fn answer(&mut self, typed: &Typed) -> Reply {
        let rules = self.chart.rules().clone();
        match typed {
            Typed::Text(line) if let Some(shots) = shots_after("expert", line) => {
                Reply::told(self.expert_sentence(shots).unwrap_or_else(|| self.advice.sentence()))
            }
            Typed::Text(line) if let Some(shots) = shots_after("volley", line) => {
                self.set_volley(shots);
                Reply::told(self.advice.sentence())
            }
            Typed::Text(line) => (self.tell(line))
                .map_or_else(|error| Reply::Refused(error.to_string()), |()| Reply::Taken),
            Typed::Command(Command::Undo) => match self.undo() {
                Some(shot) => Reply::Changed(format!("Taken back: {}.", wording(&rules, shot))),
                None => Reply::Refused("There is nothing to undo.".into()),
            },
            Typed::Command(Command::Shots) if self.shots.is_empty() => {
                Reply::told("There are no results yet.")
            }
            Typed::Command(Command::Shots) => {
                Reply::Told(self.shots.iter().map(|&shot| wording(&rules, shot)).collect())
            }
            Typed::Command(Command::Ships) => Reply::told(status::still_to_sink(&self.chart)),
            Typed::Command(Command::Hint) => Reply::told(self.advice.sentence()),
            Typed::Command(_) => Reply::Help(help::advising(&rules)),
        }
    }

    /// Where `expert` would fire, until the fleet is sunk.
    pub fn expert_sentence(&self, shots: usize) -> Option<String> {
        let volley = self.expert_shot(shots);
        let cells = status::cells(self.chart.rules(), &volley);
        (!volley.is_empty()).then(|| {
            format!(
                "Against a person, who tends to hide by the edges, expert would fire at {cells}."
            )
        })
    }
}

/// The number in a line such as `expert` or `expert 5`.
fn shots_after(word: &str, line: &str) -> Option<usize> {
    match line.to_ascii_lowercase().strip_prefix(word)?.trim() {
        "" => Some(1),
        shots => shots.parse().ok().filter(|shots| (1..=Rules::MAX_SHIPS).contains(shots)),
    }
}
