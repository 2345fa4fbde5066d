//! Who the computer plays as.

use super::Habit;
use serde::{Deserialize, Serialize};

/// A computer player. The order is that of strength.
///
/// The five that are named for their strength play every game. Those named for their animal play
/// only Connect Four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Any legal move, each as likely as any other.
    Random,
    /// Stacks its discs.
    Bunny,
    /// Takes a win, and often overlooks a threat.
    Easy,
    /// Copies the last move's column.
    Monkey,
    /// Overlooks diagonals.
    Frog,
    /// Always blocks, and sometimes sees a trap.
    Medium,
    /// Hugs the edges.
    Crab,
    /// Looks several moves ahead.
    Hard,
    /// Makes a threat whenever it can.
    Shark,
    /// Fills the middle column.
    Lion,
    /// Opens perfectly, and tires.
    Bear,
    /// Never errs and never forgets.
    Perfect,
}

/// What the players are told of a level.
struct Character {
    animal: &'static str,
    face: char,
    rating: u16,
    habit: Habit,
}

impl Level {
    /// The levels that every game has, weakest first.
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// Connect Four's opponents, weakest first.
    pub const LADDER: [Self; 12] = [
        Self::Random,
        Self::Bunny,
        Self::Easy,
        Self::Monkey,
        Self::Frog,
        Self::Medium,
        Self::Crab,
        Self::Hard,
        Self::Shark,
        Self::Lion,
        Self::Bear,
        Self::Perfect,
    ];

    fn character(self) -> Character {
        let (animal, face, rating, habit) = match self {
            Self::Random => ("chick", '🐥', 200, Habit::MissesWins),
            Self::Bunny => ("bunny", '🐰', 410, Habit::Stacks),
            Self::Easy => ("puppy", '🐶', 530, Habit::ForgetsToBlock),
            Self::Monkey => ("monkey", '🐵', 660, Habit::Copies),
            Self::Frog => ("frog", '🐸', 790, Habit::OverlooksDiagonals),
            Self::Medium => ("panda", '🐼', 910, Habit::AllowsDoubleThreats),
            Self::Crab => ("crab", '🦀', 1060, Habit::HugsEdges),
            Self::Hard => ("fox", '🦊', 1230, Habit::MissesSlowTraps),
            Self::Shark => ("shark", '🦈', 1360, Habit::Threatens),
            Self::Lion => ("lion", '🦁', 1470, Habit::FillsTheMiddle),
            Self::Bear => ("bear", '🐻', 1660, Habit::Tires),
            Self::Perfect => ("owl", '🦉', 1890, Habit::NeverErrs),
        };
        Character { animal, face, rating, habit }
    }

    /// The name on the command line and in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            _ => self.animal(),
        }
    }

    /// Its animal's id.
    pub fn animal(self) -> &'static str {
        self.character().animal
    }

    /// Its animal's emoji.
    pub fn face(self) -> char {
        self.character().face
    }

    /// Its Elo rating at Connect Four, as `cargo tools levels` measures it against the other levels.
    pub fn rating(self) -> u16 {
        self.character().rating
    }

    /// What a player can learn about its Connect Four.
    pub fn habit(self) -> Habit {
        self.character().habit
    }

    /// Its place on the ladder, from 1 to 12.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The level with this id, animal or number.
    pub fn find(name: &str) -> Option<Self> {
        Self::LADDER.into_iter().find(|level| {
            level.id().eq_ignore_ascii_case(name)
                || level.animal().eq_ignore_ascii_case(name)
                || level.number().to_string() == name
        })
    }

    /// Whether only Connect Four has it.
    pub fn is_ladder_only(self) -> bool {
        !Self::ALL.contains(&self)
    }

    /// The nearest of [`Level::ALL`], which stands in for it in the other games.
    pub fn nearest_common(self) -> Self {
        match self {
            Self::Random => Self::Random,
            Self::Bunny | Self::Easy | Self::Monkey => Self::Easy,
            Self::Frog | Self::Medium | Self::Crab => Self::Medium,
            Self::Hard | Self::Shark | Self::Lion => Self::Hard,
            Self::Bear | Self::Perfect => Self::Perfect,
        }
    }
}
