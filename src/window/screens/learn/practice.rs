//! The ways to practise one game, as tiles.

use crate::catalog::GameInfo;
use crate::coach::Log;
use crate::play::{GameConfig, Session};
use crate::store::OwnMistake;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{GAP, Icon, Node, Rect, Role, Style, Ui};
use crate::window::parts::daily;
use crate::window::route::Dialog;
use crate::window::training::{Mistake, Training};
use crate::window::{Context, Route};

/// The most mistakes that are set at one sitting.
const SITTING: usize = 10;
const COLUMNS: usize = 3;
/// A tile's height on a phone.
const TILE: f32 = 80.0;

#[derive(Clone, Copy)]
enum Kind {
    DailyPuzzle,
    DailyDeal,
    Puzzles,
    Run,
    Mistakes,
    Analysis,
    Progress,
}

struct Tile {
    kind: Kind,
    icon: Icon,
    title: Message,
    detail: Message,
}

/// What one person can practise in one game.
pub struct Practice {
    game: &'static GameInfo,
    tiles: Vec<Tile>,
    /// The mistakes whose day has come.
    due: Vec<OwnMistake>,
}

impl Practice {
    /// For the first person, whose tries are in `log`.
    pub fn new(game: &'static GameInfo, log: &Log, cx: &Context) -> Self {
        let today = cx.data.today();
        let profile = cx.data.chosen(0).map(|profile| profile.id);
        let mut due = cx.old_games.insights(profile, &game.standard).mistakes;
        due.retain(|mistake| log.due_day(mistake.id).is_some_and(|day| day <= today));
        let progress = cx.data.progress();
        let daily =
            |is_done| if is_done { text::learn_daily_done() } else { text::learn_daily_open() };
        let tile = |kind, icon, title, detail| Tile { kind, icon, title, detail };
        let mut tiles = if game.is_solved() {
            let rating = log.puzzle_rating(game).rating.value();
            let is_done = progress.daily_puzzles.contains(&today);
            vec![
                tile(Kind::DailyPuzzle, Icon::Calendar, text::learn_daily(), daily(is_done)),
                tile(Kind::Puzzles, Icon::Puzzle, text::learn_puzzles(), text::learn_rated(rating)),
                tile(
                    Kind::Run,
                    Icon::Bolt,
                    text::learn_run(),
                    text::learn_best(log.best_run(game)),
                ),
                tile(
                    Kind::Mistakes,
                    Icon::Again,
                    text::learn_mistakes(),
                    text::learn_due(due.len()),
                ),
                tile(Kind::Analysis, Icon::Board, text::analysis_title(), text::learn_any_board()),
            ]
        } else {
            let is_done = progress.daily_deals.contains(&today);
            vec![tile(Kind::DailyDeal, Icon::Calendar, text::daily_deal(), daily(is_done))]
        };
        let rating = profile.and_then(|id| cx.data.statistics(id).ratings.get(game.id()));
        let detail =
            rating.map_or(text::learn_unrated(), |own| text::learn_rated(own.rating.value()));
        tiles.push(tile(Kind::Progress, Icon::Review, text::progress_title(), detail));
        Self { game, tiles, due }
    }

    /// Its height on a phone.
    pub fn height(&self) -> f32 {
        self.tiles.len().div_ceil(COLUMNS) as f32 * (TILE + GAP) - GAP
    }

    /// Draws the tiles, and acts on the one that is clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, cx: &mut Context) -> Option<Route> {
        let count = self.tiles.len();
        let mut clicked = None;
        for (tile, slot) in
            self.tiles.iter().zip(rect.grid(count.div_ceil(COLUMNS), count.min(COLUMNS), GAP))
        {
            if tile.show(ui, slot) {
                clicked = Some(tile.kind);
            }
        }
        let game = self.game;
        Some(match clicked? {
            Kind::DailyPuzzle => daily::puzzle(cx),
            Kind::DailyDeal => {
                daily::deal(cx);
                return None;
            }
            Kind::Puzzles => Route::Train(Training::puzzles(game)),
            Kind::Run => Route::Train(Training::run(game)),
            Kind::Mistakes => self.mistakes(cx),
            Kind::Analysis => {
                let config = GameConfig::new(cx.data.settings.variant(game), 0);
                Route::analysis(&Session::start_new(config), 0)
            }
            Kind::Progress => {
                Route::Progress { game, profile: cx.data.chosen(0).map(|profile| profile.id) }
            }
        })
    }

    fn mistakes(&self, cx: &Context) -> Route {
        let mistake = |own: &OwnMistake| {
            let session = own.record.session().ok()?;
            Some(Mistake { session, index: own.index, threshold: own.threshold, id: Some(own.id) })
        };
        let mistakes: Vec<Mistake> = self.due.iter().filter_map(mistake).take(SITTING).collect();
        if !mistakes.is_empty() {
            return Route::Train(Training::Retry { mistakes, current: 0 });
        }
        let obstacle = cx.old_games.obstacle(cx.data.chosen(0).map(|profile| profile.id));
        match (obstacle, cx.old_games.waiting(self.game)) {
            (Some(obstacle), _) => Dialog::new(text::learn_mistakes(), obstacle),
            (None, 0) => Dialog::new(text::learn_none_due_title(), text::learn_none_due()),
            (None, waiting) => {
                Dialog::new(text::learn_mistakes(), text::progress_reviewing(waiting))
            }
        }
        .into()
    }
}

impl Tile {
    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let theme = ui.theme;
        let label = text::row_label(&self.title, &self.detail);
        let response = ui.interact(Node::new(Role::Button, &label, rect).named(&self.title));
        let rect = rect.shift(0.0, -2.0 * response.glow);
        ui.surface(rect, 2.0 + 3.0 * response.glow);
        let mut rest = rect.pad(2.0, 0.0).at_most(rect.w, 66.0);
        ui.icon(self.icon, rest.cut_top(26.0, 2.0).center(), 24.0, theme.primary);
        ui.line(
            rest.cut_top(21.0, 0.0),
            &self.title,
            Style::new(BODY, theme.ink).bold().centered(),
        );
        ui.line(rest, &self.detail, Style::new(SMALL, theme.soft_ink).centered());
        ui.focus_ring(response, rect, theme.corner);
        response.clicked
    }
}
