//! The transport to a room on a server: it takes in what the socket tells, and says how things stand.

mod access;
mod opening;
mod outbox;
mod records;
mod words;

use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::{anyhow, bail};
use battleship_rules::{Dice, Fleet};
use battleship_session::api::{Event, EventKind, Invitation, Snapshot};
use battleship_session::client::{GameState, Phase};
use battleship_session::command::Reply;
use battleship_session::coords;
use battleship_session::room::{Action, Token};
use battleship_session::table::Table;
use battleship_text::{Message, msg};
use tokio::sync::mpsc::UnboundedSender;

use self::records::Records;
use super::joining::JoinOptions;
use super::socket::{Incoming, Outgoing};
use crate::job::{Job, Task};
use crate::local::archive::SavedSeat;
use crate::local::game::OwnFleet;
use crate::local::input::load_fleet;
use crate::local::system_seed;
use crate::transport::{Remark, RemarkKind, Status, Transport};

#[derive(Debug)]
pub struct RemoteGame {
    game: GameState,
    heard_at: Instant,
    options: JoinOptions,
    invitation: Option<Invitation>,
    /// What is said on arriving, besides the invitation, and of which round.
    greeting: (u32, Vec<Message>),
    seat: SavedSeat,
    /// Why the seat is not on the disk.
    unkept: Option<String>,
    /// Dropped before `outgoing`, whose end would cut off its last word to the server.
    records: Records,
    outgoing: UnboundedSender<Outgoing>,
    /// It is lent to the job that waits for what comes `next`.
    inbox: Option<Receiver<Incoming>>,
    next: Option<Job<(Incoming, Receiver<Incoming>)>>,
    is_connected: bool,
    /// Whether the next line says if a resignation is meant.
    is_confirming: bool,
    /// A token that is on the disk, and that the server may have taken.
    next_token: Option<Token>,
    /// Whether it has yet to say if it has.
    is_locking_out: bool,
}

impl RemoteGame {
    fn take(&mut self, incoming: Incoming) -> anyhow::Result<Vec<Remark>> {
        if let Incoming::Update(_, true) | Incoming::Refused(_, true) = incoming {
            self.seat.outbox.pop_front();
            self.keep_seat();
        }
        Ok(match incoming {
            Incoming::Update(update, _) => self.follow(*update)?,
            Incoming::Refused(reason, _) => vec![Remark(RemarkKind::Refused, reason)],
            Incoming::Failure(error) => {
                let lost = self.unanswered().map(|what| msg!("terminal-online-unanswered", what));
                bail!("{error:#}{}", lost.map(|it| format!("\n{it}")).unwrap_or_default())
            }
            Incoming::Trouble(cause) => {
                let was_connected = std::mem::replace(&mut self.is_connected, false);
                let lost = msg!("terminal-online-lost", cause = cause.to_string());
                Vec::from_iter(was_connected.then_some(Remark(RemarkKind::Told, lost)))
            }
            Incoming::Record(round, record) => {
                self.take_record(round, record);
                Vec::new()
            }
            Incoming::LockedOut(outcome) => Vec::from_iter(self.finish_lockout(outcome)),
            Incoming::Links(Ok(links)) => vec![
                Remark(RemarkKind::Link, msg!("terminal-online-watch-link", link = links.watch)),
                Remark(RemarkKind::Link, msg!("terminal-online-seat-link", link = links.seat)),
            ],
            Incoming::Links(Err(cause)) => {
                vec![Remark(RemarkKind::Refused, msg!("other-error", cause = cause.to_string()))]
            }
        })
    }

    fn follow(&mut self, update: Snapshot) -> anyhow::Result<Vec<Remark>> {
        let game = self.game.after(update)?;
        let before = std::mem::replace(&mut self.game, game);
        self.heard_at = Instant::now();
        if before.round() != self.game.round() {
            self.records.filing = None;
            self.place_unasked()?;
        }
        // A yes to calling the game off is no yes to losing it.
        if before.view().is_some() != self.game.view().is_some()
            || matches!(self.game.phase(), Phase::Over | Phase::CalledOff)
        {
            self.is_confirming = false;
        }
        self.keep_records();
        let was_connected = std::mem::replace(&mut self.is_connected, true);
        let back = (!was_connected).then(|| Remark(RemarkKind::Told, msg!("terminal-online-back")));
        Ok(back.into_iter().chain(self.game.events().iter().filter_map(remark_on)).collect())
    }

    /// Sends the player's fleet, if one is due and needs no hand.
    fn place_unasked(&mut self) -> anyhow::Result<()> {
        let rules = self.game.rules();
        let fleet = match &self.options.fleet {
            _ if self.game.phase() != Phase::Placing => return Ok(()),
            OwnFleet::ByHand => return Ok(()),
            OwnFleet::Random => Fleet::random(rules, &mut self.dice()?),
            OwnFleet::File(path) => load_fleet(path, &coords::applied(rules, self.options.coords))?,
        };
        self.send(Action::Place(fleet.positions()))
    }

