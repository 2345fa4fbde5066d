//! `play --host` and `play --join`: the terminal as a room's client.

mod commands;
mod narrator;

use super::read_lines;
use crate::cli::arguments::Play;
use crate::cli::{Failure, Terminal};
use crate::platform::machine;
use crate::platform::socket::{Socket, secret};
use crate::rooms::{Chair, Client, Code, Connection, Hello, NewRoom, RoomLink, SeatToken};
use crate::store::UserData;
use crate::text::{self, quoted};
use commands::Outcome;
use narrator::Narrator;
use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// A server that has never answered is tried for this many seconds.
const PATIENCE: f64 = 3.0;

/// At the end of the input, the other player's reply is awaited for this many seconds. So two scripts
/// both see how their game ends, and a script that makes one move of a slow game does not hang.
const LAST_LOOK: f64 = 2.0;

/// Standard input, with the line whose time has not come.
struct Script {
    lines: Receiver<io::Result<String>>,
    waiting: Option<String>,
    has_ended: bool,
}

/// Plays or watches until `quit` or the end of the input.
pub fn run(arguments: &Play, terminal: &mut Terminal) -> Result<(), Failure> {
    let (mut data, mut store) = machine::open_user_data();
    let mut client = enter(arguments, &mut data, terminal)?;
    let (waker, wakes) = mpsc::sync_channel(1);
    let wake = move || _ = waker.try_send(());
    let mut script = Script { lines: read_lines(wake.clone()), waiting: None, has_ended: false };
    let mut socket = Socket::new(wake);
    let mut narrator = Narrator::new(arguments, terminal);
    let start = Instant::now();
    loop {
        let now = start.elapsed().as_secs_f64();
        let event = socket.poll();
        let is_idle = event.is_none();
        event.into_iter().for_each(|event| client.receive(event, now));
        client.tick(now);
        // The token is kept before it is sent, and a result before it is shown.
        data.note_room(&client);
        data.sync(&mut store);
        narrator.tell(&mut client, &mut data, now)?;
        check_connection(&client, &script, now)?;
        let has_quit = script.advance(&mut client, &mut narrator, now)?;
        client.take_orders().into_iter().for_each(|order| socket.obey(order));
        let leave_at = script.leave_at(&client, narrator.changed_at());
        if has_quit || leave_at.is_some_and(|time| time <= now) {
            break;
        }
        if is_idle {
            let next = [client.next_tick(), leave_at].into_iter().flatten().reduce(f64::min);
            let seconds = next.map_or(f64::from(u32::MAX), |time| (time - now).max(0.0));
            _ = wakes.recv_timeout(Duration::from_secs_f64(seconds));
        }
    }
    socket.finish();
    if !machine::try_once_more(&mut store) {
        terminal.notify(text::not_saved_at_exit());
    }
    Ok(())
}

fn enter(
    arguments: &Play,
    data: &mut UserData,
    terminal: &mut Terminal,
) -> Result<Client, Failure> {
    let token = SeatToken([secret(), secret()]);
    if let (Some(server), Some(game)) = (&arguments.host, arguments.game) {
        let link = RoomLink::new(server, Code::new(secret()))
            .ok_or_else(|| Failure::Input(text::room_bad_address(quoted(server))))?;
        let first = if arguments.second { Chair::Guest } else { Chair::Host };
        let wanted =
            NewRoom::new(arguments.flags.variant(game, false, terminal)?, first, arguments.clock);
        return Ok(data.enter_room(link, Some(wanted), token));
    }
    let written = arguments.join.as_deref().unwrap_or_default();
    let link = RoomLink::parse(written)
        .ok_or_else(|| Failure::Input(text::room_bad_link(quoted(written))))?;
    if arguments.watch {
        return Ok(Client::new(link, Hello::WATCHER));
    }
    Ok(data.enter_room(link, None, token))
}

/// Fails if the room will not have this client, or if a server that it has never reached does not answer.
fn check_connection(client: &Client, script: &Script, now: f64) -> Result<(), Failure> {
    let is_returning = client.chair().is_some() && !script.has_ended;
    let cause = match client.connection() {
        Connection::Refused(reason) => reason.words(),
        Connection::Lost(cause) if client.state().is_none() && !is_returning && now > PATIENCE => {
            cause.clone()
        }
        _ => return Ok(()),
    };
    Err(Failure::Input(text::room_cannot_enter(client.link().server(), cause)))
}

impl Script {
    /// Carries out every line whose time has come. Returns whether one of them was `quit`.
    fn advance(
        &mut self,
        client: &mut Client,
        narrator: &mut Narrator,
        now: f64,
    ) -> io::Result<bool> {
        loop {
            // A person may type on while a move waits, where a script's lines keep their order.
            let mut typed = None;
            if self.waiting.is_none() || narrator.is_interactive() {
                match self.lines.try_recv() {
                    Ok(line) => typed = Some(line?),
                    Err(TryRecvError::Disconnected) => self.has_ended = true,
                    Err(TryRecvError::Empty) => {}
                }
            }
            // Only a line that must wait too takes the place of the one that is waiting.
            let Some(line) = typed.or_else(|| self.waiting.take()) else { return Ok(false) };
            match commands::run(line.trim(), client, narrator, now)? {
                Outcome::Done => {}
                Outcome::NotYet => {
                    self.waiting = Some(line);
                    return Ok(false);
                }
                Outcome::Quit => return Ok(true),
            }
        }
    }

    /// When to leave, once there is nothing more to send. A watcher stays to the end of the game.
    fn leave_at(&self, client: &Client, changed_at: f64) -> Option<f64> {
        if !self.has_ended || self.waiting.is_some() || client.is_waiting() {
            return None;
        }
        match (client.state()?.to_move, client.chair()) {
            (Some(_), None) => None,
            (Some(mover), Some(own)) if mover != own => Some(changed_at + LAST_LOOK),
            _ => Some(changed_at),
        }
    }
}
