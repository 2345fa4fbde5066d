//! Progress: one person's ratings, accuracy, results and commonest mistake, for one board at a time.

mod chart;

use crate::catalog::GameInfo;
use crate::coach::{Lesson, Puzzle, RatingHistory, material};
use crate::engine::Idea;
use crate::games::Variant;
use crate::store::{Counts, Insights};
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, LEAD, SMALL, TITLE};
use crate::ui::{Button, GAP, Icon, Node, Rect, Role, Style, TOUCH, Ui};
use crate::uid::Uid;
use crate::window::parts::{game_tabs, share_bar, study};
use crate::window::training::Training;
use crate::window::{Context, Route, Screen};

/// The least width of a card, where there are several abreast.
const CARD_WIDTH: f32 = 320.0;
const CARD_HEIGHT: f32 = 212.0;
/// How many openings are listed.
const OPENINGS: usize = 4;
/// The accuracy that is shown is the mean of this many latest games.
const LATEST_GAMES: usize = 10;

#[derive(Clone, Copy)]
enum Card {
    Rating,
    Accuracy,
    Mistake,
    Puzzles,
    Start,
    Openings,
}

/// What the figures depend on.
#[derive(PartialEq)]
struct Basis {
    board: Variant,
    replies: u32,
    reviews: u32,
    has_material: bool,
}

/// All that the cards show.
struct Figures {
    basis: Basis,
    /// Why nothing can be said yet of the games.
    obstacle: Option<Message>,
    rating: RatingHistory,
    puzzle_rating: RatingHistory,
    puzzles_solved: usize,
    insights: Insights,
    /// The idea that is overlooked most, how often, and its lesson.
    mistake: Option<(Idea, u32, Option<Lesson>)>,
}

/// The screen.
pub struct ProgressScreen {
    board: Variant,
    /// Whose. Someone who has never played has no profile yet.
    profile: Option<Uid>,
    figures: Option<Figures>,
}

impl ProgressScreen {
    /// Of `profile`, with `game` chosen.
    pub fn new(game: &'static GameInfo, profile: Option<Uid>) -> Self {
        Self { board: game.standard.clone(), profile, figures: None }
    }

    fn figures(&mut self, cx: &Context) -> &Figures {
        let (board, profile) = (&self.board, self.profile);
        let game = board.game();
        let has_material = material::has_come();
        let basis = Basis {
            board: board.clone(),
            replies: cx.replies,
            reviews: cx.old_games.version,
            has_material,
        };
        self.figures.take_if(|figures| figures.basis != basis);
        self.figures.get_or_insert_with(|| {
            let stored = profile.and_then(|id| cx.data.profile(id));
            let progress = stored.map(|profile| profile.progress.clone()).unwrap_or_default();
            let rating =
                profile.and_then(|id| cx.data.statistics(id).ratings.get(&board.results_key()));
            let puzzles = Puzzle::all(game).unwrap_or_default();
            let insights = cx.old_games.insights(profile, board);
            let with_lesson = |&(idea, count): &(Idea, u32)| {
                let lessons = Lesson::all(game).unwrap_or_default();
                (idea, count, lessons.into_iter().find(|lesson| lesson.ideas.contains(&idea)))
            };
            Figures {
                basis,
                obstacle: cx.old_games.obstacle(profile),
                rating: rating.cloned().unwrap_or_default(),
                puzzle_rating: progress.log().puzzle_rating(game),
                puzzles_solved: puzzles.iter().filter(|one| progress.has_solved(one)).count(),
                mistake: insights.ideas.first().map(with_lesson),
                insights,
            }
        })
    }

    fn body(&mut self, ui: &mut Ui, rest: &mut Rect, cx: &Context) -> Option<Route> {
        let mut game = self.board.game();
        game_tabs::show(ui, rest, &mut game);
        if game != self.board.game() {
            self.board = game.standard.clone();
        }
        let boards = self.profile.map(|id| cx.data.boards_played(game, Some(id)));
        game_tabs::boards(ui, rest, &boards.unwrap_or_default(), &mut self.board);
        let note = Style::new(SMALL, ui.theme.soft_ink).centered();
        let waiting = cx.old_games.waiting(game);
        let cards: &[Card] = if self.board.is_other_board() {
            &[Card::Rating, Card::Start, Card::Openings]
        } else if game.is_solved() {
            &[
                Card::Rating,
                Card::Accuracy,
                Card::Mistake,
                Card::Puzzles,
                Card::Start,
                Card::Openings,
            ]
        } else {
            &[Card::Rating, Card::Start]
        };
        let figures = self.figures(cx);
        let columns = ((rest.w / CARD_WIDTH) as usize).clamp(1, cards.len());
        let mut route = None;
        for row in cards.chunks(columns) {
            for (&card, slot) in
                row.iter().zip(rest.cut_top(CARD_HEIGHT, 12.0).columns(columns, 12.0))
            {
                ui.surface(slot, 3.0);
                route = figures.card(ui, slot.pad(16.0, 12.0), card, waiting).or(route);
            }
        }
        ui.paragraph(Role::Text, rest, &text::progress_note(Insights::GAMES), note, 16.0);
        route
    }
}

