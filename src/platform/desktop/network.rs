//! The desktop's socket, and its server for the local network.

use super::tasks::{Reporter, Tasks};
use crate::platform::socket::Socket;
use crate::rooms::SocketOrder;
use crate::text::Message;
use crate::window::PlatformEvent;

/// What the window has open.
pub struct Network {
    socket: Socket,
    /// Held while there is a connection, for the systems on which no thread can wake the window.
    listening: Option<Reporter>,
    #[cfg(feature = "server")]
    server: Option<crate::platform::server::Server>,
}

impl Network {
    /// With nothing open. `wake` brings on a frame.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            socket: Socket::new(wake),
            listening: None,
            #[cfg(feature = "server")]
            server: None,
        }
    }

    /// Passes `order` to the socket.
    pub fn obey(&mut self, order: SocketOrder, tasks: &mut Tasks) {
        self.listening = (order != SocketOrder::Close).then(|| tasks.start());
        self.socket.obey(order);
    }

    /// What the socket has to tell.
    pub fn poll(&mut self) -> impl Iterator<Item = PlatformEvent> {
        std::iter::from_fn(|| self.socket.poll()).map(PlatformEvent::Socket)
    }

    /// Starts the server unless it is running, and gives its address.
    #[cfg(feature = "server")]
    pub fn host(&mut self) -> Result<String, Message> {
        use crate::platform::machine;
        use crate::platform::server::{Options, Server};

        /// Always the same, so that a link still leads here tomorrow.
        const PORT: u16 = 8437;

        let server = match self.server.take() {
            Some(running) => running,
            None => {
                // Where the Debian package puts the site, seen from the program.
                let program = std::env::current_exe().unwrap_or_default();
                let site = program.with_file_name("../share/parlor/site");
                Server::start(Options {
                    address: (std::net::Ipv4Addr::UNSPECIFIED, PORT).into(),
                    site: site.is_dir().then_some(site),
                    data: machine::data_folder().join("hosted"),
                    proxy: None,
                    stops_on_signal: false,
                })?
            }
        };
        Ok(format!("http://{}", self.server.insert(server).address()))
    }

    /// Says that there is no server to start.
    #[cfg(not(feature = "server"))]
    pub fn host(&mut self) -> Result<String, Message> {
        Err(crate::text::built_without("server"))
    }
}
