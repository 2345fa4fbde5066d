//! Choosing what Memory's cards show: pictures, letters, sums or a deck of one's own.

pub mod editor;
pub mod own;

use crate::games::{Deck, deck};
use crate::store::Settings;
use crate::text::{self, Describe, Message};
use crate::ui::text::SMALL;
use crate::ui::theme::THEMES;
use crate::ui::{
    Art, Button, Color, GAP, Icon, Node, Panel, Rect, Role, Style, TOUCH, Ui, Vec2, vec2,
};
use crate::window::parts::choices;
use crate::window::parts::sheet::{self, Chosen, Row, Sheet, TALL_ROW, Verdict};
use crate::window::{Context, Route, Screen};

/// The height of a sample card with its name.
const TILE: f32 = 80.0;

#[derive(Clone, Copy)]
enum Footer {
    New,
    Done,
}

/// The sheet. What is chosen is remembered at once.
pub struct DecksSheet {
    built_in: Vec<Deck>,
    own: Vec<Deck>,
    /// The keys under which `own` were kept when they were read.
    own_keys: Vec<String>,
    sheet: Sheet,
}

impl Default for DecksSheet {
    fn default() -> Self {
        let built_in = deck::BUILT_IN.into_iter().filter_map(Deck::named).collect();
        Self { built_in, own: Vec::new(), own_keys: Vec::new(), sheet: Sheet::default() }
    }
}

impl Screen for DecksSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let settings = &mut cx.data.settings;
        if !settings.decks.keys().eq(&self.own_keys) {
            self.own = settings.own_decks();
            self.own_keys = settings.decks.keys().cloned().collect();
        }
        let footer = [
            (Button::new(text::decks_new()).icon(Icon::Plus), Footer::New),
            (Button::new(text::button_done()).primary(), Footer::Done),
        ];
        let mut route = None;
        let verdict = self.sheet.show(ui, &text::decks_title(), 480.0, &footer, |ui, rest| {
            pictures(ui, rest, settings);
            let kinds = [text::decks_sums(), text::decks_times()];
            for (kind, decks) in kinds.iter().zip(self.built_in.chunks(3)) {
                sheet::section(ui, rest, kind);
                built_in(ui, rest, decks, settings);
            }
            sheet::section(ui, rest, &text::decks_own());
            route = own(ui, rest, &self.own, settings);
        });
        match verdict {
            Some(Verdict::Chose(Footer::New)) => Some(Route::EditDeck(None)),
            Some(Verdict::Chose(Footer::Done) | Verdict::Closed) => Some(Route::Back),
            None => route,
        }
    }
}

fn pictures(ui: &mut Ui, rest: &mut Rect, settings: &mut Settings) {
    let sets = [None].into_iter().chain((0..THEMES.len()).map(Some));
    let options: Vec<_> = sets.map(|set| (set, false)).chain([(None, true)]).collect();
    let per_row = if rest.w < 400.0 { 3 } else { options.len() };
    let rows = options.len().div_ceil(per_row);
    let slots = rest.cut_top(rows as f32 * (TILE + GAP) - GAP, 12.0).grid(rows, per_row, GAP);
    for ((set, letters), slot) in options.into_iter().zip(slots) {
        let chosen = settings.preferences;
        let is_chosen = settings.deck.is_none()
            && chosen.letters == letters
            && (letters || chosen.pictures == set);
        let name = choices::pictures_name(set, letters);
        let (is_clicked, card) = tile(ui, slot, &name, &name, is_chosen);
        if letters {
            ui.fill("A B C", card.inset(4.0), 20.0, Vec2::ONE, ui.theme.card_ink);
        } else {
            // The theme's own set is told apart by one picture from each.
            let samples: Vec<char> = match set {
                Some(set) => (0..2).map(|index| THEMES[set].picture(index).0).collect(),
                None => THEMES.iter().map(|theme| theme.picture(0).0).collect(),
            };
            let size = ((card.w - GAP) / samples.len() as f32).min(30.0).floor();
            for (index, &emoji) in samples.iter().enumerate() {
                let across = (index as f32 - (samples.len() - 1) as f32 / 2.0) * size;
                let center = card.center() + vec2(across, 0.0);
                ui.stamp(Art::Picture(emoji), center, size - 2.0, Vec2::ONE, Color::WHITE);
            }
        }
        if is_clicked {
            settings.choose_deck(None);
            settings.preferences.letters = letters;
            settings.preferences.pictures = set;
        }
    }
}

fn built_in(ui: &mut Ui, rest: &mut Rect, decks: &[Deck], settings: &mut Settings) {
    for (deck, slot) in decks.iter().zip(rest.cut_top(TILE, 12.0).columns(decks.len(), GAP)) {
        let name = text::deck_built_in_short(deck.name());
        let (is_clicked, card) = tile(ui, slot, &deck.describe(), &name, settings.is_chosen(deck));
        let [sample, _] = &deck.pairs()[deck.pairs().len() * 2 / 3];
        ui.fill(sample, card.inset(4.0), 18.0, Vec2::ONE, ui.theme.card_ink);
        if is_clicked {
            settings.choose_deck(Some(deck));
        }
    }
}

fn own(ui: &mut Ui, rest: &mut Rect, decks: &[Deck], settings: &mut Settings) -> Option<Route> {
    if decks.is_empty() {
        let style = Style::new(SMALL, ui.theme.soft_ink);
        ui.paragraph(Role::Text, rest, &text::decks_own_advice(), style, GAP);
    }
    let mut route = None;
    for (index, deck) in decks.iter().enumerate() {
        let mut slot = rest.cut_top(TALL_ROW, 4.0);
        let more = slot.cut_end(TOUCH, 4.0).at_most(TOUCH, TOUCH);
        let row = Row {
            label: deck.describe(),
            title: deck.describe(),
            detail: Some(text::deck_pairs(deck.pairs().len())),
            icon: Icon::Cards,
            chosen: Some(Chosen {
                group: text::deck_caption(),
                is_chosen: settings.is_chosen(deck),
            }),
        };
        if row.show(ui, slot, deck.name()) {
            settings.choose_deck(Some(deck));
        }
        // Two decks may have one title, and each button needs a label of its own.
        let namesakes = decks[..index].iter().filter(|other| other.title() == deck.title()).count();
        let title = match namesakes {
            0 => deck.describe(),
            earlier => text::list(deck.describe(), Message::verbatim(earlier + 1)),
        };
        if ui.button(more, Button::new(text::deck_more(title)).icon_only(Icon::Share)) {
            route = Some(Route::OwnDeck(deck.clone()));
        }
    }
    route
}

/// Draws a blank card over `name`. Returns whether it was clicked, and the card's place.
fn tile(ui: &mut Ui, rect: Rect, label: &Message, name: &Message, is_chosen: bool) -> (bool, Rect) {
    let theme = ui.theme;
    let node = Node::new(Role::Radio, label, rect).in_group(&text::deck_caption());
    let is_clicked = sheet::tile(ui, node, is_chosen);
    let mut rest = rect.pad(2.0, 6.0);
    ui.line(rest.cut_bottom(18.0, 4.0), name, Style::new(SMALL, theme.ink).centered());
    let card = Panel::new(rest.pad(4.0, 0.0).at_most(96.0, rest.h), 6.0, Color::WHITE);
    ui.draw(card.colors(theme.card_face));
    ui.draw(card.colors([theme.primary.alpha(0.5); 2]).stroke(1.0));
    (is_clicked, card.rect)
}
