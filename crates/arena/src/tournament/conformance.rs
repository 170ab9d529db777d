//! Puts a program through all that a referee may say, and tells its author what went wrong.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use battleship_engine::Level;
use battleship_rules::{Boards, Fleet, Preset, RepeatShot, Rules};
use battleship_session::contestant::{BuiltIn, Contestant, ForfeitKind, OpponentKind};

use crate::contest::Contest;
use crate::game;
use crate::plural::counted;
use crate::protocol::{CommandLine, Conditions, Feature, Order, Program};

/// How many games each check plays: enough to show state that is carried from one to the next.
const GAMES: u32 = 4;
/// A check that has taken so long plays no more games than it must.
const PATIENCE: Duration = Duration::from_secs(2);
/// A program that takes so long over a game is said to be slow.
const SLOW: Duration = Duration::from_secs(1);
/// What no preset has, by the name of its check, on a board that is not square. Each of the last
/// four has one [`Feature`] alone. The first keys come before the fleet, and the others after it.
const HOUSE_RULES: [(&str, &str, &str); 6] = [
    ("house", "announce = 'none'", ""),
    ("fixed-volley", "volley = 3\nshow_wrecks = true", ""),
    (
        "house-shapes",
        "touching = false\nshow_wrecks = true",
        "[[ships]]\nname = 'Hook'\nshape = ['..#', '###']\ncount = 2",
    ),
    ("house-islands", "islands = ['A1', 'L2', 'E3', 'F3']\nrepeat_shot = 'lose-turn'", ""),
    ("house-points", "boards = 'shared'\nvolley = 2", "points = 5"),
    (
        "house-weapons",
        "boards = 'shared'\nvolley = 2",
        "[[weapons]]\nname = 'Depth Charge'\nshape = ['.##', '##.']\ncount = 2\n\
         [[weapons]]\nname = 'Eel'\nruns = true",
    ),
];
const HOUSE_FLEET: &str = "width = 12\nheight = 5\n\
                           [[ships]]\nname = 'Long Boat'\nsize = 6\n\
                           [[ships]]\nname = 'Raft'\nsize = 1\ncount = 2";
const REPEATS: &str = "accepts `incoming x,y repeat`";

/// The conformance check, which borrows a contest's seed, rules and time limits.
#[derive(Debug)]
pub struct Conformance<'a> {
    pub contest: &'a Contest,
    /// Whether to play every preset and house rules too, rather than only the contest's rules.
    pub all_rules: bool,
}

struct Check {
    title: String,
    rules: Rules,
    reword: Option<fn(&Order) -> String>,
    run: fn(&mut Trial<'_>) -> anyhow::Result<()>,
}

/// One check being run, on a process of its own.
struct Trial<'a> {
    contest: &'a Contest,
    rules: &'a Rules,
    program: Program,
    began: Instant,
    games: u32,
}

/// What came of one check.
struct Finding {
    fault: Option<String>,
    understood: Vec<Feature>,
    /// What the program took, and over how many games.
    time: Duration,
    games: u32,
}

