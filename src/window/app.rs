//! The app, and one frame of it.

use super::route::Dialog;
use super::router::Router;
use super::{Capabilities, Context, Effect, PlatformEvent, bookmark};
use crate::rooms::RoomLink;
use crate::store::{Contents, UserData};
use crate::text::{self, Language};
use crate::ui::input::{Action, Gesture};
use crate::ui::{Drawing, Id, Key, Theme, Ui, UiState, Viewport, backdrop};
use crate::uid::Uid;

/// A layout settles in two or three passes. This bounds one that would not.
const MOST_PASSES: usize = 6;

/// The most characters that are taken from the clipboard.
const LONGEST_PASTE: usize = 512;

/// Changes whenever the bookmark may have: the state of the game in hand, and the screens over it.
pub type Version = (Option<(Uid, usize, [bool; 2])>, String);

/// Everything that a frame depends on.
pub struct Input {
    /// The window.
    pub viewport: Viewport,
    /// The time, in seconds from any fixed moment.
    pub now: f64,
    /// What has happened since the last frame, in order.
    pub events: Vec<PlatformEvent>,
}

/// Everything that a frame gives.
#[derive(Default)]
pub struct Frame {
    /// The shapes and nodes, and when to wake.
    pub drawing: Drawing,
    /// Device pixels to each unit of the drawing.
    pub scale: f32,
    /// The focused control.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub focus: Option<Id>,
    /// Whether Back has nothing left to close.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub is_home: bool,
    /// What the platform must do.
    pub effects: Vec<Effect>,
}

/// The whole windowed program, but for the window.
pub struct App {
    /// What the screens share.
    pub cx: Context,
    /// The pointer, the focus and scroll offsets.
    pub ui: UiState,
    router: Router,
    /// What has happened before the store's first reply, without which nothing is drawn or done.
    early_events: Vec<PlatformEvent>,
}

impl App {
    /// Opens on the welcome screen. `seed` decides every deal and computer move from here on.
    pub fn new(data: UserData, capabilities: Capabilities, seed: u64) -> Self {
        Self {
            cx: Context::new(data, capabilities, seed),
            ui: UiState::default(),
            router: Router::default(),
            early_events: Vec::new(),
        }
    }

    /// Plays a game or adds a profile that has been read from a file.
    pub fn open(&mut self, contents: Contents) {
        self.cx.take_in(contents);
    }

    /// Enters the room at `link`.
    pub fn join(&mut self, link: &str) {
        self.cx.follow_room_link(link);
    }

    /// Acts on the input and draws the result.
    pub fn frame(&mut self, input: Input) -> Frame {
        self.cx.now = input.now;
        self.follow_language();
        let mut events = std::mem::take(&mut self.early_events);
        events.extend(input.events);
        for event in events {
            if !self.cx.data.is_loaded() && !matches!(event, PlatformEvent::Stored(_)) {
                self.early_events.push(event);
                continue;
            }
            self.router.follow_routes(&mut self.cx);
            match event {
                PlatformEvent::Gesture(gesture) => self.gesture(gesture, input.viewport),
                PlatformEvent::Back if self.is_home() => self.cx.quit(),
                PlatformEvent::Back => {
                    self.gesture(Gesture::Key { key: Key::Escape, held: false }, input.viewport)
                }
                PlatformEvent::Answer(ticket, answer) => self.cx.outbox.deliver(ticket, answer),
                PlatformEvent::Chosen(path) => self.cx.file_chosen(path),
                PlatformEvent::NoChooser => self.cx.use_own_chooser(),
                PlatformEvent::Dropped(path) => self.cx.open_path(&path),
                PlatformEvent::Imported(name, bytes) => self.cx.open_file(&name, bytes),
                PlatformEvent::Exported(outcome) => self.cx.exported(outcome),
                PlatformEvent::Link(text) if RoomLink::is_in(&text) => self.join(&text),
                PlatformEvent::Resume(text) if text.starts_with("http") => {
                    self.cx.resume_room(&text)
                }
                PlatformEvent::Pasted(text) if RoomLink::is_in(&text) && !self.ui.is_typing() => {
                    self.join(&text)
                }
                PlatformEvent::Socket(event) => self.cx.hear(event),
                PlatformEvent::Hosting(outcome) => self.cx.hosting(outcome),
                PlatformEvent::Link(text) => self.cx.open_address(&text),
                PlatformEvent::Pasted(text)
                    if !self.ui.is_typing()
                        || (self.router.takes_tables() && text.trim().contains(['\n', '\t'])) =>
                {
                    self.router.paste(&text, &mut self.cx)
                }
                PlatformEvent::Pasted(text) => self.type_keys(typed(&text), input.viewport),
                PlatformEvent::Edited(text) => self.type_keys(
                    [Key::Command('a'), Key::Delete].into_iter().chain(typed(&text)),
                    input.viewport,
                ),
                PlatformEvent::Resume(bookmark) => self.cx.resume_bookmark(&bookmark),
                PlatformEvent::Returned => self.cx.catch_up(),
                PlatformEvent::Stored(reply) => self.cx.stored(*reply),
                PlatformEvent::Persistence { granted } => self.cx.capabilities.keeps_data = granted,
                PlatformEvent::Copied { succeeded } => self.cx.copied(succeeded),
            }
        }
        self.router.follow_routes(&mut self.cx);
        let drawing = if !self.cx.data.is_loaded() {
            Drawing::default()
        } else if self.early_events.is_empty() {
            self.settled_pass(input.viewport)
        } else {
            return self.frame(Input { events: Vec::new(), ..input });
        };
        self.cx.send_requests();
        let mut effects = std::mem::take(&mut self.cx.outbox.effects);
        let settings = &self.cx.data.settings;
        effects.retain(|effect| match effect {
            Effect::Sound(..) => !settings.muted,
            Effect::Vibrate(_) => settings.vibrate && self.cx.capabilities.can_vibrate,
            _ => true,
        });
        Frame {
            drawing,
            scale: input.viewport.scale(),
            focus: self.ui.focused(),
            is_home: self.is_home(),
            effects,
        }
    }

