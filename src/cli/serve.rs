use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::Context;
use battleship_server::{Bundle, Hosting, Limits, Options, ProxyUrl};
use battleship_session::room::TimeLimit;
use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use tokio::sync::Notify;

use super::duration;
use super::page::PAGE;
use crate::local::{archive, signals};

/// Serve the game to browsers, to play a friend or the computer
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Open the game in your browser
    #[arg(long)]
    open: bool,
    /// The address to listen on; 0.0.0.0:8080 lets other devices on your network in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The folder for the server's games [default: `server` in the data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The address at which a reverse proxy offers this server; the proxy must set X-Forwarded-For
    #[arg(long, value_name = "URL")]
    behind_proxy: Option<ProxyUrl>,
    /// Referee every game here, so that no browser holds the computer's fleet
    #[arg(long)]
    no_wasm: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Limits (a client is one address, such as a whole school's)")]
struct LimitArgs {
    /// Open connections in all
    #[arg(long, value_name = "N", value_parser = count(), default_value_t = Limits::default().connections)]
    max_connections: usize,
    /// Open connections of one client
    #[arg(long, value_name = "N", value_parser = count(), default_value_t = Limits::default().client_connections)]
    client_connections: usize,
    /// The size at which the store is full, and deletes games that nobody needs or refuses new ones
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().megabytes)]
    max_megabytes: u32,
    /// The number of games at which the store is full too [default: any number]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_games: Option<u32>,
    /// Delete any game, even an unfinished one, that has lain untouched this long, like 90d [default: never]
    #[arg(long, value_name = "TIME", value_parser = expiry)]
    expire_after: Option<Duration>,
    /// New games and rematches of one client in an hour
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().client_games)]
    client_games: u32,
    /// Requests and moves a second of one client, who may send 20 seconds' worth at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().client_rate)]
    client_rate: u32,
    /// How long a turn with no clock lasts before the other player may claim the game
    #[arg(long, value_name = "TIME", value_parser = duration::limit, default_value_t = Limits::default().claim_after)]
    claim_after: TimeLimit,
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

/// The floor keeps `0d` meant as never, or `6m` meant as months, from emptying the store.
fn expiry(text: &str) -> Result<Duration, &'static str> {
    let time = duration::parse(text).ok().filter(|&time| time >= Duration::from_hours(1));
    time.ok_or("give an hour or more, like 12h or 90d")
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        Self {
            connections: args.max_connections,
            client_connections: args.client_connections,
            megabytes: args.max_megabytes,
            games: args.max_games,
            expire_after: args.expire_after,
            client_games: args.client_games,
            client_rate: args.client_rate,
            claim_after: args.claim_after,
            ..Self::default()
        }
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let data = self.data.unwrap_or_else(|| archive::home().join("server"));
        let (listen, proxy) = (self.listen, self.behind_proxy);
        let hosting = if self.no_wasm { Hosting::ServerAlone } else { Hosting::Server };
        let (page, limits) = (Bundle::new(PAGE, hosting), self.limits.into());
        let stop = Arc::new(Notify::new());
        let handler = Arc::clone(&stop);
        signals::on_stop(move || handler.notify_one()).context("cannot listen for signals")?;
        let ready = |link: String| {
            if self.open {
                // A browser may ask for the page before its launcher returns.
                thread::spawn(move || open_in_browser(&link));
            }
        };
        battleship_server::run(Options { listen, data, proxy, page, limits }, ready, &stop)
    }
}

/// Detached, so that the Ctrl-C that stops the server does not close the browser.
fn open_in_browser(link: &str) {
    if open::that_detached(link).is_err() {
        let _ = writeln!(io::stderr(), "No browser could be started. Open {link} yourself.");
    }
}
