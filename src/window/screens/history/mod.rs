//! History: every stored game, newest first. Only the cards in sight are laid out.

mod entry;
mod filters;
mod game;
mod stepper;
mod watch;
mod words;

pub use game::StoredGame;

use crate::store::{Filter, Query};
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, LEAD};
use crate::ui::{Button, GAP, Icon, Key, Rect, Role, Style, TOUCH, Ui};
use crate::window::files::sentence;
use crate::window::parts::{profile_row, title_bar};
use crate::window::{Context, Route, Screen};
use entry::Entry;
use filters::Filters;
use watch::Watch;

/// More cards than any window shows. Twice as many are held, so that scrolling does not wait.
const PAGE: usize = 60;
/// Room for a board, and beside it the names of two people who have given none.
const LEAST_CARD_WIDTH: f32 = 376.0;
const WIDEST: f32 = 1160.0;

/// The part of the list that is at hand.
#[derive(Default)]
struct Listing {
    /// The place of the first entry in the whole list.
    first: usize,
    entries: Vec<Entry>,
    /// How many games the list is known to have.
    known: usize,
    /// What to say in place of an empty list.
    absence: Option<Message>,
}

/// The screen.
#[derive(Default)]
pub struct History {
    filters: Filters,
    listing: Listing,
    watch: Watch,
    /// The place of the first card that was laid out.
    top: usize,
}

impl History {
    fn take_page(&mut self, cx: &mut Context) {
        let Some((query, answer)) = self.watch.take(cx) else { return };
        let Query::Games { filter, skip, .. } = query else { return };
        if filter != self.filters.filter {
            return;
        }
        self.listing = match answer {
            Ok(page) => {
                let end = skip + page.records.len();
                let is_unfiltered = filter == Filter::default();
                let absence =
                    if is_unfiltered { text::history_empty() } else { text::history_none_fit() };
                Listing {
                    first: skip,
                    entries: page.records.into_iter().map(Entry::new).collect(),
                    known: if page.has_more { self.listing.known.max(end + PAGE) } else { end },
                    absence: Some(absence),
                }
            }
            Err(error) => {
                Listing { absence: Some(sentence(error.describe())), ..Listing::default() }
            }
        };
    }

    fn list(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) -> Option<Route> {
        let Listing { first, entries, known, absence } = &self.listing;
        if *known == 0 {
            self.top = 0;
            if let Some(words) = absence {
                let mut rest = area.at_most(240.0, 120.0);
                ui.icon(Icon::Clock, rest.cut_top(56.0, GAP).center(), 56.0, ui.theme.soft_ink);
                ui.block(Role::Status, rest, words, Style::new(BODY, ui.theme.ink).centered());
            }
            return None;
        }
        let gap = if ui.window.is_roomy() { 12.0 } else { GAP };
        let columns = (((area.w + gap) / (LEAST_CARD_WIDTH + gap)) as usize).max(1);
        let height = if ui.window.is_roomy() { 128.0 } else { 96.0 };
        let pitch = height + gap;
        let mut route = None;
        ui.scroll_area(&text::history_list(), area, |ui, rest| {
            rest.cut_top(gap / 2.0, 0.0);
            profile_row::storage_note(ui, rest, cx);
            let rows = known.div_ceil(columns);
            let whole = rest.cut_top(rows as f32 * pitch, 0.0);
            // One more row at each end lets the keyboard step on.
            let row_at = |y: f32| ((y - whole.y) / pitch) as usize;
            let top_row = row_at(area.y).saturating_sub(1);
            self.top = top_row * columns;
            for row in top_row..rows.min(row_at(area.bottom()) + 2) {
                let strip = Rect { y: whole.y + row as f32 * pitch, h: height, ..whole };
                for (place, slot) in (row * columns..).zip(strip.columns(columns, gap)) {
                    if let Some(entry) = place.checked_sub(*first).and_then(|at| entries.get(at))
                        && entry.show(ui, slot, area, &cx.data)
                    {
                        route = Some(Route::StoredGame(Box::new(entry.record.clone())));
                    }
                }
            }
        });
        route
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let is_roomy = ui.window.is_roomy();
        let mut rest = ui.window;
        let mut bar = rest.cut_top(if is_roomy { 60.0 } else { 52.0 }, GAP);
        let went_back = title_bar::show(ui, &mut bar, text::study_back());
        let mut rest = rest.pad(if is_roomy { 24.0 } else { 12.0 }, 0.0).at_most(WIDEST, rest.h);
        let filters = if ui.window.w >= 560.0 {
            bar.cut_end((bar.w - 120.0).min(480.0), GAP).at_most(f32::MAX, TOUCH)
        } else {
            rest.cut_top(TOUCH, 4.0)
        };
        let style = Style::new(LEAD, ui.theme.ink).bold();
        ui.label(Role::Heading, bar.pad(4.0, 0.0), &text::action_history(), style);
        self.filters.show_bar(ui, filters, &cx.data);
        let undo = (!cx.deleted.is_empty()).then(|| rest.cut_bottom(TOUCH + 3.0 * GAP, 0.0));
        let route = self.list(ui, rest, cx);
        if let Some(rect) = undo {
            undo_bar(ui, rect.at_most(400.0, TOUCH + GAP), cx);
        }
        if went_back || ui.pressed(Key::Escape) { Some(Route::Back) } else { route }
    }
}

fn undo_bar(ui: &mut Ui, rect: Rect, cx: &mut Context) {
    ui.surface(rect, 6.0);
    let mut rest = rect.inset(4.0);
    let button = rest.cut_end(104.0, 0.0);
    let words = text::games_deleted(cx.deleted.len());
    ui.label(Role::Status, rest.pad(12.0, 0.0), &words, Style::new(BODY, ui.theme.ink));
    if ui.button(button, Button::new(text::button_undo()).icon(Icon::Reverse).accented())
        && let Some(record) = cx.deleted.pop()
    {
        cx.data.restore_game(record);
    }
}

impl Screen for History {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        self.take_page(cx);
        let before = self.filters.filter.clone();
        let was_open = self.filters.is_open();
        let route = ui.covered(was_open, |ui| self.body(ui, cx));
        if was_open {
            self.filters.show_open(ui, &cx.data);
        }
        let filter = self.filters.filter.clone();
        if filter != before {
            self.listing = Listing::default();
            self.top = 0;
        }
        self.watch.ask(cx, Query::Games { filter, skip: self.top / PAGE * PAGE, limit: 2 * PAGE });
        route
    }
}
