//! From a link to a seat: one that this machine holds already, a free one, or that of a new game.

use std::collections::BTreeMap;

use anyhow::{anyhow, bail, ensure};
use battleship_rules::{Boards, Notation, Rules, printable};
use battleship_session::api::{
    Invitation, JoinBody, NewGameBody, RefusalKind, Refused, StandingAnswer, StandingsBody, Ticket,
};
use battleship_session::client::heading;
use battleship_session::coords;
use battleship_session::room::{TimeLimit, Token};
use battleship_session::ruleset::Ruleset;
use battleship_text::{Message, msg, names};
use serde::de::IgnoredAny;

use super::client::{Client, Declined};
use super::link::Link;
use crate::local::archive::{Archive, SavedSeat};
use crate::local::game::OwnFleet;
use crate::local::input::load_fleet;
use crate::local::{WrongUsage, system_seed};

/// What `join` was asked for.
#[derive(Clone, Debug)]
pub struct JoinOptions {
    pub link: Link,
    pub name: Option<String>,
    /// Of a new game.
    pub rules: Rules,
    pub clock: Option<TimeLimit>,
    pub coords: Option<Notation>,
    pub fleet: OwnFleet,
    /// Whether a resignation is asked about first, which a script would not expect.
    pub confirms: bool,
    pub archive: Archive,
}

/// What a guest is told before they take a seat.
#[derive(Debug)]
pub struct Offer {
    /// Who invites them, and to which rules and clock.
    pub terms: Message,
    pub is_timed: bool,
}

/// Gives the name for a new seat. A guest's is asked for with the offer, which they may yet refuse.
pub trait Enrol: FnOnce(Option<Offer>) -> String {}

impl<F: FnOnce(Option<Offer>) -> String> Enrol for F {}

impl JoinOptions {
    /// The link that brings this machine back to `seat`.
    pub(super) fn link_to(&self, seat: &SavedSeat) -> String {
        format!("{}/g/{}", self.link.site, seat.id)
    }

    /// So that no seat is taken with a fleet file that cannot serve.
    fn check_fleet(&self, rules: &Rules) -> anyhow::Result<()> {
        let OwnFleet::File(path) = &self.fleet else { return Ok(()) };
        let fault = || WrongUsage(msg!("terminal-join-fleet-shared").to_string());
        ensure!(rules.boards() == Boards::Own, fault());
        load_fleet(path, &coords::applied(rules, self.coords)).map(drop)
    }
}

/// The seat, the link for a friend while theirs is free, and whether the seat was held already.
pub(super) async fn take_seat(
    client: &Client,
    options: &JoinOptions,
    enrol: impl Enrol,
) -> anyhow::Result<(SavedSeat, Option<Invitation>, bool)> {
    // Every release has this request, so one of another version says so before a seat is kept.
    client.ask::<IgnoredAny>("catalog", &(), None).await?;
    let (mut seat, is_return) = match held_seat(client, options).await? {
        Some(seat) => (seat, true),
        None => (new_seat(client, options, enrol).await?, false),
    };
    let invitation: Option<Invitation> =
        client.ask("invitation", &(), Some(&seat.ticket())).await.ok();
    // The server may give its friends another of its addresses.
    let elsewhere = invitation.as_ref().and_then(|it| it.link.parse::<Link>().ok());
    seat.origins.extend(elsewhere.map(|link| link.site.to_string()));
    seat.origins.insert(client.site.to_string());
    // A failure is told when the seat is next kept.
    let _ = options.archive.keep_seat(&seat);
    Ok((seat, invitation, is_return))
}

/// The seat in a player's own link, or one that was taken from this machine under the name given.
async fn held_seat(client: &Client, options: &JoinOptions) -> anyhow::Result<Option<SavedSeat>> {
    let Some(id) = &options.link.game else { return Ok(None) };
    let mut kept = options.archive.seats_at(id);
    if let Some(token) = &options.link.token {
        return linked_seat(client, SavedSeat::new(id, token.clone(), ""), &kept).await.map(Some);
    }
    // A link that names the game on another server must not be given its token.
    kept.retain(|seat| seat.origins.contains(&client.site.to_string()));
    // By player. A token that has their seat takes the place of one that had it.
    let mut found = BTreeMap::new();
    for seat in kept {
        let (player, held) = match access(client, &seat).await? {
            Access::As(player) => (player, Ok(())),
            Access::Withdrawn(why) => (printable(seat.player()), Err(why)),
            Access::None => continue,
        };
        let is_named = |wanted: &String| {
            [&player, &seat.name].iter().any(|it| it.to_lowercase() == wanted.trim().to_lowercase())
        };
        if options.name.as_ref().is_none_or(is_named)
            && (held.is_ok() || !found.contains_key(&player))
        {
            found.insert(player, held.map(|()| seat));
        }
    }
    let mut players = found.keys();
    if let (Some(one), Some(other), None) = (players.next(), players.next(), &options.name) {
        bail!(msg!("terminal-join-which-player", one, other));
    }
    Ok(found.into_values().next().transpose()?)
}

