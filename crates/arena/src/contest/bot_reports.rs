//! How the bots behaved, whatever was being measured.

use std::io::{self, Write};
use std::time::Duration;

use battleship_session::contestant::Forfeit;
use battleship_session::text::in_columns;
use serde_json::Value;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::absence::{Absence, AbsenceKind};
use super::forfeits::Forfeits;
use super::{Entrant, Entrants, Sample};
use crate::plural::counted;

/// The most bots whose results are printed in full. With more, they are kept to one screen.
const FEW_BOTS: usize = 6;
const SCREEN_WIDTH: usize = 80;
const NARROWEST_NAME: usize = 12;

/// Which of a bot's latest games it forfeited, a bit each.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentForfeits(u32);

impl RecentForfeits {
    const TOO_MANY: u32 = 10;
    const OUT_OF: u32 = 20;

    pub const fn note(&mut self, is_forfeit: bool) {
        self.0 = (self.0 << 1 | is_forfeit as u32) % (1 << Self::OUT_OF);
    }

    pub const fn are_too_many(self) -> bool {
        self.0.count_ones() >= Self::TOO_MANY
    }
}

/// How one bot behaved.
#[derive(Clone, Debug, Default)]
pub struct Conduct {
    pub games: u32,
    /// Those of them that a journal held, whose CPU time is not known.
    pub earlier_games: u32,
    /// Of its processes.
    pub cpu_time: Option<Duration>,
    pub forfeits: Forfeits,
    pub is_withdrawn: bool,
    pub absence: Option<Absence>,
    /// Whether it takes far longer over a game than most of the others.
    pub is_slow: bool,
    pub sample: Option<Sample>,
    /// What it has taken in this run, and over how many games.
    pub(super) time: Duration,
    timed_games: u32,
    pub(super) given_name: Option<String>,
    recent_forfeits: RecentForfeits,
}

impl Conduct {
    pub(super) fn of(bot: &Entrant) -> Self {
        Self { absence: bot.absence().cloned(), ..Self::default() }
    }

    /// Whether it is neither absent nor withdrawn.
    pub const fn is_in(&self) -> bool {
        !self.is_withdrawn && self.absence.is_none()
    }

    /// In a word, for a script or a spreadsheet.
    pub fn status(&self) -> &'static str {
        match &self.absence {
            Some(absence) => absence.kind.word(),
            None if self.is_withdrawn => "withdrawn",
            None if self.games == 0 => "no-games",
            None => "played",
        }
    }

    /// Adds the keys that are the same for a tournament and a bench.
    pub fn add_to_json(&self, object: &mut Value) {
        object["faults"] = self.forfeits.to_json();
        object["withdrawn"] = self.is_withdrawn.into();
        object["status"] = self.status().into();
        object["absence"] = self.absence.as_ref().map(|it| it.cause.clone()).into();
    }

    pub(super) fn add_time(&mut self, game: Duration) {
        self.time += game;
        self.timed_games += 1;
    }

    fn pace(&self) -> Option<Duration> {
        self.time.checked_div(self.timed_games)
    }

    pub fn slowness(&self, name: &str) -> Option<String> {
        let pace = self.pace().filter(|_| self.is_slow)?;
        Some(format!("{name} is slow: it takes {:.1} s a game.", pace.as_secs_f64()))
    }

    /// A sentence for each thing that went wrong. Anyone may see these.
    pub fn sentences(&self, name: &str) -> impl Iterator<Item = String> {
        let absence = self.absence.as_ref().map(|absence| format!("{name} {}.", absence.kind));
        let whole = [absence, self.withdrawal(name), self.slowness(name)];
        whole.into_iter().flatten().chain(self.forfeits.sentences(name))
    }

    /// Its faults with their evidence, which quotes paths and all that the bot wrote.
    pub fn paragraphs(&self, name: &str) -> impl Iterator<Item = String> {
        let absence = self.absence.as_ref().map(|absence| format!("{name} {absence}"));
        absence.into_iter().chain(self.withdrawal(name)).chain(self.forfeits.paragraphs(name))
    }

    /// The same on one line.
    pub fn causes(&self) -> String {
        let absence = self.absence.iter().map(|it| it.cause.lines().map(str::trim));
        let absence = absence.map(|lines| lines.collect::<Vec<_>>().join(" | "));
        let causes = absence.chain(self.slowness("it")).chain(self.forfeits.causes());
        causes.collect::<Vec<_>>().join(" | ")
    }

    pub(super) fn add(&mut self, game: u64, forfeit: Option<Forfeit>) {
        self.games += 1;
        self.recent_forfeits.note(forfeit.is_some());
        if let Some(forfeit) = forfeit {
            self.forfeits.add(game, forfeit);
        }
    }

    pub(super) const fn keeps_failing(&self) -> bool {
        self.recent_forfeits.are_too_many()
    }

    /// Why it was withdrawn, if it was.
    fn withdrawal(&self, name: &str) -> Option<String> {
        let (forfeits, games) = (RecentForfeits::TOO_MANY, RecentForfeits::OUT_OF);
        self.is_withdrawn.then(|| {
            format!("{name} was withdrawn, after {forfeits} forfeits within {games} games.")
        })
    }
}