impl Conformance<'_> {
    /// Writes a line for each check of `command`. Fails if any does.
    pub fn run(&self, command: &CommandLine, out: &mut impl Write) -> anyhow::Result<()> {
        let checks = self.checks()?;
        writeln!(out, "Checking {command}\nseed {}\n", self.contest.seed)?;
        let mut findings = vec![self.find(command, &checks[0])];
        let lack = |check: &Check| Feature::check(&check.rules, &findings[0].understood).err();
        let skipped = checks.iter().filter_map(|it| Some((it.title.clone(), lack(it)?.lacking())));
        let skipped: Vec<_> = skipped.collect();
        let checks: Vec<_> = checks.into_iter().filter(|check| lack(check).is_none()).collect();
        if findings[0].fault.is_none() {
            let find = |check: &Check| self.find(command, check);
            findings.extend(self.contest.side_by_side(&checks[1..], "checks", find));
        }
        self.ensure_unbroken()?;
        for (check, finding) in checks.iter().zip(&findings) {
            match &finding.fault {
                Some(fault) => writeln!(out, "FAILED  {fault}")?,
                None => writeln!(out, "ok      {}", check.title)?,
            }
        }
        ensure!(findings.len() > 1, "nothing more can be checked until it answers `hello 1`");
        for (title, lacking) in skipped {
            writeln!(out, "skipped {title}: it has not said that it understands {lacking}")?;
        }
        let failed = findings.iter().filter(|finding| finding.fault.is_some()).count();
        ensure!(failed == 0, "{failed} of {} failed", counted(checks.len(), "check"));
        Ok(writeln!(
            out,
            "\nAll {} passed{}.",
            counted(checks.len(), "check"),
            slowness(&findings)
        )?)
    }

    /// Writes a line for each of the contest's programs, with the first check that it fails.
    pub fn run_for_all(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let (mut checks, bots) = (self.checks()?, &self.contest.bots);
        // A roster names its bots, and only some rules let an opponent repeat a shot.
        checks[0].run = |trial| Ok(trial.program.start()?);
        checks.retain(|it| it.title != REPEATS || it.rules.repeat_shot() == RepeatShot::LoseTurn);
        let programs = bots.iter().filter(|bot| bot.command().is_some() || bot.absence().is_some());
        let programs: Vec<_> = programs.collect();
        let all = counted(programs.len(), "program");
        writeln!(
            out,
            "Checking {all} under {} rules\nseed {}\n",
            self.contest.rules_name, self.contest.seed
        )?;
        let verdicts = self.contest.side_by_side(&programs, "programs", |bot| {
            let (name, mut findings) = (bot.entered_name(), Vec::new());
            if let Some(absence) = bot.absence() {
                return Err(format!("{name} {absence}"));
            }
            for (command, check) in checks.iter().filter_map(|it| Some((bot.command()?, it))) {
                match self.find(command, check) {
                    Finding { fault: Some(fault), .. } => return Err(format!("{name}: {fault}")),
                    finding => findings.push(finding),
                }
            }
            Ok(name + &slowness(&findings))
        });
        self.ensure_unbroken()?;
        for verdict in &verdicts {
            match verdict {
                Ok(line) => writeln!(out, "ok      {line}")?,
                Err(line) => writeln!(out, "FAILED  {line}")?,
            }
        }
        let failed = verdicts.iter().filter(|verdict| verdict.is_err()).count();
        ensure!(failed == 0, "{failed} of {all} failed");
        Ok(writeln!(out, "\nAll {all} passed.")?)
    }

    fn find(&self, command: &CommandLine, check: &Check) -> Finding {
        let (contest, Check { title, rules, reword, run }) = (self.contest, check);
        let conditions = Conditions { reword: *reword, ..contest.conditions.clone() };
        let program = Program::new(command.clone(), conditions);
        let mut trial = Trial { contest, rules, program, began: Instant::now(), games: 0 };
        let result = if contest.is_stopped() { Ok(()) } else { run(&mut trial) };
        let fault = result.err().map(|fault| format!("{title}: {fault}"));
        let understood = trial.program.understood().into();
        Finding { fault, understood, time: trial.program.time_taken(), games: trial.games }
    }

    /// After Ctrl-C, or a failure of the referee's own, the findings mean nothing.
    fn ensure_unbroken(&self) -> anyhow::Result<()> {
        self.contest.conditions.stop.outcome()?;
        ensure!(!self.contest.is_stopped(), "the check was interrupted");
        Ok(())
    }

    fn checks(&self) -> anyhow::Result<Vec<Check>> {
        let usual = &self.contest.rules;
        let mut variants = vec![(self.contest.rules_name, usual.clone())];
        if self.all_rules {
            variants = Preset::all().iter().map(|it| (it.name(), it.rules().clone())).collect();
            for (name, before, after) in HOUSE_RULES {
                variants
                    .push((name, Rules::from_toml(&format!("{before}\n{HOUSE_FLEET}\n{after}"))?));
            }
        }
        let check = |title: &str, rules: &Rules, reword, run| Check {
            title: title.into(),
            rules: rules.clone(),
            reword,
            run,
        };
        let mut checks = vec![check("answers `hello 1` with its name", usual, None, greets)];
        checks.extend(
            variants
                .iter()
                .map(|(name, rules)| check(&format!("plays {name} rules"), rules, None, plays_on)),
        );
        let is_plain = |rules: &&Rules| Feature::all_in(rules).is_empty();
        let mut plain = variants.iter().map(|(_, rules)| rules).filter(is_plain);
        let shared = plain.find(|rules| rules.boards() == Boards::Shared);
        checks.extend([
            check("fires when `place` and `reveal` are left out", usual, None, only_shoots),
            check("plays when `salvo` and `first` are left out", usual, Some(tersely), plays),
            check("ignores lines and keys that it does not know", usual, Some(with_news), plays),
            check(REPEATS, shared.unwrap_or(usual), Some(with_repeats), plays),
            check("says nothing unasked, and exits at `quit`", usual, None, leaves),
        ]);
        Ok(checks)
    }
}

