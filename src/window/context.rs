//! What all screens share, and the starting and leaving of games.

use super::effects::Outbox;
use super::files::Purpose;
use super::keeping::Awaited;
use super::live_game::LiveGame;
use super::old_games::OldGames;
use super::people::Newcomer;
use super::rooms::AfterHosting;
use super::sharing::Copying;
use super::toast::Toast;
use super::visit::Visit;
use super::{Capabilities, Effect, Route};
use crate::catalog::GameInfo;
use crate::engine::Level;
use crate::games::{Player, Variant};
use crate::play::{Command, GameConfig, Session};
use crate::rng::{Rng, Stream};
use crate::rooms::RoomLink;
use crate::store::{Record, Seating, Ticket, UserData};
use crate::text::Language;
use crate::ui::theme::THEMES;
use crate::ui::{Theme, Ui};
use crate::uid::Uid;
use std::path::PathBuf;

/// The app's state, apart from the screens themselves.
pub struct Context {
    /// All that is kept between runs.
    pub data: UserData,
    /// The game in hand.
    pub game: Option<LiveGame>,
    /// The room that the player is in. There is then no game in hand.
    pub visit: Option<Visit>,
    /// What waits for this computer to be hosting.
    pub after_hosting: Option<AfterHosting>,
    /// Effects for the platform.
    pub outbox: Outbox,
    /// Where to go once the pass is over.
    pub routes: Vec<Route>,
    /// The frame's time.
    pub now: f64,
    /// What the platform offers.
    pub capabilities: Capabilities,
    /// The language that `--lang` has named, until another is picked.
    pub language_of_run: Option<&'static Language>,
    /// Whether the play screen shows each move's value.
    pub shows_values: bool,
    /// Whether the play screen marks both sides' threats, which counts as help.
    pub shows_threats: bool,
    /// Whether the review and the analysis board do.
    pub studies_threats: bool,
    /// The review of a person's latest games.
    pub old_games: OldGames,
    /// The room whose link has been followed, until the store has replied.
    pub room_to_enter: Option<RoomLink>,
    /// The screens that were open before a restart, until the game under them is back.
    pub screens_to_restore: Vec<Route>,
    /// What the file chooser is open for.
    pub choosing: Option<Purpose>,
    /// The files that have been read and not yet opened, each with its name.
    pub arrived_files: Vec<(String, Result<Vec<u8>, crate::store::StoreError>)>,
    /// Where a file was last opened or saved.
    pub last_folder: Option<PathBuf>,
    /// What is on its way to the clipboard.
    pub copying: Option<Copying>,
    /// What is being said over every screen.
    pub toast: Option<Toast>,
    /// The profile that has just been made or loaded, until it has a place.
    pub newcomer: Option<Newcomer>,
    /// The games deleted in this run, which Undo brings back, last first.
    pub deleted: Vec<Record>,
    /// How many replies the store has given. Any of them may follow a change.
    pub replies: u32,
    /// The questions that the store has yet to answer.
    pub awaited: Vec<(Ticket, Awaited)>,
    /// When to try again to write what could not be written.
    pub retry_at: Option<f64>,
    seeds: Rng,
}

impl Context {
    /// A context with no game in hand.
    pub fn new(data: UserData, capabilities: Capabilities, seed: u64) -> Self {
        Self {
            data,
            game: None,
            visit: None,
            after_hosting: None,
            copying: None,
            toast: None,
            newcomer: None,
            deleted: Vec::new(),
            replies: 0,
            outbox: Outbox::default(),
            routes: Vec::new(),
            now: 0.0,
            capabilities,
            language_of_run: None,
            shows_values: false,
            shows_threats: false,
            studies_threats: false,
            old_games: OldGames::default(),
            room_to_enter: None,
            screens_to_restore: Vec::new(),
            choosing: None,
            arrived_files: Vec::new(),
            last_folder: None,
            awaited: Vec::new(),
            retry_at: None,
            seeds: Rng::new(seed, Stream::Games),
        }
    }

