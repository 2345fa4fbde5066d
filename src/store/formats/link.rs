//! A game as the fragment of an address, so that it can be sent with no server.

use super::{Loaded, Origin, StoreError, saved_game};
use crate::catalog::GameInfo;
use crate::games::{Size, Variant, VariantFlags};
use crate::play::{GameConfig, Session};
use crate::text::{self, quoted};
use crate::uid::Uid;
use percent_encoding::percent_decode_str;

/// What an installed program's links start with: the site named by `PARLOR_SITE` when it was built.
pub const SITE: &str = match option_env!("PARLOR_SITE") {
    Some(site) => site,
    None => "parlor:",
};

/// What every link's fragment starts with. The version follows.
const START: &str = "#parlor";

/// The version of a link that names its variant.
const NEWEST_VERSION: u64 = 2;

/// What a link asks of whoever opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To take the side that is to move, and send the game back.
    Answer,
    /// To look at the game, and play on alone if they like.
    Show,
    /// To play the same deal of hidden cards.
    Challenge,
}

impl Purpose {
    /// The usual purpose of a link to `session`.
    pub fn of(session: &Session) -> Self {
        if session.game().has_hidden_cards {
            Self::Challenge
        } else if session.config().seats.iter().any(|seat| seat.level().is_some()) {
            Self::Show
        } else {
            Self::Answer
        }
    }
}

/// Whether `text` holds a link, alone or in a message.
pub fn is_link(text: &str) -> bool {
    super::notation::address::has_link(text)
}

/// The fragment for `session`, `#` included, with its usual purpose.
pub fn write(session: &Session) -> String {
    write_for(session, Purpose::of(session))
}

/// The same for `purpose`. A game with hidden cards is always a challenge.
pub fn write_for(session: &Session, purpose: Purpose) -> String {
    let config = session.config();
    let variant = &config.variant;
    let VariantFlags { classic, size, cards, .. } = variant.flags();
    let is_challenge = session.game().has_hidden_cards;
    // A reader of version 1 may pass over `variant`, and would then open another game.
    let version = if variant.is_spelt_by_flags() { 1 } else { NEWEST_VERSION };
    let mut fields = vec![format!("{START}={version}"), format!("game={}", variant.game_id())];
    if version > 1 {
        // A challenge is played alone.
        let alone = VariantFlags { solo: is_challenge, ..variant.flags() };
        let name = variant.with_flags(alone).map_or(variant.name(), |played| played.name());
        fields.push(format!("variant={name}"));
    }
    if is_challenge {
        fields.push(format!("seed={}&size={}x{}&cards={cards}", config.seed, size.rows, size.cols));
        if session.record_score().is_some() {
            fields.push(format!("beat={}", session.moves_made()));
        }
    }
    if classic {
        fields.push("classic=1".to_owned());
    }
    if !config.has_usual_start() {
        fields.push(format!("board={}", saved_game::board_line(&config.setup, variant)));
        fields.push(format!("turn={}", variant.player_id(config.setup.to_move)));
    }
    let moves = if is_challenge { Vec::new() } else { session.move_names() };
    if !moves.is_empty() {
        fields.push(format!("moves={}", moves.join(".")));
    }
    if !is_challenge {
        fields.push(format!("id={}", config.id));
        if purpose == Purpose::Show {
            fields.push("show=1".to_owned());
        }
    }
    // Last, and ending in a letter, so that a link that has been cut short anywhere is noticed.
    fields.push(format!("end={}z", moves.len()));
    fields.join("&")
}

/// The fragment that deals a new game of `variant` to each who opens it.
pub fn write_new_game(variant: &Variant) -> String {
    let alone = VariantFlags { solo: true, ..variant.flags() };
    let name = variant.with_flags(alone).map_or(variant.name(), |played| played.name());
    format!("{START}={NEWEST_VERSION}&game={}&variant={name}&end=0z", variant.game_id())
}

/// A fragment's fields.
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().rfind(|(field, _)| *field == name).map(|&(_, value)| value)
    }

    fn number(&self, name: &str) -> Result<Option<u64>, StoreError> {
        let Some(written) = self.get(name) else { return Ok(None) };
        match written.parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) => Err(StoreError::new(text::link_not_a_number(name, quoted(written)))),
        }
    }

    fn variant(&self, game: &GameInfo) -> Result<Variant, StoreError> {
        if let Some(name) = self.get("variant") {
            return saved_game::find_variant(game, name);
        }
        let mut flags =
            VariantFlags { classic: self.get("classic") == Some("1"), ..game.standard.flags() };
        if game.has_hidden_cards {
            let size = self.get("size").and_then(Size::parse);
            flags.size = size.ok_or_else(|| StoreError::new(text::link_bad_size()))?;
            flags.cards =
                self.number("cards")?.map_or(flags.size.area(), |cards| cards.min(9999) as usize);
        }
        game.standard.with_flags(flags).map_err(StoreError::of)
    }
}

/// The game in a link. `fresh` gives it the id and the seed that it may lack.
pub fn read(link: &str, fresh: u64) -> Result<Loaded, StoreError> {
    let fragment =
        percent_decode_str(link.trim().rsplit('#').next().unwrap_or_default()).decode_utf8_lossy();
    let fields = Fields(fragment.split('&').filter_map(|field| field.split_once('=')).collect());
    if fields.number("parlor")? > Some(NEWEST_VERSION) {
        return Err(StoreError::newer(text::link_newer()));
    }
    let moves: Vec<&str> =
        fields.get("moves").into_iter().flat_map(|moves| moves.split('.')).collect();
    let end = fields.get("end").and_then(|end| end.split_once('z'));
    if end.is_none_or(|(count, _)| count != moves.len().to_string()) {
        return Err(StoreError::new(text::link_incomplete()));
    }
    let game = saved_game::find_game(fields.get("game").unwrap_or_default())?;
    let variant = fields.variant(game)?;
    let mut config = GameConfig::new(variant.clone(), fields.number("seed")?.unwrap_or(fresh));
    if let Some(board) = fields.get("board") {
        config.setup =
            saved_game::setup_from_line(board, fields.get("turn").unwrap_or_default(), &variant)?;
    }
    config.id = match fields.get("id") {
        Some(id) => Uid::parse(id).ok_or_else(|| StoreError::new(text::link_bad_id()))?,
        None => Uid(fresh),
    };
    let mut session = Session::start(config).map_err(StoreError::of)?;
    session.replay(moves).map_err(StoreError::of)?;
    let origin = if game.has_hidden_cards {
        Origin::Board
    } else if fields.get("show") == Some("1") {
        Origin::Showing
    } else {
        Origin::Link { has_id: fields.get("id").is_some() }
    };
    let notices = fields.number("beat")?.map(text::link_challenge).into_iter().collect();
    Ok(Loaded { session, origin, notices })
}
