//! The server of rooms and of the site. One thread has the sockets, and another the rooms and their disk.

mod connection;
mod database;
mod door;
mod keeper;
mod site;
mod system;

pub use system::raise_file_limit;

use crate::text::{self, Message};
use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::routing::get;
use database::Database;
use door::{Door, Pass};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use keeper::Keeper;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;

/// How long a request's head may take.
const HEAD_PATIENCE: Duration = Duration::from_secs(crate::rooms::limits::SILENCE_SECONDS);

/// How long a connection may be used for files, so that a reader who stops does not keep it.
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(600);

/// How long the connections get to say goodbye.
const GOODBYE: Duration = Duration::from_millis(200);

/// How a server is run.
pub struct Options {
    /// Where it listens.
    pub address: SocketAddr,
    /// The folder of the site, if it serves one.
    pub site: Option<PathBuf>,
    /// The folder of its database.
    pub data: PathBuf,
    /// A proxy on another machine, whose `X-Forwarded-For` is believed as that of one on this machine is.
    pub proxy: Option<IpAddr>,
    /// Whether it ends on Ctrl+C and SIGTERM.
    pub stops_on_signal: bool,
}

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    thread: JoinHandle<()>,
    _running: oneshot::Sender<()>,
}

impl Server {
    /// Opens the database and the port. An error says why there can be no server.
    pub fn start(options: Options) -> Result<Self, Message> {
        let failure = |error: io::Error| {
            text::serve_cannot_listen(options.address.to_string(), error.to_string())
        };
        raise_file_limit();
        let runtime = new_runtime().map_err(failure)?;
        let entered = runtime.enter();
        let site = site::router(options.site.as_deref(), &options.data)?;
        let listener = listen(options.address).map_err(failure)?;
        let address = system::reachable(listener.local_addr().map_err(failure)?);
        let signal = system::signal(options.stops_on_signal).map_err(failure)?;
        drop(entered);
        let (keeper, keeper_thread) =
            Keeper::start(Database::open(&options.data)?).map_err(failure)?;
        let router = Router::new()
            .route("/rooms/{code}", get(connection::upgrade))
            .route("/health", get(health))
            .with_state(keeper.clone())
            .fallback_service(site);
        let (running, dropped) = oneshot::channel();
        let door = Arc::new(Door::new(options.proxy));
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, router, door) => {}
                    () = signal => {}
                    _ = dropped => {}
                }
                keeper.stop().await;
                tokio::time::sleep(GOODBYE).await;
            });
            _ = keeper_thread.join();
            log(&text::serve_stopped());
        });
        Ok(Self { address, thread, _running: running })
    }

    /// Where others reach it: on the local network, if it listens everywhere.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Waits until a signal has stopped it.
    pub fn wait(self) {
        _ = self.thread.join();
    }
}

fn new_runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(4).build()
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // Windows would let a second server take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every client comes back at once.
    socket.listen(4096)
}

/// Writes one line to standard error. It never holds a code, a token, a name or an address.
fn log(line: &Message) {
    _ = writeln!(io::stderr(), "{} {line}", chrono::Utc::now().format("%Y-%m-%dT%H:%M:%SZ"));
}

async fn health(keeper: axum::extract::State<Keeper>) -> (StatusCode, String) {
    if keeper.can_save() {
        (StatusCode::OK, "ok\n".to_owned())
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", text::room_storage().english()))
    }
}

async fn accept(listener: TcpListener, router: Router, door: Arc<Door>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match door.enter(peer.ip()) {
                Some(pass) => _ = tokio::spawn(answer(stream, router.clone(), pass)),
                None => turn_away(stream),
            },
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                log(&text::serve_cannot_accept(error.to_string()));
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

fn turn_away(stream: TcpStream) {
    let words = text::room_full().english();
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length";
    if let Ok(mut stream) = stream.into_std() {
        _ = stream.write_all(format!("{head}: {}\r\n\r\n{words}", words.len()).as_bytes());
    }
}

/// Speaks HTTP on one connection. `axum::serve` would wait for ever on a silent one.
async fn answer(stream: TcpStream, router: Router, pass: Pass) {
    _ = stream.set_nodelay(true);
    let (router, pass) = (TowerToHyperService::new(router), Arc::new(pass));
    let service = service_fn(move |mut request: Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(pass.clone());
        router.call(request)
    });
    let serving = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_PATIENCE)
        .max_buf_size(32 << 10)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    _ = tokio::time::timeout(DOWNLOAD_PATIENCE, serving).await;
}