    fn invitation(&self) -> Vec<Message> {
        let invitation = self.invitation.as_ref().filter(|_| self.game.opponent().is_none());
        let Some(Invitation { link, local_only, .. }) = invitation else { return Vec::new() };
        let reach = local_only.then(|| msg!("terminal-online-invite-local"));
        [msg!("terminal-online-invite", link)].into_iter().chain(reach).collect()
    }

    fn keep_seat(&mut self) {
        self.unkept = self.options.archive.keep_seat(&self.seat).err();
    }

    fn ask(&self, outgoing: Outgoing) {
        // A socket that has ended has said why, and that is on its way.
        let _ = self.outgoing.send(outgoing);
    }
}

impl Transport for RemoteGame {
    fn game(&self) -> &GameState {
        &self.game
    }

    fn status(&self) -> Status {
        let (saved, waiting) = (self.unkept.is_none(), self.unanswered());
        Status {
            is_reconnecting: !self.is_connected,
            confirmation: self.confirmation(),
            is_sending: self.is_sending(),
            is_answer_due: self.is_answer_due(),
            offers_rematch: self.game.day().is_none(),
            held: (waiting.filter(|_| !self.is_connected))
                .map(|what| msg!("terminal-online-holding", what, saved)),
            help: Some(msg!("terminal-online-help")),
            invitation: self.invitation(),
            deadline: self.game.deadline(self.heard_at.elapsed()).filter(|_| self.is_connected),
            closing: self.closing(),
            ..Status::default()
        }
    }

    fn send(&mut self, action: Action) -> anyhow::Result<()> {
        self.post(action);
        Ok(())
    }

    fn task(&mut self) -> Option<Task> {
        let inbox = self.inbox.take()?;
        let ended = |_| Incoming::Failure(anyhow!(msg!("terminal-online-ended")));
        let (next, work) = Job::new(move || (inbox.recv().unwrap_or_else(ended), inbox));
        self.next = Some(next);
        Some(work)
    }

    fn receive(&mut self) -> anyhow::Result<Vec<Remark>> {
        let Some((incoming, inbox)) = Job::finish(&mut self.next) else { return Ok(Vec::new()) };
        self.inbox = Some(inbox);
        self.take(incoming)
    }

    fn answer(&mut self, line: &str) -> anyhow::Result<Option<Reply>> {
        self.follow_word(line)
    }

    fn dice(&self) -> anyhow::Result<Dice> {
        Ok(system_seed()?.dice())
    }

    fn introduction(&self) -> Vec<Message> {
        let (round, greeting) = self.greeting.clone();
        let all = greeting.into_iter().chain(self.invitation());
        all.chain([msg!("terminal-online-type-help")])
            .filter(|_| round == self.game.round())
            .collect()
    }

    fn notices(&self) -> &[Message] {
        &self.greeting.1
    }

    fn record(&self) -> Option<Table> {
        self.records.filing.as_ref()?.table.clone()
    }

    fn leave(&mut self) -> Vec<Message> {
        if self.unkept.is_some() {
            self.keep_seat();
        }
        let is_saved_now = self.save_again();
        match self.game.phase() {
            Phase::CalledOff => vec![self.game.waiting_for()],
            Phase::Over if self.records.filing.is_some() => {
                Vec::from_iter(is_saved_now.then(|| msg!("terminal-online-record-saved-now")))
            }
            _ => {
                let (saved, timed) = (self.unkept.is_none(), self.game.is_timed());
                let unsent =
                    self.unanswered().map(|what| msg!("terminal-online-unsent", what, saved));
                let way_back = msg!(
                    "terminal-online-way-back",
                    link = self.options.link_to(&self.seat),
                    timed
                );
                unsent.into_iter().chain([way_back]).collect()
            }
        }
    }
}

/// Shots and endings are left out, since a front end tells of those from what it has checked.
fn remark_on(Event { yours, message, kind }: &Event) -> Option<Remark> {
    use EventKind::{Away, Back, Joined, Said};
    use EventKind::{RematchBegun, RematchDeclined, RematchOffered, RematchWithdrawn};
    let kind = match kind {
        Said { .. } if !yours => RemarkKind::Said,
        Said { .. } | RematchBegun | RematchDeclined => RemarkKind::Told,
        Joined | Away | Back | RematchOffered | RematchWithdrawn if !yours => RemarkKind::Told,
        _ => return None,
    };
    Some(Remark(kind, message.clone()))
}
