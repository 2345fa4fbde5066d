//! The avoidable mistakes of a game of Memory, each open to replay.

use super::{StudyLayout, play_on};
use crate::coach::Slip;
use crate::games::{Face, Move};
use crate::play::Session;
use crate::text::Describe;
use crate::ui::{Button, Icon, Node, Role, Ui};
use crate::window::boards::{Marks, Scene};
use crate::window::screens::{Context, Screen};

/// Steps through the slips.
pub struct SlipsScreen {
    session: Session,
    slips: Vec<Slip>,
    par: usize,
    shown: usize,
}

impl SlipsScreen {
    /// For the moves of `session` that stand.
    pub fn new(session: Session) -> Self {
        Self { slips: session.slips(), par: session.par(), session, shown: 0 }
    }
}

impl Screen for SlipsScreen {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (session, slip) = (&self.session, self.slips.get(self.shown).copied());
        let desk = StudyLayout::show(ui, &format!("Review: par is {} moves", self.par), 0.0);
        let mut view =
            session.position_after(slip.map_or(session.moves_made(), |slip| slip.index + 1)).view();
        let passed_over = slip.and_then(|slip| slip.passed_over);
        // The cards of that turn, and the one passed over. All had been seen, so this gives nothing away.
        let turn = slip.map_or(0..0, |slip| slip.index & !1..slip.index + 1);
        for (index, (cell, token)) in session.seen().enumerate() {
            if turn.contains(&index) || Some(cell) == passed_over {
                view.board[cell] = Face::Shown(token);
            }
        }
        let marks = Marks {
            suggested: passed_over.map(Move::at),
            blamed: slip.map(|slip| slip.turned),
            ..Marks::default()
        };
        let scene = Scene {
            marks,
            seed: session.config().seed,
            ..Scene::still(&view, cx.data.settings.preferences)
        };
        session.game().board().show(ui, desk.board, &scene);
        ui.describe(Node::new(Role::Image, "The cards at that moment", desk.board));
        match slip {
            Some(slip) => {
                let text = format!(
                    "{} on move {}, at {}.",
                    crate::text::slip(slip),
                    slip.index + 1,
                    slip.turned.describe()
                );
                desk.say(
                    ui,
                    &format!("Mistake {} of {}", self.shown + 1, self.slips.len()),
                    ui.theme.danger,
                    &text,
                );
            }
            None => desk.say(
                ui,
                "No avoidable mistake",
                ui.theme.success,
                "Every miss was down to luck.",
            ),
        }
        let buttons = [
            (
                Button::new("Previous mistake")
                    .caption("Back")
                    .icon(Icon::Back)
                    .enabled(self.shown > 0),
                Some(self.shown.saturating_sub(1)),
            ),
            (
                Button::new("Next mistake")
                    .caption("Next")
                    .icon(Icon::Forward)
                    .enabled(self.shown + 1 < self.slips.len()),
                Some(self.shown + 1),
            ),
            (
                Button::new("Replay from here")
                    .caption("Replay")
                    .icon(Icon::Again)
                    .enabled(slip.is_some()),
                None,
            ),
        ];
        match (ui.toolbar(desk.actions, &buttons), slip) {
            (Some(Some(index)), _) => self.shown = index,
            (Some(None), Some(slip)) => play_on(
                cx,
                session,
                slip.index,
                slip.player,
                session.seat(slip.player.other()).level(),
            ),
            _ if desk.is_closed => cx.close(),
            _ => {}
        }
    }
}
