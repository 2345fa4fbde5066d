//! All that anyone in a room may know of it.

use crate::catalog;
use crate::games::{Grid, Player, Setup, Token, Variant};
use crate::play::{Forfeit, ForfeitCause, GameConfig, Name, Person, Seat, Session};
use crate::text::{self, Message};
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// One of a room's two seats. It stays the same when a rematch swaps the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chair {
    /// Who opened the room.
    Host,
    /// Who came next.
    Guest,
}

impl Chair {
    /// Both, in the order of arrays.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    /// The opponent's.
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// Its place in arrays.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// Seconds at the start.
    pub seconds: u32,
    /// Seconds added after each turn.
    pub increment: u32,
}

/// What one player may ask of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    /// To go back to before the asker's last move.
    Takeback,
    /// Another game.
    Rematch,
}

/// A request that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// What is asked for.
    pub kind: OfferKind,
    /// Who asks.
    pub by: Chair,
}

impl Offer {
    /// What the other player is told, where the asker is called `name`.
    pub fn question(self, name: Message) -> Message {
        match self.kind {
            OfferKind::Takeback => text::room_asks_takeback(name),
            OfferKind::Rematch => text::room_asks_rematch(name),
        }
    }
}

/// How a game ended away from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// The loser gave up.
    Resigned,
    /// The loser's clock ran out.
    Time,
    /// A player left, and there is no result.
    Abandoned,
}

/// A room as its clients see it. Arrays hold the host's and then the guest's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Grows with every change.
    pub number: u64,
    /// The oldest state that each seat's next act may answer.
    pub since: [u64; 2],
    /// The game's id.
    pub game: String,
    /// The variant's name.
    pub variant: String,
    /// Names this game in History. A rematch has another.
    pub id: Uid,
    /// The players' names, where they gave one.
    pub names: [Option<String>; 2],
    /// Whether the second seat has been taken.
    pub has_guest: bool,
    /// Who starts this game.
    pub first: Chair,
    /// The moves that stand, between spaces.
    pub moves: String,
    /// In Memory, the card that each of them turned.
    pub cards: String,
    /// Who is to move, until the game ends.
    pub to_move: Option<Chair>,
    /// Who has won.
    pub winner: Option<Chair>,
    /// How the game ended, if not on the board.
    pub stopped: Option<Stop>,
    /// Whether a move has been taken back.
    pub assisted: bool,
    /// What one player has asked of the other.
    pub offer: Option<Offer>,
    /// The games that each has won in this room.
    pub score: [u32; 2],
    /// The clock, if there is one.
    pub clock: Option<TimeControl>,
    /// Each player's milliseconds, when this was sent.
    pub left: [u64; 2],
}

impl State {
    /// The rules, if this release has them and they are for two.
    pub fn rules(&self) -> Option<Variant> {
        find_variant(&self.game, &self.variant)
    }

    /// The side that `chair` plays in this game.
    pub fn side(&self, chair: Chair) -> Player {
        if chair == self.first { Player::First } else { Player::Second }
    }

    /// Who plays `side` in this game.
    pub fn chair(&self, side: Player) -> Chair {
        side.choose(self.first, self.first.other())
    }

    /// Whose clock is running. None does until both have come and the first move is made.
    pub fn running_clock(&self) -> Option<Chair> {
        if self.clock.is_none() || !self.has_guest || self.moves.is_empty() {
            return None;
        }
        self.to_move
    }

    /// The game, replayed through the rules, between two guests who have the players' names. Cards that
    /// have not been turned are made up.
    pub fn session(&self) -> Option<Session> {
        let variant = self.rules()?;
        let mut config = GameConfig::new(variant.clone(), self.id.0);
        if variant.game().has_hidden_cards {
            config.setup = self.likely_deal(variant, &config.setup)?;
        }
        config.seats = Player::BOTH.map(|side| {
            let chair = self.chair(side);
            // The number goes with the seat, so that nobody is renamed by a rematch.
            let unnamed = Name::Unnamed(chair.index() as u8 + 1);
            let name = self.names[chair.index()].clone().map_or(unnamed, Name::Given);
            Seat::Person(Person { name: Some(name), profile: None })
        });
        let mut session = Session::start(config).ok()?;
        session.replay(self.moves.split_whitespace()).ok()?;
        if self.assisted {
            session.mark_assisted();
        }
        if let Some(forfeit) = self.forfeit() {
            session.end_by(forfeit);
        }
        Some(session)
    }

    fn forfeit(&self) -> Option<Forfeit> {
        let cause = match self.stopped? {
            Stop::Resigned => ForfeitCause::Resigned,
            Stop::Time => ForfeitCause::Time,
            Stop::Abandoned => return None,
        };
        Some(Forfeit { loser: self.side(self.winner?.other()), cause })
    }

    /// A deal that agrees with every card that has been turned, made from the cards of `any`.
    fn likely_deal(&self, variant: Variant, any: &Setup) -> Option<Setup> {
        let size = any.board.size();
        let mut spare: Vec<Token> = any.board.values().iter().flatten().copied().collect();
        let mut known = vec![None; size.area()];
        for (name, card) in self.moves.split_whitespace().zip(self.cards.split_whitespace()) {
            let cell = variant.parse_attempt(name)?.cell;
            let token = variant.token(card)?;
            if known.get_mut(size.index(cell))?.replace(token).is_none() {
                spare.remove(spare.iter().position(|&other| other == token)?);
            }
        }
        Some(Setup::new(Grid::from_fn(size, |cell| {
            known[size.index(cell)].or_else(|| spare.pop())
        })))
    }
}

/// The variant with these names, if a room can have it.
pub(super) fn find_variant(game: &str, variant: &str) -> Option<Variant> {
    let variant = catalog::find(game)?.standard.named(variant)?;
    if variant.is_solo() { None } else { Some(variant) }
}
