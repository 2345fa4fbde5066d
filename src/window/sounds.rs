//! Which sounds and vibrations a game makes, and when.

use super::Effect;
use crate::games::Outcome;
use crate::play::{JournalEntry, Pairing, Session};
use crate::ui::motion;
use crate::window::sound::Cue;

/// The sounds of `entry`, each at its moment of impact.
pub fn sounds(session: &Session, entry: &JournalEntry) -> Vec<Effect> {
    let cues = match entry {
        JournalEntry::Moved(made) if made.pairing == Some(Pairing::Match) => {
            vec![(Cue::Flip, 0.0), (Cue::Match, motion::FLIP)]
        }
        JournalEntry::Moved(_) if session.game().has_hidden_cards => vec![(Cue::Flip, 0.0)],
        JournalEntry::Moved(made) => {
            vec![(Cue::Place, session.variant().board().impact(made.played.cell))]
        }
        JournalEntry::Refused(..) => vec![(Cue::Refusal, 0.0)],
        JournalEntry::Ended(Outcome { winner: Some(winner), .. }) => vec![(
            if session.is_person(*winner) { Cue::Win } else { Cue::Loss },
            motion::LAND + motion::MARK,
        )],
        JournalEntry::Ended(_) => vec![(Cue::Draw, motion::LAND + motion::MARK)],
        JournalEntry::Settled(_) | JournalEntry::Reversed(_) | JournalEntry::Redone => Vec::new(),
    };
    cues.into_iter().map(|(cue, delay)| Effect::Sound(cue, delay)).collect()
}

/// The vibration of `entry`. Only what a person here does is felt.
pub fn vibration(session: &Session, entry: &JournalEntry) -> Option<Effect> {
    let (player, milliseconds) = match entry {
        JournalEntry::Moved(made) if made.pairing == Some(Pairing::Match) => (made.player, 25),
        JournalEntry::Moved(made) => (made.player, 10),
        JournalEntry::Refused(player, ..) => (*player, 40),
        JournalEntry::Ended(outcome) => (outcome.winner?, 60),
        _ => return None,
    };
    session.is_person(player).then_some(Effect::Vibrate(milliseconds))
}