impl Trial<'_> {
    /// The number of another game, if one is due. However slow it is, it plays the `least` number.
    fn next_game(&mut self, least: u32) -> Option<u32> {
        let is_due = self.games < if self.began.elapsed() < PATIENCE { GAMES } else { least };
        is_due.then(|| {
            self.games += 1;
            self.games - 1
        })
    }

    fn duels(&mut self, least: u32) -> anyhow::Result<()> {
        // The weakest opponent makes for the longest games.
        let mut opponent = BuiltIn::new(Level::Random);
        while let Some(game) = self.next_game(least) {
            if game == GAMES / 2 {
                self.program.meet(OpponentKind::Person);
            }
            let mut contestants: [&mut dyn Contestant; 2] = [&mut self.program, &mut opponent];
            contestants.swap(0, game as usize % 2);
            let (seed, stop) = (self.contest.seed.of_game(0, game), &self.contest.conditions.stop);
            let played = game::duel(self.rules, seed, &mut contestants, |_, _| String::new(), stop);
            if let Some((_, forfeit)) = played.and_then(|played| played.forfeit) {
                bail!("in game {}, {forfeit}", game + 1);
            }
        }
        Ok(())
    }
}

/// What to add to the word that a program passed.
fn slowness(findings: &[Finding]) -> String {
    let time: Duration = findings.iter().map(|finding| finding.time).sum();
    let pace = time.checked_div(findings.iter().map(|finding| finding.games).sum());
    (pace.filter(|&pace| pace >= SLOW))
        .map(|pace| format!(", but it is slow: {:.1} s a game", pace.as_secs_f64()))
        .unwrap_or_default()
}

fn greets(trial: &mut Trial<'_>) -> anyhow::Result<()> {
    trial.program.start()?;
    ensure!(trial.program.name().is_some(), "it gave no name; answer `hello 1 NAME`");
    Ok(())
}

fn plays(trial: &mut Trial<'_>) -> anyhow::Result<()> {
    trial.duels(1)
}

/// Only a second game shows state that is carried over from the first.
fn plays_on(trial: &mut Trial<'_>) -> anyhow::Result<()> {
    trial.duels(2)
}

fn only_shoots(trial: &mut Trial<'_>) -> anyhow::Result<()> {
    while let Some(game) = trial.next_game(1) {
        let (seed, stop) = (trial.contest.seed.of_game(0, game), &trial.contest.conditions.stop);
        let fleet = Fleet::random(trial.rules, &mut seed.branch(0).dice());
        let played =
            game::hunt(fleet, seed.branch(1), &mut trial.program, false, |_| String::new(), stop);
        played.and_then(|played| played.forfeit).map_or(Ok(()), |(_, forfeit)| Err(forfeit))?;
    }
    Ok(())
}

fn leaves(trial: &mut Trial<'_>) -> anyhow::Result<()> {
    plays(trial)?;
    let time = trial.contest.conditions.start_time;
    match trial.program.quit(time) {
        Ok(None) => Ok(()),
        Ok(Some(line)) => bail!("it wrote `{line}` when no answer was due"),
        Err(forfeit) if forfeit.kind == ForfeitKind::Timeout => {
            bail!("it was still running {time:?} after `quit` and the end of its input")
        }
        Err(forfeit) => Err(forfeit.into()),
    }
}

fn tersely(order: &Order) -> String {
    let line = order.to_string();
    let is_kept = |word: &&str| !word.starts_with("salvo=") && !word.starts_with("first=");
    line.split(' ').filter(is_kept).collect::<Vec<_>>().join(" ")
}

fn with_news(order: &Order) -> String {
    match order {
        Order::Match(_) | Order::Game(_) => format!("{order} tide=high"),
        Order::Place | Order::Fire(..) => format!("weather fog\n{order}"),
        _ => order.to_string(),
    }
}

/// As if a person fired at each cell a second time.
fn with_repeats(order: &Order) -> String {
    match order {
        Order::Incoming(report) => format!("{order}\n{}", Order::Incoming(report.repeated())),
        _ => order.to_string(),
    }
}
