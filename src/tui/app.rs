//! The whole full-screen game as a value: events go in, and frames and work come out.

use battleship_text::msg;
use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Traces};
use super::context::Context;
use super::debounce::Debounce;
use super::input::{Input, Key, hot_key};
use super::screen::{Flow, Screen};
use super::screens::Help;
use super::theme::Depth;
use super::typing::Typing;
use super::widgets::{KeyHint, Notice, Prompt, chrome};
use super::work::Work;

/// What only the terminal can do for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}

pub struct App {
    /// The last is shown, and the others wait to be gone back to. Never empty.
    screens: Vec<Box<dyn Screen>>,
    pub context: Context,
    depth: Depth,
    pub traces: Traces,
    typing: Typing,
    debounce: Debounce,
    /// Whether the last key was a carriage return, so that a line feed after it is no second Enter.
    is_after_return: bool,
    has_quit: bool,
    /// While nothing can be seen, nothing can be played by mistake.
    is_too_small: bool,
}

impl App {
    /// Shows the last of `screens`, which must not be empty.
    pub fn new(screens: Vec<Box<dyn Screen>>, context: Context, depth: Depth) -> Self {
        let mut app = Self {
            screens,
            context,
            depth,
            traces: Traces::default(),
            typing: Typing::default(),
            debounce: Debounce::default(),
            is_after_return: false,
            has_quit: false,
            is_too_small: false,
        };
        app.enter();
        app.refresh();
        app
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let input = match event {
            Event::Key(key) => self.meaning_of_key(key)?,
            Event::Mouse(mouse) => self.meaning_of_mouse(mouse)?,
            Event::Paste(text) => Input::Paste(text),
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => return None,
        };
        match input {
            Input::Control('c') => return Some(Request::Quit),
            Input::Control('d') if self.typing.is_blank() => return Some(Request::Quit),
            Input::Control('z') => return Some(Request::Suspend),
            Input::Control('l') => return Some(Request::Repaint),
            _ if self.is_too_small => return None,
            _ if self.traces.scrolls(&input) => return None,
            Input::Key(Key::Enter) if self.typing.is_blank() && !self.debounce.allows_enter() => {}
            input => self.act(input),
        }
        self.refresh()
    }

    /// Lets the screen take in work that is done, and then the lines that waited for it.
    pub fn refresh(&mut self) -> Option<Request> {
        while !self.has_quit {
            let screen = self.screens.last_mut()?;
            screen.refresh(&mut self.context);
            self.debounce.watch(&**screen, &mut self.context);
            let has_refused = screen.prompt()?.notices.iter().any(Notice::is_refusal);
            let line = self.typing.next_line(has_refused, |line| screen.is_ready_for(line))?;
            self.send(Input::Typing);
            self.send(if line.is_empty() { Input::Key(Key::Enter) } else { Input::Line(line) });
        }
        Some(Request::Quit)
    }

    /// Saves what could not be saved before. Gives what to leave on the terminal.
    pub fn leave(&mut self) -> anyhow::Result<Vec<String>> {
        let words = self.screens.iter_mut().find_map(|screen| screen.leave());
        words.unwrap_or_else(|| Ok(self.context.farewell()))
    }

    /// The work asked for since the last call. Call [`App::refresh`] as each piece ends.
    pub fn take_work(&mut self) -> Vec<Work> {
        self.context.take_work()
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area();
        self.is_too_small = !chrome::fits(area);
        let mut canvas = Canvas::new(frame.buffer_mut(), &mut self.traces, self.depth);
        match self.screens.last() {
            Some(screen) if !self.is_too_small => {
                draw_screen(&**screen, &self.typing, &mut canvas, area);
            }
            _ => chrome::too_small(&mut canvas, area),
        }
        self.depth.adapt(frame.buffer_mut());
        if let Some(caret) = self.traces.caret {
            frame.set_cursor_position(caret);
        }
    }

    fn meaning_of_key(&mut self, key: KeyEvent) -> Option<Input> {
        if key.kind == KeyEventKind::Release {
            return None;
        }
        let is_after_return = std::mem::replace(&mut self.is_after_return, key.code == Key::Enter);
        match (key.modifiers - KeyModifiers::SHIFT, key.code) {
            (KeyModifiers::CONTROL, Key::Char(letter)) => match hot_key(letter) {
                'h' => Some(Input::Key(Key::Backspace)),
                'j' if is_after_return => None,
                'j' => Some(Input::Key(Key::Enter)),
                letter => Some(Input::Control(letter)),
            },
            (KeyModifiers::NONE, code) => Some(Input::Key(code)),
            // With both held on Windows, it is AltGr that is typing a character.
            (held, code @ Key::Char(_))
                if cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT =>
            {
                Some(Input::Key(code))
            }
            _ => None,
        }
    }

