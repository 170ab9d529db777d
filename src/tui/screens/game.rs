//! The screen of a game, from the names to the last rematch, and how it keeps up with the game.

mod aim;
mod armed;
mod boards;
mod controls;
mod fleet_editor;
mod fleet_view;
mod hint;
mod prompt;
mod view;

use std::time::Duration;

use anyhow::anyhow;
use battleship_rules::Notation;
use battleship_session::client::{GameState, Phase, Position};
use battleship_session::command::{Command, Reply};
use battleship_session::room::Action;
use battleship_session::text::Narrator;
use battleship_text::{Message, msg};
use ratatui::layout::Rect;
use ratatui::style::Style;

use self::aim::Aim;
use self::fleet_editor::FleetEditor;
use self::hint::Hints;
use super::failure::Failure;
use crate::job::Job;
use crate::transport::{Remark, RemarkKind, Transport};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, farewell};
use crate::tui::input::Input;
use crate::tui::screen::{Flow, Screen};
use crate::tui::widgets::{KeyHint, Notice, Prompt};

/// The least time before each of the computer's turns, so that its shots can be followed.
const PACE: Duration = Duration::from_millis(700);
/// How many of the latest remarks stay above the prompt.
const REMARKS: usize = 2;

#[derive(Debug)]
pub struct GameScreen {
    transport: Box<dyn Transport>,
    notation: Notation,
    /// What the editor, the aims and the hints are for.
    position: Option<Position>,
    editor: Option<Box<FleetEditor>>,
    /// Each of two people at this screen has their own.
    aims: [Aim; 2],
    hints: [Hints; 2],
    /// Whether the screen waits for the other of two people with ships to hide.
    is_covered: bool,
    /// Whether one of two people has finished placing.
    holds_a_fleet: bool,
    /// Whether it is asking if the ships placed so far may be lost.
    is_leaving: bool,
    notices: Vec<Notice>,
    /// The friend's latest. Unlike a notice, it outlasts their shot.
    phrase: Option<Message>,
    pause: Option<Job<()>>,
    tick: Option<Job<()>>,
    /// Why the game cannot go on.
    failure: Option<String>,
}

impl GameScreen {
    pub fn new(transport: Box<dyn Transport>) -> Self {
        Self {
            notation: transport.game().rules().notation(),
            position: None,
            editor: None,
            aims: aims_for(transport.game()),
            hints: Default::default(),
            is_covered: false,
            holds_a_fleet: false,
            is_leaving: false,
            notices: Vec::new(),
            phrase: None,
            pause: None,
            tick: None,
            failure: None,
            transport,
        }
    }

    fn game(&self) -> &GameState {
        self.transport.game()
    }

    fn aim(&self) -> &Aim {
        &self.aims[self.game().side().index()]
    }

    fn hints(&self) -> &Hints {
        &self.hints[self.game().side().index()]
    }

    fn has_ended(&self) -> bool {
        self.failure.is_some() || self.game().phase() == Phase::CalledOff
    }

    /// Takes in what has come, and asks for what is due.
    fn keep_up(&mut self, context: &mut Context) -> anyhow::Result<()> {
        Job::finish(&mut self.pause);
        let remarks = if self.pause.is_none() { self.transport.receive()? } else { Vec::new() };
        if self.transport.status().naming.is_none() {
            self.follow_position()?;
        }
        if self.editor.is_none() && !self.is_covered {
            self.editor = self.transport.placing()?.map(|it| Box::new(FleetEditor::new(it)));
        }
        self.note(remarks, context);
        if !self.is_covered {
            self.hints[self.transport.game().side().index()].follow(&mut *self.transport, context);
        }
        if let Some(task) = self.transport.task() {
            context.spawn(task);
            self.pause = self.game().is_bots_turn().then(|| context.wait(PACE));
        }
        Job::finish(&mut self.tick);
        if self.game().is_timed() {
            self.tick.get_or_insert_with(|| context.wait(Duration::from_secs(1)));
        }
        Ok(())
    }

