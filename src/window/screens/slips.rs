//! The avoidable mistakes of a game of Memory, each open to replay.

use crate::coach::Slip;
use crate::games::{Face, Move};
use crate::play::Session;
use crate::text::{self, Describe};
use crate::ui::{Button, Icon, Node, Role, Ui};
use crate::window::boards::{Marks, Scene};
use crate::window::parts::study::{Extras, StudyLayout};
use crate::window::{Context, Route, Screen};

#[derive(Clone, Copy)]
enum Choice {
    Previous,
    Next,
    Replay,
}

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
        let mut slips = session.slips();
        slips.retain(|slip| session.is_person(slip.player));
        Self { slips, par: session.par(), session, shown: 0 }
    }
}

impl Screen for SlipsScreen {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        Some(Route::Review(Box::new(self.session.clone())))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let session = &self.session;
        let slip = self.slips.get(self.shown).copied();
        let layout = StudyLayout::show(ui, &text::slips_title(self.par), Extras::default());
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
            is_numbered: true,
            seed: session.config().seed,
            ..Scene::still(&view, cx.data.settings.preferences)
        };
        session.variant().board().show(ui, layout.board, &scene);
        ui.describe(Node::new(Role::Image, &text::slips_board(), layout.board));
        match slip {
            Some(slip) => {
                let number = slip.index + 1;
                let place = slip.turned.describe();
                let words = match slip.passed_over {
                    Some(_) => text::slips_passed_over(number, place),
                    None => text::slips_known_card(number, place),
                };
                let headline = text::slips_headline(self.shown + 1, self.slips.len());
                layout.say(ui, &headline, ui.theme.danger, &words);
            }
            None => {
                layout.say(ui, &text::slips_none_headline(), ui.theme.success, &text::slips_none())
            }
        }
        let previous = Button::new(text::slips_previous()).caption(text::caption_previous());
        let next = Button::new(text::slips_next()).caption(text::study_next());
        let replay = Button::new(text::slips_replay()).caption(text::caption_replay());
        let buttons = [
            (previous.icon(Icon::Back).enabled(self.shown > 0), Choice::Previous),
            (next.icon(Icon::Forward).enabled(self.shown + 1 < self.slips.len()), Choice::Next),
            (replay.icon(Icon::Again).enabled(slip.is_some()), Choice::Replay),
        ];
        match ui.toolbar(layout.actions, &buttons) {
            Some(Choice::Previous) => self.shown -= 1,
            Some(Choice::Next) => self.shown += 1,
            Some(Choice::Replay) => {
                let replay = session.branch(slip?.index, cx.data.new_id());
                cx.make_current(replay);
            }
            None => {}
        }
        layout.is_closed.then_some(Route::Back)
    }
}
