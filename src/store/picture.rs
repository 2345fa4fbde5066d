//! The pictures that tell people apart.

use super::Profile;
use crate::text::{self, Message};

/// A picture that a profile can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    /// What [`Profile::picture`] holds.
    pub id: &'static str,
    /// What is drawn.
    pub emoji: char,
}

impl Picture {
    /// The one that `profile` chose, or else one that follows from its id.
    pub fn of(profile: &Profile) -> Self {
        let chosen = PICTURES.iter().find(|known| profile.picture.as_deref() == Some(known.id));
        *chosen.unwrap_or(&PICTURES[(profile.id.0 % PICTURES.len() as u64) as usize])
    }

    /// The first of those that the fewest of `profiles` have, or `wanted` if that is as rare.
    pub(super) fn rarest(profiles: &[&Profile], wanted: Self) -> Self {
        let owners = |&picture: &Self| {
            profiles.iter().filter(|profile| Self::of(profile) == picture).count()
        };
        [wanted].into_iter().chain(PICTURES).min_by_key(owners).unwrap_or(wanted)
    }

    /// What a screen reader calls it.
    pub fn name(self) -> Message {
        text::picture_name(self.id)
    }
}

/// The pictures for profiles. None is an opponent's animal.
pub const PICTURES: [Picture; 12] = [
    Picture { id: "cat", emoji: '🐱' },
    Picture { id: "koala", emoji: '🐨' },
    Picture { id: "pig", emoji: '🐷' },
    Picture { id: "penguin", emoji: '🐧' },
    Picture { id: "unicorn", emoji: '🦄' },
    Picture { id: "octopus", emoji: '🐙' },
    Picture { id: "turtle", emoji: '🐢' },
    Picture { id: "whale", emoji: '🐳' },
    Picture { id: "robot", emoji: '🤖' },
    Picture { id: "dinosaur", emoji: '🦖' },
    Picture { id: "ghost", emoji: '👻' },
    Picture { id: "rocket", emoji: '🚀' },
];
