//! What a front end holds of a room: the state that its updates add up to.
//!
//! It is the same whether the room is in this process or on a server, and trusts neither: each
//! shot is checked against the rules, and the fleet that is revealed against every answer.

mod waiting;

use battleship_rules::{
    Announcement, Board, Boards, Fleet, Outcome, Player, RebuiltView, Rules, ShipClass,
    ShipPosition, Side, Target, Verdict, View,
};
use battleship_text::msg;

pub use self::waiting::heading;
use crate::api::{
    Event, EventKind, GameShown, OutcomeShown, PlayerShown, ShipShown, ShotShown, Snapshot,
};
use crate::contestant::Ending;
use crate::room::Seal;
use crate::text::Narrator;
use crate::{Concession, Refusal};

#[derive(Clone, Debug)]
pub struct GameState {
    rules: Rules,
    latest: Snapshot,
    /// From the first shot on.
    heard: Option<RebuiltView>,
    concession: Option<Concession>,
    /// The fleet that was fired at, as it has been revealed, if that bears out every answer.
    verified: Option<(Target, Fleet)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    /// For a friend, or for their fleet.
    Waiting,
    /// Of two people at one device, the other is next, and must take it over.
    HandOver,
    /// That of a person at this screen.
    YourTurn,
    TheirTurn,
    Over,
    CalledOff,
}

/// How far a game has come. A front end starts its turn afresh when this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub round: u32,
    pub phase: Phase,
    pub shots: usize,
}

impl GameState {
    /// The game under `rules`, as its `first` update tells it.
    pub fn new(rules: Rules, first: Snapshot) -> Result<Self, Refusal> {
        Self { rules, latest: first, heard: None, concession: None, verified: None }.checked()
    }

    /// The game after its next `update`.
    pub fn after(&self, update: Snapshot) -> Result<Self, Refusal> {
        let starts_afresh =
            |it: &Event| matches!(it.kind, EventKind::Opened | EventKind::RematchBegun);
        if update.events.iter().any(starts_afresh) {
            return Self::new(self.rules.clone(), update);
        }
        Self { latest: update, ..self.clone() }.checked()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Those of the latest update.
    pub fn events(&self) -> &[Event] {
        &self.latest.events
    }

    pub fn round(&self) -> u32 {
        self.latest.round
    }

    pub fn phase(&self) -> Phase {
        let Snapshot { called_off, you, game, device, .. } = &self.latest;
        match game {
            _ if called_off.is_some() => Phase::CalledOff,
            _ if device.as_ref().is_some_and(|device| device.hand_over) => Phase::HandOver,
            None if you.ready => Phase::Waiting,
            None => Phase::Placing,
            Some(GameShown { end: Some(_), .. }) => Phase::Over,
            Some(GameShown { your_turn: true, .. }) if you.is_person => Phase::YourTurn,
            Some(_) => Phase::TheirTurn,
        }
    }

    pub fn position(&self) -> Position {
        let shots = self.view().map_or(0, |view| view.log().len());
        Position { round: self.round(), phase: self.phase(), shots }
    }

    /// On one device, whoever has it.
    pub fn you(&self) -> &PlayerShown {
        &self.latest.you
    }

    pub fn opponent(&self) -> Option<&PlayerShown> {
        self.latest.opponent.as_ref()
    }

    /// Of a daily game.
    pub fn day(&self) -> Option<&str> {
        self.latest.day.as_deref()
    }

    fn is_on_one_device(&self) -> bool {
        self.latest.device.is_some()
    }

    /// Whether the opponent is, or is to be, a person at another screen.
    pub fn has_distant_opponent(&self) -> bool {
        let is_person = self.opponent().map_or(self.day().is_none(), |it| it.is_person);
        is_person && !self.is_on_one_device()
    }

    /// Whether two people share this screen, each with a fleet that the other must not see.
    pub fn has_rivals(&self) -> bool {
        self.is_on_one_device() && self.rules.boards() == Boards::Own
    }

    pub fn is_bots_turn(&self) -> bool {
        self.phase() == Phase::TheirTurn && self.opponent().is_some_and(|it| !it.is_person)
    }

    /// Once the game has begun.
    pub fn view(&self) -> Option<View<'_>> {
        self.heard.as_ref().map(RebuiltView::view)
    }

