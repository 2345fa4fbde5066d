//! The screen stack, and one frame of it.

use super::context::{Context, Route};
use super::welcome::Welcome;
use super::{Effect, Happening, Screen};
use crate::store::Library;
use crate::ui::input::Action;
use crate::ui::{Drawing, Ui, UiState, Viewport, backdrop};

/// A layout settles in two or three passes. This bounds one that would not.
const MOST_PASSES: usize = 6;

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
    pub fn new(library: Library, seed: u64) -> Self {
        Self {
            cx: Context::new(library, seed),
            ui: UiState::default(),
            stack: vec![Box::new(Welcome)],
        }
    }

    /// Acts on the input and draws the result.
    pub fn frame(&mut self, input: Input) -> Frame {
        let (viewport, scale) = (input.viewport, input.viewport.scale());
        self.cx.now = input.now;
        for happening in input.happenings {
            match happening {
                // Each action gets a pass of its own, so two clicks in one frame both count.
                Happening::Gesture(gesture) => {
                    if let Some(action) = self.ui.interpret(gesture, scale, input.now) {
                        self.pass(viewport, Some(action));
                        self.settled_pass(viewport);
                    }
                }
                Happening::Answer(ticket, answer) => {
                    self.cx.table.iter_mut().for_each(|table| table.take_answer(ticket, answer))
                }
            }
        }
        let drawing = self.settled_pass(viewport);
        Frame { drawing, scale, effects: std::mem::take(&mut self.cx.outbox.effects) }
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
        for route in cx.routes.drain(..) {
            ui.lay_out_again();
            match route {
                Route::Show(screen) => self.stack = vec![screen],
                Route::Open(sheet) => self.stack.push(sheet),
                Route::Close => self.stack.truncate((self.stack.len() - 1).max(1)),
            }
        }
        ui.finish()
    }
}
