//! A client's WebSocket, on threads of its own so that nothing waits for the network.

mod tls;
mod wire;

use crate::rooms::{SocketEvent, SocketOrder, Update};
use std::error::Error;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::time::Duration;
use tungstenite::Message;
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use wire::{Signal, Wire};

/// The longest message from a server, in bytes.
const LONGEST_UPDATE: usize = 1 << 17;

/// A server that sends more than is read has to wait.
const QUEUE: usize = 64;

/// 64 bits that nobody can predict.
pub fn secret() -> u64 {
    getrandom::u64().expect("the system has a source of random bits")
}

/// One connection's ends on the caller's side. Dropping them hangs up.
struct Line {
    outgoing: Sender<String>,
    signals: SyncSender<Signal>,
    events: Receiver<SocketEvent>,
}

/// Carries out a client's [`SocketOrder`]s.
pub struct Socket {
    line: Option<Line>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Socket {
    /// `wake` is called, on another thread, whenever [`Socket::poll`] has something. A beat is nothing.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { line: None, wake: Arc::new(wake) }
    }

    /// Starts to do what `order` says.
    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open(address) => self.open(address),
            SocketOrder::Send(text) => {
                if let Some(line) = &self.line {
                    _ = line.outgoing.send(text);
                    _ = line.signals.try_send(Signal::Look);
                }
            }
            SocketOrder::Close => _ = self.hang_up(),
        }
    }

    /// The next thing that has happened.
    pub fn poll(&mut self) -> Option<SocketEvent> {
        self.line.as_ref()?.events.try_recv().ok()
    }

    /// Hangs up, and gives what has been sent a moment to leave, for a process that is about to end.
    #[cfg(not(target_os = "android"))]
    pub fn finish(mut self) {
        if let Some(events) = self.hang_up() {
            _ = events.recv_timeout(Duration::from_millis(200));
        }
    }

    fn hang_up(&mut self) -> Option<Receiver<SocketEvent>> {
        let Line { outgoing, signals, events } = self.line.take()?;
        drop(outgoing);
        _ = signals.try_send(Signal::Look);
        Some(events)
    }

    fn open(&mut self, address: String) {
        self.hang_up();
        let (outgoing, to_send) = mpsc::channel();
        let (signals, arrivals) = mpsc::sync_channel(QUEUE);
        let (reporter, events) = mpsc::sync_channel(QUEUE);
        self.line = Some(Line { outgoing, signals: signals.clone(), events });
        let wake = self.wake.clone();
        std::thread::spawn(move || {
            let report = |event| {
                if reporter.send(event).is_ok() {
                    wake();
                }
            };
            let ending = converse(&address, signals, arrivals, &to_send, report);
            report(SocketEvent::Closed(
                ending.err().map_or(String::new(), |error| error.to_string()),
            ));
        });
    }
}

/// Connects, and carries messages until either side hangs up. Only a failure to connect has a cause.
fn converse(
    address: &str,
    signals: SyncSender<Signal>,
    arrivals: Receiver<Signal>,
    to_send: &Receiver<String>,
    report: impl Fn(SocketEvent),
) -> Result<(), Box<dyn Error>> {
    let request = address.into_client_request()?;
    let is_secure = request.uri().scheme_str() == Some("wss");
    let host = request.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let port = request.uri().port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let stream = if is_secure {
        tls::connect(host, port, |stream| Wire::new(stream, signals, arrivals))?
    } else {
        Box::new(Wire::new(wire::connect(host, port)?, signals, arrivals)?)
    };
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(LONGEST_UPDATE))
        .max_frame_size(Some(LONGEST_UPDATE));
    let (mut socket, _) =
        client_with_config(request, stream, Some(config)).map_err(|error| match error {
            tungstenite::HandshakeError::Failure(tungstenite::Error::Io(error)) => {
                error.to_string()
            }
            other => other.to_string(),
        })?;
    report(SocketEvent::Opened);
    loop {
        let step = match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text)),
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => socket.read().map(|message| match message {
                Message::Text(text) if text != Update::BEAT => {
                    report(SocketEvent::Text(text.to_string()))
                }
                _ => {}
            }),
        };
        match step {
            Ok(()) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => return Ok(()),
        }
    }
}
