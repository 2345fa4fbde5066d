//! Who sits at each side of the table.

use crate::engine::Level;

/// Who makes one side's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person, with a name or without.
    Person(Option<String>),
    /// The computer.
    Computer(Level),
}

impl Seat {
    /// The computer at `level`, or else a person with no name.
    pub fn for_level(level: Option<Level>) -> Self {
        level.map_or(Self::Person(None), Self::Computer)
    }

    /// The level, if this is the computer.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) => None,
        }
    }
}
