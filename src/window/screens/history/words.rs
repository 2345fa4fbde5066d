//! What is said of a stored game.

use crate::coach::Day;
use crate::play::Seat;
use crate::store::{Record, UserData};
use crate::text::{self, Message};
use crate::ui::{Color, Style, Theme, Ui};
use crate::window::parts::profile_row::seat_name;

/// `day` as it is called on `today`.
pub fn date(day: Day, today: Day) -> Message {
    match today.checked_sub(day) {
        Some(0) => text::today(),
        Some(1) => text::yesterday(),
        _ => text::calendar_date(day),
    }
}

/// How it ended, or that it has not. `seats` has its people under their present names.
pub fn result(record: &Record, seats: &[Seat; 2], is_friends_turn: bool) -> Message {
    let Some(result) = record.result else {
        return match record.reopened {
            _ if is_friends_turn => text::friends_turn(),
            Some(_) => text::stored_reopened(),
            None => text::stored_unfinished(),
        };
    };
    match (result.winner, result.memory) {
        (_, Some(memory)) => text::stored_score(memory.score),
        _ if record.solo => text::stored_cleared(),
        (Some(winner), _) => text::stored_won(seat_name(seats, winner)),
        (None, _) => text::stored_tie(),
    }
}

/// The colour of those words: a game that waits stands out.
pub fn result_color(record: &Record, theme: &Theme) -> Color {
    if record.is_unfinished() { theme.primary } else { theme.ink }
}

/// The one thing that most sets it apart, if there is any.
fn remark(record: &Record, can_be_shown: bool) -> Option<Message> {
    Some(if record.history.is_none() {
        text::stored_no_moves()
    } else if !can_be_shown {
        text::stored_other_game()
    } else if record.reopened.as_ref().is_some_and(|ended| !ended.practice) {
        text::stored_still_counts()
    } else if let Some(forfeit) = record.forfeit {
        text::stored_forfeit(forfeit.cause.id())
    } else if record.practice {
        text::stored_practice()
    } else if record.assisted {
        text::stored_assisted()
    } else {
        return None;
    })
}

/// The small print of a stored game.
pub struct Facts {
    date: Message,
    game: Message,
    remark: Option<Message>,
}

impl Facts {
    /// Those of `record`.
    pub fn of(record: &Record, can_be_shown: bool, data: &UserData) -> Self {
        Self {
            date: date(data.day_at(record.time), data.today()),
            game: text::results_short_title(&record.results_key()),
            remark: remark(record, can_be_shown),
        }
    }

    /// Its date, its game and any remark.
    pub fn whole(&self) -> Message {
        let plain = text::stored_facts(&self.date, &self.game);
        self.remark.iter().fold(plain, text::stored_facts)
    }

    /// As many of them as fit in `width`. The remark is the last to go.
    pub fn fitted(&self, ui: &Ui, style: Style, width: f32) -> Message {
        let Some(remark) = &self.remark else { return ui.shorten(&self.whole(), style, width) };
        let forms = [
            self.whole(),
            text::stored_facts(&self.game, remark),
            text::stored_facts(&self.date, remark),
        ];
        let fitting = forms.into_iter().find(|form| ui.width(form, style) <= width);
        fitting.unwrap_or_else(|| ui.shorten(remark, style, width))
    }
}

/// Who played.
pub fn players(record: &Record, seats: &[Seat; 2]) -> Message {
    let names = record.players().iter().map(|&player| seat_name(seats, player));
    names.reduce(text::stored_players).expect("every game has a player")
}

#[cfg(test)]
mod tests {
    use super::date;

    #[test]
    fn days_are_called_today_yesterday_or_by_their_date() {
        let today = 20_833;
        let days = [
            (today, "Today"),
            (today - 1, "Yesterday"),
            (today - 2, "13 Jan 2027"),
            (0, "1 Jan 1970"),
            (11_016, "29 Feb 2000"),
            (19_722, "31 Dec 2023"),
            (47_541, "1 Mar 2100"),
            (146_097, "1 Jan 2370"),
        ];
        for (day, name) in days {
            assert_eq!(date(day, today).to_string(), name);
        }
    }
}
