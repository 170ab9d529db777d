use std::net::SocketAddr;
use std::path::PathBuf;

use battleship_server::{Edition, Hosting, Options, ProxyUrl};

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
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let data = self.data.unwrap_or_else(|| archive::home().join("server"));
        let (listen, proxy) = (self.listen, self.behind_proxy);
        let hosting = if self.no_wasm { Hosting::ServerAlone } else { Hosting::Server };
        battleship_server::run(Options { listen, data, proxy, page: Edition::new(PAGE, hosting) })
    }
}
