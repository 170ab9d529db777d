//! What the arena costs: beside bare round trips, on one core and two, and in memory.
//!
//! Run it with `cargo bench --bench arena`. It needs Linux, for `taskset` and `/proc`. This one
//! executable is also the trivial bot, and the bare referee that only replays a trace.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

const FLEET: &str = "Carrier:0,0,H Battleship:0,1,H Cruiser:0,2,H Submarine:0,3,H Destroyer:0,4,H";
const NAMES: [&str; 2] = ["one", "other"];
/// The games of the trace that the bare referee replays: one match.
const TRACED_GAMES: u32 = 20;
const TIMED_GAMES: u32 = 2_000;
/// The rivals in each comparison take this many turns, and the quickest of each counts.
const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bot", name] => be_trivial_bot(name),
        ["bare", trace] => be_bare_referee(&fs::read_to_string(trace)?),
        [.., "--bench"] => measure(),
        _ => Ok(()),
    }
}

fn measure() -> Result<()> {
    let mut out = io::stdout();
    let trace = tempfile::NamedTempFile::new()?;
    time(arena("0", TRACED_GAMES)?.arg("--trace").stderr(trace.reopen()?))?;
    let mut bare = on_cores("0");
    bare.arg(env::current_exe()?).arg("bare").arg(trace.path());

    let mut rivals = [bare, arena("0", TIMED_GAMES)?, arena("0,1", TIMED_GAMES)?];
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for (rival, best) in rivals.iter_mut().zip(&mut best) {
            *best = time(rival)?.min(*best);
        }
    }
    let [bare, one, two] = best.map(|time| time / TIMED_GAMES);
    writeln!(out, "bare round trips, one core  {bare:>9.1?} a game")?;
    let (cost, gain) = (one.div_duration_f64(bare), one.div_duration_f64(two));
    writeln!(
        out,
        "arena, one core             {one:>9.1?} a game, {cost:.2}x the bare round trips"
    )?;
    writeln!(out, "arena, two cores            {two:>9.1?} a game, {gain:.2}x as fast as one")?;

    let (few, many) = (peak_kib(10_000)?, peak_kib(100_000)?);
    let growth = f64::from(many) / f64::from(few);
    writeln!(out, "peak memory, 10,000 games   {few:>5} KiB")?;
    Ok(writeln!(out, "peak memory, 100,000 games  {many:>5} KiB, {growth:.2}x")?)
}

/// A command whose first argument is the program to run on `cores`, with all its children.
fn on_cores(cores: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["-c", cores]).env_remove("RAYON_NUM_THREADS").stdout(Stdio::piped());
    command
}

fn arena(cores: &str, games: u32) -> Result<Command> {
    let this = env::current_exe()?;
    let this = shlex::try_quote(this.to_str().context("the path is not UTF-8")?)?;
    let mut command = on_cores(cores);
    command.args([env!("CARGO_BIN_EXE_battleship"), "arena", "--seed=1", "--move-time=60s"]);
    command
        .arg(format!("--games={games}"))
        .args(NAMES.map(|name| format!("cmd:{this} bot {name}")));
    command.stderr(Stdio::null());
    Ok(command)
}

fn time(command: &mut Command) -> Result<Duration> {
    let began = Instant::now();
    let output = command.output().context("cannot run taskset")?;
    let elapsed = began.elapsed();
    check(&output).map(|()| elapsed)
}

/// A forfeit would cut games short, and flatter the arena.
fn check(output: &std::process::Output) -> Result<()> {
    let table = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success() && !table.contains("forfeited"), "a run failed:\n{table}");
    Ok(())
}

fn peak_kib(games: u32) -> Result<u32> {
    let mut referee = arena("0,1", games)?.spawn()?;
    let mut peak = None;
    while referee.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", referee.id()))?;
        let field = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak = peak.max(field.and_then(|kib| kib.parse().ok()));
        thread::sleep(Duration::from_millis(20));
    }
    check(&referee.wait_with_output()?)?;
    peak.context("the system gave no figure for memory")
}

/// Fires at each cell in turn, and does as little else as a bot can.
fn be_trivial_bot(name: &str) -> Result<()> {
    let shots: Vec<_> = (0..100).map(|n| format!("shots {},{}\n", n % 10, n / 10)).collect();
    let (hello, fleet) = (format!("hello 1 {name}\n"), format!("fleet {FLEET}\n"));
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut line, mut fired) = (String::new(), 0);
    while input.read_line(&mut line)? > 0 {
        if line.starts_with("fire") {
            output.write_all(shots[fired].as_bytes())?;
            fired += 1;
        } else if line.starts_with("place") {
            output.write_all(fleet.as_bytes())?;
            fired = 0;
        } else if line.starts_with("hello") {
            output.write_all(hello.as_bytes())?;
        }
        line.clear();
    }
    Ok(())
}

/// Sends the same bytes as the arena, each batch in one write, and reads each answer unchecked.
fn be_bare_referee(trace: &str) -> Result<()> {
    let mut batches = Vec::new();
    let mut batch = String::new();
    for line in trace.lines() {
        if let Some((_, order)) = line.split_once(" > ") {
            batch.extend([order, "\n"]);
        } else if let Some((command, _)) = line.split_once(" < ") {
            batches.push((usize::from(command.ends_with(NAMES[1])), std::mem::take(&mut batch)));
        }
    }
    batches.retain(|(_, batch)| !batch.is_empty());

    (0..TIMED_GAMES / TRACED_GAMES).try_for_each(|_| replay(&batches))
}

/// One match, for which the bots are started afresh, as they are in the arena.
fn replay(batches: &[(usize, String)]) -> Result<()> {
    let mut bots = Vec::new();
    for name in NAMES {
        let mut command = Command::new(env::current_exe()?);
        let mut bot =
            command.args(["bot", name]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = bot.stdin.take().zip(bot.stdout.take()).context("no pipes")?;
        bots.push((bot, input, BufReader::new(output)));
    }
    let mut answer = String::new();
    for (bot, batch) in batches {
        let (_, input, output) = &mut bots[*bot];
        input.write_all(batch.as_bytes())?;
        answer.clear();
        ensure!(output.read_line(&mut answer)? > 0, "the bot has gone");
    }
    for (mut bot, input, _) in bots {
        drop(input);
        bot.wait()?;
    }
    Ok(())
}
