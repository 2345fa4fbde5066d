//! Stepping through a game, with each move judged.

mod graph;

use crate::coach::{Judgement, Mark, Review};
use crate::engine::{Outlook, Value};
use crate::games::Player;
use crate::play::Session;
use crate::text;
use crate::ui::text::SMALL;
use crate::ui::{Button, Icon, Node, Rect, Role, Style, Ui};
use crate::window::boards::{Marks, Scene};
use crate::window::parts::names;
use crate::window::parts::study::StudyLayout;
use crate::window::route::Mistake;
use crate::window::{Context, Route, Screen};

/// The room for a side's emblem before its accuracy.
const BADGE_ROOM: f32 = 22.0;

#[derive(Clone, Copy)]
enum Choice {
    Go(usize),
    Retry,
    Analyse,
}

/// The review of a game with at least one move.
pub struct ReviewScreen {
    session: Session,
    review: Review,
    /// The move on show, once the player has chosen one.
    chosen: Option<usize>,
}

impl ReviewScreen {
    /// Starts reviewing `session`, at the move `chosen` if one is given.
    pub fn new(session: Session, chosen: Option<usize>) -> Self {
        Self { review: Review::new(&session), session, chosen }
    }

    /// The people's mistakes, each with the least value that would have held. With no person, everybody's.
    fn mistakes(&self) -> Vec<Mistake> {
        let is_ours = |player: Player| {
            self.session.is_person(player) || self.session.person_at_the_controls().is_none()
        };
        let lesson = |(index, judgement): (usize, &Option<Judgement>)| {
            let mistake = judgement.as_ref().filter(|judgement| {
                judgement.mark() == Mark::Mistake && is_ours(judgement.player)
            })?;
            let threshold =
                if mistake.before.outlook() == Outlook::Win { Value::ANY_WIN } else { Value::DRAW };
            Some(Mistake { index, threshold })
        };
        self.review.judgements().iter().enumerate().filter_map(lesson).collect()
    }

    /// Each player's accuracy, or how far the review has come.
    fn figures(&self, ui: &mut Ui, rect: Rect) {
        let style = Style::new(SMALL, ui.theme.ink).bold();
        let judgements = self.review.judgements();
        if !self.review.is_complete() {
            let progress =
                text::review_progress(judgements.iter().flatten().count(), judgements.len());
            return ui.label(Role::Text, rect, &progress, style.centered());
        }
        for (player, slot) in Player::BOTH.into_iter().zip(rect.columns(2, 0.0)) {
            let Some(accuracy) = self.review.accuracy(player) else { continue };
            let is_roomy = ui.width(&text::review_accuracy(100u32), style) + BADGE_ROOM <= slot.w;
            let words = if is_roomy {
                text::review_accuracy(accuracy)
            } else {
                text::review_accuracy_brief(accuracy)
            };
            let mut row = slot.at_most(ui.width(&words, style) + BADGE_ROOM, slot.h);
            self.session.game().board().badge(ui, row.cut_start(16.0, 5.0).center(), 8.0, player);
            ui.line(row, &words, style);
            ui.describe(
                Node::new(
                    Role::Text,
                    &text::review_accuracy_label(names::of(&self.session, player), accuracy),
                    slot,
                )
                .named(player),
            );
        }
    }
}

impl Screen for ReviewScreen {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        while let Some(answer) =
            self.review.question(&self.session).and_then(|question| cx.outbox.consult(question))
        {
            self.review.take(&self.session, answer);
        }
        let session = &self.session;
        let theme = ui.theme;
        let mistakes = self.mistakes();
        let last = session.moves_made() - 1;
        // Until the player steers, show the last mistake: it is the one that decided the game.
        let shown = self.chosen.or(mistakes.last().map(|mistake| mistake.index)).unwrap_or(last);
        let layout = StudyLayout::show(ui, &text::review_title(shown + 1, last + 1), 72.0);
        let mut top = layout.top;
        self.figures(ui, top.cut_top(top.h * 0.28, 4.0));
        let slid = graph::show(
            ui,
            top.pad(0.0, 1.5),
            session.game().board(),
            self.review.judgements(),
            shown,
        );

        let judgement = self.review.judgements()[shown].as_ref();
        let mut marks = Marks::default();
        if let Some(judgement) = judgement {
            marks.suggested = judgement.better();
            if judgement.mark() == Mark::Mistake {
                marks.blamed = Some(judgement.played.cell);
            }
            // The last move's line is lit already.
            let is_final = shown == last && session.status().is_over();
            if !is_final && let Some(reason) = &judgement.reason {
                marks.lines = &reason.lines;
            }
        }
        let view = session.position_after(shown + 1).view();
        let played = session.moves().nth(shown);
        let scene = Scene {
            marks,
            is_numbered: true,
            last: played.map(|(_, played)| played.cell),
            ..Scene::still(&view, cx.data.settings.preferences)
        };
        session.game().board().show(ui, layout.board, &scene);
        ui.describe(Node::new(Role::Image, &text::review_board(shown + 1), layout.board));
        match judgement {
            Some(judgement) => {
                let color = match judgement.mark() {
                    Mark::Best => theme.success,
                    Mark::Good | Mark::Slower => theme.ink,
                    Mark::Mistake => theme.danger,
                };
                let explanation = text::explain(judgement, |played| {
                    text::move_in_sentence(session.variant(), played)
                });
                layout.say(ui, &text::verdict(judgement), color, &explanation);
            }
            None => {
                layout.say(ui, &text::status_thinking(), theme.soft_ink, &text::review_not_judged())
            }
        }

        let buttons = [
            (
                Button::new(text::review_previous())
                    .caption(text::caption_previous())
                    .icon(Icon::Back)
                    .enabled(shown > 0),
                Choice::Go(shown.saturating_sub(1)),
            ),
            (
                Button::new(text::review_next())
                    .caption(text::study_next())
                    .icon(Icon::Forward)
                    .enabled(shown < last),
                Choice::Go(shown + 1),
            ),
            (
                Button::new(text::review_retry())
                    .caption(text::caption_retry())
                    .icon(Icon::Again)
                    .enabled(!mistakes.is_empty()),
                Choice::Retry,
            ),
            (Button::new(text::review_analyse()).icon(Icon::Board), Choice::Analyse),
        ];
        match ui.toolbar(layout.actions, &buttons).or((slid != shown).then_some(Choice::Go(slid))) {
            Some(Choice::Go(index)) => self.chosen = Some(index),
            Some(Choice::Retry) => {
                return Some(Route::Retry { session: Box::new(session.clone()), mistakes });
            }
            Some(Choice::Analyse) => return Some(Route::analysis(session, shown + 1)),
            None => {}
        }
        layout.is_closed.then_some(Route::Back)
    }
}