    fn follow_position(&mut self) -> anyhow::Result<()> {
        let game = self.transport.game();
        let (now, side) = (game.position(), game.side());
        let before = self.position.replace(now);
        if before == Some(now) {
            return Ok(());
        }
        let is_new_round = before.is_none_or(|before| before.round != now.round);
        if is_new_round {
            (self.aims, self.is_covered, self.holds_a_fleet) =
                (aims_for(game), game.has_rivals(), false);
        }
        (self.editor, self.notices, self.pause) = (None, Vec::new(), None);
        if let Some(view) = game.view() {
            // Two who share a board may each have aimed at the cell that was just taken.
            let own = side.index();
            let affected = if game.has_rivals() { own..=own } else { 0..=1 };
            self.aims[affected].iter_mut().for_each(|aim| aim.reset(view));
        }
        self.hints.iter_mut().for_each(Hints::end_turn);
        match now.phase {
            Phase::Over => (self.hints, self.is_covered) = Default::default(),
            // Whoever has just fired first sees what came of it.
            Phase::HandOver if is_new_round || now.shots == 0 => self.hand_over()?,
            _ => {}
        }
        Ok(())
    }

    fn hand_over(&mut self) -> anyhow::Result<()> {
        self.transport.send(Action::TakeOver)?;
        self.is_covered = true;
        self.follow_position()
    }

    fn note(&mut self, remarks: Vec<Remark>, context: &mut Context) {
        if let Some(&Remark(first, _)) = remarks.first() {
            let kept = REMARKS.saturating_sub(remarks.len());
            self.notices.drain(..self.notices.len().saturating_sub(kept));
            if matches!(first, RemarkKind::Link | RemarkKind::LinksWithdrawn) {
                context.to_share.clear();
            }
        }
        for Remark(kind, message) in remarks {
            // A link that is broken over two rows is hard to copy, so it is printed at the end.
            context.to_share.extend((kind == RemarkKind::Link).then(|| message.to_string()));
            match kind {
                RemarkKind::Said => self.phrase = Some(message),
                RemarkKind::Refused => self.show(&Reply::Refused(message)),
                _ => self.notices.push(Notice::styled(message.text(self.notation), Style::new())),
            }
        }
    }

    fn show(&mut self, reply: &Reply) {
        self.notices = Notice::of_reply(reply, self.notation);
    }
}

impl Screen for GameScreen {
    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let title = if self.game().phase() == Phase::Over {
            // It is told on leaving, unless a rematch comes as far as its first turn.
            context.earlier_verdict = self.game().narrator().and_then(Narrator::verdict);
            msg!("terminal-screen-no-rematch")
        } else {
            msg!("terminal-screen-cannot-begin")
        };
        Failure::unless(self.obey(&input), title)
    }

    fn refresh(&mut self, context: &mut Context) {
        if self.game().view().is_some() {
            context.left_game = None;
        }
        if self.failure.is_none() {
            self.failure = self.keep_up(context).err().map(|error| format!("{error:#}"));
        }
    }

    fn enter(&mut self, context: &mut Context) {
        self.notation = context.coords.unwrap_or(self.game().rules().notation());
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        if self.game().view().is_some() {
            self.transport.leave();
            context.left_game = Some(self.transport);
        }
    }

    fn leave(&mut self) -> Option<anyhow::Result<Vec<String>>> {
        let words = farewell(&mut *self.transport);
        let failure = self.failure.take().map(|cause| Err(anyhow!(cause)));
        failure.or((!words.is_empty()).then_some(Ok(words)))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn title(&self) -> String {
        view::title(self).to_string()
    }

    fn keys(&self) -> Vec<KeyHint> {
        prompt::keys(self)
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(prompt::of(self))
    }

    fn is_ready_for(&self, line: &str) -> bool {
        let is_urgent = matches!(Command::parse(line), Some(Command::Quit | Command::Resign));
        let is_busy = self.game().is_bots_turn() || self.hints().is_awaited();
        self.has_ended() || !self.transport.status().is_answer_due && (is_urgent || !is_busy)
    }
}

fn aims_for(game: &GameState) -> [Aim; 2] {
    [(); 2].map(|()| Aim::new(game.rules().grid()))
}
