//! The way into today's challenges.

use crate::coach::{self, Puzzle};
use crate::play::Session;
use crate::store::{Loaded, Origin};
use crate::text;
use crate::window::{Context, Route};

/// The route to today's puzzle.
pub fn puzzle(cx: &Context) -> Option<Route> {
    let today = cx.data.today();
    Puzzle::daily(today).map(|puzzle| Route::Puzzle { puzzle, day: Some(today) })
}

/// Opens today's deal as a link would: one that has been begun goes on, and one that has been cleared is practice.
pub fn deal(cx: &mut Context) {
    let today = cx.data.today();
    let Some(config) = coach::daily_deal(today) else { return };
    let mut session = Session::start_new(config);
    if cx.data.progress().daily_deals.contains(&today) {
        session.mark_assisted();
    }
    let notices = vec![text::daily_deal()];
    cx.open_game(Loaded { session, origin: Origin::Board, notices }, None);
}
