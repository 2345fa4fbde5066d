//! A message with a button or two.

use super::sheet::{Sheet, Verdict};
use super::{Context, Screen};
use crate::ui::text::BODY;
use crate::ui::{Button, Role, Style, Ui};

type Deed = Box<dyn FnOnce(&mut Context)>;

/// Tells the player something, or asks before doing something.
pub struct Dialog {
    title: &'static str,
    text: String,
    /// The main button's label and what it does.
    offer: Option<(&'static str, Deed)>,
    /// Whether that destroys something, so that Enter must not do it unasked.
    is_destructive: bool,
    sheet: Sheet,
}

impl Dialog {
    /// A message. Each line of `text` is a paragraph.
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self {
            title,
            text: text.into(),
            offer: None,
            is_destructive: false,
            sheet: Sheet::default(),
        }
    }

    /// With a button that does `deed`.
    pub fn offering(self, label: &'static str, deed: impl FnOnce(&mut Context) + 'static) -> Self {
        Self { offer: Some((label, Box::new(deed))), ..self }
    }

    /// With Cancel as the main button.
    pub fn destructive(self) -> Self {
        Self { is_destructive: true, ..self }
    }
}

impl Screen for Dialog {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let footer = match &self.offer {
            None => vec![Button::new("OK").primary()],
            Some((label, _)) if self.is_destructive => {
                vec![Button::new("Cancel").primary(), Button::new(label)]
            }
            Some((label, _)) => vec![Button::new("Cancel"), Button::new(label).primary()],
        };
        let verdict = self.sheet.show(ui, self.title, 440.0, &footer, |ui, rest| {
            self.text.lines().for_each(|line| {
                ui.paragraph(Role::Status, rest, line, Style::new(BODY, ui.theme.ink), 12.0)
            });
        });
        if verdict.is_some() {
            cx.close();
        }
        if let Some((_, deed)) = self.offer.take_if(|_| verdict == Some(Verdict::Chose(1))) {
            deed(cx);
        }
    }
}
