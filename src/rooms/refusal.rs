//! Why the server turns a request down.

use crate::text::{self, Message};
use serde::{Deserialize, Serialize};

/// The cause of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The message is not one of the protocol's.
    Malformed,
    /// The message is too long.
    TooLarge,
    /// Messages, reactions, new rooms or wrong codes have come too often.
    TooFast,
    /// The connection has said nothing.
    Silent,
    /// The client speaks another version.
    Version,
    /// No room has this code.
    NoRoom,
    /// Another room has this code.
    CodeTaken,
    /// The server does not have that game, variant or clock.
    NotOffered,
    /// The token does not hold the seat.
    WrongToken,
    /// The room or the server can take no more.
    Full,
    /// The server cannot write to its disk.
    Storage,
    /// A watcher tried to play.
    NotSeated,
    /// The game has moved on from the state that was answered.
    Stale,
    /// The other seat is to move.
    NotYourTurn,
    /// The rules refuse the move.
    Illegal,
    /// The game does not stand so that this can be done.
    NotNow,
    /// The other player has not been away for long enough.
    TooSoon,
    /// A later release's reason.
    #[serde(other)]
    Unknown,
}

impl Reason {
    /// Whether the same request may do later.
    pub fn will_pass(self) -> bool {
        matches!(self, Self::TooFast | Self::Silent | Self::Full | Self::Storage)
    }

    /// The sentence for it.
    pub fn words(self) -> Message {
        match self {
            Self::Malformed => text::room_malformed(),
            Self::TooLarge => text::room_too_large(super::limits::MESSAGE_BYTES),
            Self::TooFast => text::room_too_fast(),
            Self::Silent => text::room_silent(),
            Self::Version => text::room_version(),
            Self::NoRoom => text::room_missing(super::limits::DAYS_KEPT),
            Self::CodeTaken => text::room_code_taken(),
            Self::NotOffered => text::room_not_offered(),
            Self::WrongToken => text::room_wrong_token(),
            Self::Full => text::room_full(),
            Self::Storage => text::room_storage(),
            Self::NotSeated => text::room_not_seated(),
            Self::Stale => text::room_stale(),
            Self::NotYourTurn => text::refused_not_your_turn(),
            Self::Illegal => text::room_illegal(),
            Self::NotNow => text::room_not_now(),
            Self::TooSoon => text::room_too_soon(),
            Self::Unknown => text::room_refused(),
        }
    }
}
