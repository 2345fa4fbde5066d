//! What a menu, a button and a key may all ask for.

use super::{Context, Route};
use crate::catalog::GAMES;
use crate::engine::Level;
use crate::play::{Command, Session};
use crate::text::{self, Message};
use crate::ui::theme::THEMES;
use crate::ui::{Button, Icon, Key, Rect, Ui};

/// Something that the player asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Reverse,
    Redo,
    Hint,
    ShowValues,
    ShowThreats,
    Review,
    Analyse,
    /// A new game against this level.
    Level(Level),
    Learn,
    History,
    Share,
    /// Copies the link that a friend is waiting for.
    SendLink,
    /// Changes who plays the game in hand.
    Players,
    Theme(usize),
    HowToPlay,
    NewGame,
    MoveLog,
    SaveGame,
    LoadGame,
    Profiles,
    Settings,
    FullScreen,
    /// The ladder of the game in hand.
    Opponents,
    MainMenu,
    Exit,
}

impl Action {
    /// What `key` asks for wherever a game is in hand.
    pub fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Command('z') => Some(Self::Reverse),
            Key::Command('y') => Some(Self::Redo),
            Key::Command('n') => Some(Self::NewGame),
            Key::Command('s') => Some(Self::SaveGame),
            Key::Command('o') => Some(Self::LoadGame),
            Key::Char('?') => Some(Self::Hint),
            Key::Help => Some(Self::HowToPlay),
            _ => None,
        }
    }

    /// What it is called.
    pub fn label(self) -> Message {
        match self {
            Self::Reverse => text::action_reverse(),
            Self::Redo => text::action_redo(),
            Self::Hint => text::action_hint(),
            Self::ShowValues => text::action_show_values(),
            Self::ShowThreats => text::action_show_threats(),
            Self::Review => text::action_review(),
            Self::Analyse => text::analysis_board(),
            Self::Level(level) => text::action_try_level(level.name()),
            Self::Learn => text::action_learn(),
            Self::History => text::action_history(),
            Self::Share => text::action_share(),
            Self::SendLink => text::action_send_link(),
            Self::Players => text::action_players(),
            Self::Theme(index) => THEMES[index].name(),
            Self::HowToPlay => text::how_to_play(),
            Self::NewGame => text::action_new_game(),
            Self::MoveLog => text::move_log(),
            Self::SaveGame => text::save_game(),
            Self::LoadGame => text::load_game(),
            Self::Profiles => text::action_profiles(),
            Self::Settings => text::action_settings(),
            Self::FullScreen => text::action_full_screen(),
            Self::Opponents => text::opponents_title(),
            Self::MainMenu => text::main_menu(),
            Self::Exit => text::action_exit(),
        }
    }

    /// What it is called under its icon.
    pub fn caption(self) -> Message {
        match self {
            Self::Reverse => text::caption_reverse(),
            Self::Level(level) => level.name(),
            Self::SaveGame => text::caption_save_game(),
            Self::MainMenu => text::caption_main_menu(),
            Self::NewGame => text::caption_new_game(),
            Self::MoveLog => text::caption_move_log(),
            Self::LoadGame => text::caption_load_game(),
            _ => self.label(),
        }
    }

    /// Its picture.
    pub fn icon(self) -> Icon {
        match self {
            Self::Reverse => Icon::Reverse,
            Self::Redo => Icon::Redo,
            Self::Hint | Self::Learn => Icon::Hint,
            Self::ShowValues => Icon::Values,
            Self::ShowThreats => Icon::Bolt,
            Self::Review => Icon::Review,
            Self::Analyse => Icon::Board,
            Self::Level(_) | Self::Opponents => Icon::Star,
            Self::History => Icon::Clock,
            Self::Share | Self::SendLink => Icon::Share,
            Self::Theme(index) => THEMES[index].card_emblem,
            Self::HowToPlay => Icon::Question,
            Self::NewGame => Icon::Again,
            Self::MoveLog => Icon::Log,
            Self::SaveGame => Icon::Save,
            Self::LoadGame => Icon::Folder,
            Self::Profiles | Self::Players => Icon::Person,
            Self::Settings => Icon::Sliders,
            Self::FullScreen => Icon::Expand,
            Self::MainMenu => Icon::Home,
            Self::Exit => Icon::Exit,
        }
    }

    /// Its button, with its full label.
    pub fn button(self) -> Button {
        match self {
            Self::Level(level) => Button::new(self.label()).picture(level.face()),
            _ => Button::new(self.label()).icon(self.icon()),
        }
    }

    /// Its button for a toolbar.
    pub fn tool(self) -> Button {
        self.button().caption(self.caption())
    }
}

