//! Which cues a game makes, and when.

use super::Effect;
use crate::rules::{Event, Status};
use crate::session::{Note, Session};
use crate::sound::Cue;
use crate::ui::motion;

/// The sounds of `note`, each at its moment of impact.
pub fn sounds(session: &Session, note: &Note) -> Vec<Effect> {
    let cues = match note {
        Note::Moved(_, _, events) if matches!(events.last(), Some(Event::Matched(..))) => {
            vec![(Cue::Flip, 0.0), (Cue::Match, motion::FLIP)]
        }
        Note::Moved(..) if session.view().tally.is_some() => vec![(Cue::Flip, 0.0)],
        Note::Moved(_, played, _) => vec![(Cue::Place, session.game().board.impact(played.cell))],
        Note::Refused(..) => vec![(Cue::Refusal, 0.0)],
        Note::Ended(Status::Won(winner)) => vec![(
            if session.is_person(*winner) { Cue::Win } else { Cue::Loss },
            motion::LAND + motion::MARK,
        )],
        Note::Ended(_) => vec![(Cue::Draw, motion::LAND + motion::MARK)],
        Note::Settled(_) | Note::Reversed(_) | Note::Redone => Vec::new(),
    };
    cues.into_iter().map(|(cue, delay)| Effect::Sound(cue, delay)).collect()
}
