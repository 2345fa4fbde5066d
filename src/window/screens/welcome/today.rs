//! The strip with the streak, today's puzzle and deal, and the next opponent.

use crate::catalog::GAMES;
use crate::engine::Level;
use crate::games::Variant;
use crate::store::UserData;
use crate::text::{self, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, Vec2, vec2};
use crate::window::parts::{daily, face, stars};
use crate::window::{Context, Route};

/// A narrower cell has its picture over one word.
const ROOMY_CELL: f32 = 180.0;

/// The words of one cell.
struct Cell {
    title: Message,
    detail: Message,
    /// What a narrow cell says.
    caption: Message,
}

impl Cell {
    /// Draws the words, and returns the centre and the radius of the picture.
    fn draw(&self, ui: &mut Ui, mut rect: Rect) -> (Vec2, f32) {
        let theme = ui.theme;
        if rect.w < ROOMY_CELL {
            let mut rest = rect.at_most(rect.w, 46.0);
            let style = Style::new(SMALL, theme.ink).centered();
            let line = rest.cut_bottom(16.0, 0.0);
            // Where a long word has no room, the picture stands alone.
            if ui.can_fit(&self.caption, style, line.w) {
                ui.line(line, &self.caption, style);
            }
            return (rest.center(), 14.0);
        }
        rect.cut_start(12.0, 0.0);
        let center = rect.cut_start(40.0, 10.0).center();
        let mut rest = rect.at_most(rect.w, 40.0);
        ui.line(rest.cut_bottom(18.0, 0.0), &self.detail, Style::new(SMALL, theme.soft_ink));
        ui.line(rest, &self.title, Style::new(BODY, theme.ink).bold());
        (center, 20.0)
    }

    /// The same as a button. Also returns whether it was clicked.
    fn button(&self, ui: &mut Ui, rect: Rect) -> (Vec2, f32, bool) {
        let label = text::row_label(&self.title, &self.detail);
        let response = ui.interact(Node::new(Role::Button, &label, rect).named(&self.title));
        ui.highlight(rect.inset(3.0), response);
        let (center, radius) = self.draw(ui, rect);
        ui.focus_ring(response, rect.inset(3.0), ui.theme.control_corner());
        (center, radius, response.clicked)
    }
}

/// Draws the strip.
pub fn show(ui: &mut Ui, rect: Rect, cx: &mut Context) -> Option<Route> {
    let today = cx.data.today();
    let progress = cx.data.progress();
    let is_solved = progress.daily_puzzles.contains(&today);
    let is_cleared = progress.daily_deals.contains(&today);
    let slots: Vec<Rect> = rect.columns(4, 0.0).collect();
    ui.surface(rect, 3.0);
    streak(ui, slots[0], progress.streak(today));

    let mut route = None;
    let puzzle = (text::daily_puzzle(), text::caption_puzzle(), Icon::Puzzle);
    if challenge(ui, slots[1], puzzle, is_solved) {
        route = Some(daily::puzzle(cx));
    }
    if challenge(ui, slots[2], (text::daily_deal(), text::caption_deal(), Icon::Cards), is_cleared)
    {
        daily::deal(cx);
    }

    ui.draw(Panel::new(Rect { w: 1.0, ..slots[3].pad(0.0, GAP) }, 0.0, ui.theme.outline));
    let (variant, level) = next_opponent(&cx.data);
    let cell = Cell { title: level.name(), detail: text::next_opponent(), caption: level.name() };
    let mut slot = slots[3];
    let all = (slot.w >= ROOMY_CELL + TOUCH).then(|| slot.cut_end(TOUCH, 4.0));
    let (center, radius, is_clicked) = cell.button(ui, slot);
    face::level(ui, center, radius, level);
    if is_clicked {
        cx.challenge(variant.clone(), level);
    }
    let button = Button::new(text::all_opponents()).icon_only(Icon::Forward).quiet();
    if all.is_some_and(|rect| ui.button(rect.shift(-4.0, 0.0).at_most(TOUCH, TOUCH), button)) {
        route = Some(Route::Opponents(variant.clone()));
    }
    route
}

fn streak(ui: &mut Ui, rect: Rect, days: usize) {
    let (title, detail, icon, label) = if days == 0 {
        (text::today(), text::today_detail(), Icon::Calendar, text::today())
    } else {
        (text::streak_days(days), text::streak_detail(), Icon::Bolt, text::learn_today(days))
    };
    let (center, radius) = Cell { caption: title.clone(), title, detail }.draw(ui, rect);
    let color = if days == 0 { ui.theme.soft_ink } else { ui.theme.primary };
    ui.icon(icon, center, radius * 1.5, color);
    ui.describe(Node::new(Role::Text, &label, rect));
}

/// Draws a daily challenge. Returns whether it was clicked.
fn challenge(
    ui: &mut Ui,
    rect: Rect,
    (title, caption, icon): (Message, Message, Icon),
    is_done: bool,
) -> bool {
    let theme = ui.theme;
    let detail = if is_done { text::learn_daily_done() } else { text::daily_open() };
    let (center, radius, is_clicked) = Cell { title, detail, caption }.button(ui, rect);
    face::ground(ui, center, radius);
    ui.icon(icon, center, (radius * 1.3).round(), theme.primary);
    if is_done {
        let corner = center + vec2(0.9, -0.5) * radius;
        ui.draw(Panel::disc(corner, 8.0, theme.success));
        ui.icon(Icon::Check, corner, 12.0, theme.surface);
    }
    is_clicked
}

/// In the game with the most opponents, the one above the strongest that has been beaten unaided.
/// Until one has been, it is the one that the game's card names.
fn next_opponent(data: &UserData) -> (&'static Variant, Level) {
    let game = GAMES.iter().max_by_key(|game| game.levels().len()).unwrap_or(&GAMES[0]);
    let profile = data.chosen(0).map(|profile| profile.id);
    let variant = &game.standard;
    let levels = variant.levels();
    let strongest = levels[levels.len() - 1];
    let has_beaten_all = stars::wins(data, profile, variant, strongest) > 0;
    let on_card = data.settings.seating_at(variant).opponent().unwrap_or(game.level);
    let otherwise = if has_beaten_all { strongest } else { on_card };
    (variant, stars::next_opponent(data, profile, variant).unwrap_or(otherwise))
}