/// The `seat` of a player's own link, with what this machine knows of it already.
async fn linked_seat(
    client: &Client,
    mut seat: SavedSeat,
    kept: &[SavedSeat],
) -> anyhow::Result<SavedSeat> {
    let player = match access(client, &seat).await? {
        Access::As(player) => player,
        Access::Withdrawn(_) => bail!(msg!("terminal-join-link-withdrawn")),
        Access::None => bail!(msg!("terminal-join-link-no-seat")),
    };
    let was_this =
        |old: &&SavedSeat| old.player() == player && old.origins.contains(&client.site.to_string());
    if let Some(known) = kept.iter().find(|known| known.token.reveal() == seat.token.reveal()) {
        seat = known.clone();
    } else if let Some(old) = kept.iter().find(was_this) {
        (seat.seal, seat.saved_rounds) = (old.seal.clone(), old.saved_rounds.clone());
    }
    Ok(SavedSeat { name: player, ..seat })
}

/// What a token gives.
enum Access {
    /// The seat of the player with this name.
    As(String),
    Withdrawn(Declined),
    /// A join or a lockout may never have reached the server.
    None,
}

async fn access(client: &Client, seat: &SavedSeat) -> anyhow::Result<Access> {
    let body = StandingsBody { seats: vec![seat.ticket()] };
    Ok(match client.ask::<[_; 1]>("standings", &body, None).await? {
        [StandingAnswer::Standing(standing)] => Access::As(printable(&standing.you)),
        [StandingAnswer::Refused(refused)] if refused.withdrawn => {
            Access::Withdrawn(refused.into())
        }
        [StandingAnswer::Refused(refused)] if refused.kind == RefusalKind::Forbidden => {
            Access::None
        }
        [StandingAnswer::Refused(refused)] => bail!(Declined::from(refused)),
    })
}

async fn new_seat(
    client: &Client,
    options: &JoinOptions,
    enrol: impl Enrol,
) -> anyhow::Result<SavedSeat> {
    let Some(id) = &options.link.game else {
        options.check_fleet(&options.rules)?;
        let rules = Ruleset::from(options.rules.clone()).name();
        let game = NewGameBody {
            rules,
            name: enrol(None),
            clock: options.clock,
            ..NewGameBody::default()
        };
        let Ticket { id, token } = client.ask("new-game", &game, None).await?;
        // It is about to name a folder.
        let link: Option<Link> = format!("{}/g/{id}", client.site).parse().ok();
        ensure!(
            link.is_some_and(|it| it.game.as_ref() == Some(&id)),
            msg!("terminal-join-odd-name")
        );
        return Ok(SavedSeat::new(&id, token, &game.name));
    };
    let visitor = Ticket { id: id.clone(), token: Token::default() };
    let way_on = |error| with_way_on(client, error);
    let Invitation { rules, host, clock, placing_time, .. } =
        client.ask("invitation", &(), Some(&visitor)).await.map_err(way_on)?;
    let ruleset = Ruleset::read(&rules)?;
    options.check_fleet(ruleset.rules())?;
    let game = heading(ruleset.rules(), clock, placing_time);
    let terms = msg!("terminal-join-invited", name = names::player(&host), game);
    let name = enrol(Some(Offer { terms, is_timed: clock.is_some() }));
    // The token is kept first, so that no answer is needed to keep the seat.
    let mut seat = SavedSeat::new(id, Token::from(&*system_seed()?.to_hex()), &name);
    seat.origins.insert(client.site.to_string());
    // A failure is told when the seat is next kept.
    let _ = options.archive.keep_seat(&seat);
    let body = JoinBody { name: seat.name.clone() };
    client.ask::<()>("join", &body, Some(&seat.ticket())).await.map_err(way_on)?;
    Ok(seat)
}

/// Tells someone for whom a game has no place what they can do instead.
fn with_way_on(client: &Client, error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Declined(Refused {
            kind: RefusalKind::SeatTaken | RefusalKind::CalledOff,
            reason,
            ..
        })) => {
            anyhow!(msg!(
                "terminal-join-own-game",
                cause = reason.clone(),
                site = client.site.to_string()
            ))
        }
        _ => error,
    }
}