    /// The game in hand and the study screens as text, from which [`PlatformEvent::Resume`] brings
    /// them back after a restart.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub fn bookmark(&self) -> String {
        self.cx.room_link().or_else(|| self.cx.bookmark()).unwrap_or_default()
            + &bookmark::write(self.router.places())
    }

    /// Changes whenever the bookmark may have.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub fn version(&self) -> Version {
        let game = self.cx.session().map(|session| {
            let flags = [session.is_assisted(), self.cx.data.is_unsaved_replay(session)];
            (session.id(), session.journal().len(), flags)
        });
        (game, self.cx.room_link().unwrap_or_default() + &bookmark::write(self.router.places()))
    }

    /// What its tab is called.
    #[allow(dead_code, reason = "only the web page needs it")]
    pub fn title(&self) -> text::Message {
        self.cx.title()
    }

    /// The theme on show.
    #[allow(dead_code, reason = "only the web page and the Android activity need it")]
    pub fn theme(&self) -> &'static Theme {
        self.cx.theme()
    }

    fn is_home(&self) -> bool {
        !self.router.can_go_back() && self.cx.game.is_none() && self.cx.visit.is_none()
    }

    /// Each action gets a pass of its own, so two clicks in one frame both count.
    fn gesture(&mut self, gesture: Gesture, viewport: Viewport) {
        match self.ui.interpret(gesture, viewport.scale(), self.cx.now) {
            Some(Action::Key(Key::Command('v'))) => self.cx.outbox.effects.push(Effect::Paste),
            Some(Action::Key(Key::FullScreen)) => self.cx.run(super::Action::FullScreen),
            Some(action) => {
                self.pass(viewport, Some(action));
                self.settled_pass(viewport);
            }
            None => {}
        }
    }

    fn type_keys(&mut self, keys: impl Iterator<Item = Key>, viewport: Viewport) {
        for key in keys {
            if self.ui.is_typing() {
                self.pass(viewport, Some(Action::Key(key)));
            }
        }
    }

    fn follow_language(&mut self) {
        let wanted = self.cx.language();
        // A browser starts with one language, and may have to wait for the one that is wanted.
        let mut candidates = [wanted, text::language()].into_iter().chain(Language::all());
        let spoken = candidates.find(|language| language.has_come());
        if let Some(spoken) = spoken.filter(|&spoken| spoken != text::language()) {
            text::set_language(spoken);
        }
        self.ui.is_right_to_left = text::language().is_right_to_left();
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
        self.follow_language();
        let is_idle = self.is_home() && action.is_none();
        let cx = &mut self.cx;
        let mut ui = Ui::new(
            &mut self.ui,
            action,
            viewport,
            cx.now,
            cx.theme(),
            cx.data.settings.reduce_motion,
        );
        backdrop::draw(&mut ui);
        // The game goes on whichever screen is showing, and is the first to ask the engine.
        cx.tick(&mut ui);
        // The room's own screen shows a request, unless another lies over it.
        let news = cx.visit.as_mut().and_then(|visit| visit.take_news());
        if let Some(news) = news.filter(|_| self.router.can_go_back()) {
            cx.toast(news);
        }
        // A picker gets one whole pass in which to take a new profile.
        let has_newcomer = cx.newcomer.is_some();
        self.router.show(&mut ui, cx);
        cx.show_toast(&mut ui);
        if has_newcomer {
            cx.seat_newcomer();
            ui.lay_out_again();
        }
        cx.review_when_idle(&mut ui, is_idle);
        cx.outbox.end_pass();
        cx.retry_saving(&mut ui);
        let reports = cx.data.take_reports();
        if !reports.is_empty() {
            cx.go(Dialog { title: text::data_not_read(), paragraphs: reports, offer: None });
        }
        let (drawing, is_stale) = ui.finish();
        (drawing, self.router.follow_routes(&mut self.cx) || is_stale)
    }
}

fn typed(text: &str) -> impl Iterator<Item = Key> {
    text.chars().filter(|character| !character.is_control()).take(LONGEST_PASTE).map(Key::Char)
}
