//! Making or changing a deck: typed pairs, pasted rows or a file, with a preview of them all.

use crate::games::{Deck, deck};
use crate::store::StoreError;
use crate::store::deck_file::{self, DeckRow, DeckTable};
use crate::text::{self, Describe, Message};
use crate::ui::text::{BODY, SMALL};
use crate::ui::{Button, GAP, Icon, Id, Node, Panel, Rect, Role, Style, TOUCH, TextField, Ui};
use crate::window::files::{Purpose, sentence};
use crate::window::parts::sheet::{self, ROW, Sheet, Verdict};
use crate::window::{Context, Effect, Route, Screen};

/// The most rows that the preview lists: all that a deck can have, a header, and one too many.
const LISTED: usize = *deck::PAIRS.end() + 2;

#[derive(Clone, Copy)]
enum Footer {
    Cancel,
    Save,
}

/// The sheet.
pub struct DeckEditor {
    /// The deck that saving replaces.
    original: Option<Deck>,
    form: Form,
    /// Whether the player has been told that closing loses the changes.
    is_warned: bool,
    sheet: Sheet,
}

struct Form {
    table: DeckTable,
    title: TextField,
    fields: [TextField; 2],
    /// The place of the row that is in the fields, unless they hold a new one.
    changing: Option<usize>,
    /// Whether the first row was not typed here, and so may be a header.
    may_have_header: bool,
    /// What stands in the way, until the next change.
    refusal: Option<Message>,
}

impl DeckEditor {
    /// For `original`, or for a new deck.
    pub fn new(original: Option<Deck>) -> Self {
        let table = original.as_ref().map(DeckTable::of).unwrap_or_default();
        let form = Form {
            title: TextField::unfocused(&table.title),
            table,
            fields: ["", ""].map(TextField::unfocused),
            changing: None,
            may_have_header: false,
            refusal: None,
        };
        Self { original, form, is_warned: false, sheet: Sheet::default() }
    }

    fn save(&mut self, cx: &mut Context) -> Result<(), StoreError> {
        self.form.take_typed_pair();
        self.form.table.title = self.form.title.text().trim().to_owned();
        let deck = self.form.table.deck()?;
        let mut settings = cx.data.settings.clone();
        if let Some(original) = &self.original {
            settings.delete_deck(original);
        }
        settings.keep_deck(&deck)?;
        settings.choose_deck(Some(&deck));
        cx.data.settings = settings;
        Ok(())
    }

    fn has_changes(&self) -> bool {
        let before = self.original.as_ref().map_or(&[][..], Deck::pairs);
        !self.form.table.rows.iter().map(|row| &row.pair).eq(before)
    }
}

impl Screen for DeckEditor {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let title =
            if self.original.is_some() { text::deck_edit_title() } else { text::decks_new() };
        let footer = [
            (Button::new(text::button_cancel()), Footer::Cancel),
            (Button::new(text::button_save()).primary(), Footer::Save),
        ];
        let before = self.form.refusal.clone();
        let verdict =
            self.sheet.show(ui, &title, 520.0, &footer, |ui, rest| self.form.show(ui, rest, cx));
        match verdict {
            Some(Verdict::Chose(Footer::Save)) => match self.save(cx) {
                Ok(()) => return Some(Route::Back),
                Err(error) => self.form.refuse(&error),
            },
            // A stray click beside the sheet must not cost a typed deck.
            Some(Verdict::Closed) if self.has_changes() && !self.is_warned => {
                self.is_warned = true;
                self.form.refusal = Some(text::deck_unsaved());
            }
            Some(_) => return Some(Route::Back),
            None => {}
        }
        // The sheet may be scrolled past its own copy of the words.
        if let Some(refusal) = &self.form.refusal
            && (verdict.is_some() || before.is_none())
        {
            cx.toast(refusal.clone());
        }
        None
    }

    fn takes_tables(&self) -> bool {
        true
    }

    fn take_table(&mut self, name: Option<&str>, bytes: Result<Vec<u8>, StoreError>) {
        match bytes.and_then(|bytes| DeckTable::read(&bytes)) {
            Ok(table) => self.form.add(table, name),
            Err(error) => {
                let about_paste = || text::about_file(text::the_clipboard(), error.describe());
                self.form.refusal =
                    Some(sentence(name.map_or_else(about_paste, |name| error.about(name))));
            }
        }
    }
}

impl Form {
    fn refuse(&mut self, error: &StoreError) {
        self.refusal = Some(text::deck_refused(error.describe()));
    }

