//! The result screen, which keeps the final board in view.

use crate::engine::Level;
use crate::games::{Ending, Status};
use crate::play::Session;
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::text::{BODY, HEADING};
use crate::ui::{Button, GAP, Icon, Key, Node, Rect, Role, Style, TOUCH, Ui, backdrop};
use crate::window::boards::Scene;
use crate::window::parts::{figures, headline, level_offer};
use crate::window::{Action, Context, Route, Screen};

const HEADLINE_HEIGHT: f32 = 44.0;
const BUTTON_HEIGHT: f32 = TOUCH + 4.0;

/// Who won, and what to do next.
pub struct ResultScreen {
    shown_at: f64,
    /// What a game of cards says about memory rather than luck.
    measure: Option<Message>,
}

impl ResultScreen {
    /// The result of `session`, first shown at `now`.
    pub fn new(session: &Session, now: f64) -> Self {
        let measure = if session.game().has_hidden_cards { Some(measure(session)) } else { None };
        Self { shown_at: now, measure }
    }
}

impl Screen for ResultScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let game = cx.game.as_ref()?;
        let session = game.session();
        let theme = ui.theme;
        let figures = figures::of_game(session, &cx.data);
        let is_roomy = ui.window.is_roomy();
        let (margin, gap) = if is_roomy { (24.0, 16.0) } else { (12.0, GAP) };
        let emblem = if is_roomy { 72.0 } else { 0.0 };
        let words_height = if is_roomy { 48.0 } else { 40.0 };
        let row = if is_roomy { 56.0 } else { TOUCH };
        let figures_height = if figures.is_empty() { 0.0 } else { row + gap };
        let header_height = emblem + HEADLINE_HEIGHT + words_height + gap;
        let buttons_height = 2.0 * BUTTON_HEIGHT + GAP;
        let height = header_height + figures_height + buttons_height + 2.0 * margin;
        let (board, card) = split(ui.window, margin, height);

        let scene = Scene {
            interactive: false,
            full_size: false,
            ..game.scene(cx.data.settings.preferences)
        };
        session.game().board().show(ui, board, &scene);
        if session.status().winner().is_some_and(|winner| session.is_person(winner)) {
            backdrop::confetti(ui, self.shown_at, session.config().seed);
        }
        ui.surface(card, 8.0);
        let mut rest = card.inset(margin);
        if is_roomy {
            emblems(ui, rest.cut_top(emblem - GAP, GAP), session);
        }
        let top = rest.cut_top(HEADLINE_HEIGHT, 0.0);
        headline::draw(ui, top, session, Style::new(HEADING, theme.ink).bold().centered());
        ui.describe(Node::new(Role::Heading, &text::headline(session), top));
        let offer = cx.data.suggested_level(session);
        let mut words = match offer {
            Some(level) => level_offer::question(session, level),
            None => summary(session, &cx.data)?,
        };
        if let Some(measure) = &self.measure {
            words = text::two_sentences(words, measure);
        }
        ui.block(
            Role::Status,
            rest.cut_top(words_height, gap),
            &words,
            Style::new(BODY, theme.soft_ink).centered(),
        );
        if !figures.is_empty() {
            figures::show(ui, rest.cut_top(row, gap), &figures);
        }
        let mut action = buttons(ui, cx, rest, offer).or(ui.take_key(Action::of_key));
        if ui.pressed(Key::Escape) {
            action = Some(Action::MainMenu);
        }
        ui.describe(Node::new(Role::Image, &text::result_board(), board));
        let action = action.filter(|&action| cx.can(action))?;
        cx.run(action);
        (action == Action::Reverse).then_some(Route::Play)
    }
}

/// The board, and a card of `height` beside or below it.
fn split(window: Rect, margin: f32, height: f32) -> (Rect, Rect) {
    if window.is_wide() {
        let width = (window.w * 0.34).clamp(300.0, 440.0);
        let side = (window.h * 0.76).max(280.0);
        let mut board =
            window.inset(margin).at_most(side * 1.15 + 2.0 * margin + width, side.max(height));
        let card = board.cut_end(width, margin * margin / 12.0);
        (board, card.at_most(width, height))
    } else {
        let rest = window.inset(margin);
        let mut board = rest.at_most(rest.w, rest.w + 2.0 * margin + height);
        let card = board.cut_bottom(height, 2.0 * margin);
        (board, card.at_most(480.0, height))
    }
}

/// The winner's emblem, or both for a tie.
fn emblems(ui: &mut Ui, rect: Rect, session: &Session) {
    let shown: Vec<_> = session
        .players()
        .iter()
        .filter(|&&player| session.status().winner() != Some(player.other()))
        .collect();
    let row = rect.at_most(shown.len() as f32 * (rect.h + GAP), rect.h);
    for (&&player, slot) in shown.iter().zip(row.columns(shown.len(), 0.0)) {
        session.game().board().badge(ui, slot.center(), rect.h / 2.0, player);
    }
}

/// The par and the avoidable mistakes of a game of cards.
fn measure(session: &Session) -> Message {
    let slips = session.slips().iter().filter(|slip| session.is_person(slip.player)).count();
    let mistakes =
        if slips == 0 { text::result_no_mistakes() } else { text::result_mistakes(slips) };
    if session.variant().is_solo() {
        text::two_sentences(text::result_par(session.par()), mistakes)
    } else {
        mistakes
    }
}

/// How the game ended, if it has.
fn summary(session: &Session, data: &UserData) -> Option<Message> {
    let view = session.view();
    let Status::Over(outcome) = view.status else { return None };
    Some(match outcome.ending {
        Ending::Line => text::result_line(session.game().title(), view.filled()),
        Ending::FullBoard => text::result_full_board(),
        Ending::AllPairs if !session.variant().is_solo() => {
            let [first, second] = view.tally?.pairs;
            text::result_pairs(first.max(second), first.min(second))
        }
        Ending::AllPairs if session.is_assisted() => text::result_assisted(),
        Ending::AllPairs if session.record_score() == Some(data.high_score(view.filled())) => {
            text::result_high_score()
        }
        Ending::AllPairs => text::result_all_pairs(),
    })
}

fn buttons(ui: &mut Ui, cx: &Context, mut rest: Rect, offer: Option<Level>) -> Option<Action> {
    let mut row = rest.cut_top(BUTTON_HEIGHT, GAP);
    let offered = offer.map(|level| (row.cut_end(row.w / 2.0 - 2.0, 4.0), Action::Level(level)));
    let mut clicked = None;
    if ui.button(row, Button::new(text::result_play_again()).icon(Icon::Again).primary()) {
        clicked = Some(Action::NewGame);
    }
    if let Some((slot, action)) = offered
        && ui.button(slot, action.button())
    {
        clicked = Some(action);
    }
    let row = rest.cut_top(BUTTON_HEIGHT, 0.0);
    let actions = [Action::Review, Action::Reverse, Action::MainMenu, Action::Exit];
    let is_tight = !ui.fits_toolbar(&text::main_menu(), row, actions.len());
    let tools = actions.map(|action| match action {
        Action::MainMenu if is_tight => (action.tool().caption(text::caption_main_menu()), action),
        _ => cx.tool(action),
    });
    clicked.or(ui.toolbar(row, &tools))
}
