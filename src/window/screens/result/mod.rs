//! The result screen, which keeps the final board in view.

mod moment;
mod summary;

use crate::play::Session;
use crate::text;
use crate::ui::text::{BODY, HEADING, SMALL, TITLE};
use crate::ui::{Art, Button, Color, GAP, Icon, Key, Node, Panel, Rect, Role, Style, TOUCH, Ui};
use crate::ui::{Vec2, backdrop, motion};
use crate::window::boards::Scene;
use crate::window::live_game::LiveGame;
use crate::window::parts::{daily, figures, headline, level_offer, names, portrait, stars};
use crate::window::{Action, Context, Route, Screen};
use moment::Moment;
use summary::Award;

const BUTTON_HEIGHT: f32 = TOUCH + 4.0;
const BUTTONS_HEIGHT: f32 = 2.0 * BUTTON_HEIGHT + GAP;

/// Who won, what it earned, what decided it, and what to do next.
pub struct ResultScreen {
    shown_at: f64,
    moment: Moment,
    /// The par of a game of cards played alone.
    par: Option<usize>,
    /// The height of all above the buttons, once it has been laid out.
    body_height: Option<f32>,
}

impl ResultScreen {
    /// The result of `session`, first shown at `now`.
    pub fn new(session: &Session, now: f64) -> Self {
        let par = session.variant().is_solo().then(|| session.par());
        Self { shown_at: now, moment: Moment::new(session), par, body_height: None }
    }

    /// Draws all above the buttons. Returns whether Review was clicked.
    fn body(&self, ui: &mut Ui, rest: &mut Rect, game: &LiveGame, cx: &Context) -> bool {
        let session = game.session();
        let is_roomy = ui.window.is_roomy();
        let (gap, size, row) = if is_roomy { (12.0, BODY, 56.0) } else { (GAP, SMALL, TOUCH) };
        let award = summary::award(session, &cx.data);
        self.header(ui, rest, game, cx, award);
        let style = Style::new(size, ui.theme.soft_ink).centered();
        if let Some(sum) = summary::sum(session) {
            let style = Style::new(TITLE, ui.theme.success).bold().centered();
            ui.paragraph(Role::Status, rest, &sum, style, gap);
        }
        let sentences =
            [daily::result(session, &cx.data), summary::words(session, award, self.par)];
        if let Some(words) = sentences.into_iter().flatten().reduce(text::two_sentences) {
            ui.paragraph(Role::Status, rest, &words, style, gap);
        }
        if let Some(trouble) = cx.data.trouble() {
            ui.paragraph(
                Role::Status,
                rest,
                &trouble,
                Style { color: ui.theme.danger, ..style },
                gap,
            );
        }
        if figures::has_any(session) {
            figures::show_game(ui, rest.cut_top(row, GAP), session, &cx.data);
        }
        self.moment_row(ui, rest.cut_top(row, gap - GAP), session, cx)
    }

    /// The winner's face and piece, or both sides' for a tie, with the headline and the award.
    fn header(
        &self,
        ui: &mut Ui,
        rest: &mut Rect,
        game: &LiveGame,
        cx: &Context,
        award: Option<Award>,
    ) {
        let session = game.session();
        let winner = session.status().winner();
        let shown: Vec<_> =
            session.players().iter().filter(|player| winner != Some(player.other())).collect();
        let is_roomy = ui.window.is_roomy();
        let (radius, award_height) = if is_roomy { (44.0, 44.0) } else { (26.0, 28.0) };
        let faces_width = shown.len() as f32 * radius * 2.5;
        let style =
            Style::new(if is_roomy { HEADING } else { TITLE }, ui.theme.ink).bold().centered();
        let text_height = style.line_height() + if award.is_some() { award_height } else { 0.0 };
        let faces_height = radius * 2.45;
        let (faces, mut words) = if is_roomy {
            let faces = rest.cut_top(faces_height, 4.0).at_most(faces_width, faces_height);
            (faces, rest.cut_top(text_height, GAP))
        } else {
            let width = ui.width(&names::headline(session), style) + faces_width + 2.0 * GAP;
            let mut row = rest.cut_top(faces_height, GAP).at_most(width, faces_height);
            (row.cut_start(faces_width, GAP), row.at_most(row.w, text_height))
        };
        for (&&player, slot) in shown.iter().zip(faces.columns(shown.len(), 0.0)) {
            portrait::draw(ui, slot.at(0.5, 0.57), radius, game, player, &cx.data);
        }
        let line = words.cut_top(style.line_height(), 0.0);
        ui.line(line, &headline::fitted(ui, line.w, session, style), style);
        ui.describe(Node::new(Role::Heading, &names::headline(session), line));

        let place = words.at_most(3.0 * award_height, award_height);
        let arrives = self.shown_at + motion::LAND;
        match award {
            Some(Award::Stars { wins }) => {
                let count = stars::earned(wins);
                stars::draw(ui, place, count, stars::WINS.contains(&wins).then_some(arrives));
                ui.describe(Node::new(Role::Image, &text::result_stars(count), place));
            }
            Some(Award::HighScore) => {
                let grown = Vec2::splat(motion::pop(ui.progress(arrives, motion::REACTION)));
                ui.stamp(
                    Art::Picture('🏆'),
                    place.center(),
                    award_height - 4.0,
                    grown,
                    Color::WHITE,
                );
            }
            None => {}
        }
    }