    fn meaning_of_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        let position = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let screen = self.screens.last()?;
                let is_meant = self.debounce.allows_click(position, &**screen, &mut self.context);
                self.traces.click(position).filter(|_| is_meant)
            }
            MouseEventKind::Down(MouseButton::Right) => Some(Input::OtherButton),
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                self.traces.cell(position).map(Input::Point)
            }
            MouseEventKind::ScrollUp => Some(Input::Key(Key::Up)),
            MouseEventKind::ScrollDown => Some(Input::Key(Key::Down)),
            MouseEventKind::ScrollLeft => Some(Input::Key(Key::Left)),
            MouseEventKind::ScrollRight => Some(Input::Key(Key::Right)),
            MouseEventKind::Down(MouseButton::Middle) | MouseEventKind::Up(_) => None,
        }
    }

    fn act(&mut self, input: Input) {
        let shows_help = self.screens.last().is_some_and(|screen| screen.is_help());
        let prompts = |from_top| {
            self.screens.iter().rev().nth(from_top).is_some_and(|screen| screen.prompt().is_some())
        };
        match input {
            // Someone who types at the help means it for the prompt behind.
            Input::Key(Key::Char(_)) | Input::Paste(_) if shows_help && prompts(1) => {
                self.follow(Flow::Back);
                self.act(input);
            }
            Input::Key(Key::Char('?') | Key::F(1)) if shows_help => self.follow(Flow::Back),
            Input::Key(Key::F(1)) => self.follow(Flow::open(Help)),
            _ if prompts(0) => {
                let is_typing = self.typing.take(&input);
                self.send(if is_typing { Input::Typing } else { input });
            }
            Input::Key(Key::Char(letter)) if hot_key(letter) != letter => {
                self.act(Input::Key(Key::Char(hot_key(letter))));
            }
            Input::Key(Key::Char('q')) => self.follow(Flow::Quit),
            Input::Key(Key::Char('?')) => self.follow(Flow::open(Help)),
            _ => self.send(input),
        }
    }

    fn send(&mut self, input: Input) {
        if let Some(screen) = self.screens.last_mut() {
            let flow = screen.handle(input, &mut self.context);
            self.follow(flow);
        }
    }

    fn follow(&mut self, flow: Flow) {
        let below = self.screens.len() - 1;
        let (kept, next) = match flow {
            Flow::Stay => return,
            Flow::Back if below > 0 => (below, None),
            Flow::Home if below > 0 => (1, None),
            Flow::Open(next) => (below + 1, Some(next)),
            Flow::Become(next) => (below, Some(next)),
            Flow::Quit | Flow::Back | Flow::Home => {
                self.has_quit = true;
                return;
            }
        };
        self.screens.drain(kept..).for_each(|screen| screen.close(&mut self.context));
        self.screens.extend(next);
        self.enter();
    }

    fn enter(&mut self) {
        self.traces = Traces::default();
        let Some(screen) = self.screens.last_mut() else { return };
        screen.enter(&mut self.context);
        if screen.prompt().is_none() && !screen.is_help() {
            self.typing = Typing::default();
        }
    }
}

fn draw_screen(screen: &dyn Screen, typing: &Typing, canvas: &mut Canvas<'_>, area: Rect) {
    let (prompt, mut keys) = (screen.prompt(), screen.keys());
    let (help, quit) = (msg!("terminal-key-help"), msg!("terminal-key-quit"));
    keys.extend(if prompt.is_some() || screen.is_help() {
        [KeyHint::key(Key::F(1), help), KeyHint::control('c', quit)]
    } else {
        [KeyHint::key(Key::Char('?'), help), KeyHint::key(Key::Char('q'), quit)]
    });
    let body = chrome::draw(canvas, area, &screen.title(), &keys);
    let Some(prompt) = prompt else { return screen.draw(canvas, body) };
    canvas.page = Rect { height: body.height - Prompt::ROWS, ..body };
    screen.draw(canvas, canvas.page);
    prompt.draw(canvas, typing);
}
