//! The way to the daily challenges, the puzzles and the analysis boards.

use crate::catalog::{GAMES, GameInfo};
use crate::coach::{GRADES, Puzzle};
use crate::play::{GameConfig, Session};
use crate::text::{self, Message};
use crate::ui::text::BODY;
use crate::ui::{Icon, Panel, Rect, Role, Style, Ui};
use crate::uid::Uid;
use crate::window::parts::daily;
use crate::window::parts::sheet::{self, NO_BUTTONS, Row, Sheet, TALL_ROW};
use crate::window::{Context, Route, Screen};

/// What the sheet needs to know of a puzzle.
struct Listed {
    game: &'static GameInfo,
    grade: usize,
    id: Uid,
}

/// The sheet behind the welcome screen's Learn.
pub struct LearnSheet {
    /// Worked out once.
    puzzles: Vec<Listed>,
    sheet: Sheet,
}

impl Default for LearnSheet {
    fn default() -> Self {
        let puzzles = GAMES.iter().flat_map(Puzzle::all).map(|puzzle| Listed {
            game: puzzle.game,
            grade: puzzle.grade,
            id: puzzle.id(),
        });
        Self { puzzles: puzzles.collect(), sheet: Sheet::default() }
    }
}

/// Hands out the places of rows: two abreast where there is room.
#[derive(Default)]
struct Rows {
    /// The second half of the last strip.
    spare: Option<Rect>,
}

impl Rows {
    /// Draws a row, with a bar if some `share` of it is done. Returns whether it was clicked.
    fn add(&mut self, ui: &mut Ui, rest: &mut Rect, row: &Row, share: f32) -> bool {
        let slot = self.spare.take().unwrap_or_else(|| {
            let mut strip = rest.cut_top(TALL_ROW, 4.0);
            self.spare = (strip.w > 520.0).then(|| strip.cut_end(strip.w / 2.0 - 2.0, 4.0));
            strip
        });
        let clicked = row.show(ui, slot, &row.label);
        if share > 0.0 {
            let bar = Rect::new(slot.x + 44.0, slot.bottom() - 6.0, (slot.w - 56.0) * share, 3.0);
            ui.draw(Panel::new(bar, 1.5, ui.theme.success));
        }
        clicked
    }
}

fn daily_row(title: Message, is_done: bool) -> Row {
    let (detail, icon) = if is_done {
        (text::learn_daily_done(), Icon::Check)
    } else {
        (text::learn_daily_waiting(), Icon::Calendar)
    };
    Row { label: title.clone(), title, detail: Some(detail), icon, chosen: None }
}

fn dailies(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) -> Option<Route> {
    let today = cx.data.today();
    let progress = cx.data.progress();
    let is_solved = progress.daily_puzzles.contains(&today);
    let is_cleared = progress.daily_deals.contains(&today);
    sheet::section(ui, rest, &text::learn_today(progress.streak(today)));
    let mut rows = Rows::default();
    let mut route = None;
    if rows.add(ui, rest, &daily_row(text::daily_puzzle(), is_solved), 0.0) {
        route = daily::puzzle(cx);
    }
    if rows.add(ui, rest, &daily_row(text::daily_deal(), is_cleared), 0.0) {
        daily::deal(cx);
    }
    route
}

/// One game's grades of puzzles, and its analysis board.
fn game_rows(
    puzzles: &[Listed],
    ui: &mut Ui,
    rest: &mut Rect,
    cx: &Context,
    game: &'static GameInfo,
) -> Option<Route> {
    let mut rows = Rows::default();
    let mut route = None;
    for grade in 0..GRADES {
        let graded = puzzles.iter().filter(|listed| listed.game == game && listed.grade == grade);
        let count = graded.clone().count();
        if count == 0 {
            continue;
        }
        let solved =
            graded.filter(|listed| cx.data.progress().puzzles.contains(&listed.id)).count();
        let name = text::grade_title(grade);
        let row = Row {
            label: text::learn_puzzles_label(game.short_title(), &name),
            title: text::learn_puzzles(name),
            detail: Some(text::learn_solved(solved, count)),
            icon: if solved == count { Icon::Check } else { Icon::Hint },
            chosen: None,
        };
        if rows.add(ui, rest, &row, solved as f32 / count as f32) {
            route = cx
                .data
                .next_puzzle(game, grade, None)
                .map(|puzzle| Route::Puzzle { puzzle, day: None });
        }
    }
    let row = Row {
        label: text::learn_analysis_label(game.short_title()),
        title: text::analysis_board(),
        detail: Some(text::learn_analysis_detail()),
        icon: Icon::Board,
        chosen: None,
    };
    if rows.add(ui, rest, &row, 0.0) {
        let session = Session::start_new(GameConfig::new(cx.data.settings.variant(game), 0));
        route = Some(Route::analysis(&session, 0));
    }
    route
}

impl Screen for LearnSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let mut route = None;
        let verdict = self.sheet.show(ui, &text::action_learn(), 640.0, NO_BUTTONS, |ui, rest| {
            if let Some(trouble) = cx.data.trouble() {
                ui.paragraph(Role::Status, rest, &trouble, Style::new(BODY, ui.theme.danger), 12.0);
            }
            route = dailies(ui, rest, cx);
            for game in GAMES.iter().filter(|game| game.is_solved()) {
                rest.cut_top(4.0, 0.0);
                sheet::section(ui, rest, &game.title());
                if let Some(chosen) = game_rows(&self.puzzles, ui, rest, cx, game) {
                    route = Some(chosen);
                }
            }
        });
        if verdict.is_some() { Some(Route::Back) } else { route }
    }
}