    /// The move that decided the game, and the button that reviews it. Returns whether that was clicked.
    fn moment_row(&self, ui: &mut Ui, mut row: Rect, session: &Session, cx: &Context) -> bool {
        let theme = ui.theme;
        ui.draw(Panel::new(row, theme.control_corner(), theme.raised));
        let style = Style::new(if row.h > TOUCH { BODY } else { SMALL }, theme.ink);
        let button = row.cut_end(ui.width(&Action::Review.label(), style.bold()) + 48.0, 0.0);
        row.cut_start(12.0, 0.0);
        if let Some(index) = self.moment.index(session) {
            let mover = session.standing_moves()[index].player;
            session.variant().board().badge(ui, row.cut_start(24.0, GAP).center(), 12.0, mover);
        }
        ui.block(Role::Text, row, &self.moment.words(session), style);
        ui.button(button, Action::Review.button().accented().enabled(cx.can(Action::Review)))
    }
}

impl Screen for ResultScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let game = cx.game.as_ref()?;
        let session = game.session();
        self.moment.search(session, &mut cx.outbox);
        if self.body_height.is_none() {
            // Enter must lead on, and not press a namesake of a button of the play screen.
            ui.forget_focus();
        }
        let margin = if ui.window.is_roomy() { 24.0 } else { 12.0 };
        let body_height = self.body_height.unwrap_or(0.0);
        let (board, card) =
            split(ui.window, margin, body_height + GAP + BUTTONS_HEIGHT + 2.0 * margin);

        let scene = Scene {
            interactive: false,
            full_size: false,
            is_numbered: false,
            ..game.scene(cx.data.settings.preferences)
        };
        session.variant().board().show(ui, board, &scene);
        if session.status().winner().is_some_and(|winner| session.is_person(winner)) {
            backdrop::confetti(ui, self.shown_at, session.config().seed);
        }
        ui.surface(card, 8.0);
        let mut rest = card.inset(margin);
        let buttons_area = rest.cut_bottom(BUTTONS_HEIGHT, GAP);
        let mut wants_review = false;
        let height = ui.scroll_area(&text::result_title(), rest, |ui, rest| {
            wants_review = self.body(ui, rest, game, cx);
        });
        self.body_height = Some(height);
        if (height - body_height).abs() > 0.5 {
            ui.lay_out_again();
        }
        let mut action = buttons(ui, cx, buttons_area, game).or(ui.take_key(Action::of_key));
        if ui.pressed(Key::Escape) {
            action = Some(Action::MainMenu);
        }
        ui.describe(Node::new(Role::Image, &text::result_board(), board));
        if wants_review {
            if let Some(index) = self.moment.index(session) {
                let session = Box::new(session.branch(session.moves_made(), session.id()));
                return Some(Route::ReviewMove { session, index });
            }
            action = Some(Action::Review);
        }
        let action = action.filter(|&action| cx.can(action))?;
        cx.run(action);
        (action == Action::Reverse).then_some(Route::Play)
    }
}

/// The board, and a card of up to `height` beside or below it.
fn split(window: Rect, margin: f32, height: f32) -> (Rect, Rect) {
    let rest = window.inset(margin);
    if window.is_wide() {
        let width = (window.w * 0.34).clamp(340.0, 440.0);
        let side = (window.h * 0.76).max(280.0);
        let mut board = rest.at_most(side * 1.15 + 2.0 * margin + width, rest.h);
        let card = board.cut_end(width, margin * margin / 12.0);
        (board.at_most(board.w, side), card.at_most(width, height))
    } else {
        let height = height.min(rest.h * 0.72);
        let mut board = rest.at_most(rest.w, rest.w + margin + height);
        let card = board.cut_bottom(height, margin + 4.0);
        (board, card.at_most(480.0, height))
    }
}

/// Play again, beside a better next step if there is one, and under them all else that can be done.
fn buttons(ui: &mut Ui, cx: &Context, mut rest: Rect, game: &LiveGame) -> Option<Action> {
    let session = game.session();
    let again = Button::new(text::result_play_again()).icon(Icon::Again);
    let steps = match level_offer::suggested(session, &cx.data) {
        _ if game.awaits_sending() => {
            vec![(again, Action::NewGame), (Action::SendLink.button().primary(), Action::SendLink)]
        }
        Some(level) => {
            let other = Action::Level(level);
            if level_offer::is_harder(session, level) {
                vec![(again, Action::NewGame), (other.button().primary(), other)]
            } else {
                vec![(again.primary(), Action::NewGame), (other.button(), other)]
            }
        }
        None => vec![(again.primary(), Action::NewGame)],
    };
    let mut clicked = None;
    let slots = rest.cut_top(BUTTON_HEIGHT, GAP).columns(steps.len(), GAP);
    for ((button, action), slot) in steps.into_iter().zip(slots) {
        if ui.button(slot, button) {
            clicked = Some(action);
        }
    }
    tools(ui, cx, rest).or(clicked)
}

/// The last row of buttons. Main menu has its whole name if there is room.
fn tools(ui: &mut Ui, cx: &Context, row: Rect) -> Option<Action> {
    let actions =
        [Action::Reverse, Action::Share, Action::SaveGame, Action::MainMenu, Action::Exit];
    let buttons = actions.map(|action| {
        let is_whole = action == Action::MainMenu && row.w >= 360.0;
        let caption = if is_whole { action.label() } else { action.caption() };
        (cx.tool(action).0.caption(caption), action)
    });
    ui.toolbar(row, &buttons)
}
