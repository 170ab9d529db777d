//! From the options of `join` to a game that has been heard from and greeted.

use std::time::Instant;

use anyhow::{bail, ensure};
use battleship_rules::printable;
use battleship_session::api::{Event, EventKind};
use battleship_session::client::GameState;
use battleship_session::ruleset::Ruleset;
use battleship_text::msg;

use super::{Records, RemoteGame};
use crate::online::client::Client;
use crate::online::joining::{Enrol, JoinOptions, take_seat};
use crate::online::socket::{GameSocket, Incoming};

impl RemoteGame {
    /// Takes a seat, waits to hear how its game stands, and sends what could not be sent the last
    /// time. `enrol` gives the name for a new seat.
    pub fn join(options: JoinOptions, enrol: impl Enrol) -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let client = Client::new(options.link.site.clone())?;
        let (mut seat, invitation, is_return) =
            runtime.block_on(take_seat(&client, &options, enrol))?;
        let (outgoing, inbox) = GameSocket::spawn(runtime, client, seat.ticket());
        let kept = msg!("terminal-online-seat-kept", link = options.link_to(&seat));
        let first = match inbox.recv()? {
            Incoming::Update(first, _) => *first,
            Incoming::Failure(error) => bail!("{error:#}\n{kept}"),
            _ => bail!(msg!("terminal-online-odd-start")),
        };
        ensure!(first.device.is_none(), msg!("terminal-online-one-device"));
        seat.player = Some(printable(&first.you.name));
        let game = GameState::new(Ruleset::read(&first.rules)?.rules().clone(), first)?;
        let mut this = Self {
            game,
            heard_at: Instant::now(),
            options,
            invitation,
            greeting: Default::default(),
            seat,
            unkept: None,
            records: Records::default(),
            outgoing,
            inbox: Some(inbox),
            next: None,
            is_connected: true,
            is_confirming: false,
            next_token: None,
            is_locking_out: false,
        };
        this.arrive(is_return).map(|()| this)
    }

    fn arrive(&mut self, is_return: bool) -> anyhow::Result<()> {
        self.keep_seat();
        self.keep_records();
        let game = &self.game;
        let is_company = |event: &&Event| match event.kind {
            EventKind::Opened => game.opponent().is_some_and(|it| it.is_person),
            EventKind::RematchOffered | EventKind::RematchDeclined | EventKind::Said { .. } => {
                !event.yours
            }
            _ => false,
        };
        let company: Vec<_> =
            game.events().iter().filter(is_company).map(|it| it.message.clone()).collect();
        let is_own_link = is_return && game.has_distant_opponent() && game.opponent().is_none();
        let mut lines = vec![game.heading()];
        lines.extend(is_own_link.then(|| msg!("terminal-online-own-seat")));
        let resent = self.resend()?;
        lines.extend(self.unkept.iter().map(|cause| msg!("terminal-online-seat-unsaved", cause)));
        self.greeting = (self.game.round(), [lines, resent, company].concat());
        self.place_unasked()
    }
}
