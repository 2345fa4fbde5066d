//! The result screen, which keeps the final board in view.

use super::context::Command;
use super::play::{self, Play};
use super::{Context, Screen};
use crate::engine::Level;
use crate::play::Session;
use crate::store::UserData;
use crate::text::Describe;
use crate::text::counted;
use crate::ui::text::{BODY, HEADING};
use crate::ui::{Button, GAP, Icon, Key, Node, Rect, Role, Style, TOUCH, Ui, backdrop};
use crate::window::boards::Scene;

/// Who won, and what to do next.
pub struct ResultScreen {
    shown_at: f64,
    /// What a game of cards says about memory rather than luck.
    measure: Option<String>,
}

impl ResultScreen {
    /// The result of `session`, first shown at `now`.
    pub fn new(session: &Session, now: f64) -> Self {
        let measure = session.view().tally.map(|tally| {
            let slips =
                session.slips().iter().filter(|slip| session.is_person(slip.player)).count();
            let par =
                if tally.shared { String::new() } else { format!("Par is {}. ", session.par()) };
            let slips = if slips == 0 {
                "No avoidable mistake".to_owned()
            } else {
                counted(slips, "avoidable mistake")
            };
            format!("{par}{slips}.")
        });
        Self { shown_at: now, measure }
    }
}

impl Screen for ResultScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(table) = &cx.table else { return };
        let (session, theme) = (table.session(), ui.theme);
        let figures = play::figures(session, &cx.data);
        let is_roomy = ui.window.is_roomy();
        let (margin, gap) = if is_roomy { (24.0, 16.0) } else { (12.0, GAP) };
        let emblem = if is_roomy { 72.0 } else { 0.0 };
        let words_height = if is_roomy { 48.0 } else { 40.0 };
        let row = if is_roomy { 56.0 } else { TOUCH };
        let figures_height = if figures.is_empty() { 0.0 } else { row + gap };
        let height = 2.0 * margin
            + emblem
            + 44.0
            + words_height
            + gap
            + figures_height
            + 2.0 * (TOUCH + 4.0)
            + GAP;
        let (board, card) = split(ui.window, margin, height);

        let scene = Scene {
            interactive: false,
            full_size: false,
            ..table.scene(cx.data.settings.preferences)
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
        let (headline, style) =
            (rest.cut_top(44.0, 0.0), Style::new(HEADING, theme.ink).bold().centered());
        let least = Style { size: BODY, ..style };
        let room = headline.w - ui.width(" wins!", least) - GAP;
        ui.line(
            headline,
            &crate::text::headline_with(session.status(), |player| {
                crate::text::Message::verbatim(ui.shorten(
                    &session.name(player).to_string(),
                    least,
                    room,
                ))
            })
            .to_string(),
            style,
        );
        ui.describe(Node::new(Role::Heading, crate::text::headline(session).to_string(), headline));
        let offer = cx.data.suggested_level(session);
        let lead = offer
            .map_or_else(|| summary(session, &cx.data), |level| play::offer_words(session, level));
        let words = format!("{lead} {}", self.measure.as_deref().unwrap_or_default());
        ui.block(
            Role::Status,
            rest.cut_top(words_height, gap),
            &words,
            Style::new(BODY, theme.soft_ink).centered(),
        );
        if !figures.is_empty() {
            play::show_figures(ui, rest.cut_top(row, gap), &figures);
        }
        let command = buttons(ui, cx, rest, offer)
            .or(ui.take_key(play::shortcut))
            .or(ui.pressed(Key::Escape).then_some(Command::MainMenu));
        ui.describe(Node::new(Role::Image, "The final board", board));
        if let Some(command) = command.filter(|&command| cx.can(command)) {
            cx.run(command);
            if command == Command::Reverse {
                cx.show(Play::default());
            }
        }
    }
}

/// The board, and a card of `height` beside or below it.
fn split(window: Rect, margin: f32, height: f32) -> (Rect, Rect) {
    if window.is_wide() {
        let (width, side) = ((window.w * 0.34).clamp(300.0, 440.0), (window.h * 0.76).max(280.0));
        let mut board =
            window.inset(margin).at_most(side * 1.15 + 2.0 * margin + width, side.max(height));
        let card = board.cut_right(width, margin * margin / 12.0);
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

fn summary(session: &Session, data: &UserData) -> String {
    let view = session.view();
    match view.tally {
        Some(tally) if tally.shared => format!(
            "Pairs found: {} to {}.",
            tally.pairs[0].max(tally.pairs[1]),
            tally.pairs[0].min(tally.pairs[1])
        ),
        Some(_) if session.is_assisted() => "With help, so no record is set.".to_owned(),
        Some(_) if session.record_score() == Some(data.scores().high_score(view.filled())) => {
            "That is the high score!".to_owned()
        }
        Some(_) => "All pairs found.".to_owned(),
        None if view.status.winner().is_none() => "The board is full, with no line.".to_owned(),
        None => format!("{} in {}.", session.game().title(), counted(view.filled(), "move")),
    }
}

fn buttons(ui: &mut Ui, cx: &Context, mut rest: Rect, offer: Option<Level>) -> Option<Command> {
    let mut row = rest.cut_top(TOUCH + 4.0, GAP);
    let offered = offer.map(|level| (row.cut_right(row.w / 2.0 - 2.0, 4.0), level));
    let again = ui
        .button(row, Button::new("Play again").icon(Icon::Again).primary())
        .then_some(Command::NewGame);
    let level = offered.filter(|&(slot, level)| {
        ui.button(slot, Button::new(&format!("Try {}", level.describe())).icon(Icon::Star))
    });
    let others = [
        ("Review", "Review", Icon::Review, Command::Review),
        ("Reverse move", "Reverse", Icon::Reverse, Command::Reverse),
        (
            "Main menu",
            if rest.w < 310.0 { "Menu" } else { "Main menu" },
            Icon::Home,
            Command::MainMenu,
        ),
        ("Exit", "Exit", Icon::Exit, Command::Exit),
    ];
    again.or(level.map(|(_, level)| Command::Level(level))).or(cx.toolbar(
        ui,
        rest.cut_top(TOUCH + 4.0, 0.0),
        &others,
    ))
}
