//! The messages between a client and the server.

use super::state::find_variant;
use super::{Chair, Reason, State, TimeControl, limits};
use crate::games::Variant;
use crate::text::{self, Message, is_control};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The protocol's version. New keys and new updates do not change it.
pub const VERSION: u32 = 1;

/// The secret that holds a seat: 128 random bits, which the client picks so that no lost reply loses them.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SeatToken(pub [u64; 2]);

impl fmt::Debug for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SeatToken")
    }
}

impl From<SeatToken> for String {
    fn from(SeatToken([high, low]): SeatToken) -> Self {
        format!("{high:016x}{low:016x}")
    }
}

impl TryFrom<String> for SeatToken {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.len() != 32 || !text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err("a token is 32 hexadecimal digits");
        }
        let half = |digits| u64::from_str_radix(digits, 16).unwrap_or_default();
        Ok(Self([half(&text[..16]), half(&text[16..])]))
    }
}

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// The first message of every connection.
    Hello(Hello),
    /// Changes the game, unless it has moved on from the state that has the number `answers`.
    Act { answers: u64, action: Action },
    /// Shows everyone a reaction.
    React(Reaction),
}

impl Request {
    /// Reads a client's message.
    pub fn read(text: &str) -> Result<Self, Update> {
        serde_json::from_str(text).map_err(|error| {
            // Another version's hello may have another shape.
            let value: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
            if value["hello"]["version"].as_u64().is_some_and(|other| other != u64::from(VERSION)) {
                return Update::refusal(Reason::Version);
            }
            let cause: String = error.to_string().chars().take(200).collect();
            Update::explained(Reason::Malformed, text::room_malformed_because(cause))
        })
    }

    /// As it is sent.
    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Who has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The protocol's version.
    pub version: u32,
    /// Takes the seat that it holds, or else the free one. A watcher has none.
    pub token: Option<SeatToken>,
    /// The seat that the token is known to hold. If it does not, the hello is refused.
    pub seat: Option<Chair>,
    /// What the player is called.
    pub name: Option<String>,
    /// The number of the last state that the client has.
    pub seen: Option<u64>,
    /// Opens the room, unless this token has done so already.
    pub create: Option<NewRoom>,
}

impl Hello {
    /// That of someone who only watches.
    pub const WATCHER: Self =
        Self { version: VERSION, token: None, seat: None, name: None, seen: None, create: None };

    /// The name, cut to length and with nothing that could steer a terminal.
    pub fn clean_name(&self) -> Option<String> {
        let characters = self.name.as_ref()?.chars().filter(|&character| !is_control(character));
        let name: String = characters.take(limits::NAME_CHARACTERS).collect();
        let name = name.trim();
        (!name.is_empty()).then(|| name.to_owned())
    }
}

/// What the host chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    /// The game's id.
    pub game: String,
    /// The variant's name.
    pub variant: String,
    /// Who starts the first game.
    pub first: Chair,
    /// The clock, if there is one.
    pub clock: Option<TimeControl>,
}

impl NewRoom {
    /// A room for `variant`.
    pub fn new(variant: Variant, first: Chair, clock: Option<TimeControl>) -> Self {
        Self { game: variant.game_id().to_owned(), variant: variant.name(), first, clock }
    }

    /// The rules, if this release has them and they are for two.
    pub fn rules(&self) -> Option<Variant> {
        find_variant(&self.game, &self.variant)
    }
}

/// What a player can do to the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Makes the move of this name.
    Move(String),
    /// Gives up.
    Resign,
    /// Ends a game that the other player has left, with no result.
    Abandon,
    /// Asks to take back one's last move.
    Takeback,
    /// Asks for another game, or agrees to one.
    Rematch,
    /// Agrees to what the other player has asked for.
    Accept,
    /// Says no to it, or withdraws one's own request.
    Decline,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reaction {
    /// Hello.
    Wave,
    /// Nice move.
    Clap,
    /// Wow.
    Wow,
    /// Hmm.
    Think,
    /// Oops.
    Oops,
    /// Good game.
    Thanks,
}

impl Reaction {
    /// Every one, in the order in which they are offered.
    pub const ALL: [Self; 6] =
        [Self::Wave, Self::Clap, Self::Wow, Self::Think, Self::Oops, Self::Thanks];

    /// Its name in the protocol and the terminal.
    pub fn id(self) -> &'static str {
        match self {
            Self::Wave => "wave",
            Self::Clap => "clap",
            Self::Wow => "wow",
            Self::Think => "think",
            Self::Oops => "oops",
            Self::Thanks => "thanks",
        }
    }
}

/// Who is connected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// Whether the host and the guest are.
    pub players: [bool; 2],
    /// How many others are.
    pub watchers: u32,
}

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Update {
    /// Answers a hello with the seat, and the state unless the client has it.
    Welcome { seat: Option<Chair>, state: Option<Box<State>> },
    /// The whole room, after a change.
    State(Box<State>),
    /// Who is connected.
    Here(Presence),
    /// A player has reacted.
    Reaction { seat: Chair, reaction: Reaction },
    /// A request changed nothing. That of an act repeats the number that it answered.
    Refused { reason: Reason, message: String, answers: Option<u64> },
}

impl Update {
    /// What the server sends when it has had nothing to say. A client's socket need not pass it on.
    pub const BEAT: &str = "\"beat\"";

    /// A refusal in its usual words.
    pub fn refusal(reason: Reason) -> Self {
        Self::explained(reason, reason.words())
    }

    /// A refusal in more exact words.
    pub fn explained(reason: Reason, message: Message) -> Self {
        Self::Refused { reason, message: message.english(), answers: None }
    }

    /// This refusal, as that of the act that answered the state `number`.
    pub fn answering(mut self, number: Option<u64>) -> Self {
        if let Self::Refused { answers, .. } = &mut self {
            *answers = number;
        }
        self
    }

    /// As it is sent.
    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
