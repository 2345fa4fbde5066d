//! What all screens share, and the commands that more than one of them gives.

use super::effects::Outbox;
use super::files::{LoadSheet, Purpose, SaveSheet};
use super::how_to_play::HowToPlay;
use super::play::{LogSheet, Play};
use super::profiles::{ExitSheet, ProfilesSheet};
use super::settings::SettingsSheet;
use super::table::Table;
use super::welcome::Welcome;
use super::{Effect, Screen};
use crate::catalog::Entry;
use crate::rng::{Rng, Stream};
use crate::session::{Round, Session};
use crate::store::{Disk, Library};
use crate::ui::Theme;
use crate::ui::theme::THEMES;
use std::path::PathBuf;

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
    SaveGame,
    LoadGame,
    Profiles,
    Settings,
    MainMenu,
    Exit,
}

/// The app's state, apart from the screens themselves.
pub struct Context {
    /// All that is kept between runs.
    pub library: Library,
    /// The game in hand.
    pub table: Option<Table>,
    /// Effects for the platform.
    pub outbox: Outbox,
    /// Changes to the stack.
    pub routes: Vec<Route>,
    /// The frame's time.
    pub now: f64,
    /// The player's own files, where the platform has paths.
    pub disk: Option<Box<dyn Disk>>,
    /// What the file chooser is open for.
    pub choosing: Option<Purpose>,
    /// Where a file was last opened or saved.
    pub last_folder: Option<PathBuf>,
    rounds: Rng,
}

impl Context {
    /// A context with no game in hand.
    pub fn new(library: Library, disk: Option<Box<dyn Disk>>, seed: u64) -> Self {
        Self {
            library,
            table: None,
            outbox: Outbox::default(),
            routes: Vec::new(),
            now: 0.0,
            disk,
            choosing: None,
            last_folder: None,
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
        let (seating, options) =
            (self.library.settings.seating(game), self.library.settings.options(game));
        let round = Round {
            id: self.library.new_id(),
            seats: self.library.seats(seating.seats(), seating.solo),
            series: seating.series && seating.opponent().is_some(),
            ..Round::new(game, options, self.rounds.next_u64())
        };
        let mut session = Session::start(round).expect("the settings give a playable game");
        self.library.take_up(&mut session);
        self.sit_down(session);
    }

    /// Goes on with the unfinished game in `slot`.
    pub fn resume(&mut self, slot: &str) {
        if let Some(session) = self.library.resume(slot) {
            self.sit_down(session);
        }
    }

    /// Shows a renamed profile's name in the game in hand.
    pub fn update_names(&mut self) {
        if let Some(table) = &mut self.table {
            table.change(self.now, &mut self.outbox, |session| self.library.update_names(session));
        }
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
            (Command::SaveGame, _) => SaveSheet::open(self),
            (Command::LoadGame, _) => self.open(LoadSheet::default()),
            (Command::Profiles, _) => self.open(ProfilesSheet::default()),
            (Command::Settings, _) => self.open(SettingsSheet::default()),
            (Command::MainMenu, _) => {
                self.outbox.effects.push(Effect::StopThinking);
                self.table = None;
                self.library.refresh();
                self.show(Welcome);
            }
            (Command::Exit, _) => self.open(ExitSheet::default()),
        }
    }

    /// Changes the session in hand, and lets the picture and the autosave follow.
    pub fn with_session<T>(&mut self, change: impl FnOnce(&mut Session) -> T) {
        if let Some(table) = &mut self.table
            && table.change(self.now, &mut self.outbox, change)
        {
            self.library.keep(table.session());
        }
    }
}
