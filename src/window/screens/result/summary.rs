//! What a finished game has earned, and the words for how it went.

use crate::games::Ending;
use crate::play::Session;
use crate::store::UserData;
use crate::text::{self, Message};
use crate::window::parts::{names, stars};

/// What stands under the headline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Award {
    /// The opponent has been beaten with no help this many times, this game included.
    Stars { wins: u32 },
    /// Nobody has scored more with this many cards.
    HighScore,
}

/// What the game has earned. Nothing is claimed that could not be saved.
pub fn award(session: &Session, data: &UserData) -> Option<Award> {
    if data.trouble().is_some() || session.is_assisted() || !session.config().counts {
        return None;
    }
    let can_set_record = session.view().deck.is_none();
    if can_set_record && session.record_score() == Some(data.high_score(session.view().filled())) {
        return Some(Award::HighScore);
    }
    let winner = session.status().winner()?;
    let level = session.seat(winner.other()).level()?;
    let wins = stars::wins(data, session.seat(winner).profile(), &session.variant(), level);
    (wins > 0).then_some(Award::Stars { wins })
}

/// How the game ended, and what that means for the player, unless its sum says all. `par` is that of a game of cards played alone.
pub fn words(session: &Session, award: Option<Award>, par: Option<usize>) -> Option<Message> {
    let sentences = [ending(session), meaning(session, award), par.map(text::result_par)];
    let joined = sentences.into_iter().flatten().reduce(text::two_sentences);
    joined.or_else(|| sum(session).is_none().then(text::status_game_over))
}

/// The sum that won, in a game of digits.
pub fn sum(session: &Session) -> Option<Message> {
    session.variant().board().winning_sum(session.view())
}

fn has_lost(session: &Session) -> bool {
    names::you(session).is_some_and(|you| session.status().winner() == Some(you.other()))
}

fn ending(session: &Session) -> Option<Message> {
    let view = session.view();
    match view.status.outcome()?.ending {
        // A sum has a line of its own, and nobody needs telling how soon they lost.
        Ending::Line if sum(session).is_some() || has_lost(session) => None,
        Ending::Line => Some(text::result_line(session.variant().title(), view.filled())),
        Ending::FullBoard => Some(text::result_full_board()),
        Ending::AllPairs if session.variant().is_solo() => None,
        Ending::AllPairs => {
            let [first, second] = view.tally?.pairs;
            Some(text::result_pairs(first.max(second), first.min(second)))
        }
    }
}

fn meaning(session: &Session, award: Option<Award>) -> Option<Message> {
    let winner = session.status().winner()?;
    let is_helped = session.is_assisted() && session.is_person(winner);

    Some(match award {
        Some(Award::HighScore) => text::result_high_score(),
        Some(Award::Stars { wins }) if stars::WINS.contains(&wins) => text::result_new_star(),
        Some(Award::Stars { wins }) => {
            text::result_next_star((stars::WINS.get(stars::earned(wins))? - wins) as usize)
        }
        None if session.variant().is_solo() && is_helped => text::result_assisted(),
        None if session.variant().is_solo() => text::result_all_pairs(),
        None if is_helped && session.seat(winner.other()).level().is_some() => {
            text::result_no_star()
        }
        None if is_helped => text::result_no_streak(),
        None if has_lost(session) => match session.seat(winner).level() {
            Some(level) => text::result_tip(level.name(), level.habit_at(&session.variant())),
            None => text::result_good_game(),
        },
        None => return None,
    })
}
