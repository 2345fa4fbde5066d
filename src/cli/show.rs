//! `parlor show`.

use super::arguments::Position;
use super::{Failure, Terminal, files, picture};
use crate::games::{Face, Player, SmallBoard};
use crate::play::{GameConfig, Session};
use crate::store::notation;
use crate::text::{self, Describe};
use serde_json::{Value, json};

/// Prints a position.
pub fn run(position: &Position, terminal: &mut Terminal) -> Result<(), Failure> {
    let session = open(position, terminal)?;
    if position.json {
        terminal.print_json(&to_json(&session))?;
    } else {
        write!(terminal.out, "{}", picture::draw(&session, terminal.color))?;
    }
    Ok(())
}

/// The session that a command's POSITION names.
pub fn open(position: &Position, terminal: &mut Terminal) -> Result<Session, Failure> {
    let mut session = match (&position.file, position.game) {
        (Some(path), game) => {
            files::read_game(path, game, position.flags.named_variant(game)?, terminal)?.session
        }
        (None, Some(game)) => {
            let variant = position.flags.variant(game, true, terminal)?;
            Session::start_new(GameConfig::new(variant, position.flags.seed.unwrap_or(0)))
        }
        (None, None) => return Err(Failure::Usage(text::no_position())),
    };
    if let Some(moves) = &position.moves {
        let played = notation::play_moves(&mut session, moves);
        for notice in played.map_err(|error| Failure::Input(error.describe()))? {
            terminal.notify(notice);
        }
    }
    Ok(session)
}

/// The object that `show --json` prints, and other commands add to.
pub fn to_json(session: &Session) -> Value {
    let (view, variant) = (session.view(), session.variant());
    let board = view.board.map(|face| match *face {
        Face::Empty | Face::Matched(..) => String::new(),
        Face::Hidden => "?".to_owned(),
        Face::Shown(token) => variant.caption(token),
    });
    let side = |player: Player| variant.player_id(player);
    let (to_move, legal) = if session.is_finished() {
        (None, Vec::new())
    } else {
        (view.status.to_move(), session.position().view().legal)
    };
    let legal: Vec<String> = legal.into_iter().map(|legal| variant.move_name(legal)).collect();
    let mut object = json!({
        "game": variant.game_id(),
        "variant": variant.name(),
        "board": board.rows().collect::<Vec<_>>(),
        "status": match session.winner() {
            Some(_) => "won",
            None if session.is_finished() => "draw",
            None => "playing",
        },
        "to_move": to_move.map(side),
        "winner": session.winner().map(side),
        "legal": legal,
        "played": if session.began_from_a_board() { None } else { Some(session.move_names()) },
    });
    if let Some(forfeit) = session.forfeit() {
        object["forfeit"] = json!(forfeit.cause);
    }
    if !view.small_boards.is_empty() {
        let result =
            |small: &SmallBoard| small.outcome.map_or("", |end| end.winner.map_or("draw", side));
        let results: Vec<&str> = view.small_boards.iter().map(result).collect();
        object["small_boards"] = json!(results.chunks(results.len().isqrt()).collect::<Vec<_>>());
    }
    if session.game().has_hidden_cards {
        // A bot is shown only its own turns, and would never see the second card of its own miss.
        object["seen"] = session.seen().map(|(_, token)| variant.symbol(token)).collect();
    }
    if let Some(tally) = view.tally {
        let players = session.players().len();
        object["tally"] = json!({"moves": tally.moves, "scores": tally.scores[..players], "pairs": tally.pairs[..players]});
    }
    object
}
