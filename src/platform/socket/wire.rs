//! A TCP stream whose reader can be woken, so that one thread can both wait for it and write to it.

use crate::rooms::limits;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, SyncSender};
use std::time::Duration;

const SILENCE: Duration = Duration::from_secs(limits::SILENCE_SECONDS);

/// How long each of a host's addresses is tried.
const CONNECTING: Duration = Duration::from_secs(5);

/// A stream, with or without TLS.
pub trait Stream: Read + Write {}

impl<T: Read + Write> Stream for T {}

/// What ends a wait.
pub enum Signal {
    /// These have come.
    Bytes(Vec<u8>),
    /// The stream has ended, failed or fallen silent.
    End,
    /// There is something else to do. The read gives `WouldBlock`.
    Look,
}

/// The stream. A thread of its own reads the socket, until this is dropped.
#[derive(Debug)]
pub struct Wire {
    stream: TcpStream,
    arrivals: Receiver<Signal>,
    unread: VecDeque<u8>,
}

/// Connects to the first of `host`'s addresses that answers.
pub fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut failure = ErrorKind::NotFound.into();
    for address in (host, port).to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, CONNECTING) {
            Ok(stream) => return stream.set_nodelay(true).map(|()| stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

impl Wire {
    /// Takes over `stream`. `signals` and `arrivals` are the ends of one channel.
    pub fn new(
        stream: TcpStream,
        signals: SyncSender<Signal>,
        arrivals: Receiver<Signal>,
    ) -> io::Result<Self> {
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        let mut reader = stream.try_clone()?;
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            loop {
                match reader.read(&mut buffer) {
                    Ok(length @ 1..) => _ = signals.send(Signal::Bytes(buffer[..length].to_vec())),
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    _ => break,
                }
            }
            _ = signals.send(Signal::End);
        });
        Ok(Self { stream, arrivals, unread: VecDeque::new() })
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.arrivals.recv() {
                Ok(Signal::Bytes(bytes)) => self.unread = bytes.into(),
                Ok(Signal::Look) => return Err(ErrorKind::WouldBlock.into()),
                Ok(Signal::End) | Err(_) => return Err(ErrorKind::ConnectionAborted.into()),
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}
