//! Memory: cards that flip, and leave or stay when matched.

use super::cells::{self, Layout};
use super::{Board, Example, Lesson, Request, Scene, connect_four, guides};
use crate::games::memory::{self, PAIRS};
use crate::games::{Attempt, Cell, Deck, Face, Rules, Token};
use crate::rng::{Rng, Stream};
use crate::text::{self, Message};
use crate::ui::theme::THEMES;
use crate::ui::{Art, Color, Finish, Panel, Rect, Ui, Vec2, motion, vec2};

/// A board with a longer side than this is wrapped to a squarer shape.
const LONGEST_SIDE: u8 = 12;
/// A card is never larger than this.
const LARGEST_CARD: f32 = 240.0;
/// The most characters of a card that the status area has room to repeat.
const LONGEST_PROMPTED: usize = 24;

/// The Memory table.
pub struct Memory;

impl Board for Memory {
    fn show_unmirrored(&self, ui: &mut Ui, area: Rect, scene: &Scene) -> Option<Request> {
        let board = &scene.view.board;
        let layout = layout(guides::inside_numbers(area, scene), scene);
        let faces = Faces::new(ui, scene);
        let content = |cell| match board[cell] {
            Face::Empty => None,
            Face::Hidden => Some(text::card_face_down()),
            Face::Shown(token) => Some(faces.name(token)),
            Face::Matched(token, _) => Some(text::card_matched(faces.name(token))),
        };
        let cells = layout.interact(ui, scene, Cell::new(0, 0), content);
        for (cell, response) in cells.0.iter().filter(|&(cell, _)| board[cell] != Face::Empty) {
            let slot = layout.rect(cell);
            let lift = if board[cell] == Face::Hidden && scene.mover.is_some() {
                response.glow
            } else {
                0.0
            };
            let rect = slot
                .inset(slot.side() * 0.05)
                .shift(cells::shake(ui, scene, cell) * 0.05 * slot.w, -0.025 * slot.side() * lift);
            faces.card(ui, scene, cell, rect);
            let outline = blank(ui, rect);
            cells::refusal_mark(ui, scene, cell, outline);
            ui.focus_ring(response, rect, outline.radius);
        }
        layout.overlay(ui, scene, 0.14);
        cells.clicked().map(|cell| Request::Try(Attempt::at(cell)))
    }

    fn card(&self, ui: &mut Ui, rect: Rect, scene: &Scene, token: Token) -> Option<Message> {
        let faces = Faces::new(ui, scene);
        faces.face(ui, rect, token, Vec2::ONE, 1.0);
        Some(faces.name(token))
    }

    fn prompt(&self, scene: &Scene) -> Message {
        let up: Vec<Token> =
            scene.view.board.values().iter().filter_map(|face| face.shown()).collect();
        match (&up[..], &scene.view.deck) {
            // A card on a crowded table may be too small to read.
            (&[card], Some(deck)) if deck.text(card).chars().count() <= LONGEST_PROMPTED => {
                text::deck_prompt(deck.text(card))
            }
            ([_], _) => text::prompt_second_card(),
            _ => text::prompt_first_card(),
        }
    }

    fn cover(&self) -> Example {
        Example { board: "ABC/CBA", moves: "a1 c2 b1" }
    }

    fn lessons(&self) -> Vec<Lesson> {
        vec![
            Lesson {
                title: text::memory_turn_title(),
                text: text::memory_turn_lesson(),
                example: Example { board: "ABC/CBA", moves: "a1 b2" },
            },
            Lesson {
                title: text::memory_pairs_title(),
                text: text::memory_pairs_lesson(),
                example: Example { board: "ABC/CBA", moves: "a1 c2" },
            },
            Lesson {
                title: text::memory_clear_title(),
                text: text::memory_clear_lesson(),
                example: Example { board: "ABC/CBA", moves: "a1 c2 b1 b2 c1" },
            },
        ]
    }

    fn keys(&self) -> Message {
        text::memory_keys()
    }
}

/// Cards as large as fit, between upright and square. Cards with text may lie on their side.
fn layout(area: Rect, scene: &Scene) -> Layout {
    let size = scene.view.board.size();
    let shape =
        if size.rows.max(size.cols) > LONGEST_SIDE { memory::size_for(size.area()) } else { size };
    let span = vec2(shape.cols.into(), shape.rows.into());
    let room = (area.size() / span).min(Vec2::splat(LARGEST_CARD));
    let widest = if scene.view.deck.is_some() { 1.5 } else { 1.0 };
    let pitch = vec2(room.x.min(room.y * widest), room.y.min(room.x * 1.3));
    Layout::wrapped(Rect::around(area.center(), pitch * span), size, shape)
}

fn blank(ui: &Ui, rect: Rect) -> Panel {
    Panel::new(
        rect,
        rect.side() * if ui.theme.finish == Finish::Wood { 0.07 } else { 0.14 },
        Color::WHITE,
    )
}

/// What each card shows in this game.
struct Faces {
    /// A picture for each token, or none if the cards show letters or a deck.
    pictures: Vec<(char, &'static str)>,
    deck: Option<Deck>,
}

impl Faces {
    fn new(ui: &Ui, scene: &Scene) -> Self {
        let deck = scene.view.deck.clone();
        let count = if scene.preferences.letters || deck.is_some() { 0 } else { PAIRS.into() };
        let set = scene.preferences.pictures.and_then(|set| THEMES.get(set)).unwrap_or(ui.theme);
        let mut pictures: Vec<_> = (0..count).map(|index| set.picture(index)).collect();
        // A miniature keeps the theme's first pictures, which are chosen to stand for it.
        if scene.seed != 0 {
            Rng::new(scene.seed, Stream::Decoration).shuffle(&mut pictures);
        }
        Self { pictures, deck }
    }

