//! The way into today's challenges.

use crate::coach;
use crate::play::Session;
use crate::store::{Loaded, Origin, UserData};
use crate::text::{self, Message};
use crate::window::training::Training;
use crate::window::{Context, Route};

/// The route to today's puzzle.
pub fn puzzle(cx: &Context) -> Route {
    Route::Train(Training::Daily(cx.data.today()))
}

/// What `session` is called, if it is the daily deal.
pub fn title(session: &Session, data: &UserData) -> Option<Message> {
    coach::day_of_deal(session, data.today()).map(|_| text::daily_deal())
}

/// What the finished `session` has done for the streak, if it is the daily deal.
pub fn result(session: &Session, data: &UserData) -> Option<Message> {
    let day = coach::day_of_deal(session, data.today())?;
    Some(if data.progress().daily_deals.contains(&day) {
        let streak = text::daily_streak(data.progress().streak(data.today()));
        text::two_sentences(text::daily_deal_done(), streak)
    } else {
        text::daily_deal_helped()
    })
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
