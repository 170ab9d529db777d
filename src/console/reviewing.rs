//! A review as text: shot by shot on a terminal, and all at once otherwise.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::Context;
use battleship_engine::ShotReview;
use battleship_session::command::{Command, Typed};
use battleship_session::review::{self, GameReview, PlayerReview, Progress, Walkthrough};
use battleship_session::table::Table;
use battleship_session::text::status;
use battleship_text::figures::percent;
use battleship_text::{Message, msg};

use super::dialogue::Step;
use super::panel::Panel;
use super::{Console, graph, heat};
use crate::local;
use crate::local::archive::Archive;

/// Reviews a game. If that takes long, it tells a terminal how far it has got.
pub fn review_with_progress(table: &Table) -> anyhow::Result<GameReview> {
    let progress = Progress::default();
    let tell = || {
        if io::stderr().is_terminal() {
            let done = percent(progress.share());
            let _ = writeln!(io::stderr(), "{}", msg!("terminal-review-progress", done));
        }
    };
    let work = || local::review(table, &Archive::open(), &progress);
    local::watch(Duration::from_secs(1), work, tell).context(msg!("terminal-review-unfinished"))
}

impl Console {
    /// Reviews a finished game.
    pub fn review(mut self, table: &Table) -> anyhow::Result<()> {
        self.dialogue.say_all(table.narrator().verdict())?;
        self.go_over(table).or_else(|halt| self.dialogue.part(halt, ""))
    }

    pub(super) fn go_over(&mut self, table: &Table) -> Step {
        let game = review_with_progress(table)?;
        if self.dialogue.is_interactive() {
            return self.step_through(Walkthrough::new(game));
        }
        for player in table.sides().map(|side| game.player(side)) {
            self.dialogue.say(format_args!("\n{}", player.title()))?;
            player.steps().try_for_each(|step| self.tell([&step.text()]))?;
            self.sum_up(player, self.boards)?;
        }
        Ok(())
    }

    fn step_through(&mut self, mut walk: Walkthrough) -> Step {
        let mut with_boards = self.boards;
        loop {
            if let Some(step) = walk.step() {
                self.show_step(step, with_boards)?;
            } else {
                self.dialogue.say(walk.player().title())?;
                self.sum_up(walk.player(), with_boards)?;
            }
            let (next, last) = (walk.page() + 1, walk.last_page());
            let prompt = if next > last {
                msg!("terminal-review-last-prompt")
            } else {
                msg!("terminal-review-prompt", next, last)
            };
            with_boards = loop {
                match self.ask(&prompt.to_string())? {
                    Typed::Text(word) if word.is_empty() && next > last => return Ok(()),
                    Typed::Text(word) if ["t", "try"].contains(&&*word.to_ascii_lowercase()) => {
                        self.try_again(&walk)?;
                    }
                    Typed::Text(word) => match follow(&word, &mut walk) {
                        Ok(()) => break self.boards,
                        Err(refusal) => self.dialogue.say(refusal)?,
                    },
                    Typed::Command(Command::Board) => break true,
                    Typed::Command(_) => {
                        let commands = msg!("terminal-review-commands").to_string();
                        self.dialogue.say(textwrap::indent(&commands, "  "))?;
                    }
                }
            };
        }
    }

    fn show_step(&mut self, step: review::Step<'_>, with_board: bool) -> Step {
        if with_board {
            let ShotReview { chart, odds, shot, .. } = step.review;
            let better = step.better().map(|(cell, _)| cell);
            let board = heat::map(chart, odds, better.as_slice(), Some(shot.cell), self.notation);
            self.dialogue.say(board)?;
            self.dialogue.say(msg!("terminal-review-board-key", has_better = better.is_some()))?;
        }
        Ok(self.tell([&step.text()])?)
    }

    fn sum_up(&mut self, player: &PlayerReview, with_graph: bool) -> Step {
        if with_graph {
            self.dialogue.say_all(graph::of(player, self.dialogue.size().columns))?;
        } else {
            self.dialogue.say_all(player.highs_and_lows())?;
        }
        self.dialogue.say_all(player.hiding())?;
        self.dialogue.say_all(player.summary())?;
        if let Some(day) = player.table().day() {
            let streak = Archive::open().calendar().streak_through(day);
            let share = msg!("terminal-daily-share");
            self.dialogue.say(format_args!("{} {share}\n", streak.sentence()))?;
            self.dialogue.say_all(streak.lines_to_share(player))?;
        }
        Ok(())
    }

    fn try_again(&mut self, walk: &Walkthrough) -> Step {
        for mut second_try in walk.second_tries() {
            let board = Panel::of_chart(&second_try.review.chart, None, self.notation);
            self.dialogue.say_all(self.boards.then_some(&board))?;
            self.tell(&second_try.task)?;
            while !second_try.is_settled {
                match self.ask(&msg!("terminal-review-try-prompt").to_string())? {
                    Typed::Text(line) if line.is_empty() => break,
                    Typed::Text(line) if line.eq_ignore_ascii_case("back") => return Ok(()),
                    Typed::Text(line) => {
                        self.say_reply(&second_try.answer(&line, self.notation))?;
                    }
                    Typed::Command(Command::Board) => self.dialogue.say(&board)?,
                    Typed::Command(Command::Shots) => {
                        self.tell(&status::hits_and_misses(&second_try.review.chart))?;
                    }
                    Typed::Command(_) => self.dialogue.say(msg!("terminal-review-try-help"))?,
                }
            }
        }
        Ok(self.dialogue.say(msg!("terminal-review-no-more-tries"))?)
    }
}

/// Goes where `word` leads, or says why it leads nowhere.
fn follow(word: &str, walk: &mut Walkthrough) -> Result<(), Message> {
    let (page, last) = (walk.page(), walk.last_page());
    match word.to_ascii_lowercase().as_str() {
        "" | "n" | "next" => walk.turn_to(page + 1),
        "b" | "back" => walk.turn_to(page.saturating_sub(1)),
        "s" | "summary" => walk.turn_to(0),
        "o" | "other" => walk.change_player(),
        "m" | "mistake" => {
            // In a transcript, going round to the start would pass for a new mistake.
            let later = walk.next_mistake().filter(|&mistake| mistake > page);
            walk.turn_to(later.ok_or(msg!("terminal-review-no-later-mistake"))?);
        }
        number => {
            let shot = number.parse().ok().filter(|shot| (1..=last).contains(shot));
            walk.turn_to(shot.ok_or(msg!("terminal-review-no-such-shot", last))?);
        }
    }
    Ok(())
}