impl Figures {
    /// Draws one card, while `waiting` games are still to be reviewed.
    fn card(&self, ui: &mut Ui, mut rest: Rect, card: Card, waiting: usize) -> Option<Route> {
        let insights = &self.insights;
        let unread = |otherwise| self.obstacle.clone().unwrap_or(otherwise);
        let unreviewed = |otherwise| {
            if waiting > 0 { text::progress_reviewing(waiting) } else { unread(otherwise) }
        };
        match card {
            Card::Rating => {
                let empty = text::progress_no_rating();
                rating(ui, rest, &text::progress_rating(), &self.rating, &empty, None);
            }
            Card::Puzzles => {
                let solved = text::progress_solved(self.puzzles_solved);
                let empty = text::two_sentences(&solved, text::progress_no_puzzles());
                rating(
                    ui,
                    rest,
                    &text::progress_puzzles(),
                    &self.puzzle_rating,
                    &empty,
                    Some(solved),
                );
            }
            Card::Accuracy => {
                let all = &insights.accuracies;
                let latest = &all[all.len().saturating_sub(LATEST_GAMES)..];
                let sum: usize = latest.iter().copied().map(usize::from).sum();
                let mean = sum.checked_div(latest.len()).map(text::review_accuracy_brief);
                heading(ui, &mut rest, &text::progress_accuracy(), mean);
                if all.is_empty() {
                    notice(ui, rest, &unreviewed(text::progress_no_accuracy()));
                } else {
                    footnote(ui, &mut rest, &unreviewed(text::progress_mean(latest.len())));
                    chart::draw(
                        ui,
                        rest,
                        &all[all.len().saturating_sub(RatingHistory::RECENT)..],
                        50,
                    );
                }
            }
            Card::Mistake => {
                heading(ui, &mut rest, &text::progress_mistake(), None);
                let Some((idea, count, lesson)) = &self.mistake else {
                    notice(ui, rest, &unreviewed(text::progress_no_mistake()));
                    return None;
                };
                let button = Button::new(text::progress_lesson()).icon(Icon::Hint).primary();
                let mut route = None;
                if let Some(lesson) = lesson
                    && ui.button(rest.cut_bottom(TOUCH, GAP), button)
                {
                    route = Some(Route::Train(Training::lesson(lesson)));
                }
                footnote(ui, &mut rest, &text::progress_times(*count as usize));
                let style = Style::new(TITLE, ui.theme.ink).bold().centered();
                ui.block(Role::Text, rest, &text::mistake_title(idea.id()), style);
                return route;
            }
            Card::Start => {
                let names = [text::progress_you_started(), text::progress_they_started()];
                let rows = names
                    .into_iter()
                    .zip(insights.by_start)
                    .filter(|(_, counts)| counts.played > 0);
                results(
                    ui,
                    rest,
                    &text::progress_by_start(),
                    rows.collect(),
                    &unread(text::progress_no_games()),
                );
            }
            Card::Openings => {
                let row = |((moves, has_started), counts): &((String, bool), _)| {
                    let who = if *has_started { "you" } else { "they" };
                    (text::progress_opening(moves.as_str(), who), *counts)
                };
                let rows = insights.openings.iter().take(OPENINGS).map(row);
                results(
                    ui,
                    rest,
                    &text::progress_by_opening(),
                    rows.collect(),
                    &unread(text::progress_no_games()),
                );
            }
        }
        None
    }
}

fn rating(
    ui: &mut Ui,
    mut rest: Rect,
    title: &Message,
    history: &RatingHistory,
    empty: &Message,
    note: Option<Message>,
) {
    if history.recent.is_empty() {
        heading(ui, &mut rest, title, None);
        return notice(ui, rest, empty);
    }
    heading(ui, &mut rest, title, Some(Message::verbatim(history.rating.value())));
    let provisional = history.rating.is_provisional().then(text::progress_provisional);
    if let Some(words) = note.into_iter().chain(provisional).reduce(text::two_sentences) {
        footnote(ui, &mut rest, &words);
    }
    chart::draw(ui, rest, &history.recent, 100);
}

fn results(
    ui: &mut Ui,
    mut rest: Rect,
    title: &Message,
    rows: Vec<(Message, Counts)>,
    empty: &Message,
) {
    heading(ui, &mut rest, title, None);
    if rows.is_empty() {
        notice(ui, rest, empty);
    }
    for (name, counts) in rows {
        share_bar::show(ui, &mut rest, title, &name, counts);
    }
}

fn heading(ui: &mut Ui, rest: &mut Rect, title: &Message, figure: Option<Message>) {
    let row = rest.cut_top(28.0, 0.0);
    ui.line(row, title, Style::new(BODY, ui.theme.ink).bold());
    let mut label = title.clone();
    if let Some(figure) = figure {
        ui.line(row, &figure, Style::new(LEAD, ui.theme.primary).bold().end());
        label = text::row_label(title, figure);
    }
    ui.describe(Node::new(Role::Heading, &label, row));
}

fn footnote(ui: &mut Ui, rest: &mut Rect, words: &Message) {
    let style = Style::new(SMALL, ui.theme.soft_ink).centered();
    ui.label(Role::Text, rest.cut_bottom(18.0, 2.0), words, style);
}

fn notice(ui: &mut Ui, rest: Rect, words: &Message) {
    ui.block(Role::Text, rest, words, Style::new(BODY, ui.theme.soft_ink).centered());
}

impl Screen for ProgressScreen {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        Some(Route::Progress { game: self.board.game(), profile: self.profile })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        cx.review_old_games(self.profile);
        let name = self.profile.and_then(|id| cx.data.profile(id)).filter(|one| !one.is_unnamed());
        let title =
            name.map_or(text::progress_title(), |one| text::progress_of(one.name.describe()));
        study::page(ui, &title, |ui, rest| self.body(ui, rest, cx))
    }
}
