//! The ladder: every opponent of one game, any of which can be picked.

use crate::engine::Level;
use crate::games::{Player, Variant};
use crate::play::Session;
use crate::store::Seating;
use crate::text::{self, Message};
use crate::ui::text::{BODY, LEAD, SMALL};
use crate::ui::{GAP, Key, Node, Panel, Rect, Role, Style, Ui};
use crate::window::parts::{face, stars, study};
use crate::window::{Context, Route, Screen};

/// The least width and the height of a card with its face beside its name.
const SMALL_CARD: (f32, f32) = (144.0, 136.0);
/// The same with its face on top.
const LARGE_CARD: (f32, f32) = (176.0, 196.0);
const WIDEST: f32 = 1160.0;

/// The screen on which an opponent is picked.
pub struct Opponents {
    variant: Variant,
    /// The seat that is being set up. With none, a pick starts a game.
    seat: Option<Player>,
    /// The position from which that game starts, if not from the beginning.
    from: Option<Box<Session>>,
}

/// What one card shows.
struct Card {
    level: Level,
    stars: usize,
    is_chosen: bool,
    is_next: bool,
}

impl Opponents {
    /// The opponents of `variant`.
    pub fn new(variant: Variant, seat: Option<Player>) -> Self {
        Self { variant, seat, from: None }
    }

    /// The opponents against whom the side to move in `session` can play on.
    pub fn playing_on(session: Box<Session>) -> Self {
        Self { variant: session.variant(), seat: None, from: Some(session) }
    }

    fn pick(&self, cx: &mut Context, level: Level) -> Option<Route> {
        if let Some(session) = &self.from {
            cx.play_on(session, session.moves_made(), session.status().to_move()?, Some(level));
            return None;
        }
        let before = cx.data.settings.seating_at(&self.variant);
        let mut levels = before.levels;
        match self.seat {
            Some(player) => levels[player.index()] = Some(level),
            None if matches!(levels, [Some(_), None]) => levels = [Some(level), None],
            None => levels = [None, Some(level)],
        }
        let seating = Seating { levels, solo: false, ..before };
        cx.data.settings.choose_board(&self.variant);
        cx.data.settings.choose_seating(&self.variant, seating);
        if self.seat.is_some() {
            return Some(Route::Back);
        }
        cx.start(self.variant.game());
        None
    }

    /// Draws a card. Returns whether it was clicked.
    fn card(&self, ui: &mut Ui, rect: Rect, card: &Card) -> bool {
        let theme = ui.theme;
        let name = card.level.name();
        let strength = card.level.strength_at(&self.variant);
        let habit = card.level.habit_at(&self.variant);
        let mut label = text::opponent_label(&name, &strength, card.stars, &habit);
        if card.is_next {
            label = text::two_sentences(label, text::opponent_next_label());
        }
        let node = Node::new(Role::Button, &label, rect).named(("opponent", card.level));
        if card.is_chosen {
            ui.prefer_focus(node.id);
        }
        let response = ui.interact(node);
        let is_large = ui.window.is_roomy();
        let rect = rect.shift(0.0, -2.0 * response.glow);
        ui.surface(rect, 3.0 + 3.0 * response.glow);
        if card.is_chosen {
            ui.draw(Panel::new(rect, theme.corner, theme.primary).stroke(2.5));
        }

        let mut rest = rect.inset(GAP);
        let words = rest.cut_bottom(if is_large { 62.0 } else { 54.0 }, 0.0);

        let (picture, align) = if is_large {
            (rest.cut_top(rest.h - 48.0, 4.0), 0.5)
        } else {
            (rest.cut_start((rest.w - 88.0).min(60.0), GAP), 0.0)
        };
        face::level(ui, picture.center(), picture.side() / 2.0, card.level);
        let title = Style { align, ..Style::new(if is_large { LEAD } else { BODY }, theme.ink) };
        ui.line(rest.cut_top(24.0, 0.0), &name, title.bold());
        let small = Style::new(SMALL, theme.soft_ink);
        let mut row = rest.cut_top(20.0, 0.0);
        let star_row = if is_large {
            row = row.at_most(ui.width(&strength, small.bold()) + GAP + 57.0, row.h);
            row.cut_end(57.0, 0.0)
        } else {
            rest.cut_top(20.0, 0.0).cut_start(57.0, 0.0)
        };
        ui.line(row, &strength, small.bold());
        stars::draw(ui, star_row, card.stars, None);
        ui.covered(true, |ui| ui.block(Role::Text, words, &habit, small.centered()));
        if card.is_next {
            tag(ui, rect, &text::opponent_next());
        }
        ui.focus_ring(response, rect, theme.corner);
        response.clicked
    }
}

impl Screen for Opponents {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let is_roomy = ui.window.is_roomy();
        let mut area = ui.window;
        let title = text::opponents_title();
        let went_back = study::bar(ui, &mut area, &title, None);

        let levels = self.variant.levels();
        let (least, height) = if is_roomy { LARGE_CARD } else { SMALL_CARD };
        let (gap, height) =
            if is_roomy { (16.0, (area.h * 0.33).clamp(height, 248.0)) } else { (GAP, height) };
        let area = area.pad(gap + 4.0, 0.0).at_most(WIDEST, area.h);
        let most = (((area.w + gap) / (least + gap)) as usize).max(1);
        let rows = levels.len().div_ceil(most);
        let cols = levels.len().div_ceil(rows);
        let note = Style::new(if is_roomy { BODY } else { SMALL }, ui.theme.soft_ink).centered();
        let rule = match self.from {
            Some(_) => text::opponents_play_on(),
            None => text::opponents_stars_rule(),
        };
        let content = rows as f32 * (height + gap) + ui.height(&rule, note, area.w) + 16.0;

        let seating = cx.data.settings.seating_at(&self.variant);
        let chosen = self.seat.map_or(seating.opponent(), |seat| seating.levels[seat.index()]);
        let profile = cx.data.chosen(0).map(|profile| profile.id);
        let next = stars::next_opponent(&cx.data, profile, &self.variant);
        let mut picked = None;
        ui.scroll_area(&title, area, |ui, rest| {
            rest.cut_top(((area.h - content) / 2.0).max(12.0), 0.0);
            ui.paragraph(Role::Text, rest, &rule, note, 16.0);
            for row in levels.chunks(cols) {
                let width = (rest.w + gap) / cols as f32 * row.len() as f32 - gap;
                let slots = rest.cut_top(height, gap).at_most(width, height);
                for (&level, slot) in row.iter().zip(slots.columns(row.len(), gap)) {
                    let card = Card {
                        level,
                        stars: stars::earned(stars::wins(&cx.data, profile, &self.variant, level)),
                        is_chosen: chosen == Some(level),
                        is_next: next == Some(level),
                    };
                    if self.card(ui, slot, &card) {
                        picked = Some(level);
                    }
                }
            }
        });
        match picked {
            Some(level) => self.pick(cx, level),
            None => (went_back || ui.pressed(Key::Escape)).then_some(Route::Back),
        }
    }
}

/// Draws `words` on the top edge of `card`.
fn tag(ui: &mut Ui, card: Rect, words: &Message) {
    let style = Style::new(SMALL, ui.theme.on_primary).bold().centered();
    let width = ui.width(words, style) + 16.0;
    let pill = Rect::new(card.end() - width - GAP, card.y - 9.0, width, 18.0);
    ui.draw(Panel::new(pill, 10.0, ui.theme.primary));
    ui.line(pill, words, style);
}
