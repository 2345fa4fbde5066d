//! Who sits at each side of the table.

use crate::engine::Level;
use crate::uid::Uid;

/// What a person with no name is called in each seat.
pub const UNNAMED: [&str; 2] = ["Player one", "Player two"];

/// A person in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    /// The name that replaces "Player one".
    pub name: Option<String>,
    /// The profile that gets the result.
    pub profile: Option<Uid>,
}

/// Who makes one side's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    Person(Person),
    /// The computer.
    Computer(Level),
}

impl Seat {
    /// A person with no name and no profile.
    pub const GUEST: Self = Self::Person(Person { name: None, profile: None });

    /// The level, if this is the computer.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) => None,
        }
    }

    /// The person, if this is one.
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}
