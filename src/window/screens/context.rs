//! What all screens share, and the commands that more than one of them gives.

use super::effects::Outbox;
use super::files::{LoadSheet, Purpose, SaveSheet};
use super::how_to_play::HowToPlay;
use super::play::{LogSheet, Play};
use super::profiles::{ExitSheet, ProfilesSheet};
use super::settings::SettingsSheet;
use super::study::{self, Analysis, LearnSheet};
use super::table::LiveGame;
use super::welcome::Welcome;
use super::{Capabilities, Effect, Screen};
use crate::catalog::GameInfo;
use crate::engine::Level;
use crate::play::{GameConfig, Session};
use crate::rng::{Rng, Stream};
use crate::store::{Seating, UserData};
use crate::ui::theme::THEMES;
use crate::ui::{Button, Icon, Rect, Theme, Ui};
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
    Hint,
    ShowValues,
    Review,
    Analyse,
    /// A new game against this level.
    Level(Level),
    Learn,
    Share,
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
    pub data: UserData,
    /// The game in hand.
    pub table: Option<LiveGame>,
    /// Effects for the platform.
    pub outbox: Outbox,
    /// Changes to the stack.
    pub routes: Vec<Route>,
    /// The frame's time.
    pub now: f64,
    /// What the platform offers.
    pub capabilities: Capabilities,
    /// Whether the play screen shows each move's value.
    pub shows_values: bool,
    /// What the file chooser is open for.
    pub choosing: Option<Purpose>,
    /// Where a file was last opened or saved.
    pub last_folder: Option<PathBuf>,
    rounds: Rng,
}

impl Context {
    /// A context with no game in hand.
    pub fn new(data: UserData, capabilities: Capabilities, seed: u64) -> Self {
        Self {
            data,
            table: None,
            outbox: Outbox::default(),
            routes: Vec::new(),
            now: 0.0,
            capabilities,
            shows_values: false,
            choosing: None,
            last_folder: None,
            rounds: Rng::new(seed, Stream::Games),
        }
    }

    /// The chosen theme.
    pub fn theme(&self) -> &'static Theme {
        THEMES.get(self.data.settings.theme).unwrap_or(&THEMES[0])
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
    pub fn start(&mut self, game: &'static GameInfo) {
        let (seating, options) =
            (self.data.settings.seating(game), self.data.settings.variant(game));
        let series = seating.series && seating.opponent().is_some();
        let session = self.data.begin(
            GameConfig { series, ..GameConfig::new(options, self.rounds.next_u64()) },
            seating.seats(),
        );
        self.make_current(session);
    }

    /// Makes a new or loaded game the one in hand, and shows it.
    pub fn make_current(&mut self, mut session: Session) {
        self.data.make_current(&mut session);
        self.sit_down(session);
    }

    /// Goes on with the unfinished game in `slot`.
    pub fn resume(&mut self, slot: &str) {
        if let Some(session) = self.data.resume(slot) {
            self.sit_down(session);
        }
    }

    /// Shows a renamed profile's name in the game in hand.
    pub fn update_names(&mut self) {
        if let Some(table) = &mut self.table {
            let mut renamed = table.session().clone();
            self.data.update_names(&mut renamed);
            table.handle(
                crate::play::Command::Reseat(renamed.config().seats.clone()),
                self.now,
                &mut self.outbox,
            );
        }
    }

    fn sit_down(&mut self, session: Session) {
        self.table = Some(LiveGame::new(session, self.now));
        self.show(Play::default());
    }

    /// Whether `command` would do anything now.
    pub fn can(&self, command: Command) -> bool {
        let session = self.table.as_ref().map(LiveGame::session);
        match command {
            Command::Reverse => session.is_some_and(Session::can_reverse),
            Command::Redo => session.is_some_and(Session::can_redo),
            Command::Hint => session.is_some_and(|session| {
                session.status().to_move().is_some_and(|mover| session.is_person(mover))
            }),
            Command::ShowValues | Command::Analyse => {
                session.is_some_and(|session| session.game().is_solved())
            }
            Command::Review => session
                .is_some_and(|session| session.game().is_solved() || session.moves_made() > 0),
            _ => true,
        }
    }

