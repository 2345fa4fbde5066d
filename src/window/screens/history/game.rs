//! One stored game: its replay, and all that can be done with it.

use super::watch::Watch;
use super::{entry, stepper, words};
use crate::play::{Command, Session};
use crate::store::{Query, Record};
use crate::text;
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{Button, GAP, Icon, Key, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::window::parts::thumbnail::Thumbnail;
use crate::window::parts::title_bar;
use crate::window::route::{Lineup, Occasion};
use crate::window::{Action, Context, Route, Screen};

const HEADLINE: f32 = 26.0;
const FACTS: f32 = 20.0;
/// The card's words, and its three rows of controls.
const CARD: f32 = HEADLINE + FACTS + 3.0 * (GAP + TOUCH);

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Share,
    Save,
    Delete,
    Players,
    Review,
    Continue,
}

/// The screen.
pub struct StoredGame {
    record: Record,
    /// The game, if this release can replay it.
    session: Option<Session>,
    /// How many moves the board shows.
    shown: usize,
    watch: Watch,
}

impl StoredGame {
    /// Opens on the last position of `record`.
    pub fn new(record: Record, cx: &Context) -> Self {
        let session = cx.data.session_of(&record).ok();
        let shown = session.as_ref().map_or(0, Session::moves_made);
        Self { record, session, shown, watch: Watch::default() }
    }