/// Whether `bot` takes long over a game, and far longer than most of `all` do.
pub(super) fn is_slow(all: &[Conduct], bot: usize) -> bool {
    const LONG: Duration = Duration::from_secs(1);
    all[bot].pace().filter(|&pace| pace >= LONG && all[bot].is_in()).is_some_and(|pace| {
        let paces = || all.iter().filter_map(Conduct::pace);
        2 * paces().filter(|&other| 10 * other <= pace).count() >= paces().count()
    })
}

/// Why some games were not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Interrupted,
    Time,
}

/// All the bots, in the order that they were entered.
#[derive(Debug)]
pub struct BotReports {
    /// Distinct, and safe to print.
    pub names: Vec<String>,
    pub conduct: Vec<Conduct>,
    pub cut: Option<Cut>,
    /// Which program is which, where two gave one name.
    namesakes: Vec<String>,
}

impl BotReports {
    pub(super) fn new(bots: &Entrants, conduct: Vec<Conduct>, cut: Option<Cut>) -> Self {
        let given: Vec<_> = conduct.iter().map(|it| it.given_name.as_deref()).collect();
        let names = bots.distinct_names(&given);
        let namesakes = (bots.namesakes(&given).into_iter())
            .map(|bot| format!("{} is {}", names[bot], bots[bot]))
            .collect();
        Self { names, conduct, cut, namesakes }
    }

    /// The names for others to see. In [`Self::names`], a program that gave none has its command.
    pub fn public_names(&self, bots: &Entrants) -> Vec<String> {
        let given = self.conduct.iter().map(|it| it.given_name.as_deref().or(Some("unnamed")));
        bots.distinct_names(&given.collect::<Vec<_>>())
    }

    pub const fn is_few(&self) -> bool {
        self.names.len() <= FEW_BOTS
    }

    /// Says so if it ended early, after that many `games`.
    pub fn cut_short(&self, games: u64) -> Option<String> {
        let games = counted(usize::try_from(games).unwrap_or(usize::MAX), "game");
        self.cut.map(|cut| match cut {
            Cut::Interrupted => format!("Interrupted after {games}."),
            Cut::Time => format!("The time allowed {games}."),
        })
    }

    /// What stands in place of the figure of a bot that is not in.
    pub fn out_cell(&self, bot: usize) -> Option<String> {
        let conduct = &self.conduct[bot];
        let is_missing = conduct.absence.as_ref().is_some_and(|it| it.kind == AbsenceKind::Missing);
        (!conduct.is_in()).then(|| if is_missing { "absent" } else { "out" }.into())
    }