    fn name(&self, token: Token) -> Message {
        if let Some(deck) = &self.deck {
            return Message::verbatim(deck.text(token));
        }
        match self.pictures.get(usize::from(token)) {
            Some(&(_, id)) => text::picture_name(id),
            None => Message::verbatim(memory::Memory::STANDARD.symbol(token)),
        }
    }

    fn card(&self, ui: &mut Ui, scene: &Scene, cell: Cell, rect: Rect) {
        let times = scene.movement.at(cell);
        let (token, turned) = match scene.view.board[cell] {
            // It starts a little turned, so that a click shows on the very next frame.
            Face::Shown(token) | Face::Matched(token, _) => {
                (token, 0.15 + 0.85 * ui.progress(times.shown, motion::FLIP))
            }
            _ => (times.hidden_token, 1.0 - ui.progress(times.hidden, motion::FLIP)),
        };
        let angle = turned * std::f32::consts::PI;
        let stretch = if turned % 1.0 == 0.0 {
            Vec2::ONE
        } else {
            vec2(angle.cos().abs(), 1.0 + 0.08 * angle.sin())
        };
        if turned < 0.5 {
            return back(ui, rect, stretch);
        }
        let Face::Matched(_, winner) = scene.view.board[cell] else {
            return self.face(ui, rect, token, stretch, 1.0);
        };
        let left = ui.progress(times.matched + motion::FLIP + motion::MATCH, motion::LEAVE);
        let outline = blank(ui, rect);
        // The last picture of a game shows every pair.
        if scene.preferences.keep_matched || !scene.interactive || scene.view.status.is_over() {
            self.face(ui, rect, token, stretch, 1.0);
            if stretch == Vec2::ONE {
                ui.draw(
                    outline.colors([ui.theme.highlight; 2]).stroke((rect.side() * 0.035).max(1.5)),
                );
            }
        } else {
            ui.draw(outline.colors([ui.theme.soft_ink.alpha(0.22 * left); 2]).stroke(1.5));
            if left < 1.0 {
                self.face(
                    ui,
                    rect,
                    token,
                    stretch * (1.0 + 0.15 * motion::ease_out(left)),
                    1.0 - left,
                );
            }
        }
        if scene.full_size && scene.view.tally.is_some_and(|tally| tally.shared) {
            let radius = rect.side() * 0.13;
            connect_four::disc(ui, rect.at(1.0, 1.0) - radius * 1.45, radius, winner, left);
        }
    }

    fn face(&self, ui: &mut Ui, rect: Rect, token: Token, stretch: Vec2, opacity: f32) {
        let theme = ui.theme;
        let side = rect.side();
        let card = body(ui, rect, stretch, theme.card_face, opacity);
        ui.draw(card.colors([theme.primary; 2]).stroke((side * 0.016).max(1.0)).alpha(opacity));
        if let Some(deck) = &self.deck {
            let ink = theme.card_ink.alpha(opacity);
            return ui.fill(deck.text(token), rect.inset(side * 0.08), side * 0.42, stretch, ink);
        }
        match self.pictures.get(usize::from(token)) {
            Some(&(emoji, _)) => {
                let share = if side < 48.0 { 0.8 } else { 0.68 };
                ui.stamp(
                    Art::Picture(emoji),
                    rect.center(),
                    (side * share).round(),
                    stretch,
                    Color::WHITE.alpha(opacity),
                );
            }
            None => {
                let letters = memory::Memory::STANDARD.symbol(token);
                let size = side * if letters.len() > 1 { 0.44 } else { 0.62 };
                ui.symbol(
                    &Message::verbatim(letters),
                    rect.center(),
                    size,
                    stretch,
                    theme.card_ink.alpha(opacity),
                );
            }
        }
    }
}

/// Draws a card's shadow and ground, and returns its outline.
fn body(ui: &mut Ui, rect: Rect, stretch: Vec2, colors: [Color; 2], opacity: f32) -> Panel {
    let card =
        Panel { rect: Rect::around(rect.center(), rect.size() * stretch), ..blank(ui, rect) };
    if opacity == 1.0 {
        ui.shadow(card.rect, card.radius, rect.side() * 0.035);
    }
    ui.draw(card.colors(colors).alpha(opacity));
    card
}

fn back(ui: &mut Ui, rect: Rect, stretch: Vec2) {
    let theme = ui.theme;
    let side = rect.side();
    let card = body(ui, rect, stretch, theme.card_back, 1.0).colors([theme.card_trim; 2]);
    let inner = |margin: f32| Panel {
        rect: Rect::around(rect.center(), rect.inset(side * margin).size() * stretch),
        radius: (card.radius - side * margin * 0.7).max(1.0),
        ..card
    };
    let emblem = Art::Icon(theme.card_emblem);
    match theme.finish {
        Finish::Plastic => ui.draw(inner(0.07).stroke(side * 0.022).alpha(0.4)),
        Finish::Wood => {
            ui.draw(inner(0.06).stroke(side * 0.016));
            ui.draw(inner(0.1).stroke(side * 0.006).alpha(0.5));
            for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
                let center = rect.center() + corner * (rect.size() / 2.0 - side * 0.21) * stretch;
                ui.stamp(
                    emblem,
                    center,
                    (side * 0.12).round(),
                    stretch,
                    theme.card_trim.alpha(0.6),
                );
            }
        }
        Finish::Neon => {
            ui.draw(card.stroke(side * 0.03).blur(side * 0.05).alpha(0.6));
            ui.draw(card.stroke(side * 0.02));
        }
    }
    ui.stamp(emblem, rect.center(), (side * 0.38).round(), stretch, theme.card_trim.alpha(0.9));
}
