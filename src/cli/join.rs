use std::io::{self, Write};
use std::path::PathBuf;

use battleship_formats::read_line;
use battleship_session::room::TimeLimit;
use battleship_text::{Message, msg};
use rpassword::prompt_password;

use super::coords::Coords;
use super::play::Look;
use crate::console;
use crate::local::archive::Archive;
use crate::local::game::{Options, OwnFleet};
use crate::local::{WrongUsage, input};
use crate::online::{JoinOptions, Link, Offer, PasswordWanted, RemoteGame};
use crate::transport::Transport;

/// Play a friend on a server: take the seat in their link, or make a game and get a link
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A game's link, or a server's address for a new game [default: it is asked for]
    // Read later, since clap would repeat a wrong one, with its password.
    link: Option<String>,
    /// What the other player sees [default: it is asked for]
    #[arg(long)]
    name: Option<String>,
    /// A preset or a rules file, for a new game [default: duel]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// The time for each turn of a new game, like 30s, 5m or 2d [default: no limit]
    #[arg(long, value_name = "TIME", value_parser = super::duration::limit)]
    clock: Option<TimeLimit>,
    /// Your own fleet, instead of placing it by hand
    #[arg(long, value_name = "FILE|random")]
    fleet: Option<PathBuf>,
    #[command(flatten)]
    cells: Coords,
    #[command(flatten)]
    look: Look,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { link, name, rules, clock, fleet, cells: Coords { coords }, look } = self;
        let link = link.unwrap_or_else(|| ask(&msg!("terminal-join-ask-link")));
        let link: Link = link.parse().map_err(|fault: Message| WrongUsage(fault.to_string()))?;
        if link.game.is_some() && (rules.is_some() || clock.is_some()) {
            return Err(WrongUsage(msg!("terminal-join-has-rules").to_string()).into());
        }
        let rules = input::load_rules(rules.as_deref().unwrap_or(Options::DEFAULT_RULES))?;
        let archive = Archive::open();
        let usual = look.is_full_screen().then(|| archive.coords()).flatten();
        let (given, coords) = (coords, coords.or(usual));
        let fleet = fleet.map_or(OwnFleet::ByHand, OwnFleet::from);
        let confirms = console::is_interactive();
        let mut options =
            JoinOptions { link, name, rules, clock, coords, fleet, confirms, archive };
        let join = |options: JoinOptions| {
            let name = options.name.clone();
            RemoteGame::join(options, |offer| enrol(name, offer))
        };
        let game = match join(options.clone()) {
            Err(error) if error.is::<PasswordWanted>() && console::is_interactive() => {
                let site = options.link.site.to_string();
                writeln!(io::stdout(), "{}", msg!("terminal-join-asks-password", site))?;
                let user = ask(&msg!("terminal-join-ask-user"));
                let password = prompt_password(format!("{} ", msg!("terminal-join-ask-password")))?;
                options.link.site.credentials = Some(format!("{user}:{password}").into());
                join(options)
            }
            outcome => outcome,
        }?;
        if look.is_full_screen() {
            // So that it is there to copy, whatever the full screen does with the mouse.
            for line in game.status().invitation {
                writeln!(io::stdout(), "{line}")?;
            }
        }
        look.play(Box::new(game), given)
    }
}

/// The name to play under. A person who is invited first sees to what, and may leave before a clock starts.
fn enrol(name: Option<String>, offer: Option<Offer>) -> String {
    if let Some(Offer { terms, is_timed }) = offer.filter(|_| console::is_interactive()) {
        // The game's own first line finds any fault in the output.
        let _ = writeln!(io::stdout(), "{terms}");
        if is_timed && name.is_some() {
            ask(&msg!("terminal-join-ask-ready"));
        }
    }
    name.unwrap_or_else(|| ask(&msg!("terminal-join-ask-name")))
}

/// The answer is empty if there is nobody to ask.
fn ask(question: &Message) -> String {
    let ask = || {
        write!(io::stdout(), "{question} ").and_then(|()| io::stdout().flush()).ok()?;
        read_line(&mut io::stdin().lock()).ok()?
    };
    console::is_interactive().then(ask).flatten().unwrap_or_default().trim().into()
}
