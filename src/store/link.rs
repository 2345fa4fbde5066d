//! A game as the fragment of an address, so that it can be sent with no server.

use super::{Loaded, StoreError, saved_game};
use crate::games::catalog::{self, Choice};
use crate::games::{Options, Size, memory};
use crate::play::{GameConfig, Session};
use crate::words::quoted;
use percent_encoding::percent_decode_str;
use std::collections::BTreeMap;

/// What an installed program's links start with: the site named by `PARLOR_SITE` when it was built.
pub const SITE: &str = match option_env!("PARLOR_SITE") {
    Some(site) => site,
    None => "parlor:",
};

/// What every link's fragment starts with. The version follows.
const START: &str = "#parlor=";

/// Whether `text` is one link and nothing else.
pub fn is_link(text: &str) -> bool {
    text.contains(START.trim_end_matches('=')) && !text.trim().contains(['\n', '{'])
}

/// The fragment for `session`, `#` included. With hidden cards it is a challenge on the same deal.
pub fn write(session: &Session) -> String {
    let GameConfig { game, seed, ref setup, .. } = *session.config();
    let (rules, size) = (game.rules, setup.board.size());
    let mut fields = vec![format!("{START}1"), format!("game={}", game.id())];
    let mut moves: Vec<String> = session
        .moves()
        .take(session.moves_made())
        .map(|(_, played)| rules.move_name(played))
        .collect();
    if !game.has_values() {
        moves.clear();
        fields.push(format!(
            "seed={seed}&size={}x{}&cards={}",
            size.rows,
            size.cols,
            setup.options().cards
        ));
        fields.extend(session.record_score().map(|_| format!("beat={}", session.moves_made())));
    }
    fields.extend(setup.classic.then(|| "classic=1".to_owned()));
    if GameConfig::new(game, setup.options(), seed).setup != *setup {
        let rows: Vec<String> =
            saved_game::symbols(setup, rules).iter().map(|row| row.join(".")).collect();
        fields.push(format!(
            "board={}&turn={}",
            rows.join("/"),
            rules.player_ids()[setup.to_move.index()]
        ));
    }
    fields.extend((!moves.is_empty()).then(|| format!("moves={}", moves.join("."))));
    // Last, and ending in a letter, so that a link that has been cut short anywhere is noticed.
    fields.push(format!("end={}z", moves.len()));
    fields.join("&")
}

/// The game in a link. `fresh` gives it an id of its own.
pub fn read(text: &str, fresh: u64) -> Result<Loaded, StoreError> {
    let fragment =
        percent_decode_str(text.trim().rsplit('#').next().unwrap_or_default()).decode_utf8_lossy();
    let fields: BTreeMap<&str, &str> =
        fragment.split('&').filter_map(|field| field.split_once('=')).collect();
    let field = |name: &str| fields.get(name).copied();
    let number = |name: &str| {
        field(name)
            .map(|text| {
                text.parse::<u64>().map_err(|_| {
                    StoreError::new(format!("its {name} is {}, not a number", quoted(text)))
                })
            })
            .transpose()
    };
    if number("parlor")? > Some(1) {
        return Err(StoreError::new("it comes from a newer version of Parlor"));
    }
    let moves: Vec<&str> = field("moves").into_iter().flat_map(|moves| moves.split('.')).collect();
    if field("end")
        .and_then(|end| end.split_once('z'))
        .is_none_or(|(count, _)| count != moves.len().to_string())
    {
        return Err(StoreError::new("it is incomplete; ask for it to be sent again"));
    }
    let name = field("game").unwrap_or_default();
    let game = catalog::find(name)
        .ok_or_else(|| StoreError::new(format!("there is no game called {}", quoted(name))))?;

    let mut options = Options { classic: field("classic") == Some("1"), ..Options::default() };
    if game.offers(Choice::Cards) {
        options.size = field("size")
            .and_then(Size::parse)
            .ok_or_else(|| StoreError::new("its size is not ROWSxCOLS"))?;
        options.cards =
            number("cards")?.map_or(options.size.area(), |cards| cards.min(9999) as usize);
        memory::check_count(options.cards).map_err(StoreError::new)?;
    }
    let mut config = GameConfig::new(game, options, number("seed")?.unwrap_or(fresh));
    if let Some(board) = field("board") {
        let rows: Vec<Vec<String>> =
            board.split('/').map(|row| row.split('.').map(str::to_owned).collect()).collect();
        config.setup.board = saved_game::board(&rows, game.rules)?;
        config.setup.to_move = saved_game::player(field("turn").unwrap_or_default(), game.rules)?;
    }
    // A game that is sent back and forth is played on two devices, so neither counts it.
    let config = GameConfig { id: crate::uid::Uid(fresh), counts: config.setup.solo, ..config };
    let mut session = Session::start(config).map_err(StoreError::new)?;
    session.replay(moves).map_err(StoreError::new)?;
    let notices = number("beat")?
        .map(|moves| format!("A challenge: beat {moves} moves on this deal."))
        .into_iter()
        .collect();
    Ok(Loaded { is_bare: session.config().setup.solo, session, notices })
}
