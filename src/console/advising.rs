//! The advisor as a dialogue, and its advice as text.

use std::convert::Infallible;
use std::io;

use battleship_rules::Rules;
use battleship_session::advisor::Advisor;
use battleship_session::command::{Command, Typed};
use battleship_session::text::rules_name;

use super::dialogue::Step;
use super::{Console, heat};

impl Console {
    /// Gives the advice once, with `expert`'s choice of that many shots if it is wanted.
    pub fn give_advice(&mut self, advisor: &Advisor, expert: Option<usize>) -> io::Result<()> {
        let (chart, advice) = (advisor.chart(), advisor.advice());
        if self.boards {
            self.dialogue.say(heat::map(chart, &advice.odds, None))?;
        }
        if !chart.is_cleared() {
            if self.boards {
                self.dialogue.say(heat::KEY)?;
            }
            self.dialogue.say(advice.basis())?;
        }
        self.dialogue.say(advice.sentence())?;
        self.dialogue.say_all(expert.and_then(|shots| advisor.expert_sentence(shots)))
    }

    /// Takes results one by one, and advises after each.
    pub fn advise(mut self, rules: &Rules, expert_shots: usize) -> anyhow::Result<()> {
        let Err(halt) = self.take_results(Advisor::new(rules), expert_shots);
        self.dialogue.part(halt, "")
    }

    fn take_results(&mut self, mut advisor: Advisor, shots: usize) -> Step<Infallible> {
        self.dialogue.say(format_args!(
            "Advisor, {} rules. Type each result, or help for the commands.",
            rules_name(advisor.chart().rules())
        ))?;
        loop {
            self.give_advice(&advisor, Some(shots))?;
            let before = advisor.shots().len();
            while advisor.shots().len() == before {
                match self.ask(&advisor.question())? {
                    Typed::Command(Command::Board) => {
                        let odds = &advisor.advice().odds;
                        self.dialogue.say(heat::map(advisor.chart(), odds, None))?;
                    }
                    typed => self.say_reply(&advisor.answer(&typed))?,
                }
            }
        }
    }
}