impl Context {
    /// Whether `action` would do anything now.
    pub fn can(&self, action: Action) -> bool {
        let session = self.session();
        match action {
            Action::Reverse => session.is_some_and(Session::can_reverse),
            Action::Redo => session.is_some_and(Session::can_redo),
            Action::FullScreen => self.capabilities.can_fill_screen,
            Action::Hint => self.game.as_ref().is_some_and(|game| game.is_persons_turn()),
            Action::ShowValues | Action::Analyse => {
                session.is_some_and(|session| session.game().is_solved())
            }
            Action::ShowThreats => session.is_some_and(|session| session.game().has_parity()),
            Action::Review => session
                .is_some_and(|session| session.game().is_solved() || session.moves_made() > 0),
            _ => true,
        }
    }

    /// Carries out `action`, if it can be.
    pub fn run(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        match action {
            Action::Reverse => self.handle(Command::Reverse),
            Action::Redo => self.handle(Command::Redo),
            Action::Hint => self.handle(Command::Hint),
            Action::ShowValues => self.shows_values = !self.shows_values,
            Action::ShowThreats => self.shows_threats = !self.shows_threats,
            Action::Review => self.study(|session| Route::Review(Box::new(session))),
            Action::Analyse => {
                self.study(|session| Route::analysis(&session, session.moves_made()))
            }
            Action::Level(level) => self.start_against(level),
            Action::Learn => self.go(Route::Learn(&GAMES[0])),
            Action::History => self.go(Route::History),
            Action::Share => self.share(),
            Action::SendLink => self.send_link(),
            Action::Theme(index) => self.data.settings.theme = index,
            Action::HowToPlay => {
                if let Some(session) = self.session() {
                    self.go(Route::HowToPlay(session.variant()));
                }
            }
            Action::NewGame => self.next_game(),
            Action::Opponents => {
                if let Some(session) = self.session() {
                    self.go(Route::Opponents(session.variant()));
                }
            }
            Action::FullScreen => self.outbox.effects.push(super::Effect::ToggleFullScreen),
            Action::MoveLog => self.go(Route::MoveLog),
            Action::SaveGame => self.save_game(),
            Action::LoadGame => self.go(Route::LoadGame),
            Action::Players => self.ask_for_players(None),
            Action::Profiles => self.go(Route::Profiles { place: None }),
            Action::Settings => self.go(Route::Settings),
            Action::MainMenu => self.leave_game(),
            Action::Exit => self.go(Route::Exit),
        }
    }

    /// Opens a study screen on a copy of the game in hand, which counts as help.
    fn study(&mut self, route: fn(Session) -> Route) {
        let Some(session) = self.session() else { return };
        let copy = session.branch(session.moves_made(), session.id());
        self.handle(Command::NoteHelp);
        self.go(route(copy));
    }

    /// The toolbar's button for `action`, greyed out if it would do nothing.
    pub fn tool(&self, action: Action) -> (Button, Action) {
        (action.tool().enabled(self.can(action)), action)
    }

    /// Draws a row of actions. Returns the one clicked.
    pub fn toolbar(&self, ui: &mut Ui, rect: Rect, actions: &[Action]) -> Option<Action> {
        let buttons: Vec<_> = actions.iter().map(|&action| self.tool(action)).collect();
        ui.toolbar(rect, &buttons)
    }
}
