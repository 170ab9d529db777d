//! The advisor as a dialogue, and its advice as text.

use std::convert::Infallible;
use std::io;

use battleship_rules::Rules;

use super::command::{self, Answer, Command};
use super::dialogue::Step;
use super::{Console, heat, status};
use crate::advisor::{self, Advisor};
use crate::narration::{self, rules_name};

const HELP: [&str; 7] = [
    "  undo        takes back the last result",
    "  expert N    gives expert's volley of N shots",
    "  shots       lists the results so far, as advise reads them from a file",
    "  ships       tells which ships are afloat",
    "  board       draws the heat map now",
    "  boards off  stops drawing it unasked, until boards on",
    "  quit        leaves",
];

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
        self.dialogue.say_all(expert.and_then(|shots| expert_sentence(advisor, shots)))
    }

    /// Takes results one by one, and advises after each.
    pub fn advise(mut self, rules: &Rules, expert_shots: usize) -> anyhow::Result<()> {
        let Err(stop) = self.take_results(Advisor::new(rules), expert_shots);
        self.dialogue.part(stop, "")
    }

    fn take_results(&mut self, mut advisor: Advisor, shots: usize) -> Step<Infallible> {
        let rules = advisor.chart().rules().clone();
        let example = advisor::example(&rules);
        self.dialogue.say(format_args!(
            "Advisor, {} rules. Type each result, or help for the commands.",
            rules_name(&rules)
        ))?;
        loop {
            self.give_advice(&advisor, Some(shots))?;
            loop {
                let answer = self.ask(&format!("Result (like {example}):"))?;
                let before = advisor.shots().len();
                self.dialogue.say_all(reply(answer, &mut advisor))?;
                if advisor.shots().len() != before {
                    break;
                }
            }
        }
    }
}

fn reply(answer: Answer, advisor: &mut Advisor) -> Vec<String> {
    let rules = advisor.chart().rules().clone();
    let wording = |shot| narration::wording(&rules, shot);
    match answer {
        Answer::Text(line) => match volley_asked_for(&line) {
            Some(shots) => {
                vec![expert_sentence(advisor, shots).unwrap_or_else(|| advisor.advice().sentence())]
            }
            None => advisor.tell(&line).err().iter().map(ToString::to_string).collect(),
        },
        Answer::Command(Command::Undo) => vec![match advisor.undo() {
            Some(shot) => format!("Taken back: {}.", wording(shot)),
            None => "There is nothing to undo.".into(),
        }],
        Answer::Command(Command::Shots) if advisor.shots().is_empty() => {
            vec!["There are no results yet.".into()]
        }
        Answer::Command(Command::Shots) => advisor.shots().iter().copied().map(wording).collect(),
        Answer::Command(Command::Ships) => vec![status::still_to_sink(advisor.chart())],
        Answer::Command(Command::Hint) => vec![advisor.advice().sentence()],
        Answer::Command(Command::Board) => {
            vec![heat::map(advisor.chart(), &advisor.advice().odds, None).to_string()]
        }
        Answer::Command(_) => {
            let form =
                "Type a cell, then miss, hit or sunk, then the ship's name if you were told it.";
            let forms = [form.into(), command::cell_form(&rules)];
            forms.into_iter().chain(HELP.map(String::from)).collect()
        }
    }
}

/// The number in `expert` or `expert 5`.
fn volley_asked_for(line: &str) -> Option<usize> {
    match line.to_ascii_lowercase().strip_prefix("expert")?.trim() {
        "" => Some(1),
        shots => shots.parse().ok().filter(|shots| (1..=Rules::MAX_SHIPS).contains(shots)),
    }
}

fn expert_sentence(advisor: &Advisor, shots: usize) -> Option<String> {
    let volley = advisor.expert_shot(shots);
    let cells = status::cells(advisor.chart().rules(), &volley);
    (!volley.is_empty()).then(|| format!("Expert would fire at {cells}."))
}
