//! The whole full-screen game as a value: events go in, and frames and work come out.

use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Traces};
use super::context::Context;
use super::input::{Input, Key};
use super::screen::{Flow, Screen};
use super::screens::Help;
use super::theme::Depth;
use super::widgets::{KeyHint, chrome};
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
    traces: Traces,
    /// While nothing can be seen, nothing can be played by mistake.
    is_too_small: bool,
}

impl App {
    /// Shows the last of `screens`, which must not be empty.
    pub fn new(screens: Vec<Box<dyn Screen>>, context: Context, depth: Depth) -> Self {
        let traces = Traces::default();
        let mut app = Self { screens, context, depth, traces, is_too_small: false };
        app.enter();
        app.refresh();
        app
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let input = match event {
            Event::Key(KeyEvent { kind: KeyEventKind::Release, .. })
            | Event::Resize(..)
            | Event::FocusGained
            | Event::FocusLost => return None,
            // With both held, it is AltGr that is typing a character.
            Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
                return control(key.code);
            }
            // An Escape and a key that come together are read as that key with Alt.
            Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
                return self.act(Input::Key(Key::Esc)).or_else(|| self.act(Input::Key(key.code)));
            }
            Event::Key(key) => Input::Key(key.code),
            Event::Mouse(mouse) => self.meaning(mouse)?,
            Event::Paste(text) => Input::Paste(text),
        };
        self.act(input)
    }

    /// Lets the screen take in work that is done.
    pub fn refresh(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.refresh(&mut self.context);
        }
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
            Some(screen) if !self.is_too_small => draw_screen(&**screen, &mut canvas, area),
            _ => chrome::too_small(&mut canvas, area),
        }
        self.depth.adapt(frame.buffer_mut());
        if let Some(caret) = self.traces.caret {
            frame.set_cursor_position(caret);
        }
    }

    fn meaning(&self, mouse: MouseEvent) -> Option<Input> {
        let position = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.traces.click(position),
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

    fn act(&mut self, input: Input) -> Option<Request> {
        let screen = self.screens.last_mut()?;
        let is_command = self.is_too_small || !screen.is_typing();
        let flow = match input {
            Input::Key(Key::Char('q')) if is_command => Flow::Quit,
            _ if self.is_too_small => Flow::Stay,
            Input::Key(Key::Char('?') | Key::F(1)) if screen.title() == Help::TITLE => Flow::Back,
            Input::Key(Key::Char('?')) if is_command => Flow::open(Help),
            Input::Key(Key::F(1)) => Flow::open(Help),
            input => screen.handle(input, &mut self.context),
        };
        let request = self.follow(flow);
        self.refresh();
        request
    }

    fn follow(&mut self, flow: Flow) -> Option<Request> {
        let below = self.screens.len() - 1;
        let (kept, next) = match flow {
            Flow::Stay => return None,
            Flow::Quit => return Some(Request::Quit),
            Flow::Back | Flow::Home if below == 0 => return Some(Request::Quit),
            Flow::Back => (below, None),
            Flow::Home => (1, None),
            Flow::Open(next) => (below + 1, Some(next)),
            Flow::Become(next) => (below, Some(next)),
        };
        self.screens.truncate(kept);
        self.screens.extend(next);
        self.enter();
        None
    }

    fn enter(&mut self) {
        self.traces = Traces::default();
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.context);
        }
    }
}

fn control(key: Key) -> Option<Request> {
    match key {
        Key::Char('c' | 'd') => Some(Request::Quit),
        Key::Char('z') => Some(Request::Suspend),
        Key::Char('l') => Some(Request::Repaint),
        _ => None,
    }
}

fn draw_screen(screen: &dyn Screen, canvas: &mut Canvas<'_>, area: Rect) {
    let mut keys = screen.keys();
    if !screen.is_typing() {
        keys.extend([KeyHint::letter('?', "help"), KeyHint::letter('q', "quit")]);
    }
    let body = chrome::draw(canvas, area, &screen.title(), &keys);
    screen.draw(canvas, body);
}
