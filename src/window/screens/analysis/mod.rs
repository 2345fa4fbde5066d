//! The analysis board: move for both sides, with every move's value on show and every line kept.

mod editor;
mod list;

use crate::coach::Variations;
use crate::engine::{Advice, nearest_the_middle, reasons};
use crate::play::{Command, Session};
use crate::store::{self, Contents};
use crate::text::{self, Describe, Message};
use crate::ui::{Button, GAP, Icon, TOUCH, Ui};
use crate::window::boards::ThreatMark;
use crate::window::files::sentence;
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::playback;
use crate::window::parts::study::{Extras, StudyLayout};
use crate::window::route::Dialog;
use crate::window::{Action, Context, Effect, Route, Screen};
use editor::{Editor, Outcome};

/// A window that is less high than this has one row of moves.
const TWO_ROWS: f32 = 620.0;

#[derive(Clone, Copy)]
enum Choice {
    Previous,
    Next,
    Best,
    Edit,
    Paste,
    Copy,
    PlayOn,
}

/// A copy of a game that nothing records.
pub struct Analysis {
    /// The position before the first move.
    start: Session,
    variations: Variations,
    /// The position on show.
    game: LiveGame,
    editor: Option<Editor>,
}

impl Analysis {
    /// The moves of `session` that stand, with the position after `moves` of them on show.
    pub fn new(session: &Session, moves: usize, now: f64) -> Self {
        let line = session.standing_moves().iter().map(|made| made.played);
        Self {
            start: playback::free_board(session, 0, now).session().clone(),
            variations: Variations::new(line, moves),
            game: playback::free_board(session, moves, now),
            editor: None,
        }
    }

    /// The best move once the values have come; of equals, the middle one.
    fn advice(&self) -> Option<Advice> {
        if !self.game.has_all_values() {
            return None;
        }
        let values = self.game.values();
        let value = values.iter().map(|&(_, value)| value).max()?;
        let equals = values.iter().filter(|&&(_, other)| other == value);
        let equals: Vec<_> = equals.map(|&(legal, _)| legal).collect();
        let best = nearest_the_middle(&equals, self.game.session().variant().size())?;
        let reason = reasons::merit(self.game.session().position(), best);
        Some(Advice { best, value: Some(value), reason })
    }

    fn words(&self, advice: Option<&Advice>, is_roomy: bool) -> Message {
        let session = self.game.session();
        match (self.game.note(), advice) {
            (Some(Note::Refusal(words) | Note::Aside(words)), _) => words.clone(),
            (_, Some(advice)) => {
                let name = text::move_in_sentence(session.variant(), advice.best);
                let words = text::advice(advice, name);
                // A large board spells its values out, unless they share a cell.
                let is_brief = !is_roomy || advice.best.digit.is_some();
                if is_brief {
                    text::two_sentences(words, text::legend(self.game.values()))
                } else {
                    words
                }
            }
            _ if session.status().is_over() => text::analysis_over(),
            _ => text::status_thinking(),
        }
    }

    /// Passes `command` to the board, and keeps the move that it makes.
    fn handle(&mut self, command: Command, cx: &mut Context) {
        let before = self.game.session().moves_made();
        self.game.handle(command, cx.now, &mut cx.outbox);
        if let Some(made) = self.game.session().standing_moves().get(before) {
            self.variations.play(made.played);
        }
    }

    fn go_to(&mut self, node: usize, now: f64) {
        let mut session = self.start.clone();
        session.make_moves(self.variations.go_to(node));
        self.game = LiveGame::new(session, now);
    }

