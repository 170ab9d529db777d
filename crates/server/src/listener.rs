//! Accepts connections, counts them, and drops those that dawdle.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;

use crate::limits::Pass;
use crate::rejection::Rejection;
use crate::{ServerState, routes};

/// How long a connection may stay idle, or take over a request's headers.
const HEADER_TIME: Duration = Duration::from_secs(20);
const LONGEST_HEADERS: usize = 32 * 1024;

/// The connection that a request came by. It is counted for as long as a copy of this lives.
#[derive(Clone, Debug)]
pub struct Connection {
    pub peer: IpAddr,
    _passes: Arc<(Pass, Option<Pass>)>,
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    /// A class connects all at once, and whoever finds the queue full waits a second or more.
    const BACKLOG: u32 = 4096;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let a second server take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, server: &Arc<ServerState>) {
    let router = routes::router(server);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match admit(server, peer.ip()) {
                Ok(connection) => {
                    tokio::spawn(serve(stream, connection, router.clone(), Arc::clone(server)));
                }
                Err(rejection) => {
                    tokio::spawn(timeout(Duration::from_secs(1), turn_away(stream, rejection)));
                }
            },
            Err(cause) => {
                // Most likely no files are left, which trying again at once would not mend.
                tracing::warn!("cannot accept a connection: {cause}");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn admit(server: &ServerState, peer: IpAddr) -> Result<Connection, Rejection> {
    // Behind a proxy every peer is the proxy, so clients are counted as they open sockets.
    let own = (!server.site.is_behind_proxy()).then(|| server.clients.admit_client(peer.into()));
    Ok(Connection { peer, _passes: Arc::new((server.clients.admit()?, own.transpose()?)) })
}

async fn serve(
    stream: TcpStream,
    connection: Connection,
    router: Router,
    server: Arc<ServerState>,
) {
    let mut stopping = server.stopping.subscribe();
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(server.limits.beat));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let serving = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let mut serving = std::pin::pin!(serving);
    tokio::select! {
        _ = &mut serving => return,
        _ = stopping.wait_for(|&stopping| stopping) => serving.as_mut().graceful_shutdown(),
    }
    let _ = serving.await;
}

async fn turn_away(mut stream: TcpStream, rejection: Rejection) -> io::Result<u64> {
    let (status, reason) = (rejection.status(), rejection.to_string());
    let head = format!("Content-Type: text/plain\r\nContent-Length: {}", reason.len());
    let response = format!("HTTP/1.1 {status}\r\n{head}\r\nConnection: close\r\n\r\n{reason}");
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
