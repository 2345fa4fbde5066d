//! One of the player's own decks: its link and QR code, and the ways to export, change or delete it.

use crate::catalog::{Choice, GAMES};
use crate::games::Deck;
use crate::store::link;
use crate::text::{self, Describe};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Node, Role, Style, Ui};
use crate::window::files::{Export, Purpose};
use crate::window::parts::qr::Qr;
use crate::window::parts::sheet::{ROW, Sheet, Verdict};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Task {
    CopyLink,
    Export,
    Edit,
    Delete,
    UndoDelete,
}

/// The sheet.
pub struct OwnDeckSheet {
    deck: Deck,
    link: String,
    qr: Option<Qr>,
    /// Once it is deleted: whether it was the chosen deck.
    deleted: Option<bool>,
    sheet: Sheet,
}

impl OwnDeckSheet {
    /// For `deck`. Its link deals as many cards as the settings ask for.
    pub fn new(deck: Deck, cx: &Context) -> Option<Self> {
        let game = GAMES.iter().find(|game| game.offers(Choice::Faces))?;
        let mut settings = cx.data.settings.clone();
        settings.choose_deck(None);
        let variant = settings.variant(game).with_deck(deck.clone())?;
        let link = format!("{}{}", cx.capabilities.site, link::write_new_game(&variant));
        Some(Self { qr: Qr::new(&link), deck, link, deleted: None, sheet: Sheet::default() })
    }
}

impl Screen for OwnDeckSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let footer = match self.deleted {
            Some(_) => [(Button::new(text::button_undo()).icon(Icon::Reverse), Task::UndoDelete)],
            None => {
                [(Button::new(text::deck_copy_link()).icon(Icon::Share).primary(), Task::CopyLink)]
            }
        };
        let title =
            ui.shorten(&self.deck.describe(), Style::new(SMALL, ui.theme.ink).bold(), 220.0);
        let mut task = None;
        let verdict = self.sheet.show(ui, &title, 560.0, &footer, |ui, rest| {
            let style = Style::new(BODY, ui.theme.soft_ink).centered();
            if self.deleted.is_some() {
                return ui.paragraph(Role::Status, rest, &text::deck_deleted(), style, 12.0);
            }
            let buttons = [
                (Button::new(text::deck_edit()), Task::Edit),
                (Button::new(text::deck_export()), Task::Export),
                (Button::new(text::button_delete()), Task::Delete),
            ];
            for ((button, meaning), slot) in
                buttons.into_iter().zip(rest.cut_top(ROW, 12.0).columns(3, GAP))
            {
                if ui.button(slot, button) {
                    task = Some(meaning);
                }
            }
            match &self.qr {
                Some(qr) => {
                    let place = rest.cut_top(rest.w.min(ui.window.h - 280.0).max(190.0), GAP);
                    qr.draw(ui, place);
                    ui.describe(Node::new(Role::Text, &text::deck_qr(), place));
                    ui.paragraph(Role::Text, rest, &text::deck_link_advice(), style, GAP);
                }
                None => ui.paragraph(Role::Text, rest, &text::deck_no_qr(), style, GAP),
            }
        });
        let settings = &mut cx.data.settings;
        let task = match verdict {
            Some(Verdict::Closed) => return Some(Route::Back),
            Some(Verdict::Chose(task)) => task,
            None => task?,
        };
        match task {
            Task::CopyLink => cx.copy_link_text(self.link.clone(), text::deck_link_advice()),
            Task::Export => cx.choose_file(Purpose::Save(Export::deck(&self.deck))),
            Task::Edit => {
                cx.go(Route::EditDeck(Some(self.deck.clone())));
                return Some(Route::Back);
            }
            Task::Delete => {
                self.deleted = Some(settings.is_chosen(&self.deck));
                settings.delete_deck(&self.deck);
            }
            Task::UndoDelete => {
                if settings.keep_deck(&self.deck).is_ok() && self.deleted.take() == Some(true) {
                    settings.choose_deck(Some(&self.deck));
                }
            }
        }
        None
    }
}
