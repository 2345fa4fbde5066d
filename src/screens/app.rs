//! The screen stack, and one frame of it.

use super::context::{Context, Route};
use super::dialog::Dialog;
use super::welcome::Welcome;
use super::{Effect, Happening, Screen};
use crate::store::{Contents, Disk, Library};
use crate::ui::input::{Action, Gesture};
use crate::ui::{Drawing, Key, Ui, UiState, Viewport, backdrop};

/// A layout settles in two or three passes. This bounds one that would not.
const MOST_PASSES: usize = 6;

/// The most characters that are taken from the clipboard.
const LONGEST_PASTE: usize = 512;

/// Everything that a frame depends on.
pub struct Input {
    /// The window.
    pub viewport: Viewport,
    /// The time, in seconds from any fixed moment.
    pub now: f64,
    /// What has happened since the last frame, in order.
    pub happenings: Vec<Happening>,
}

/// Everything that a frame gives.
#[derive(Default)]
pub struct Frame {
    /// The shapes and nodes, and when to wake.
    pub drawing: Drawing,
    /// Device pixels to each unit of the drawing.
    pub scale: f32,
    /// What the platform must do.
    pub effects: Vec<Effect>,
}

/// The whole windowed program, but for the window.
pub struct App {
    pub(super) cx: Context,
    pub(super) ui: UiState,
    /// A full screen, and the sheets over it.
    stack: Vec<Box<dyn Screen>>,
}

impl App {
    /// Opens on the welcome screen. `seed` decides every deal and computer move from here on.
    pub fn new(library: Library, disk: Option<Box<dyn Disk>>, seed: u64) -> Self {
        Self {
            cx: Context::new(library, disk, seed),
            ui: UiState::default(),
            stack: vec![Box::new(Welcome)],
        }
    }

    /// Plays a game or adds a profile that has been read from a file.
    pub fn open(&mut self, contents: Contents) {
        self.cx.take_in(contents);
    }

    /// Acts on the input and draws the result.
    pub fn frame(&mut self, input: Input) -> Frame {
        self.cx.now = input.now;
        for happening in input.happenings {
            self.follow_routes();
            match happening {
                Happening::Gesture(gesture) => self.gesture(gesture, input.viewport),
                Happening::Answer(ticket, answer) => {
                    self.cx.table.iter_mut().for_each(|table| table.take_answer(ticket, answer))
                }
                Happening::Chosen(path) => self.cx.file_chosen(path),
                Happening::NoChooser => self.cx.use_own_chooser(),
                Happening::Dropped(path) => self.cx.open_path(&path),
                Happening::Pasted(text) => self.type_text(&text, input.viewport),
            }
        }
        self.follow_routes();
        let drawing = self.settled_pass(input.viewport);
        Frame {
            drawing,
            scale: input.viewport.scale(),
            effects: std::mem::take(&mut self.cx.outbox.effects),
        }
    }

    /// Each action gets a pass of its own, so two clicks in one frame both count.
    fn gesture(&mut self, gesture: Gesture, viewport: Viewport) {
        match self.ui.interpret(gesture, viewport.scale(), self.cx.now) {
            Some(Action::Key(Key::Command('v'))) => self.cx.outbox.effects.push(Effect::Paste),
            Some(action) => {
                self.pass(viewport, Some(action));
                self.settled_pass(viewport);
            }
            None => {}
        }
    }

    fn type_text(&mut self, text: &str, viewport: Viewport) {
        for character in
            text.chars().filter(|character| !character.is_control()).take(LONGEST_PASTE)
        {
            if self.ui.is_typing() {
                self.pass(viewport, Some(Action::Key(Key::Char(character))));
            }
        }
    }

    fn settled_pass(&mut self, viewport: Viewport) -> Drawing {
        for _ in 1..MOST_PASSES {
            if let (drawing, false) = self.pass(viewport, None) {
                return drawing;
            }
        }
        self.pass(viewport, None).0
    }

    /// Returns the drawing, and whether it is out of date already.
    fn pass(&mut self, viewport: Viewport, action: Option<Action>) -> (Drawing, bool) {
        let cx = &mut self.cx;
        let mut ui = Ui::new(
            &mut self.ui,
            action,
            viewport.window(),
            cx.now,
            cx.theme(),
            cx.library.settings.reduce_motion,
        );
        backdrop::draw(&mut ui);
        let top = self.stack.len() - 1;
        for (depth, screen) in self.stack.iter_mut().enumerate() {
            ui.covered(depth < top, |ui| screen.show(ui, cx));
        }
        cx.library.save_settings();
        let reports = cx.library.take_reports();
        if !reports.is_empty() {
            cx.open(Dialog::new("Some data was not read", reports.join("\n")));
        }
        let (drawing, is_stale) = ui.finish();
        (drawing, self.follow_routes() || is_stale)
    }

    /// Returns whether the stack changed.
    fn follow_routes(&mut self) -> bool {
        let has_routes = !self.cx.routes.is_empty();
        for route in self.cx.routes.drain(..) {
            match route {
                Route::Show(screen) => self.stack = vec![screen],
                Route::Open(sheet) => self.stack.push(sheet),
                Route::Close => self.stack.truncate((self.stack.len() - 1).max(1)),
            }
        }
        has_routes
    }
}
