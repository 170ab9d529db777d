//! What the advisor makes of a typed line.

use battleship_formats::{Entry, example_result};
use battleship_rules::Rules;
use battleship_text::{Message, Value, msg, typed};

use super::Advisor;
use crate::command::{Command, Reply, Typed};
use crate::text::{help, status};

impl Advisor {
    pub fn question(&self) -> Message {
        let (unordered, example) = (self.board.takes_any_order(), example_result(&self.rules));
        msg!("terminal-advisor-question", unordered, example)
    }

    /// Follows a line, which may be slow. Leaving and drawing boards are the front end's to do.
    pub fn answer(&mut self, typed: &Typed) -> Reply {
        let rules = self.rules.clone();
        match typed {
            Typed::Text(line) if typed::EXPERT.is(line) => {
                Reply::told(self.expert_sentence().unwrap_or_else(|| self.sentence()))
            }
            Typed::Text(line) if let Some(shots) = volley_size(line) => {
                self.volley = shots;
                self.reassess();
                Reply::told(self.sentence())
            }
            Typed::Text(line) => self.tell(line).unwrap_or_else(Reply::Refused),
            Typed::Command(Command::Undo) => match self.undo() {
                Some(entry) => {
                    Reply::Changed(msg!("terminal-advisor-undone", line = entry.message(&rules)))
                }
                None => Reply::Refused(msg!("terminal-advisor-nothing-to-undo")),
            },
            Typed::Command(Command::Shots) if self.board.results().is_empty() => {
                Reply::told(msg!("terminal-advisor-no-results"))
            }
            Typed::Command(Command::Shots) => {
                let line =
                    |entry: Entry| msg!("terminal-advisor-line", line = entry.to_line(&rules));
                Reply::Told(self.board.entries().into_iter().map(line).collect())
            }
            Typed::Command(Command::Ships) => Reply::told(status::still_to_sink(self.chart())),
            Typed::Command(Command::Hint) => Reply::told(self.sentence()),
            Typed::Command(_) => {
                let cells = help::cell_form(rules.grid(), rules.notation());
                Reply::Help(vec![msg!("terminal-advisor-help", cells)])
            }
        }
    }

    fn tell(&mut self, line: &str) -> Result<Reply, Message> {
        let Some(entry) = Entry::read(&self.rules, line)? else {
            return Ok(Reply::told(msg!("terminal-advisor-other-player")));
        };
        self.take(entry)?;
        Ok(match entry {
            Entry::AnyOrder => Reply::told(msg!("terminal-advisor-any-order")),
            Entry::InOrder => Reply::told(msg!("terminal-advisor-in-order")),
            _ => Reply::Taken,
        })
    }

    /// Where `expert` would fire, until the fleet is sunk.
    pub fn expert_sentence(&self) -> Option<Message> {
        let volley = self.expert_volley();
        (!volley.is_empty())
            .then(|| msg!("terminal-advisor-expert", cells = Value::from_iter(volley)))
    }
}

/// The number in a line such as `volley 5`.
fn volley_size(line: &str) -> Option<usize> {
    match typed::VOLLEY.strip(line)? {
        "" => Some(1),
        shots => shots.parse().ok().filter(|shots| (1..=Rules::MAX_SHIPS).contains(shots)),
    }
}
