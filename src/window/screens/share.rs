//! Share: the links that fit a game, and Copy as.

use crate::play::{Seat, Session};
use crate::store::link::Purpose;
use crate::store::notation::{self, Style as Notation};
use crate::text::{self, Message};
use crate::ui::text::BODY;
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, Ui};
use crate::window::parts::sheet::{self, NO_BUTTONS, ROW, Row, Sheet, TALL_ROW};
use crate::window::{Context, Route, Screen};

#[derive(Clone)]
enum Choice {
    Link(Purpose),
    /// Gives the side that is to move to a friend, and copies their link.
    Invite,
    Text(String),
    Picture,
}

/// The sheet, for a game in hand or a stored one.
pub struct ShareSheet {
    session: Session,
    /// The position in each notation that can hold it.
    texts: Vec<(Button, Choice)>,
    sheet: Sheet,
}

impl ShareSheet {
    /// For `session` as it stands.
    pub fn new(session: Session) -> Self {
        let notations = [
            (Notation::Moves, text::copy_moves(), Icon::Log),
            (Notation::Grid, text::copy_grid(), Icon::Board),
            (Notation::Emoji, text::copy_emoji(), Icon::Ring),
        ];
        let mut texts = Vec::new();
        for (style, name, icon) in notations {
            if let Some(written) = notation::write(&session, style) {
                texts.push((Button::new(name).icon(icon), Choice::Text(written)));
            }
        }
        Self { session, texts, sheet: Sheet::default() }
    }

    fn links(&self, ui: &mut Ui, rest: &mut Rect) -> Option<Choice> {
        let session = &self.session;
        let mut chosen = None;
        let mut offer = |ui: &mut Ui, rest: &mut Rect, title: Message, detail, icon, choice| {
            let row = Row { label: title.clone(), title, detail: Some(detail), icon, chosen: None };
            if row.show(ui, rest.cut_top(TALL_ROW, 4.0), &row.label) {
                chosen = Some(choice);
            }
        };
        if session.game().has_hidden_cards {
            let (title, detail) = (text::share_challenge(), text::share_challenge_detail());
            offer(ui, rest, title, detail, Icon::Star, Choice::Link(Purpose::Challenge));
            return chosen;
        }
        let mover = session.status().to_move();
        let answer = Choice::Link(Purpose::Answer);
        if session.forfeit().is_some() {
            // A link has only the moves, so it can neither go on nor tell how this ended.
        } else if !session.config().is_by_link() {
            if mover.is_some() && Purpose::of(session) == Purpose::Answer {
                let (title, detail) = (text::share_invite(), text::share_invite_detail());
                offer(ui, rest, title, detail, Icon::Person, Choice::Invite);
            }
        } else if mover.is_none() {
            let detail = text::share_send_result_detail();
            offer(ui, rest, text::share_send(), detail, Icon::Share, answer);
        } else if mover.is_some_and(|mover| session.is_person(mover)) {
            let style = Style::new(BODY, ui.theme.soft_ink);
            ui.paragraph(Role::Text, rest, &text::share_move_first(), style, GAP);
        } else {
            offer(ui, rest, text::share_send(), text::share_send_detail(), Icon::Share, answer);
        }
        let (title, detail) = (text::share_show(), text::share_show_detail());
        offer(ui, rest, title, detail, Icon::Values, Choice::Link(Purpose::Show));
        chosen
    }

    fn copies(&self, ui: &mut Ui, rest: &mut Rect, cx: &Context) -> Option<Choice> {
        let can_copy = cx.capabilities.can_copy_pictures;
        let picture = if can_copy { text::copy_picture() } else { text::save_picture() };
        let picture = (Button::new(picture).icon(Icon::Picture), Choice::Picture);
        rest.cut_top(GAP, 0.0);
        sheet::section(ui, rest, &text::copy_as());
        rest.cut_top(4.0, 0.0);
        let mut chosen = None;
        let rows = self.texts.len() / 2 + 1;
        let area = rest.cut_top(rows as f32 * (ROW + GAP) - GAP, 4.0);
        let buttons = self.texts.iter().chain([&picture]);
        for ((button, choice), slot) in buttons.zip(area.grid(rows, 2, GAP)) {
            if ui.button(slot, button.clone()) {
                chosen = Some(choice.clone());
            }
        }
        chosen
    }
}

impl Screen for ShareSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let mut sheet = std::mem::take(&mut self.sheet);
        let mut chosen = None;
        let verdict = sheet.show(ui, &text::action_share(), 420.0, NO_BUTTONS, |ui, rest| {
            chosen = self.links(ui, rest).or(self.copies(ui, rest, cx));
        });
        self.sheet = sheet;
        let session = &self.session;
        match chosen {
            Some(Choice::Link(purpose)) => cx.copy_link(session, purpose),
            Some(Choice::Invite) => {
                let mut seats = session.config().seats.clone();
                seats[session.status().to_move()?.index()] = Seat::Friend;
                cx.reseat(session.id(), seats);
                cx.copy_link(session, Purpose::Answer);
            }
            Some(Choice::Text(written)) => cx.copy_text(written),
            Some(Choice::Picture) => cx.copy_picture(session),
            None => return verdict.map(|_| Route::Back),
        }
        Some(Route::Back)
    }
}
