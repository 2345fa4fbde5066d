//! What passes between the app and the platform, besides shapes.

use crate::engine::Answer;
use crate::engine::EngineRequest;
use crate::games::Cell;
use crate::rooms::{SocketEvent, SocketOrder};
use crate::store::{Disk, Reply, Request, StoreError, link};
use crate::text::{Language, Message};
use crate::ui::input::Gesture;
use crate::ui::{Shape, Vec2};
use crate::window::sound::Cue;
use std::path::PathBuf;

/// What the platform offers.
pub struct Capabilities {
    /// The player's own files, where they have paths. Elsewhere they are exported and imported.
    pub disk: Option<Box<dyn Disk>>,
    /// Whether the program can close itself.
    pub can_quit: bool,
    /// Whether [`Effect::Sound`] does anything.
    pub has_sound: bool,
    /// Whether [`Effect::Vibrate`] does anything.
    pub can_vibrate: bool,
    /// Whether [`Effect::ToggleFullScreen`] does anything.
    pub can_fill_screen: bool,
    /// Whether [`Effect::CopyPicture`] can work. If not, a picture is saved as a file.
    pub can_copy_pictures: bool,
    /// Whether Ctrl+N reaches the program. Browsers keep it.
    pub has_new_shortcut: bool,
    /// Whether what is stored stays until the player removes it. A browser may not promise that.
    pub keeps_data: bool,
    /// What a shared link starts with.
    pub site: String,
    /// Whether [`Effect::Host`] can work.
    pub can_host: bool,
    /// The system's language.
    pub language: &'static Language,
    /// Gives bits that nobody can predict, for seats' tokens and rooms' codes.
    pub secret: fn() -> u64,
}

impl Capabilities {
    /// Those of an installed program that has this source of secrets.
    pub fn new(secret: fn() -> u64) -> Self {
        Self {
            disk: None,
            can_quit: true,
            has_sound: true,
            can_vibrate: false,
            can_fill_screen: false,
            can_copy_pictures: false,
            has_new_shortcut: true,
            keeps_data: true,
            site: link::SITE.to_owned(),
            can_host: false,
            language: Language::english(),
            secret,
        }
    }
}

/// Pairs an answer with its question, so that a stale one can be dropped.
pub type Ticket = u32;

/// Something that the platform tells the app.
#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends only some")]
pub enum PlatformEvent {
    /// A person did something.
    Gesture(Gesture),
    /// A person pressed the system's Back.
    Back,
    /// The computer has thought.
    Answer(Ticket, Answer),
    /// The store has carried out a request.
    Stored(Box<Reply>),
    /// The browser has said whether it will keep what is stored for good.
    Persistence { granted: bool },
    /// The file chooser closed, with a path unless it was cancelled.
    Chosen(Option<PathBuf>),
    /// The system has no file chooser.
    NoChooser,
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// A file of this name was picked or dropped, where there are no paths.
    Imported(String, Result<Vec<u8>, StoreError>),
    /// An export was written, or could not be.
    Exported(Result<(), StoreError>),
    /// Something was put on the clipboard, or the system refused it.
    Copied { succeeded: bool },
    /// A link was followed.
    Link(String),
    /// The clipboard holds this.
    Pasted(String),
    /// The system's own text field now holds this.
    Edited(String),
    /// The program was restarted while this bookmark's game was in hand.
    Resume(String),
    /// Another running copy may have changed what is stored.
    Returned,
    /// The room's socket has this to tell.
    Socket(SocketEvent),
    /// This computer is hosting rooms at this address, or cannot for this reason.
    Hosting(Result<String, Message>),
}

/// Shapes to be painted off screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Back to front, with one pixel to each unit.
    pub shapes: Vec<Shape>,
    /// The width and the height, in whole pixels.
    pub size: Vec2,
}

/// Something that the app asks of the platform.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answer this off the frame, dropping any earlier question.
    Think(Ticket, Box<EngineRequest>),
    /// Have the store carry this out off the frame, after all earlier ones.
    Store(Box<Request>),
    /// Drop the question in hand.
    StopThinking,
    /// Show the system's file chooser: to save under this name, or else to open a file.
    ChooseFile { save_as: Option<String> },
    /// Give the player a file, where there are no paths.
    Export { name: String, text: String },
    /// Put this on the clipboard, and answer with [`PlatformEvent::Copied`].
    Copy(String),
    /// Paint this and put it on the clipboard. Where that cannot be done, give it to the player as a PNG file.
    CopyPicture(Picture),
    /// Vibrate lightly for this many milliseconds.
    Vibrate(u32),
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Say what the clipboard holds.
    Paste,
    /// Have a screen reader say this, and what the card in this cell shows.
    Announce(String, Option<Cell>),
    /// Play a cue after this many seconds.
    Sound(Cue, f64),
    /// Have the room's socket do this.
    Socket(SocketOrder),
    /// Serve rooms to the local network from now on, and answer with [`PlatformEvent::Hosting`].
    Host,
    /// Close the program.
    Quit,
}

/// The effects of the frame being built, and the one question that the computer has in hand.
#[derive(Default)]
pub struct Outbox {
    /// In order.
    pub effects: Vec<Effect>,
    ticket: Ticket,
    question: Option<EngineRequest>,
    answer: Option<Answer>,
    /// Whether this pass has asked that question, and is still waiting.
    is_awaited: bool,
}

impl Outbox {
    /// The answer to `question`, once it has come. Ask on every pass until then: an answer is given
    /// only to the question that it belongs to, so a stale one is never played.
    /// The first to ask in a pass is served, and the others wait.
    pub fn consult(&mut self, question: EngineRequest) -> Option<Answer> {
        if self.question.as_ref() != Some(&question) {
            if self.is_awaited {
                return None;
            }
            self.ticket = self.ticket.wrapping_add(1);
            self.effects.push(Effect::Think(self.ticket, Box::new(question.clone())));
            self.question = Some(question);
            self.answer = None;
        }
        self.is_awaited = self.answer.is_none();
        if !self.is_awaited {
            self.question = None;
        }
        self.answer.take()
    }

    /// Takes an answer from the platform.
    pub fn deliver(&mut self, ticket: Ticket, answer: Answer) {
        if ticket == self.ticket {
            self.answer = Some(answer);
        }
    }

    /// Ends a pass. A question that it did not ask is no longer wanted.
    pub fn end_pass(&mut self) {
        if !std::mem::take(&mut self.is_awaited) && self.question.take().is_some() {
            self.effects.push(Effect::StopThinking);
        }
    }
}
