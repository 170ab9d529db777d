//! The browser game: one process that serves the page, referees every game and stores each move.
//!
//! A room, which the session defines, is one game as plain data. A `venue` is a room that someone
//! has open: it stores each change before any `socket` shows it, and sets the computer thinking.
//!
//! **Nothing here is stable.** Programs build on `battleship-rules` and `battleship-engine`.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    reason = "these items are public only to the rest of the workspace"
)]

mod address;
mod edition;
mod engine;
mod limits;
mod listener;
mod lobby;
mod mistakes;
mod page;
mod quota;
mod rejection;
mod routes;
mod secret;
mod socket;
mod store;
#[cfg(test)]
mod tests;
mod venue;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use battleship_session::text::{counted, grouped, shown};
use tokio::sync::watch;

pub use self::address::ProxyUrl;
use self::address::Site;
pub use self::edition::{Edition, Hosting, Page};
use self::engine::Engine;
use self::limits::Clients;
pub use self::limits::{Limits, raise_open_files_limit};
use self::lobby::Lobby;
use self::quota::Quota;
use self::store::HEARTBEAT;

/// How long connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
/// Ten minutes.
const HEARTBEATS_A_SWEEP: usize = 120;

/// What `serve` was asked for.
#[derive(Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub proxy: Option<ProxyUrl>,
    pub page: Edition,
    pub limits: Limits,
}

/// All that requests share.
#[derive(Debug)]
struct ServerState {
    site: Site,
    page: Edition,
    limits: Limits,
    clients: Arc<Clients>,
    engine: Arc<Engine>,
    lobby: Lobby,
    /// Leave to read a body that is longer than a message.
    documents: Quota,
    /// Every connection holds a receiver, so this also tells when the last one has gone.
    stopping: watch::Sender<bool>,
}

impl ServerState {
    /// Also gives the number of stored games.
    fn open(options: Options, bound: SocketAddr) -> anyhow::Result<(Arc<Self>, u32)> {
        let Options { data, proxy, page, limits, .. } = options;
        let engine = Arc::new(Engine::new(limits));
        let (lobby, games) = Lobby::open(&data, limits, Arc::clone(&engine))?;
        let server = Self {
            site: Site::new(bound, proxy),
            page,
            limits,
            clients: Clients::new(limits),
            lobby,
            engine,
            documents: Quota::of_places(limits.queued_work),
            stopping: watch::Sender::new(false),
        };
        Ok((Arc::new(server), games))
    }
}

/// Serves until the process is interrupted or terminated.
pub fn run(options: Options) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false).init();
    let wanted = options.limits.connections.saturating_add(Limits::SPARE_FILES);
    let limits = options.limits.within(raise_open_files_limit(wanted));
    let runtime = tokio::runtime::Runtime::new().context("cannot start the server's threads")?;
    let served = runtime.block_on(serve(Options { limits, ..options }));
    // What the engine is still working on is simply worked out again after a restart.
    runtime.shutdown_background();
    served
}

async fn serve(options: Options) -> anyhow::Result<()> {
    let (listen, folder) = (options.listen, shown(&options.data));
    let listener = listener::bind(listen)
        .with_context(|| format!("cannot listen on {listen} (--listen picks another address)"))?;
    let (server, games) = ServerState::open(options, listener.local_addr()?)?;
    let stop = stop_signal().context("cannot listen for signals")?;
    let (addresses, games) = (server.site.greeting(), counted(games as usize, "game"));
    let connections = grouped(server.limits.connections as u128);
    // A server is of use even when nobody reads what it prints.
    let _ = writeln!(
        io::stdout(),
        "{addresses}\nIt has {games} in {folder}, and room for {connections} connections.\n\
        Press Ctrl-C to stop."
    );

    tokio::select! {
        () = listener::accept(listener, &server) => {}
        () = keep_house(&server) => {}
        () = stop => {}
    }
    server.stopping.send_replace(true);
    let _ = tokio::time::timeout(GRACE, server.stopping.closed()).await;
    server.lobby.store.close().await;
    let _ = writeln!(io::stdout(), "Stopped. Games go on at the next start.");
    Ok(())
}

/// The store logs any failure, and the next round tries again.
async fn keep_house(server: &ServerState) {
    loop {
        let _ = server.lobby.store.sweep().await;
        for _ in 0..HEARTBEATS_A_SWEEP {
            tokio::time::sleep(HEARTBEAT).await;
            let _ = server.lobby.store.heartbeat().await;
            server.lobby.tidy();
            server.clients.forget_idle();
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
