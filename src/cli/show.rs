//! `parlor show`.

use super::arguments::Position;
use super::{Failure, Terminal, files, picture};
use crate::games::{Face, Player, Status};
use crate::play::{GameConfig, Session};
use serde_json::{Value, json};

/// Prints a position.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = open(position, terminal)?;
    if position.json {
        writeln!(terminal.out, "{}", to_json(&session))?;
    } else {
        write!(terminal.out, "{}", picture::draw(&session, terminal.color))?;
    }
    Ok(())
}

/// The session that a command's POSITION names.
pub fn open(position: &Position, terminal: &mut Terminal) -> Result<Session, Failure> {
    let mut session = match (&position.file, position.game) {
        (Some(path), game) => files::read_game(path, game, terminal)?.session,
        (None, Some(game)) => {
            let round = GameConfig::new(
                position.variant.options(game, true)?,
                position.variant.seed.unwrap_or(0),
            );
            Session::start_new(round)
        }
        (None, None) => return Err(Failure::Usage("give a FILE or --game".to_owned())),
    };
    session
        .replay(position.moves.iter().flat_map(|moves| moves.split_whitespace()))
        .map_err(|error| Failure::Input(crate::text::Describe::describe(&error).to_string()))?;
    Ok(session)
}

/// The object that `show --json` prints, and other commands add to.
pub fn to_json(session: &Session) -> Value {
    let (view, rules) = (session.view(), session.variant());
    let board = view.board.map(|face| match *face {
        Face::Empty | Face::Matched(..) => String::new(),
        Face::Hidden => "?".to_owned(),
        Face::Shown(token) => rules.symbol(token),
    });
    let name = |player: Player| rules.player_id(player);
    let mut object = json!({
        "game": rules.game_id(),
        "board": board.rows().collect::<Vec<_>>(),
        "status": match view.status {
            Status::Playing(_) => "playing",
            status if status.winner().is_some() => "won",
            Status::Over(_) => "draw",
        },
        "to_move": view.status.to_move().map(name),
        "winner": view.status.winner().map(name),
    });
    if let Some(tally) = view.tally {
        let players = session.players().len();
        object["tally"] = json!({"moves": tally.moves, "scores": tally.scores[..players], "pairs": tally.pairs[..players]});
    }
    object
}
