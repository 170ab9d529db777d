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
mod page;
mod rejection;
mod routes;
mod secret;
mod socket;
mod store;
mod venue;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

pub use self::address::ProxyUrl;
use self::address::Site;
pub use self::edition::{Edition, Hosting, Page};
use self::engine::Engine;
pub use self::limits::raise_open_files_limit;
use self::limits::{Clients, Limits};
use self::lobby::Lobby;
use self::store::Store;

/// How long connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
const SWEEP_EVERY: Duration = Duration::from_mins(10);

/// What `serve` was asked for.
#[derive(Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub proxy: Option<ProxyUrl>,
    pub page: Edition,
}

/// All that requests share.
#[derive(Debug)]
struct ServerState {
    site: Site,
    page: Edition,
    clients: Arc<Clients>,
    engine: Arc<Engine>,
    lobby: Lobby,
    /// Leave to read a body that is longer than a message.
    documents: Semaphore,
    /// Every connection holds a receiver, so this also tells when the last one has gone.
    stopping: watch::Sender<bool>,
}

/// Serves until the process is interrupted or terminated.
pub fn run(options: Options) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).log_internal_errors(false).init();
    let limits = Limits::within(raise_open_files_limit());
    let runtime = tokio::runtime::Runtime::new().context("cannot start the server's threads")?;
    let served = runtime.block_on(serve(options, limits));
    // What the engine is still working on is simply worked out again after a restart.
    runtime.shutdown_background();
    served
}

async fn serve(options: Options, limits: Limits) -> anyhow::Result<()> {
    let Options { listen, data, proxy, page } = options;
    let listener = TcpListener::bind(listen)
        .await
        .with_context(|| format!("cannot listen on {listen} (--listen picks another address)"))?;
    let store = Store::open(&data, limits)?;
    let engine = Arc::new(Engine::new(limits));
    let server = Arc::new(ServerState {
        site: Site::new(listener.local_addr()?, proxy),
        page,
        clients: Clients::new(limits),
        lobby: Lobby::new(store.clone(), Arc::clone(&engine)),
        engine,
        documents: Semaphore::new(limits.queued_work),
        stopping: watch::Sender::new(false),
    });
    let stop = stop_signal().context("cannot listen for signals")?;
    // A server is of use even when nobody reads what it prints.
    let _ = writeln!(io::stdout(), "{}", server.site.greeting());

    tokio::select! {
        () = listener::accept(listener, &server) => {}
        () = sweep(&server) => {}
        () = stop => {}
    }
    server.stopping.send_replace(true);
    let _ = tokio::time::timeout(GRACE, server.stopping.closed()).await;
    store.close().await;
    let _ = writeln!(io::stdout(), "Stopped. Games go on at the next start.");
    Ok(())
}

async fn sweep(server: &ServerState) {
    loop {
        // The store has logged any failure, and the next sweep tries again.
        let _ = server.lobby.sweep().await;
        server.clients.forget_idle();
        tokio::time::sleep(SWEEP_EVERY).await;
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
