//! The numbers that make each level as strong as it is. `cargo tools levels` measures the result.

use super::{Habit, Level};

/// A sight that reaches the end of any game.
pub const TO_THE_END: i32 = i32::MAX;
/// The focus of Hard and of every level above it.
pub const SHARP_FOCUS: u32 = 4;

/// How a level chooses its moves.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The plies that it sees. One of these is drawn for each move.
    pub sights: &'static [i32],
    /// How strongly it is drawn to cells that lie on many lines.
    pub focus: u32,
    /// What it does without thinking that far.
    pub urge: Option<Urge>,
}

/// A habit that a level follows unless a glance shows something better.
#[derive(Clone, Copy, Debug)]
pub struct Urge {
    /// The habit.
    pub habit: Habit,
    /// On how many moves in a hundred it is felt.
    pub percent: usize,
    /// The plies that the glance sees.
    pub glance: i32,
}

impl Style {
    /// `level`'s style.
    pub fn of(level: Level) -> Self {
        let urge = |percent, glance| Some(Urge { habit: level.habit(), percent, glance });
        let (sights, focus, urge): (&[i32], _, _) = match level {
            Level::Random => (&[0], 0, None),
            Level::Bunny => (&[1], 0, urge(70, 1)),
            Level::Easy => (&[1, 2], 0, None),
            Level::Monkey => (&[2], 0, urge(95, 2)),
            Level::Frog => (&[2, 3, 3], 2, urge(100, 1)),
            Level::Medium => (&[2, 2, 3, 4, 4], 2, None),
            Level::Crab => (&[12], SHARP_FOCUS, urge(52, 10)),
            Level::Hard => (&[4, 6, 8, 10, 10, 12, 12, 12], SHARP_FOCUS, None),
            Level::Shark => (&[16, 18], SHARP_FOCUS, urge(100, 14)),
            Level::Lion => (&[16, 18, 20], SHARP_FOCUS, urge(90, 12)),
            Level::Bear => (&[TO_THE_END], SHARP_FOCUS, urge(28, 12)),
            Level::Perfect => (&[TO_THE_END], SHARP_FOCUS, None),
        };
        Self { sights, focus, urge }
    }
}