    /// Once the game has begun.
    pub fn narrator(&self) -> Option<Narrator<'_>> {
        let view = self.view()?;
        let you = (self.you().is_person && !self.is_on_one_device()).then_some(view.side());
        Some(Narrator::new(view, you, self.concession.as_ref()))
    }

    /// The side of the person at the screen. Two who share a board are at it in turn.
    pub fn side(&self) -> Side {
        let Some(view) = self.view() else { return Side::First };
        let latest = view.to_move().or(view.log().last().map(|shot| shot.by));
        latest.filter(|_| self.is_on_one_device() && !self.has_rivals()).unwrap_or(view.side())
    }

    /// The player's own, once it is placed.
    pub fn fleet(&self) -> Option<Fleet> {
        self.fleet_of(self.latest.fleet.as_ref()?)
    }

    /// The one that they hid in the game before.
    pub fn last_fleet(&self) -> Option<Fleet> {
        Fleet::from_positions(&self.rules, self.latest.last_fleet.as_ref()?).ok()
    }

    /// The board that was fired at, once the game is over.
    pub fn revealed(&self) -> Option<&Board> {
        self.verified.as_ref().map(|(target, _)| target.board())
    }

    /// The hash of the hidden fleet, as the room now gives it.
    pub fn seal(&self) -> Option<&str> {
        self.latest.game.as_ref().map(|game| &*game.seal)
    }

    /// Whether the revealed fleet is the one that was sealed under `hash`, and gave every answer.
    pub fn keeps_seal(&self, hash: &str) -> bool {
        let salt = || self.latest.game.as_ref()?.end.as_ref()?.salt.parse().ok();
        let sealed = self.verified.as_ref().zip(salt());
        sealed.is_some_and(|((_, fleet), salt)| Seal::of(fleet, salt).hash == hash)
    }

    fn checked(mut self) -> Result<Self, Refusal> {
        let Snapshot { you, opponent, .. } = &mut self.latest;
        for player in [Some(you), opponent.as_mut()].into_iter().flatten() {
            player.name = Player::new(&player.name).name().into();
        }
        let Some(game) = &self.latest.game else { return Ok(Self { heard: None, ..self }) };
        let mut heard = (self.heard.take().or_else(|| self.begin(game)))
            .and_then(|heard| self.hear_shots(heard))
            .filter(|heard| heard.view().log().len() == game.shots)
            .ok_or_else(|| Refusal::Impossible(msg!("terminal-game-breaks-rules")))?;
        let side = heard.view().side();
        let whose = |is_yours| if is_yours { side } else { side.other() };
        if game.end.is_none() {
            let is_next = self.latest.device.as_ref().map_or(game.your_turn, |it| it.you_are_next);
            heard.pass_to(whose(is_next));
        }
        for event in &self.latest.events {
            let EventKind::Ended { result, how } = &event.kind else { continue };
            heard.end(match (result, how) {
                (Ending::Draw, _) => Verdict::Draw,
                (result, None) => Verdict::Won(whose(*result == Ending::Win)),
                (result, Some(_)) => Verdict::Resigned(whose(*result == Ending::Loss)),
            });
            self.concession.clone_from(how);
        }
        let revealed = game.end.as_ref().and_then(|end| self.fleet_of(&end.revealed));
        let verified = revealed.and_then(|fleet| Some((heard.verify(&fleet)?, fleet)));
        Ok(Self { heard: Some(heard), verified, ..self })
    }

    fn begin(&self, game: &GameShown) -> Option<RebuiltView> {
        let side = if game.you_fire_first { Side::First } else { Side::Second };
        let mut players = [&*self.you().name, self.opponent().map_or("", |it| &it.name)];
        players.rotate_left(side.index());
        let own = if game.own.is_some() { Some(self.fleet()?) } else { None };
        Some(RebuiltView::new(&self.rules, players.map(Player::new), side, own.as_ref()))
    }

    fn hear_shots(&self, mut heard: RebuiltView) -> Option<RebuiltView> {
        let side = heard.view().side();
        let shots = self.events().iter().filter_map(|event| match &event.kind {
            EventKind::Shot(shot) => Some((if event.yours { side } else { side.other() }, shot)),
            _ => None,
        });
        for turn in shots.collect::<Vec<_>>().chunk_by(|(_, a), (_, b)| a.turn == b.turn) {
            let reports: Option<Vec<_>> = turn.iter().map(|(_, shot)| self.report(shot)).collect();
            let ((by, first), reports) = (turn[0], reports?);
            let strike = self.events().iter().find_map(|event| match &event.kind {
                EventKind::Strike { turn, strike } if *turn == first.turn => Some(strike),
                _ => None,
            });
            let fits = match strike {
                Some(it) => heard.add_strike(by, it.check(&self.rules).ok()?, &reports),
                None => heard.add_turn(by, &reports),
            };
            fits.then_some(())?;
        }
        Some(heard)
    }

    fn report(&self, shot: &ShotShown) -> Option<Announcement> {
        let class = match &shot.ship {
            Some(name) => Some(self.rules.class_named(name)?),
            None => None,
        };
        let outcome = match shot.result {
            OutcomeShown::Miss => Outcome::Miss,
            OutcomeShown::Hit => Outcome::Hit(class.map(ShipClass::id)),
            OutcomeShown::Sunk => Outcome::Sunk(class.map(ShipClass::id)),
            OutcomeShown::Repeat => Outcome::Repeat,
        };
        let is_on_board = |cell| self.rules.grid().contains(cell);
        let wreck = (shot.wreck.as_ref().filter(|wreck| is_on_board(wreck.start)).zip(class))
            .map(|(wreck, class)| class.placement(wreck.start, wreck.orientation));
        Some((shot.cell, outcome, wreck))
    }

    fn fleet_of(&self, ships: &[ShipShown]) -> Option<Fleet> {
        let position = |ship: &ShipShown| ShipPosition {
            name: ship.name.clone(),
            start: ship.start,
            orientation: ship.orientation,
        };
        Fleet::from_positions(&self.rules, &ships.iter().map(position).collect::<Vec<_>>()).ok()
    }
}