    /// The cell for a table's column of forfeits. Where no paragraph will follow, it has a cause.
    pub fn forfeits_cell(&self, bot: usize) -> String {
        let forfeits = &self.conduct[bot].forfeits;
        match forfeits.commonest().filter(|_| !self.is_few()) {
            Some(kind) => format!("{} {}", kind.word(), forfeits.count()),
            None => forfeits.count().to_string(),
        }
    }

    /// Writes a table whose column number `names` has the names, cut to fit a screen unless
    /// two would then look alike.
    pub fn write_table(
        &self,
        out: &mut impl Write,
        names: usize,
        mut rows: Vec<Vec<String>>,
    ) -> io::Result<()> {
        let widest = |lines: &mut dyn Iterator<Item = &String>| lines.map(|it| it.width()).max();
        let table = widest(&mut in_columns(names + 1, &rows).iter()).unwrap_or(0);
        let column = widest(&mut rows.iter().map(|row| &row[names])).unwrap_or(0);
        let room = (column + SCREEN_WIDTH).saturating_sub(table).max(NARROWEST_NAME);
        let cut = |name: &str| {
            if self.is_few() || name.width() <= room {
                return name.to_owned();
            }
            // Names that begin alike mostly differ at the end.
            let (start, _) = name.unicode_truncate(room - room / 3 - 1);
            format!("{start}…{}", name.unicode_truncate_start(room / 3).0)
        };
        let short: Vec<_> = rows.iter().map(|row| cut(&row[names])).collect();
        for (row, name) in rows.iter_mut().zip(&short) {
            if short.iter().filter(|other| *other == name).count() == 1 {
                row[names].clone_from(name);
            }
        }
        in_columns(names + 1, &rows).iter().try_for_each(|line| writeln!(out, "{line}"))
    }

    /// For many bots, writes what went wrong. It comes first, so that the table stays in view.
    pub fn write_preface(&self, out: &mut impl Write) -> io::Result<()> {
        let bots = (0..self.names.len()).filter(|_| !self.is_few());
        bots.flat_map(|bot| self.faults(bot)).try_for_each(|fault| writeln!(out, "{fault}\n"))
    }

    /// Writes what went wrong with each of `bots`, or for many, how much did.
    pub fn write_conduct(&self, out: &mut impl Write, bots: &[usize]) -> io::Result<()> {
        if !self.namesakes.is_empty() {
            writeln!(out, "\n{}", self.namesakes.join("\n"))?;
        }
        if self.cut == Some(Cut::Time) {
            let mut slow = bots.iter().filter_map(|&it| self.conduct[it].slowness(&self.names[it]));
            slow.try_for_each(|slowness| writeln!(out, "{slowness}"))?;
        }
        if self.is_few() {
            let mut faults = bots.iter().flat_map(|&bot| self.faults(bot));
            return faults.try_for_each(|fault| writeln!(out, "\n{fault}"));
        }
        let count = |is: fn(&&Conduct) -> bool| self.conduct.iter().filter(is).count();
        let (failing, absent) =
            (count(|it| it.forfeits.count() > 0), count(|it| it.absence.is_some()));
        if failing + absent > 0 {
            let (bots, withdrawn) = (counted(failing, "bot"), count(|it| it.is_withdrawn));
            writeln!(
                out,
                "{bots} forfeited games; withdrawn: {withdrawn}; not playing: {absent}. The causes are at the top."
            )?;
        }
        Ok(())
    }

    fn faults(&self, bot: usize) -> impl Iterator<Item = String> {
        self.conduct[bot].paragraphs(&self.names[bot])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_other_game_is_too_many_forfeits_and_every_third_is_not() {
        let withdrawn_in = |gap: u32| {
            let mut recent_forfeits = RecentForfeits::default();
            (1..1000).find(|game| {
                recent_forfeits.note(game % gap == 0);
                recent_forfeits.are_too_many()
            })
        };
        assert_eq!([1, 2, 3].map(withdrawn_in), [Some(10), Some(20), None]);
    }
}
