//! The way to the daily challenges, the puzzles and the analysis boards.

use super::Analysis;
use super::drill::Drill;
use crate::catalog::{GAMES, GameInfo};
use crate::coach::{GRADES, Puzzle};
use crate::play::{GameConfig, Session};
use crate::text::counted;
use crate::ui::{Icon, Panel, Rect, Ui};
use crate::uid::Uid;
use crate::window::screens::sheet::{self, Row, Sheet, TALL_ROW};
use crate::window::screens::{Context, Screen};

/// A puzzle's game, grade and id.
type Listed = (&'static str, usize, Uid);

/// The sheet behind the welcome screen's Learn.
pub struct LearnSheet {
    /// Worked out once.
    puzzles: Vec<Listed>,
    sheet: Sheet,
}

impl Default for LearnSheet {
    fn default() -> Self {
        let puzzles = GAMES
            .iter()
            .flat_map(Puzzle::all)
            .map(|puzzle| (puzzle.game.id(), puzzle.grade, puzzle.id()));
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
    fn add(
        &mut self,
        ui: &mut Ui,
        rest: &mut Rect,
        name: &str,
        (title, detail, icon): (&str, &str, Icon),
        share: f32,
    ) -> bool {
        let slot = self.spare.take().unwrap_or_else(|| {
            let mut strip = rest.cut_top(TALL_ROW, 4.0);
            self.spare = (strip.w > 520.0).then(|| strip.cut_right(strip.w / 2.0 - 2.0, 4.0));
            strip
        });
        let label = &format!("{name}: {detail}");
        let clicked = Row { label, title, detail, icon, chosen: None }.show(ui, slot, name);
        if share > 0.0 {
            let bar = Rect::new(slot.x + 44.0, slot.bottom() - 6.0, (slot.w - 56.0) * share, 3.0);
            ui.draw(Panel::new(bar, 1.5, ui.theme.success));
        }
        clicked
    }
}

fn dailies(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
    let (today, progress) = (cx.data.today(), cx.data.progress());
    let (is_solved, is_cleared) =
        (progress.daily_puzzles.contains(&today), progress.daily_deals.contains(&today));
    sheet::section(
        ui,
        rest,
        &format!("Today (streak: {})", counted(progress.streak(today), "day")),
    );
    let mut rows = Rows::default();
    let mut daily = |title: &str, is_done: bool| {
        let (detail, icon) =
            if is_done { ("Done", Icon::Check) } else { ("The same for everyone", Icon::Calendar) };
        rows.add(ui, rest, title, (title, detail, icon), 0.0)
    };
    if let Some(puzzle) = daily("Daily puzzle", is_solved).then(|| Puzzle::daily(today)).flatten() {
        cx.open(Drill::solving(puzzle, Some(today), cx.now));
    }
    if let Some(round) =
        daily("Daily deal", is_cleared).then(|| crate::coach::daily_deal(today)).flatten()
    {
        let mut session = cx.data.begin(round, [None; 2]);
        if is_cleared {
            session.mark_assisted();
        }
        cx.make_current(session);
    }
}

/// One game's grades of puzzles, and its analysis board.
fn game_rows(
    puzzles: &[Listed],
    ui: &mut Ui,
    rest: &mut Rect,
    cx: &mut Context,
    game: &'static GameInfo,
) {
    let mut rows = Rows::default();
    for grade in (0..GRADES).filter(|_| !game.puzzles.is_empty()) {
        let name = crate::text::grade_title(grade);
        let ids = puzzles
            .iter()
            .filter(|listed| (listed.0, listed.1) == (game.id(), grade))
            .map(|listed| listed.2);
        let solved = ids.clone().filter(|id| cx.data.progress().puzzles.contains(id)).count();
        let count = ids.count();
        let (title, detail) = (format!("{name} puzzles"), format!("{solved} of {count} solved"));
        let icon = if solved == count { Icon::Check } else { Icon::Hint };
        let name = format!("{} {title}", game.short_title());
        if rows.add(ui, rest, &name, (&title, &detail, icon), solved as f32 / count as f32)
            && let Some(puzzle) = cx.data.next_puzzle(game, grade, None)
        {
            cx.open(Drill::solving(puzzle, None, cx.now));
        }
    }
    let name = format!("{} analysis board", game.short_title());
    if rows.add(ui, rest, &name, ("Analysis board", "Every move's value", Icon::Board), 0.0) {
        let session = Session::start(GameConfig::new(cx.data.settings.variant(game), 0))
            .expect("the settings give a playable game");
        cx.open(Analysis::new(&session, 0, cx.now));
    }
}

impl Screen for LearnSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let verdict = self.sheet.show(ui, "Learn", 640.0, &[], |ui, rest| {
            dailies(ui, rest, cx);
            for game in GAMES.iter().filter(|game| game.is_solved()) {
                rest.cut_top(4.0, 0.0);
                sheet::section(ui, rest, &game.title().to_string());
                game_rows(&self.puzzles, ui, rest, cx, game);
            }
        });
        if verdict.is_some() {
            cx.close();
        }
    }
}
