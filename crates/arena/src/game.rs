//! One game, between two contestants or of one alone.

use std::time::SystemTime;

use battleship_rules::{Fleet, Rules, Seed, Side};
use battleship_session::contestant::{Contestant, Ending, Forfeit, bot_seed};
use battleship_session::table::{Role, Seat, Setup, Table};

use crate::protocol::Stop;

/// The contestant at each side.
type Contestants<'a> = [&'a mut dyn Contestant; 2];
/// A forfeit, and whose it is.
type Blame = (Side, Forfeit);

/// A finished game.
#[derive(Debug)]
pub struct FinishedGame {
    pub table: Table,
    pub forfeit: Option<Blame>,
    /// After a forfeit in placing, the table's fleets are stand-ins and would teach a false habit.
    pub were_placed: bool,
}

/// Plays a game to its end, unless it is stopped first. `name` gives what to record for the side
/// of that index, from what it calls itself.
pub fn duel(
    rules: &Rules,
    seed: Seed,
    contestants: &mut Contestants<'_>,
    name: impl Fn(usize, Option<&str>) -> String,
    stop: &Stop,
) -> Option<FinishedGame> {
    let mut setup = Setup::new(rules.clone(), seats([String::new(), String::new()]), seed);
    let prepared = Side::BOTH.into_iter().try_for_each(|side| {
        prepare(&mut setup, side, contestants[side.index()]).map_err(|forfeit| (side, forfeit))
    });
    // A program gives its name only once it has been started.
    Side::BOTH
        .into_iter()
        .zip(seats([0, 1].map(|side| name(side, contestants[side].name()))))
        .for_each(|(side, seat)| setup.set_seat(side, seat));
    let mut table =
        setup.start(SystemTime::now()).expect("the fleets were checked against the same rules");

    let were_placed = prepared.is_ok();
    let forfeit = prepared.and_then(|()| fight(&mut table, contestants, stop)).err();
    conclude(&mut table, forfeit.as_ref(), stop)?;
    let verdict = table.verdict()?;
    for side in Side::BOTH {
        let revealed = table.rival_fleet(side).filter(|_| were_placed);
        contestants[side.index()].finish(Ending::of(verdict, side), revealed);
    }
    Some(FinishedGame { table, forfeit, were_placed })
}

/// The same for a game in which nobody fires back. `hunter` is shown the fleet afterwards if it
/// `may_learn`.
pub fn hunt(
    fleet: Fleet,
    seed: Seed,
    hunter: &mut dyn Contestant,
    may_learn: bool,
    name: impl Fn(Option<&str>) -> String,
    stop: &Stop,
) -> Option<FinishedGame> {
    let begun = hunter.begin(fleet.rules(), Side::First, bot_seed(seed));
    let seat = Seat::new(&name(hunter.name()), Role::Program);
    let mut table = Table::solitaire(seat, fleet, SystemTime::now());
    let begun = begun.map_err(|forfeit| (Side::First, forfeit));
    let forfeit = begun.and_then(|()| fight(&mut table, &mut [&mut *hunter], stop)).err();
    conclude(&mut table, forfeit.as_ref(), stop)?;
    hunter.finish(Ending::Win, table.finished()?.1.first().filter(|_| may_learn));
    Some(FinishedGame { table, forfeit, were_placed: true })
}

fn conclude(table: &mut Table, forfeit: Option<&Blame>, stop: &Stop) -> Option<()> {
    if stop.is_requested() {
        return None;
    }
    if let Some((side, forfeit)) = forfeit {
        table.disqualify(*side, &forfeit.reason).expect("a fault leaves the game in play");
    }
    Some(())
}

/// The arena makes every move for its contestants, so to the table even a level is a program.
fn seats([first, second]: [String; 2]) -> [Seat; 2] {
    let second = if first == second { format!("{second} #2") } else { second };
    [first, second].map(|name| Seat::new(&name, Role::Program))
}

fn prepare(setup: &mut Setup, side: Side, contestant: &mut dyn Contestant) -> Result<(), Forfeit> {
    setup.introduce(side, contestant)?;
    setup.take_fleet_from(side, contestant)
}

fn fight(
    table: &mut Table,
    contestants: &mut [&mut dyn Contestant],
    stop: &Stop,
) -> Result<(), Blame> {
    while let Some(side) = table.to_move().filter(|_| !stop.is_requested()) {
        let chosen = contestants[side.index()].play(table.view(side).into());
        let chosen = chosen.map_err(|forfeit| (side, forfeit))?;
        for shot in table.make(side, &chosen).expect("a contestant's move is legal") {
            for contestant in contestants.iter_mut() {
                contestant.hear(&shot);
            }
        }
    }
    Ok(())
}
