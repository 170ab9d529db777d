use std::net::SocketAddr;
use std::path::PathBuf;

use battleship_server::{Edition, Hosting, Limits, Options, ProxyUrl};
use battleship_session::room::TimeLimit;
use clap::builder::RangedU64ValueParser;
use clap::value_parser;

use super::page::PAGE;
use crate::local::archive;

/// Serve the game to browsers, to play a friend or the computer
#[derive(Debug, clap::Args)]
pub struct Args {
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
    /// Unfinished games in all, and as many finished ones
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().unfinished_games)]
    max_games: u32,
    /// Unfinished games of one client
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().client_games)]
    client_games: u32,
    /// Requests and moves a second of one client, who may send 20 seconds' worth at once
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), default_value_t = Limits::default().client_rate)]
    client_rate: u32,
    /// How long a turn with no clock lasts before the other player may claim the game
    #[arg(long, value_name = "TIME", default_value_t = Limits::default().claim_after)]
    claim_after: TimeLimit,
}

fn count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        Self {
            connections: args.max_connections,
            client_connections: args.client_connections,
            unfinished_games: args.max_games,
            finished_games: args.max_games,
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
        let (page, limits) = (Edition::new(PAGE, hosting), self.limits.into());
        battleship_server::run(Options { listen, data, proxy, page, limits })
    }
}
