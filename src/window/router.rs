//! The stack of screens, and the one place that builds them.

use super::screens::{
    address, analysis, chooser, decks, dialog, drill, exit, friend, history, how_to_play, language,
    learn, load, move_log, naming, opponents, play, profiles, progress, result, review, save,
    seats, settings, setup, share, slips, statistics, welcome,
};
use super::{Context, Route, Screen};
use crate::ui::Ui;

/// A full screen, and those over it.
pub struct Router {
    stack: Vec<Box<dyn Screen>>,
}

impl Default for Router {
    fn default() -> Self {
        Self { stack: vec![Box::new(welcome::Welcome::default())] }
    }
}

impl Router {
    /// Whether Back would close something.
    pub fn can_go_back(&self) -> bool {
        self.stack.len() > 1
    }

    /// The routes that bring the open screens back after a reload.
    pub fn places(&self) -> impl Iterator<Item = Route> {
        self.stack.iter().filter_map(|screen| screen.place())
    }

    /// Whether pasted rows are for the top screen.
    pub fn takes_tables(&self) -> bool {
        self.stack.last().is_some_and(|screen| screen.takes_tables())
    }

    /// Gives text from the clipboard to the screen that fills the window, or else opens it as a game.
    pub fn paste(&mut self, text: &str, cx: &mut Context) {
        if let Some(top) = self.stack.last_mut().filter(|screen| screen.takes_tables()) {
            return top.take_table(None, Ok(text.as_bytes().to_vec()));
        }
        let screen = self.stack.iter_mut().rfind(|screen| screen.is_opaque());
        if !screen.is_some_and(|screen| screen.paste(text, cx)) {
            cx.open_pasted(text);
        }
    }

    /// Shows the screens that are in sight. Only the top one takes input.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let top = self.stack.len() - 1;
        let bottom = self.stack.iter().rposition(|screen| screen.is_opaque()).unwrap_or(0);
        for (depth, screen) in self.stack.iter_mut().enumerate().skip(bottom) {
            let queued = cx.routes.len();
            if let Some(route) = ui.covered(depth < top, |ui| screen.show(ui, cx)) {
                cx.routes.insert(queued, route);
            }
        }
    }

    /// Follows the routes that are waiting. Returns whether there were any.
    pub fn follow_routes(&mut self, cx: &mut Context) -> bool {
        for (name, bytes) in std::mem::take(&mut cx.arrived_files) {
            match self.stack.iter_mut().rfind(|screen| screen.takes_tables()) {
                Some(screen) => screen.take_table(Some(&name), bytes),
                None => cx.open_arrived_file(&name, bytes),
            }
        }
        let routes = std::mem::take(&mut cx.routes);
        let has_routes = !routes.is_empty();
        for route in routes {
            cx.old_games.forget_failure();
            self.follow(route, cx);
        }
        has_routes
    }

    fn follow(&mut self, route: Route, cx: &Context) {
        if matches!(route, Route::Back) && self.can_go_back() {
            self.stack.pop();
        }
        let replaces_all =
            matches!(route, Route::Welcome | Route::Play | Route::Room | Route::Result);
        let Some(screen) = build(route, cx) else { return };
        if replaces_all {
            self.stack.clear();
        }
        self.stack.push(screen);
    }
}

/// The screen that `route` leads to, unless what it would show is gone.
fn build(route: Route, cx: &Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Back => return None,
        Route::Welcome => Box::new(welcome::Welcome::default()),
        Route::Play => Box::new(play::Play::default()),
        Route::Result => Box::new(result::ResultScreen::new(cx.session()?, cx.now)),
        Route::MoveLog => Box::new(move_log::LogSheet::default()),
        Route::Friend => Box::new(friend::FriendSheet::default()),
        Route::JoinRoom => Box::new(address::AddressSheet::default()),
        Route::Server => {
            Box::new(address::AddressSheet::for_server(cx.data.settings.server.as_deref()))
        }
        Route::Room => Box::new(play::RoomScreen::default()),
        Route::Setup(game) => Box::new(setup::SetupSheet::new(game)),
        Route::Opponents(variant) => Box::new(opponents::Opponents::new(variant, None)),
        Route::SeatOpponent(variant, seat) => {
            Box::new(opponents::Opponents::new(variant, Some(seat)))
        }
        Route::HowToPlay(variant) => Box::new(how_to_play::HowToPlay::new(&variant)),
        Route::Decks => Box::new(decks::DecksSheet::default()),
        Route::OwnDeck(deck) => Box::new(decks::own::OwnDeckSheet::new(deck, cx)?),
        Route::EditDeck(deck) => Box::new(decks::editor::DeckEditor::new(deck)),
        Route::Settings => Box::new(settings::SettingsSheet::default()),
        Route::Language => Box::new(language::LanguageSheet::default()),
        Route::Profiles { place } => Box::new(profiles::ProfilesSheet::new(place)),
        Route::NewProfile => Box::new(naming::NameSheet::default()),
        Route::RenameProfile(id) => Box::new(naming::NameSheet::renaming(cx.data.profile(id)?)),
        Route::Statistics(id) => Box::new(statistics::StatisticsSheet::new(id)),
        Route::Seats(lineup) => Box::new(seats::SeatsSheet::new(lineup)),
        Route::Share(session) => Box::new(share::ShareSheet::new(*session)),
        Route::History => Box::new(history::History::default()),
        Route::StoredGame(record) => Box::new(history::StoredGame::new(*record, cx)),
        Route::Exit => Box::new(exit::ExitSheet::default()),
        Route::LoadGame => Box::new(load::LoadSheet::default()),
        Route::SaveGame(export) => Box::new(save::SaveSheet::new(export)),
        Route::FileChooser(purpose) => {
            let disk = cx.capabilities.disk.as_deref()?;
            let folder = cx.last_folder.clone().unwrap_or_else(|| disk.home());
            Box::new(chooser::Chooser::new(purpose, folder, disk))
        }
        Route::Learn(game) => Box::new(learn::Learn::new(game)),
        Route::Progress { game, profile } => Box::new(progress::ProgressScreen::new(game, profile)),
        Route::Review(session)
        | Route::ReviewMove { session, .. }
        | Route::Analysis { session, .. }
            if !session.game().is_solved() =>
        {
            Box::new(slips::SlipsScreen::new(*session))
        }
        Route::Review(session) if session.moves_made() == 0 => {
            Box::new(analysis::Analysis::new(&session, 0, cx.now))
        }
        Route::Review(session) => Box::new(review::ReviewScreen::new(*session, None)),
        Route::ReviewMove { session, index } => {
            Box::new(review::ReviewScreen::new(*session, Some(index)))
        }
        Route::Analysis { session, moves } => {
            Box::new(analysis::Analysis::new(&session, moves, cx.now))
        }
        Route::PlayOn(session) => Box::new(opponents::Opponents::playing_on(session)),
        Route::Train(training) => Box::new(drill::Drill::new(training)),
        Route::Dialog(content) => Box::new(dialog::DialogSheet::new(content)),
    })
}
