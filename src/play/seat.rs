//! Who sits at each side of the table.

use crate::engine::Level;
use crate::uid::Uid;
use serde::{Deserialize, Serialize};

/// What a person is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Name {
    /// Any text.
    Given(String),
    /// Player one or two, in the reader's language.
    Unnamed(u8),
}

impl Name {
    /// The text, if one was given.
    pub fn given(&self) -> Option<&str> {
        match self {
            Self::Given(name) => Some(name),
            Self::Unnamed(_) => None,
        }
    }
}

/// A person in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// A guest has none, and is called after the seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The profile that gets the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Uid>,
}

/// Who makes one side's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// A person here.
    Person(Person),
    /// The computer.
    Computer(Level),
    /// A person elsewhere, whose moves come in links.
    Friend,
}

impl Seat {
    /// A person with no name and no profile.
    pub const GUEST: Self = Self::Person(Person { name: None, profile: None });

    /// The level, if this is the computer.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            _ => None,
        }
    }

    /// The person, if this is one here.
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    /// The profile that gets this side's result.
    pub fn profile(&self) -> Option<Uid> {
        self.person()?.profile
    }
}
