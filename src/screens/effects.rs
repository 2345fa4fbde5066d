//! What passes between the app and the platform, besides shapes.

use crate::engine::Question;
use crate::rules::Move;
use crate::ui::input::Gesture;
use std::path::PathBuf;

/// Pairs an answer with its question, so that a stale one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u32);

/// Something that the platform tells the app.
#[derive(Clone, Debug)]
pub enum Happening {
    /// A person did something.
    Gesture(Gesture),
    /// The computer has thought.
    Answer(Ticket, Option<Move>),
    /// The file chooser closed, with a path unless it was cancelled.
    Chosen(Option<PathBuf>),
    /// The system has no file chooser.
    NoChooser,
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// The clipboard holds this.
    Pasted(String),
}

/// Something that the app asks of the platform.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answer this off the frame, dropping any earlier question.
    Think(Ticket, Question),
    /// Drop the question in hand.
    StopThinking,
    /// Show the system's file chooser: to save under this name, or else to open a file.
    ChooseFile { save_as: Option<String> },
    /// Say what the clipboard holds.
    Paste,
    /// Close the program.
    Quit,
}

/// The effects of the frame being built.
#[derive(Default)]
pub struct Outbox {
    /// In order.
    pub effects: Vec<Effect>,
    last_ticket: Ticket,
}

impl Outbox {
    /// Asks the computer, and returns the ticket that its answer will carry.
    pub fn think(&mut self, question: Question) -> Ticket {
        self.last_ticket.0 = self.last_ticket.0.wrapping_add(1);
        self.effects.push(Effect::Think(self.last_ticket, question));
        self.last_ticket
    }
}
