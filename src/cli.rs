//! Arguments in, exit status out. Each command has a file of its own.

mod advise;
mod arena;
mod bench;
mod bot;
mod check;
mod contest;
mod coords;
mod daily;
mod duration;
mod export;
mod extras;
mod import;
mod join;
mod lang;
mod page;
mod play;
mod practice;
mod resume;
mod review;
mod rules;
mod serve;
mod site;
mod stats;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use battleship_rules::printable;
use battleship_text::msg;
use clap::{Parser, Subcommand};

use self::lang::Spoken;
use crate::local::backlog::Backlog;
use crate::local::{WrongUsage, signals, window};

/// Battleship for the terminal and the browser, with a strong engine and an arena for bots.
///
/// With no command it opens the full-screen menu, or plays a game line by line when piped.
#[derive(Debug, Parser)]
#[command(name = "battleship", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    look: Spoken<play::Look>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(Spoken<play::Args>),
    Daily(Spoken<daily::Args>),
    Resume(Spoken<resume::Args>),
    Review(Spoken<review::Args>),
    Practice(Spoken<practice::Args>),
    Stats(Spoken<stats::Args>),
    Export(Spoken<export::Args>),
    Import(Spoken<import::Args>),
    Advise(Spoken<advise::Args>),
    Rules(Spoken<rules::Args>),
    Check(Spoken<check::Args>),
    Serve(serve::Args),
    Join(Spoken<join::Args>),
    Bench(bench::Args),
    Arena(arena::Args),
    Bot(bot::Args),
    #[command(hide = true)]
    Extras(extras::Args),
    #[command(hide = true)]
    Site(site::Args),
}

/// Runs the command named by the process's arguments.
#[must_use]
pub fn main() -> ExitCode {
    signals::survive_file_size_limit();
    let cli = Cli::try_parse_from(after_the_command(env::args_os().collect()));
    let outcome = run(cli.unwrap_or_else(|usage| window::exit_with(&usage)));
    Backlog::lock().settle_all();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

/// Turns `battleship --lang de play` round, since clap lets no flag stand before a command.
fn after_the_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut words = 0;
    loop {
        words += match arguments.get(words + 1).and_then(|it| it.to_str()) {
            Some("--lang") => 2,
            Some("--plain" | "--no-boards") => 1,
            Some(flag) if flag.starts_with("--lang=") => 1,
            _ => break,
        };
    }
    if let Some(with_the_command) = arguments.get_mut(1..words + 2) {
        with_the_command.rotate_left(words);
    }
    arguments
}

fn run(Cli { command, look }: Cli) -> anyhow::Result<()> {
    match command {
        None => play::run_without_command(look.speak()),
        Some(Command::Play(args)) => args.speak().run(),
        Some(Command::Daily(args)) => args.speak().run(),
        Some(Command::Resume(args)) => args.speak().run(),
        Some(Command::Review(args)) => args.speak().run(),
        Some(Command::Practice(args)) => args.speak().run(),
        Some(Command::Stats(args)) => args.speak().run(),
        Some(Command::Export(args)) => args.speak().run(),
        Some(Command::Import(args)) => args.speak().run(),
        Some(Command::Advise(args)) => args.speak().run(),
        Some(Command::Rules(args)) => args.speak().run(),
        Some(Command::Check(args)) => args.speak().run(),
        Some(Command::Serve(args)) => args.run(),
        Some(Command::Join(args)) => args.speak().run(),
        Some(Command::Bench(args)) => args.run(),
        Some(Command::Arena(args)) => args.run(),
        Some(Command::Bot(args)) => args.run(),
        Some(Command::Extras(args)) => args.run(),
        Some(Command::Site(args)) => args.run(),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let of_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind).or_else(of_json);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

fn report(error: &anyhow::Error) -> ExitCode {
    let lines: Vec<_> = format!("{error:#}").lines().map(printable).collect();
    // If standard error is closed too, the status is all that can be told.
    let _ = writeln!(io::stderr(), "{}{}", msg!("terminal-error"), lines.join("\n"));
    window::keep_open();
    ExitCode::from(if error.is::<WrongUsage>() { 2 } else { 1 })
}