    /// The two rows of buttons.
    fn buttons(&self, has_advice: bool) -> [Vec<(Button, Choice)>; 2] {
        let previous = Button::new(text::review_previous()).caption(text::caption_previous());
        let next = Button::new(text::review_next()).caption(text::study_next());
        let best = Button::new(text::analysis_play_best()).caption(text::caption_play_best());
        let edit = Button::new(text::analysis_edit()).caption(text::caption_edit());
        let play_on = Button::new(text::drill_play_on()).icon(Icon::Play);
        let steps = vec![
            (
                previous.icon(Icon::Back).enabled(self.variations.previous().is_some()),
                Choice::Previous,
            ),
            (next.icon(Icon::Forward).enabled(self.variations.next_move().is_some()), Choice::Next),
            (best.icon(Icon::Hint).enabled(has_advice), Choice::Best),
        ];
        let tools = vec![
            (edit.icon(Icon::Board), Choice::Edit),
            (Button::new(text::analysis_paste()).icon(Icon::File), Choice::Paste),
            (Button::new(text::analysis_copy()).icon(Icon::Cards), Choice::Copy),
            (play_on.enabled(!self.game.session().status().is_over()), Choice::PlayOn),
        ];
        [steps, tools]
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Option<Route> {
        let session = self.game.session();
        match choice {
            Choice::Previous => self.go_to(self.variations.previous()?, cx.now),
            Choice::Next => self.handle(Command::Try(self.variations.next_move()?.into()), cx),
            Choice::Best => self.handle(Command::Try(self.advice()?.best.into()), cx),
            Choice::Edit => self.editor = Some(Editor::new(session)),
            Choice::Paste => cx.outbox.effects.push(Effect::Paste),
            Choice::Copy => {
                // Its link must not be taken for a later state of the game that it came from.
                let copy = session.branch(session.moves_made(), cx.data.new_id());
                return Some(Route::Share(Box::new(copy)));
            }
            Choice::PlayOn => return Some(Route::PlayOn(Box::new(session.clone()))),
        }
        None
    }
}

impl Screen for Analysis {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        let mut session = Box::new(self.game.session().clone());
        let moves = session.moves_made();
        session.make_moves(self.variations.rest_of_line());
        Some(Route::Analysis { session, moves })
    }

    fn paste(&mut self, pasted: &str, cx: &mut Context) -> bool {
        let cause = match store::read(pasted.as_bytes(), None, 0) {
            Ok(Contents::Game(loaded)) if loaded.session.game().is_solved() => {
                *self = Self::new(&loaded.session, loaded.session.moves_made(), cx.now);
                if !loaded.notices.is_empty() {
                    cx.go(Dialog {
                        title: text::analysis_pasted(),
                        paragraphs: loaded.notices,
                        offer: None,
                    });
                }
                return true;
            }
            Ok(_) => text::analysis_no_position(),
            Err(error) => error.describe(),
        };
        let words = sentence(text::about_file(text::the_clipboard(), cause));
        cx.go(Dialog::new(text::open_pasted_failed_title(), words));
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        if let Some(editor) = &mut self.editor {
            match editor.show(ui, cx.data.settings.preferences)? {
                Outcome::Made(session) => *self = Self::new(&session, 0, cx.now),
                Outcome::Cancelled => self.editor = None,
            }
            return None;
        }
        self.game.tick(ui, &mut cx.outbox, true);
        let session = self.game.session();
        let has_parity = session.game().has_parity();
        let is_tight = session.variant().board().has_tray() && !ui.window.is_roomy();
        let rows = if is_tight || ui.window.h < TWO_ROWS { 1.0 } else { 2.0 };
        let extras = Extras {
            top: [rows * TOUCH, 2.0 * rows * TOUCH + GAP],
            has_second_row: true,
            threats: has_parity.then_some(&mut cx.studies_threats),
        };
        let layout = StudyLayout::show(ui, &text::analysis_title(), extras);
        let advice = self.advice();
        let threats = ThreatMark::all(session.position(), cx.studies_threats && has_parity);
        let mut scene = self.game.scene(cx.data.settings.preferences);
        scene.marks.threats = &threats;
        scene.counts_rows_upwards = has_parity;
        let request = session.variant().board().show(ui, layout.board, &scene);
        let node = list::show(ui, layout.top, &self.variations, &self.start);
        layout.say(
            ui,
            &text::headline(session),
            ui.theme.ink,
            &self.words(advice.as_ref(), ui.window.is_roomy()),
        );

        let [steps, tools] = self.buttons(advice.is_some());
        let clicked = ui.toolbar(layout.actions, &steps).or(ui.toolbar(layout.second_row, &tools));
        let typed = ui.take_key(|key| match Action::of_key(key)? {
            Action::Reverse => Some(Choice::Previous),
            Action::Redo => Some(Choice::Next),
            Action::Hint => Some(Choice::Best),
            _ => None,
        });
        if let Some(choice) = clicked.or(typed) {
            return self.choose(choice, cx);
        } else if let Some(node) = node {
            self.go_to(node, cx.now);
        } else if let Some(request) = request {
            self.handle(request.into(), cx);
        }
        layout.is_closed.then_some(Route::Back)
    }
}
