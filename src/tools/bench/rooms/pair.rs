//! Two players of one room, who speak the protocol directly and move at random.

use crate::games::Variant;
use crate::rng::{Rng, Stream};
use crate::rooms::{Action, Chair, Code, NewRoom, Request, State, Update};
use crate::testing::rooms::hello;
use futures_util::{SinkExt, StreamExt};
use std::error::Error;
use std::net::Ipv4Addr;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

pub type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

type Socket = WebSocketStream<TcpStream>;

/// The host's and the guest's connections.
pub struct Pair {
    sockets: [Socket; 2],
    /// The latest state that either has been sent.
    pub state: State,
    rng: Rng,
}

impl Pair {
    /// Opens the room with this number, or comes back to it.
    pub async fn enter(port: u16, room: u32, variant: Variant) -> Outcome<Self> {
        let (host, _) =
            enter(port, room, 0, Some(NewRoom::new(variant, Chair::Host, None))).await?;
        let (guest, state) = enter(port, room, 1, None).await?;
        Ok(Self {
            sockets: [host, guest],
            rng: Rng::new(state.id.0 ^ state.number, Stream::Opponent),
            state,
        })
    }

    /// Reads until `time`, which also answers the server's pings.
    pub async fn rest_until(&mut self, time: Instant) -> Outcome<()> {
        let [host, guest] = &mut self.sockets;
        loop {
            tokio::select! {
                () = sleep_until(time) => return Ok(()),
                update = receive(host) => drop(update?),
                update = receive(guest) => drop(update?),
            }
        }
    }

    /// Starts another game if this one has ended.
    pub async fn rematch_if_over(&mut self) -> Outcome<()> {
        if self.state.to_move.is_none() {
            let asker = self.state.offer.map_or(Chair::Host, |offer| offer.by);
            self.act(asker, Action::Rematch).await?;
            self.act(asker.other(), Action::Rematch).await?;
        }
        Ok(())
    }

    /// Makes a move, and gives the milliseconds until the other player had it.
    pub async fn play(&mut self) -> Outcome<f64> {
        let session = self.state.session().ok_or("the state cannot be played")?;
        let chosen = self.rng.pick(&session.position().view().legal).ok_or("there is no move")?;
        let mover = self.state.to_move.ok_or("the game is over")?;
        let start = Instant::now();
        self.act(mover, Action::Move(session.variant().move_name(chosen))).await?;
        Ok(start.elapsed().as_secs_f64() * 1e3)
    }

    async fn act(&mut self, chair: Chair, action: Action) -> Outcome<()> {
        let answers = self.state.number;
        let request = Request::Act { answers, action };
        self.sockets[chair.index()].send(Message::text(request.write())).await?;
        loop {
            let [host, guest] = &mut self.sockets;
            let (receiver, update) = tokio::select! {
                update = receive(host) => (Chair::Host, update?),
                update = receive(guest) => (Chair::Guest, update?),
            };
            if let Update::State(state) = update
                && state.number > answers
            {
                self.state = *state;
                if receiver != chair {
                    return Ok(());
                }
            }
        }
    }
}

async fn enter(
    port: u16,
    room: u32,
    player: u64,
    create: Option<NewRoom>,
) -> Outcome<(Socket, State)> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    stream.set_nodelay(true)?;
    let code = Code::new(room.into());
    let mut request =
        format!("ws://127.0.0.1:{port}/rooms/{}", code.as_str()).into_client_request()?;
    // As a proxy would say it, so that each hundred rooms count as one school.
    let school = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + room / 100);
    request.headers_mut().insert("x-forwarded-for", school.to_string().parse()?);
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
    socket.send(Message::text(Request::Hello(hello(player, create)).write())).await?;
    loop {
        if let Update::Welcome { seat, state: Some(state) } = receive(&mut socket).await? {
            assert_eq!(seat, Some(Chair::BOTH[player as usize]), "a seat was lost");
            return Ok((socket, *state));
        }
    }
}

async fn receive(socket: &mut Socket) -> Outcome<Update> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the server hung up")??
            && text != Update::BEAT
        {
            return match serde_json::from_str(&text)? {
                Update::Refused { message, .. } => Err(message.into()),
                update => Ok(update),
            };
        }
    }
}