    fn bar(&self, ui: &mut Ui, mut bar: Rect) -> Option<Choice> {
        let went_back = title_bar::show(ui, &mut bar, text::study_back());
        let mut chosen = went_back.then_some(Choice::Back);
        let has_moves = self.session.is_some();
        let buttons = [
            (Action::Share.button().enabled(has_moves), Icon::Share, Choice::Share),
            (Action::SaveGame.button().enabled(has_moves), Icon::Save, Choice::Save),
            (Button::new(text::delete_game()), Icon::Bin, Choice::Delete),
        ];
        let is_wide = bar.w >= 480.0;
        let slots = bar.cut_end(if is_wide { 324.0 } else { 3.0 * TOUCH }, 0.0);
        let style = Style::new(BODY, ui.theme.ink).bold();
        let title = text::results_short_title(&self.record.results_key());
        let title = ui.shorten(&title, style, bar.w - GAP);
        ui.label(Role::Heading, bar.pad(4.0, 0.0), &title, style);
        let captions = [text::action_share(), text::button_save(), text::button_delete()];
        let slots = slots.at_most(slots.w, TOUCH).columns(buttons.len(), 0.0);
        for (((button, icon, choice), caption), slot) in
            buttons.into_iter().zip(captions).zip(slots)
        {
            let button =
                if is_wide { button.icon(icon).caption(caption) } else { button.icon_only(icon) };
            if ui.button(slot, button.quiet()) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    fn card(&mut self, ui: &mut Ui, mut rest: Rect, cx: &Context) -> Option<Choice> {
        let theme = ui.theme;
        let record = &self.record;
        let seats = cx.data.renamed(&record.seats);
        let board = self.session.as_ref().map(Thumbnail::of);
        let is_friends_turn = board.as_ref().is_some_and(|board| board.is_friends_turn(&seats));
        let result = words::result(record, &seats, is_friends_turn);
        let style = Style::new(LEAD, words::result_color(record, theme)).bold();
        let line = rest.cut_top(HEADLINE, 0.0);
        ui.line(line, &ui.shorten(&result, style, line.w), style.centered());
        ui.describe(Node::new(Role::Text, &result, line));
        let facts = words::Facts::of(record, board.is_some(), &cx.data);
        let style = Style::new(SMALL, theme.soft_ink);
        let line = rest.cut_top(FACTS, GAP);
        ui.line(line, &facts.fitted(ui, style, line.w), style.centered());
        ui.describe(Node::new(Role::Text, &facts.whole(), line));

        let mut chosen = None;
        let row = rest.cut_top(TOUCH, GAP);
        let label = text::row_label(text::stored_change_players(), words::players(record, &seats));
        let response = ui.interact(Node::new(Role::Button, &label, row).named("players"));
        ui.draw(Panel::new(row, theme.control_corner(), theme.raised.alpha(0.7)));
        ui.highlight(row, response);
        let mut inside = row.pad(6.0, 4.0);
        ui.icon(Icon::Down, inside.cut_end(20.0, 0.0).center(), 18.0, theme.soft_ink);
        entry::faces(ui, inside, record, &seats, &cx.data);
        ui.focus_ring(response, row, theme.control_corner());
        if response.clicked {
            chosen = Some(Choice::Players);
        }

        let Some(session) = &self.session else {
            let why = match record.history {
                None => text::stored_no_moves_detail(),
                Some(_) => text::stored_other_game_detail(),
            };
            ui.block(Role::Text, rest, &why, Style::new(BODY, theme.soft_ink).centered());
            return chosen;
        };
        // Stepping back through a game that goes on would show its hidden cards again.
        let can_step = !(record.is_unfinished() && session.game().has_hidden_cards);
        let row = rest.cut_top(TOUCH, GAP);
        self.shown = stepper::show(ui, row, self.shown, session.moves_made(), can_step);
        let review = Action::Review.button().enabled(session.moves_made() > 0);
        let mut buttons = vec![(review, Choice::Review)];
        if record.is_unfinished() {
            let resume = Button::new(text::caption_continue()).icon(Icon::Play).primary();
            buttons.push((resume, Choice::Continue));
        }
        let slots = rest.cut_top(TOUCH, 0.0).columns(buttons.len(), GAP);
        for ((button, choice), slot) in buttons.into_iter().zip(slots) {
            if ui.button(slot, button) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) -> Option<Route> {
        let record = &self.record;
        match choice {
            Choice::Back => return Some(Route::Back),
            Choice::Share => return Some(Route::Share(Box::new(self.session.clone()?))),
            Choice::Save => cx.save_session(self.session.as_ref()?),
            Choice::Continue => cx.resume(record.id),
            Choice::Players => {
                return Some(Route::Seats(Lineup {
                    id: record.id,
                    variant: record.variant(),
                    players: record.players(),
                    seats: cx.data.renamed(&record.seats),
                    occasion: Occasion::Stored,
                }));
            }
            Choice::Review => {
                let session = self.session.as_mut()?;
                if cx.is_in_hand(record.id) {
                    cx.handle(Command::NoteHelp);
                } else if record.is_unfinished() && !session.is_assisted() {
                    session.mark_assisted();
                    cx.data.save(session);
                }
                let copy = session.branch(session.moves_made(), session.id());
                return Some(Route::Review(Box::new(copy)));
            }
            Choice::Delete => {
                cx.data.delete_game(record.id);
                cx.deleted.push(record.clone());
                if !cx.is_in_hand(record.id) {
                    return Some(Route::Back);
                }
                cx.leave_game();
                cx.go(Route::History);
            }
        }
        None
    }
}

impl Screen for StoredGame {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        if let Some((_, Ok(mut page))) = self.watch.take(cx)
            && let Some(record) = page.records.pop().filter(|record| *record != self.record)
        {
            *self = Self::new(record, cx);
        }
        let is_roomy = ui.window.is_roomy();
        let margin = if is_roomy { 20.0 } else { GAP };
        let mut board = ui.window;
        let chosen = self.bar(ui, board.cut_top(if is_roomy { 60.0 } else { 52.0 }, 0.0));
        board = board.inset(margin);
        let height = CARD + 2.0 * margin;
        let card = if ui.window.is_wide() {
            let width = (ui.window.w * 0.32).clamp(272.0, 380.0);
            let side = board.h.min(640.0);
            board = board.at_most(side * 1.2 + margin + width, side);
            board.cut_end(width, margin).at_most(width, height)
        } else {
            board = board.at_most(board.w, board.w + margin + height);
            board.cut_bottom(height, margin).at_most(480.0, height)
        };
        ui.surface(card, 4.0);
        let chosen = chosen.or(self.card(ui, card.inset(margin), cx));
        if let Some(session) = &self.session {
            let is_last = self.shown == session.moves_made();
            let position = if is_last {
                Thumbnail::of(session)
            } else {
                Thumbnail::after(session, self.shown)
            };
            position.draw(ui, board.inset(4.0), cx.data.settings.preferences);
            ui.describe(Node::new(Role::Image, &text::review_board(self.shown), board));
        } else {
            entry::placeholder(ui, board.at_most(160.0, 160.0), &self.record);
        }
        let Some(choice) = chosen.or(ui.pressed(Key::Escape).then_some(Choice::Back)) else {
            self.watch.ask(cx, Query::Game(self.record.id));
            return None;
        };
        self.act(choice, cx)
    }
}
