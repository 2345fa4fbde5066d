//! The way to the daily challenges, the puzzles and the analysis boards.

use super::Analysis;
use super::drill::Drill;
use crate::catalog::{Entry, GAMES};
use crate::screens::sheet::{self, Row, Sheet, TALL_ROW};
use crate::screens::{Context, Screen};
use crate::session::{self, GRADES, Puzzle, Round, Session};
use crate::ui::{Icon, Rect, Ui};
use crate::uid::Uid;
use crate::words::counted;

/// The sheet behind the welcome screen's Learn.
pub struct LearnSheet {
    /// Each puzzle's game, grade and id, worked out once.
    puzzles: Vec<(&'static str, usize, Uid)>,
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

fn row(
    ui: &mut Ui,
    rest: &mut Rect,
    label: &str,
    (title, detail): (&str, &str),
    icon: Icon,
) -> bool {
    let label = format!("{label}: {detail}");
    Row { label: &label, title, detail, icon, chosen: None }.show(
        ui,
        rest.cut_top(TALL_ROW, 4.0),
        label.split(':').next(),
    )
}

fn dailies(ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
    let (today, progress) = (cx.library.today(), cx.library.progress());
    let (is_solved, is_cleared) =
        (progress.daily_puzzles.contains(&today), progress.daily_deals.contains(&today));
    sheet::section(
        ui,
        rest,
        &format!("Today (streak: {})", counted(progress.streak(today), "day")),
    );
    let mut daily = |title: &str, is_done: bool| {
        let (detail, icon) =
            if is_done { ("Done", Icon::Check) } else { ("The same for everyone", Icon::Calendar) };
        row(ui, rest, title, (title, detail), icon)
    };
    if let Some(puzzle) = daily("Daily puzzle", is_solved).then(|| Puzzle::daily(today)).flatten() {
        cx.open(Drill::solving(puzzle, Some(today), cx.now));
    }
    if let Some(round) =
        daily("Daily deal", is_cleared).then(|| session::daily_deal(today)).flatten()
    {
        let mut session = cx.library.begin(round, [None; 2]);
        if is_cleared {
            session.mark_assisted();
        }
        cx.take_up(session);
    }
}

impl Screen for LearnSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let game_rows = |ui: &mut Ui, rest: &mut Rect, cx: &mut Context, game: &'static Entry| {
            for (grade, name) in GRADES.into_iter().enumerate().filter(|_| !game.puzzles.is_empty())
            {
                let ids = self
                    .puzzles
                    .iter()
                    .filter(|puzzle| (puzzle.0, puzzle.1) == (game.id(), grade))
                    .map(|puzzle| puzzle.2);
                let (solved, count) = (
                    ids.clone().filter(|id| cx.library.progress().puzzles.contains(id)).count(),
                    ids.count(),
                );
                let (title, icon) = (
                    format!("{name} puzzles"),
                    if solved == count { Icon::Check } else { Icon::Hint },
                );
                if row(
                    ui,
                    rest,
                    &format!("{} {title}", game.short_title),
                    (&title, &format!("{solved} of {count} solved")),
                    icon,
                ) {
                    cx.library
                        .next_puzzle(game, grade, None)
                        .into_iter()
                        .for_each(|puzzle| cx.open(Drill::solving(puzzle, None, cx.now)));
                }
            }
            if row(
                ui,
                rest,
                &format!("{} analysis board", game.short_title),
                ("Analysis board", "Every move's value"),
                Icon::Values,
            ) {
                let session =
                    Session::start(Round::new(game, cx.library.settings.options(game), 0))
                        .expect("the settings give a playable game");
                cx.open(Analysis::new(&session, 0, cx.now));
            }
        };
        let verdict = self.sheet.show(ui, "Learn", 480.0, &[], |ui, rest| {
            dailies(ui, rest, cx);
            for game in GAMES.iter().filter(|game| game.has_values()) {
                rest.cut_top(8.0, 0.0);
                sheet::section(ui, rest, game.title);
                game_rows(ui, rest, cx, game);
            }
        });
        if verdict.is_some() {
            cx.close();
        }
    }
}
