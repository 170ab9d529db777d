//! The advisor as a dialogue, and its advice as text.

use std::convert::Infallible;
use std::io;

use battleship_session::advisor::Advisor;
use battleship_session::command::{Command, Typed};
use battleship_session::text::rules_label;
use battleship_text::msg;

use super::dialogue::Step;
use super::{Console, heat};

impl Console {
    /// Gives the advice once, with `expert`'s choice if it is wanted.
    pub fn give_advice(&mut self, advisor: &Advisor, expert: bool) -> io::Result<()> {
        if self.boards {
            self.dialogue.say(heat::of_advisor(advisor))?;
        }
        if let Some(advice) = advisor.advice().ok().filter(|_| !advisor.chart().is_cleared()) {
            if self.boards {
                self.dialogue.say(heat::key(false))?;
            }
            self.tell([&advice.basis()])?;
        }
        self.tell([&advisor.sentence()])?;
        self.tell(&expert.then(|| advisor.expert_sentence()).flatten())
    }

    /// Takes results one by one, and advises after each.
    pub fn advise(mut self, advisor: Advisor, expert: bool) -> anyhow::Result<()> {
        let Err(halt) = self.take_results(advisor, expert);
        self.dialogue.part(halt, "")
    }

    fn take_results(&mut self, mut advisor: Advisor, expert: bool) -> Step<Infallible> {
        let rules = rules_label(advisor.chart().rules());
        self.dialogue.say(msg!("terminal-advisor-welcome", rules))?;
        loop {
            self.give_advice(&advisor, expert)?;
            let before = advisor.board().results().to_vec();
            while advisor.board().results() == before {
                match self.ask(&advisor.question().to_string())? {
                    Typed::Command(Command::Board) => {
                        self.dialogue.say(heat::of_advisor(&advisor))?;
                    }
                    typed => self.say_reply(&advisor.answer(&typed))?,
                }
            }
        }
    }
}
