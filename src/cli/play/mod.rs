//! `parlor play`: one command a line, from a person or a pipe.

mod game;
mod json;
mod narration;
mod opening;
#[cfg(feature = "sockets")]
mod room;
mod typed;

pub use game::TerminalGame;

use super::arguments::Play;
use super::{Failure, Terminal, lines};
use crate::platform::machine;
use crate::store::UserData;
use crate::text;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// Plays until `quit` or the end of the input.
pub fn run(arguments: &Play, terminal: &mut Terminal) -> Result<(), Failure> {
    if arguments.host.is_some() || arguments.join.is_some() {
        #[cfg(feature = "sockets")]
        return room::run(arguments, terminal);
        #[cfg(not(feature = "sockets"))]
        return Err(Failure::Input(text::built_without("sockets")));
    }
    let (mut data, mut store) = machine::open_user_data();
    let session = opening::first_session(arguments, &mut data, &mut store, terminal)?;
    if arguments.json {
        return Ok(json::play(session, io::stdin().lock(), terminal)?);
    }
    let mut game = TerminalGame::new(session, data, &mut store, machine::engine(), terminal);
    let played = game.greet().and_then(|()| converse(&mut game));
    let had_trouble = store.has_unsaved_changes();
    match machine::try_once_more(&mut store) {
        false => terminal.notify(text::not_saved_at_exit()),
        true if had_trouble => terminal.notify(text::play_saved_again()),
        true => {}
    }
    Ok(played?)
}

fn converse(game: &mut TerminalGame<machine::DataFolder>) -> io::Result<()> {
    let input = read_lines(|| {});
    loop {
        game.prompt()?;
        let line = loop {
            match input.recv_timeout(Duration::from_secs_f64(UserData::RETRY_AFTER)) {
                Ok(line) => break line?,
                Err(RecvTimeoutError::Timeout) => game.retry_saving(),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        };
        if line.trim().eq_ignore_ascii_case("quit") {
            return Ok(());
        }
        game.handle(line.trim())?;
    }
}

/// Standard input, read on a thread so that a failed save can be tried again while nobody types.
/// `wake` is called after each line, and at the end.
fn read_lines(wake: impl Fn() + Send + 'static) -> Receiver<io::Result<String>> {
    let (sender, input) = mpsc::sync_channel(1);
    std::thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Some(line) = lines::read(&mut stdin).transpose()
            && sender.send(line).is_ok()
        {
            wake();
        }
        drop(sender);
        wake();
    });
    input
}
