//! What opens over a room: the invitation, the reactions, and the ways to end a game.

use crate::rooms::{Action, Reaction};
use crate::text::{self, Message};
use crate::ui::text::{BODY, HEADING, SMALL};
use crate::ui::{Button, GAP, Icon, Rect, Role, Style, Ui};
use crate::window::Context;
use crate::window::parts::qr::Qr;
use crate::window::parts::sheet::{NO_BUTTONS, ROW, Row, Sheet, TALL_ROW, Verdict};
use crate::window::visit::Visit;

/// The most that the QR code's side may be.
const QR_SIDE: f32 = 222.0;

/// Which sheet.
#[derive(Clone, Copy)]
pub enum Topic {
    /// The link, the code and the QR code.
    Invite,
    /// The reactions.
    React,
    /// Resigning, and ending with no result.
    End,
}

/// An open sheet.
pub struct Overlay {
    topic: Topic,
    sheet: Sheet,
    qr: Option<Qr>,
}

/// The emoji of `reaction`.
pub fn picture(reaction: Reaction) -> char {
    match reaction {
        Reaction::Wave => '👋',
        Reaction::Clap => '👍',
        Reaction::Wow => '😮',
        Reaction::Think => '🤔',
        Reaction::Oops => '😅',
        Reaction::Thanks => '😊',
    }
}

impl Overlay {
    /// The sheet for `topic`.
    pub fn new(topic: Topic, visit: &Visit) -> Self {
        let qr = match topic {
            Topic::Invite => Qr::new(&visit.client.link().to_string()),
            Topic::React | Topic::End => None,
        };
        Self { topic, sheet: Sheet::default(), qr }
    }

    /// Draws it. Returns whether it is done with.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let is_done = match self.topic {
            Topic::Invite => self.invite(ui, cx),
            Topic::React => self.react(ui, cx),
            Topic::End => self.end(ui, cx),
        };
        is_done.unwrap_or(true)
    }

    fn invite(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<bool> {
        let client = &cx.visit.as_ref()?.client;
        let link = client.link().clone();
        let advice =
            if client.state()?.has_guest { text::invite_watchers() } else { text::invite_advice() };
        let footer = [(Button::new(text::invite_copy()).icon(Icon::Share).primary(), ())];
        let verdict = self.sheet.show(ui, &text::room_invite(), 400.0, &footer, |ui, rest| {
            let soft = Style::new(SMALL, ui.theme.soft_ink).centered();
            ui.paragraph(Role::Text, rest, &advice, Style { size: BODY, ..soft }, GAP);
            if let Some(qr) = &self.qr {
                qr.draw(ui, rest.cut_top(QR_SIDE.min(ui.window.h * 0.4), GAP));
            }
            let code = Message::verbatim(link.code.spaced());
            ui.label(
                Role::Text,
                rest.cut_top(40.0, 0.0),
                &code,
                Style::new(HEADING, ui.theme.ink).bold().centered(),
            );
            ui.paragraph(Role::Text, rest, &Message::verbatim(link.to_string()), soft, GAP);
        });
        if verdict == Some(Verdict::Chose(())) {
            cx.copy_link_text(link.to_string(), advice);
        }
        Some(verdict == Some(Verdict::Closed))
    }

    fn react(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<bool> {
        let mut chosen = None;
        let verdict = self.sheet.show(ui, &text::room_react(), 400.0, NO_BUTTONS, |ui, rest| {
            let slots = rest.cut_top(2.0 * TALL_ROW + GAP, GAP).grid(2, 3, GAP);
            for (reaction, slot) in Reaction::ALL.into_iter().zip(slots) {
                let button = Button::new(text::reaction(reaction.id())).picture(picture(reaction));
                if ui.button(slot, button.stacked()) {
                    chosen = Some(reaction);
                }
            }
            let is_hidden = &mut cx.data.settings.hides_reactions;
            ui.switch(rest.cut_top(ROW, 0.0), &text::room_hide_reactions(), is_hidden);
        });
        if let Some(reaction) = chosen {
            cx.visit.as_mut()?.client.react(reaction);
        }
        Some(chosen.is_some() || verdict.is_some())
    }

    fn end(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<bool> {
        let visit = cx.visit.as_mut()?;
        let state = visit.client.state()?;
        let has_guest = state.has_guest;
        let is_deserted = !has_guest || !visit.client.presence().players[state.to_move?.index()];
        let later =
            if state.clock.is_some() { text::end_later_clock() } else { text::end_later_detail() };
        let (mut action, mut leaves) = (None, false);
        let verdict = self.sheet.show(ui, &text::room_end(), 400.0, NO_BUTTONS, |ui, rest| {
            leaves = row(ui, rest, text::end_later(), later, Icon::Clock);
            if is_deserted
                && row(ui, rest, text::end_abandon(), text::end_abandon_detail(), Icon::Close)
            {
                action = Some(Action::Abandon);
            }
            if has_guest && row(ui, rest, text::end_resign(), text::end_resign_detail(), Icon::Flag)
            {
                action = Some(Action::Resign);
            }
        });
        let is_done = action.is_some() || verdict.is_some();
        if let Some(action) = action {
            visit.act(action, cx.now);
        } else if leaves {
            cx.leave_game();
        }
        Some(is_done)
    }
}

fn row(ui: &mut Ui, rest: &mut Rect, title: Message, detail: Message, icon: Icon) -> bool {
    let row = Row { label: title.clone(), title, detail: Some(detail), icon, chosen: None };
    row.show(ui, rest.cut_top(TALL_ROW, 4.0), &row.label)
}