    /// Carries out `command`, if it can be.
    pub fn run(&mut self, command: Command) {
        let session = self.table.as_ref().map(LiveGame::session);
        match (command, session) {
            _ if !self.can(command) => {}
            (Command::Theme(index), _) => self.data.settings.theme = index,
            (Command::Learn, _) => self.open(LearnSheet::default()),
            (Command::LoadGame, _) => self.open(LoadSheet::default()),
            (Command::Profiles, _) => self.open(ProfilesSheet::default()),
            (Command::Settings, _) => self.open(SettingsSheet::default()),
            (Command::Exit, _) => self.open(ExitSheet::default()),
            (Command::MainMenu, _) => {
                (self.table, self.shows_values) = (None, false);
                self.data.refresh();
                self.show(Welcome);
            }
            (_, None) => {}
            (Command::Reverse, _) => self.with_table(|table, now, outbox| {
                table.handle(crate::play::Command::Reverse, now, outbox)
            }),
            (Command::Redo, _) => self.with_table(|table, now, outbox| {
                table.handle(crate::play::Command::Redo, now, outbox)
            }),
            (Command::Hint, _) => self.with_table(|table, now, outbox| {
                table.handle(crate::play::Command::Hint, now, outbox)
            }),
            (Command::ShowValues, _) => self.shows_values = !self.shows_values,
            (Command::Review | Command::Analyse, Some(session)) => {
                let (moves, copy) =
                    (session.moves_made(), session.branch(session.moves_made(), session.id()));
                self.with_table(|table, now, outbox| {
                    table.handle(crate::play::Command::NoteHelp, now, outbox)
                });
                if command == Command::Review {
                    study::open_review(self, copy)
                } else {
                    self.open(Analysis::new(&copy, moves, self.now))
                }
            }
            (Command::HowToPlay, Some(session)) => self.open(HowToPlay::new(session.game())),
            (Command::NewGame, Some(session)) => self.start(session.game()),
            (Command::Level(level), Some(session)) => {
                let (game, levels) = (
                    session.game(),
                    session.config().seats.each_ref().map(|seat| seat.level().and(Some(level))),
                );
                let seating = Seating { levels, solo: false, ..self.data.settings.seating(game) };
                self.data.settings.seating.insert(game.id().to_owned(), seating);
                self.start(game);
            }
            (Command::MoveLog, _) => self.open(LogSheet::default()),
            (Command::SaveGame, _) => SaveSheet::open(self),
            (Command::Share, _) => self.share(),
        }
    }

    /// Draws a row of commands, each with its label, caption and icon. Returns the one clicked.
    pub fn toolbar(
        &self,
        ui: &mut Ui,
        rect: Rect,
        commands: &[(&str, &str, Icon, Command)],
    ) -> Option<Command> {
        let button = |&(label, caption, icon, command)| {
            (Button::new(label).caption(caption).icon(icon).enabled(self.can(command)), command)
        };
        ui.toolbar(rect, &commands.iter().map(button).collect::<Vec<_>>())
    }

    /// Closes the program, or shows the welcome screen where it cannot.
    pub fn quit(&mut self) {
        if self.capabilities.can_quit {
            self.outbox.effects.push(Effect::Quit)
        } else {
            self.run(Command::MainMenu)
        }
    }

    /// Does something to the game in hand, and autosaves if `change` says that it must be.
    pub fn with_table(&mut self, change: impl FnOnce(&mut LiveGame, f64, &mut Outbox) -> bool) {
        if let Some(table) = &mut self.table
            && change(table, self.now, &mut self.outbox)
        {
            self.data.keep(table.session());
        }
    }
}