    /// The chosen theme.
    pub fn theme(&self) -> &'static Theme {
        THEMES.get(self.data.settings.theme).unwrap_or(&THEMES[0])
    }

    /// The language that has been picked in place of the system's.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        self.language_of_run.or_else(|| Language::find(self.data.settings.language.as_ref()?))
    }

    /// The language to speak, as soon as its words are here.
    pub fn language(&self) -> &'static Language {
        self.chosen_language().unwrap_or(self.capabilities.language)
    }

    /// The session of the game in hand.
    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(LiveGame::session)
    }

    /// Whether the game in hand has this id.
    pub fn is_in_hand(&self, id: Uid) -> bool {
        self.session().is_some_and(|session| session.id() == id)
    }

    /// Follows `route` once the pass is over. Screens return theirs instead.
    pub fn go(&mut self, route: impl Into<Route>) {
        self.routes.push(route.into());
    }

    /// A seed that no game has.
    pub fn new_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Starts `game` on the remembered settings.
    pub fn start(&mut self, game: &'static GameInfo) {
        let seating = self.data.settings.seating(game);
        let variant = self.data.settings.variant(game);
        let series = seating.series && seating.opponent().is_some();
        let config = GameConfig { series, ..GameConfig::new(variant, self.seeds.next_u64()) };
        let session = self.data.begin(config, seating.seats());
        self.make_current(session);
    }

    /// Starts one game against `level`, and leaves the remembered settings as they are.
    pub fn challenge(&mut self, variant: Variant, level: Level) {
        let config = GameConfig::new(variant, self.seeds.next_u64());
        let session = self.data.begin(config, [None, Some(level)]);
        self.make_current(session);
    }

    /// Starts another game of the kind in hand, with the computer at `level` from now on.
    pub fn start_against(&mut self, level: Level) {
        let Some(session) = self.session() else { return };
        let variant = session.variant();
        let levels = session.config().seats.each_ref().map(|seat| seat.level().and(Some(level)));
        let settings = &mut self.data.settings;
        let seating = Seating { levels, solo: false, ..settings.seating_at(&variant) };
        settings.choose_board(&variant);
        settings.choose_seating(&variant, seating);
        self.start(variant.game());
    }

    /// Starts another game with the players and rules of the one in hand.
    pub fn rematch(&mut self) {
        let Some(game) = &mut self.game else { return };
        let rematch = Command::Rematch { id: self.data.new_id(), seed: self.seeds.next_u64() };
        game.handle(rematch, self.now, &mut self.outbox);
        self.go(Route::Play);
    }

    /// Starts a game of its own from `session` after `moves`, with the person as `player`.
    pub fn play_on(
        &mut self,
        session: &Session,
        moves: usize,
        player: Player,
        opponent: Option<Level>,
    ) {
        let is_solo = session.variant().is_solo();
        let mut levels = [None; 2];
        if !is_solo {
            let usual = self.data.settings.seating_at(&session.variant()).opponent();
            let usual = usual.unwrap_or(session.game().level);
            levels[player.other().index()] = Some(opponent.unwrap_or(usual));
        }
        let mut branch = session.branch(moves, self.data.new_id());
        branch.reseat(self.data.seats(levels, is_solo));
        self.make_current(branch);
    }

    /// Makes a new game the one in hand, keeps it, and shows it.
    pub fn make_current(&mut self, session: Session) {
        self.data.save(&session);
        self.show_game(session);
    }

    /// Makes a game that is stored already the one in hand, and shows it.
    pub fn show_game(&mut self, session: Session) {
        self.leave_room();
        self.game = Some(LiveGame::new(session, self.now));
        self.go(Route::Play);
    }

    /// Puts the game in hand away, and shows the welcome screen.
    pub fn leave_game(&mut self) {
        self.leave_room();
        self.game = None;
        self.shows_values = false;
        self.shows_threats = false;
        self.data.refresh();
        self.go(Route::Welcome);
    }

    /// Closes the program, or shows the welcome screen where it cannot.
    pub fn quit(&mut self) {
        if self.capabilities.can_quit {
            self.outbox.effects.push(Effect::Quit);
        } else {
            self.leave_game();
        }
    }

    /// Passes `command` to the game in hand, and autosaves it if it has changed.
    pub fn handle(&mut self, command: Command) {
        if let Some(game) = &mut self.game
            && game.handle(command, self.now, &mut self.outbox)
        {
            self.data.save(game.session());
        }
    }

    /// Lets time pass in the game in hand, and autosaves it if it has changed.
    pub fn tick(&mut self, ui: &mut Ui) {
        if let Some(visit) = &mut self.visit {
            let before = visit.game_id();
            visit.tick(ui, &mut self.data, &mut self.outbox);
            // A rematch must not run under the review of the game before it.
            if before.is_some() && before != visit.game_id() {
                self.go(Route::Room);
            }
        }
        if self.shows_threats && self.can(super::Action::ShowThreats) {
            self.handle(Command::NoteHelp);
        }
        if let Some(game) = &mut self.game
            && game.tick(ui, &mut self.outbox, self.shows_values)
        {
            self.data.save(game.session());
        }
    }
}