    /// Adds the rows of a file called `name`, or of the clipboard.
    fn add(&mut self, mut read: DeckTable, name: Option<&str>) {
        if self.title.text().is_empty() {
            let stem = name.map_or("", |name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let title =
                if read.title.is_empty() { deck::title_from(stem) } else { read.title.clone() };
            self.title = TextField::unfocused(&title);
        }
        if let Some(last) = self.table.rows.last().map(|row| row.number) {
            // Under other rows a header is listed like any pair, to be removed by hand.
            read.rows.iter_mut().for_each(|row| row.number += last);
            self.table.rows.append(&mut read.rows);
            self.table.notices = read.notices;
        } else {
            self.table = read;
            self.may_have_header = true;
        }
        self.refusal = None;
        if let Err(error) = self.table.deck() {
            self.refuse(&error);
        }
    }

    /// Moves what the fields hold into the table.
    fn take_typed_pair(&mut self) {
        let pair = self.fields.each_ref().map(|field| deck_file::tidy(field.text()));
        let rows = &mut self.table.rows;
        match self.changing.take() {
            Some(index) => rows[index].pair = pair,
            None if pair.iter().all(String::is_empty) => {}
            None => {
                rows.push(DeckRow { number: rows.last().map_or(1, |last| last.number + 1), pair })
            }
        }
        self.fields = ["", ""].map(TextField::unfocused);
        self.refusal = None;
    }

    fn show(&mut self, ui: &mut Ui, rest: &mut Rect, cx: &mut Context) {
        let row = sheet::field(ui, rest, &text::deck_name_field());
        self.title.show(ui, row, &text::deck_name_field());
        let small = Style::new(SMALL, ui.theme.soft_ink);
        if self.table.rows.is_empty() {
            ui.paragraph(Role::Text, rest, &text::deck_import_advice(), small, GAP);
        }
        let slots: Vec<Rect> = rest.cut_top(ROW, 12.0).columns(2, GAP).collect();
        if ui.button(slots[0], Button::new(text::button_paste()).icon(Icon::File)) {
            cx.outbox.effects.push(Effect::Paste);
        }
        if ui.button(slots[1], Button::new(text::deck_open_file()).icon(Icon::Folder)) {
            cx.choose_file(Purpose::Open);
        }
        self.typing(ui, rest);
        if let Some(refusal) = &self.refusal {
            ui.paragraph(Role::Status, rest, refusal, Style::new(SMALL, ui.theme.danger), GAP);
        }
        for notice in &self.table.notices {
            ui.paragraph(Role::Text, rest, notice, small, GAP);
        }
        if !self.table.rows.is_empty() {
            sheet::section(ui, rest, &text::deck_pairs(self.table.pairs().len()));
            if self.may_have_header {
                let before = self.table.has_header;
                ui.switch(rest.cut_top(ROW, 4.0), &text::deck_header(), &mut self.table.has_header);
                if self.table.has_header != before {
                    self.refusal = None;
                }
            }
            self.preview(ui, rest);
        }
    }

    /// The two fields of a pair. Enter goes from the first to the second, and from there adds the pair.
    fn typing(&mut self, ui: &mut Ui, rest: &mut Rect) {
        let labels = [text::deck_card_field(), text::deck_answer_field()];
        let mut area = rest.cut_top(24.0 + ROW, 12.0);
        let button_slot = area.cut_end(TOUCH, GAP).cut_bottom(ROW, 0.0);
        let mut entered = None;
        for (index, mut slot) in area.columns(2, GAP).enumerate() {
            let row = sheet::field(ui, &mut slot, &labels[index]);
            if self.fields[index].show(ui, row, &labels[index]) {
                entered = Some(index);
            }
        }
        let button = match self.changing {
            Some(_) => Button::new(text::deck_change()).icon_only(Icon::Check),
            None => Button::new(text::deck_add()).icon_only(Icon::Plus),
        };
        if ui.button(button_slot, button.accented()) || entered.is_some() {
            let empty = self.fields.iter().position(|field| field.text().trim().is_empty());
            let next = empty.or((entered == Some(0)).then_some(1));
            if next.is_none() {
                self.take_typed_pair();
            }
            ui.set_focus(Id::of_control(Role::TextField, &labels[next.unwrap_or(0)]));
        }
    }

    fn preview(&mut self, ui: &mut Ui, rest: &mut Rect) {
        let (mut picked, mut removed) = (None, None);
        for (index, row) in self.table.rows.iter().enumerate().take(LISTED) {
            let mut slot = rest.cut_top(ROW, 4.0);
            let remove_slot = slot.cut_end(TOUCH, GAP);
            let is_header = index == 0 && self.table.has_header;
            if pair_row(ui, slot, row, is_header, self.changing == Some(index)) {
                picked = Some(index);
            }
            let remove = Button::new(text::deck_remove(row.number)).icon_only(Icon::Bin).quiet();
            if ui.button(remove_slot, remove) {
                removed = Some(index);
            }
        }
        if let Some(index) = picked {
            self.take_typed_pair();
            self.fields =
                self.table.rows[index].pair.each_ref().map(|card| TextField::unfocused(card));
            self.changing = Some(index);
            ui.set_focus(Id::of_control(Role::TextField, &text::deck_card_field()));
        } else if let Some(index) = removed {
            self.take_typed_pair();
            self.table.rows.remove(index);
            self.table.has_header &= index > 0;
        }
    }
}

/// Draws a row's number and its two cards. Returns whether it was clicked.
fn pair_row(ui: &mut Ui, rect: Rect, row: &DeckRow, is_header: bool, is_changing: bool) -> bool {
    let theme = ui.theme;
    let [card, answer] = row.pair.each_ref().map(|card| Message::verbatim(text::printable(card)));
    let label = text::deck_row(row.number, text::deck_pair(&card, &answer));
    let response = ui.interact(Node::new(Role::Button, &label, rect).named(("pair", row.number)));
    let ground = Panel::new(rect, theme.control_corner().min(12.0), theme.raised.alpha(0.7));
    ui.draw(if is_header { ground.stroke(1.5) } else { ground });
    if is_changing {
        ui.draw(ground.colors([theme.primary; 2]).stroke(2.0));
    }
    ui.highlight(rect, response);
    let mut rest = rect.pad(GAP, 0.0);
    let number = Message::verbatim(row.number);
    let small = Style::new(SMALL, theme.soft_ink);
    ui.line(rest.cut_start(ui.width(&number, small).max(24.0), 4.0), &number, small);
    let style = if is_header { small.bold() } else { Style::new(BODY, theme.ink) };
    for (words, slot) in [card, answer].iter().zip(rest.columns(2, GAP)) {
        ui.line(slot, &ui.shorten(words, style, slot.w), style);
    }
    ui.focus_ring(response, rect.inset(2.0), ground.radius);
    response.clicked
}
