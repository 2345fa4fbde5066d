//! What all screens share, and the commands that more than one of them gives.

use super::effects::Outbox;
use super::how_to_play::HowToPlay;
use super::play::{LogSheet, Play};
use super::settings::SettingsSheet;
use super::table::Table;
use super::welcome::Welcome;
use super::{Effect, Screen};
use crate::catalog::Entry;
use crate::rng::{Rng, Stream};
use crate::session::{Round, Seat, Session};
use crate::store::Library;
use crate::ui::Theme;
use crate::ui::theme::THEMES;

/// A change to the screen stack, made once the pass is over.
pub enum Route {
    /// Replaces everything.
    Show(Box<dyn Screen>),
    /// Lays a sheet on top.
    Open(Box<dyn Screen>),
    /// Takes the top sheet off.
    Close,
}

/// Something that a menu, a button and a key may all ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Reverse,
    Redo,
    Theme(usize),
    HowToPlay,
    NewGame,
    MoveLog,
    Settings,
    MainMenu,
    Exit,
}

/// The app's state, apart from the screens themselves.
pub struct Context {
    /// Settings and scores.
    pub library: Library,
    /// The game in hand.
    pub table: Option<Table>,
    /// Effects for the platform.
    pub outbox: Outbox,
    /// Changes to the stack.
    pub routes: Vec<Route>,
    /// The frame's time.
    pub now: f64,
    rounds: Rng,
}

impl Context {
    /// A context with no game in hand.
    pub fn new(library: Library, seed: u64) -> Self {
        Self {
            library,
            table: None,
            outbox: Outbox::default(),
            routes: Vec::new(),
            now: 0.0,
            rounds: Rng::new(seed, Stream::Games),
        }
    }

    /// The chosen theme.
    pub fn theme(&self) -> &'static Theme {
        THEMES.get(self.library.settings.theme).unwrap_or(&THEMES[0])
    }

    /// Goes to a full screen.
    pub fn show(&mut self, screen: impl Screen + 'static) {
        self.routes.push(Route::Show(Box::new(screen)));
    }

    /// Opens a sheet.
    pub fn open(&mut self, sheet: impl Screen + 'static) {
        self.routes.push(Route::Open(Box::new(sheet)));
    }

    /// Closes the top sheet.
    pub fn close(&mut self) {
        self.routes.push(Route::Close);
    }

    /// Starts `game` on the remembered settings.
    pub fn start(&mut self, game: &'static Entry) {
        let settings = &self.library.settings;
        let seating = settings.seating(game);
        let round = Round {
            seats: seating.seats().map(Seat::for_level),
            series: seating.series && seating.opponent().is_some(),
            ..Round::new(game, settings.options(game), self.rounds.next_u64())
        };
        self.sit_down(Session::start(round).expect("the settings give a playable game"));
    }

    /// Makes `session` the game in hand, and shows it.
    pub fn sit_down(&mut self, session: Session) {
        self.outbox.effects.push(Effect::StopThinking);
        self.table = Some(Table::new(session, self.now));
        self.show(Play::default());
    }

    /// Whether `command` would do anything now.
    pub fn can(&self, command: Command) -> bool {
        let session = self.table.as_ref().map(Table::session);
        match command {
            Command::Reverse => session.is_some_and(Session::can_reverse),
            Command::Redo => session.is_some_and(Session::can_redo),
            _ => true,
        }
    }

    /// Carries out `command`.
    pub fn run(&mut self, command: Command) {
        let game = self.table.as_ref().map(|table| table.session().game());
        match (command, game) {
            (Command::Reverse, _) => self.with_session(Session::reverse),
            (Command::Redo, _) => self.with_session(Session::redo),
            (Command::Theme(index), _) => self.library.settings.theme = index,
            (Command::HowToPlay, Some(game)) => self.open(HowToPlay::new(game)),
            (Command::NewGame, Some(game)) => self.start(game),
            (Command::HowToPlay | Command::NewGame, None) => {}
            (Command::MoveLog, _) => self.open(LogSheet::default()),
            (Command::Settings, _) => self.open(SettingsSheet::default()),
            (Command::MainMenu, _) => {
                self.outbox.effects.push(Effect::StopThinking);
                self.table = None;
                self.show(Welcome);
            }
            (Command::Exit, _) => self.outbox.effects.push(Effect::Quit),
        }
    }

    /// Changes the session in hand, and lets the picture and the scores follow.
    pub fn with_session<T>(&mut self, change: impl FnOnce(&mut Session) -> T) {
        if let Some(table) = &mut self.table {
            table.change(self.now, &mut self.outbox, change);
            self.library.keep(table.session());
        }
    }
}
