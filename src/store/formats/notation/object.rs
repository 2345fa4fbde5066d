//! A position as a JSON or Python object: what `show --json` prints, or a Kaggle ConnectX observation.

use super::move_list::MoveList;
use super::{Context, board, lists, loaded, marks, moves, other_boards, small_boards, turn};
use crate::catalog::GAMES;
use crate::games::{Size, Variant};
use crate::play::{GameConfig, Session};
use crate::store::formats::{document, saved_game};
use crate::store::{Loaded, StoreError};
use crate::text;
use serde_json::Value;

/// The keys of which such an object has one.
const KEYS: [&str; 3] = ["board", "played", "moves"];

/// Whether `text` is an object with a position in it, and not one of Parlor's own files.
pub fn is_position(text: &str) -> bool {
    let has_key =
        |key: &str| ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{key}{quote}")));
    text.trim_start().starts_with('{')
        && KEYS.into_iter().any(has_key)
        && !has_key("format")
        && !has_key("reversed")
        && !text.contains("\"parlor-")
}

/// The position in the object.
pub(super) fn read(text: &str, mut context: Context) -> Result<Loaded, StoreError> {
    let whole = parse(text)?;
    let object = whole.get("observation").unwrap_or(&whole);
    let mut variant = None;
    if let Some(id) = object["game"].as_str() {
        let game = saved_game::find_game(id)?;
        if game.has_hidden_cards {
            return Err(StoreError::new(text::read_hidden_cards()));
        }
        context.game = Some(game);
        variant = object["variant"]
            .as_str()
            .map(|name| saved_game::find_variant(game, name))
            .transpose()?;
    }
    let configuration = whole.get("configuration").unwrap_or(&whole);
    let by_name = || other_boards::find(object["variant"].as_str()?).cloned();
    if let Some(board) = variant.clone().or_else(by_name).or_else(|| board_of(configuration)) {
        context = context.with(&board);
    }
    let list = [&object["played"], &object["moves"]]
        .into_iter()
        .find(|list| list.is_array() || list.is_string());
    let list = list.map(|list| MoveList::split(&list.to_string())).transpose()?;
    let found = match (&object["board"], list) {
        (Value::Null, Some(list)) => moves::read(&list, context)?,
        (_, None) => {
            let found = read_board(object, variant, context)?;
            small_boards::after_last_move(found, object["last_move"].as_str())?
        }
        (_, Some(list)) => {
            let found = with_history(read_board(object, variant, context)?, &list);
            small_boards::after_last_move(found, list.moves.last().map(String::as_str))?
        }
    };
    check_configuration(configuration, &found.session)?;
    Ok(found)
}

/// The other board whose numbers of rows and columns an observation's `configuration` gives.
fn board_of(configuration: &Value) -> Option<Variant> {
    let count = |key: &str| u8::try_from(configuration[key].as_u64()?).ok();
    let size = Size::new(count("rows")?, count("columns")?);
    GAMES.iter().find_map(|game| game.standard.resized(size)).filter(Variant::is_other_board)
}

fn parse(text: &str) -> Result<Value, StoreError> {
    if let Ok(value) = serde_json::from_str(text) {
        return Ok(value);
    }
    let python = [("'", "\""), ("None", "null"), ("True", "true"), ("False", "false")];
    document::parse(
        &python.iter().fold(text.to_owned(), |text, (word, json)| text.replace(word, json)),
    )
}

fn read_board(
    object: &Value,
    variant: Option<Variant>,
    context: Context,
) -> Result<Loaded, StoreError> {
    let cells = match &object["board"] {
        Value::String(cells) => cells.replace('\n', "/"),
        list => list.to_string(),
    };
    let mut block = lists::find(&super::row::plain(&cells), context)
        .ok_or_else(|| StoreError::new(text::read_board_key()))?;
    block.variant = variant;
    block.is_object = true;
    let side_at = |key: &'static str| match &object[key] {
        Value::String(side) => Some((key, side.clone())),
        Value::Number(side) => Some((key, side.to_string())),
        _ => None,
    };
    let side = ["to_move", "turn", "winner"].into_iter().find_map(side_at);
    block.words.extend(side.iter().map(|(_, side)| format!("{side} to move")));
    let mut found = board::read(&block, context)?;
    if let Some((key, side)) = side
        && !found.session.status().is_over()
        && key != "winner"
        && turn::named_side(&block, found.session.game()).is_none()
    {
        found.notices.push(text::read_turn_unknown(key, marks::name(&side)));
    }
    // An observation's mark is whoever looks at the board, who need not be the mover.
    let mark = object["mark"].to_string();
    let observer = turn::side_with_id(found.session.game(), &mark);
    if observer
        .zip(found.session.status().to_move())
        .is_some_and(|(observer, mover)| observer != mover)
    {
        found.notices.push(text::read_mark_disagrees(marks::name(&mark)));
    }
    Ok(found)
}

/// The game of `list`, if it ends on the board that was `found`; else that board.
fn with_history(mut found: Loaded, list: &MoveList) -> Loaded {
    let config = found.session.config();
    let mut session = Session::start_new(GameConfig::new(config.variant.clone(), config.seed));
    let is_legal = session.replay(list.moves.iter().map(String::as_str)).is_ok();
    let (reached, given) = (session.view(), found.session.view());
    if is_legal && reached.board == given.board && reached.status == given.status {
        return loaded(session, Vec::new());
    }
    if !list.moves.is_empty() {
        found.notices.push(text::read_moves_left_out());
    }
    found
}

/// Refuses an observation of a game with other rules, whose cells could be as many.
fn check_configuration(configuration: &Value, session: &Session) -> Result<(), StoreError> {
    let Some(form) = &session.game().csv else { return Ok(()) };
    let size = session.view().board.size();
    for (key, own) in [("rows", size.rows), ("columns", size.cols), ("inarow", form.line)] {
        if let Some(found) = configuration[key].as_u64().filter(|&found| found != u64::from(own)) {
            return Err(StoreError::new(text::read_other_rules(key, found, own)));
        }
    }
    Ok(())
}
