//! How a front end reaches its room, which is in this process or on a server.
//!
//! A screen draws the transport's [`GameState`], and sends it actions. Whatever takes time, be it a
//! bot's move or the wait for a server, is handed out as a [`Task`], and taken in by `receive`.

use std::fmt::Debug;
use std::path::Path;

use battleship_rules::{Dice, Move, Side};
use battleship_session::client::{GameState, Phase};
use battleship_session::command::{Command, Reply, Sequel};
use battleship_session::draft::Placing;
use battleship_session::room::Action;
use battleship_session::table::{Hint, Table};
use battleship_session::text::help;
use battleship_text::{Message, msg};

use crate::job::Task;

pub trait Transport: Debug {
    fn game(&self) -> &GameState;

    fn status(&self) -> Status;

    /// Makes a move. A refusal comes as a remark. After an error, the game stands as it did.
    fn send(&mut self, action: Action) -> anyhow::Result<()>;

    /// What the game waits for, unless that has been handed out already.
    fn task(&mut self) -> Option<Task>;

    /// Takes in what has come, without waiting. After an error, the game cannot go on.
    fn receive(&mut self) -> anyhow::Result<Vec<Remark>>;

    /// Follows `line` if it answers the transport's own question, or is one of its own words.
    fn answer(&mut self, line: &str) -> anyhow::Result<Option<Reply>>;

    /// What places the viewer's fleet, if they ask for that.
    fn dice(&self) -> anyhow::Result<Dice>;

    /// Says whether `hint` is counted, without which it must not be shown.
    fn count_hint(&mut self, _hint: &Hint) -> bool {
        false
    }

    /// What a console says first of this round.
    fn introduction(&self) -> Vec<Message>;

    /// What of that stays on a full screen, such as where the hidden fleet came from.
    fn notices(&self) -> &[Message];

    /// The finished game, for its review.
    fn record(&self) -> Option<Table>;

    /// The file that this process holds for the game.
    fn record_path(&self) -> Option<&Path> {
        None
    }

    /// Tries again any save that failed, and says how things stand for someone who is leaving.
    /// It has nothing to say of a game that is kept nowhere and has not begun.
    fn leave(&mut self) -> Vec<Message>;
}

/// How things stand between a player and their room, which the room does not know.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Status {
    pub is_reconnecting: bool,
    /// Of two people, the one whose name the next line is.
    pub naming: Option<Side>,
    /// The question about a grave step that the next line answers.
    pub confirmation: Option<Message>,
    /// Whether a move has had no answer.
    pub is_sending: bool,
    /// Whether an answer is about to come, which the next line should wait for.
    pub is_answer_due: bool,
    pub offers_rematch: bool,
    pub offers_hints: bool,
    /// About the transport's own words.
    pub help: Option<Message>,
    /// Why the game is not being saved.
    pub warning: Option<Message>,
    /// What waits for the connection.
    pub held: Option<Message>,
    /// The link to send, until a friend has come.
    pub invitation: Vec<Message>,
    pub deadline: Option<Message>,
    /// What is said before the verdict. It is `None` while that is being found out.
    pub closing: Option<Vec<Message>>,
}

/// What has happened, besides the shots.
#[derive(Debug)]
pub struct Remark(pub RemarkKind, pub Message);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Told,
    /// By the friend.
    Said,
    /// Its message may be a clause.
    Refused,
    /// To be copied.
    Link,
    /// The links that were given no longer work.
    LinksWithdrawn,
}

/// What a line leaves for the front end to do.
#[derive(Debug)]
pub enum Order {
    Quit,
    Review(Box<Table>),
    Show(Reply),
}

impl Status {
    /// What the next line answers, in place of anything that the game asks.
    pub fn question(&self) -> Option<Message> {
        let name =
            self.naming.map(|side| msg!("terminal-name-question", number = side.index() + 1));
        name.or_else(|| self.confirmation.clone())
    }

    /// `reply`, with just the words that can be typed here if it is help.
    pub fn with_help(&self, mut reply: Reply) -> Reply {
        if let Reply::Help(lines) = &mut reply {
            lines.retain(|line| self.offers_hints || *line != help::hint());
            lines.extend(self.help.clone());
        }
        reply
    }
}

impl dyn Transport {
    /// Follows a `line` that means the same at every prompt. Any other is for a fleet or a volley.
    pub fn obey(&mut self, line: &str) -> anyhow::Result<Option<Order>> {
        let command = Command::parse(line);
        if command == Some(Command::Quit) {
            return Ok(Some(Order::Quit));
        }
        if let Some(reply) = self.answer(line)? {
            return Ok(Some(Order::Show(reply)));
        }
        let is_over = self.game().phase() == Phase::Over;
        let action = match Sequel::parse(line).filter(|_| is_over) {
            None if command == Some(Command::Resign) && !is_over => Action::Resign,
            Some(Sequel::Rematch) if self.status().offers_rematch => Action::Rematch,
            Some(Sequel::Review) => {
                let no_record = || Order::Show(Reply::told(msg!("terminal-sequel-no-record")));
                return Ok(Some(self.record().map(Box::new).map_or_else(no_record, Order::Review)));
            }
            _ => return Ok(None),
        };
        self.send(action).map(|()| Some(Order::Show(Reply::Taken)))
    }

    /// An empty board for the viewer to fill, if it is for them to do that now.
    pub fn placing(&self) -> anyhow::Result<Option<Placing>> {
        let (game, status) = (self.game(), self.status());
        if game.phase() != Phase::Placing || status.is_sending || status.naming.is_some() {
            return Ok(None);
        }
        Ok(Some(Placing::new(game.rules(), self.dice()?, game.last_fleet())))
    }

    pub fn fire(&mut self, chosen: &Move) -> anyhow::Result<()> {
        self.send(Action::of(chosen, self.game().position().shots, self.game().rules()))
    }
}
