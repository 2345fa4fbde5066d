//! Stepping through a game, with each move judged.

use super::drill::Drill;
use super::{Analysis, StudyLayout, graph, name_of};
use crate::coach::{Judgement, Mark, Review};
use crate::engine::{Outlook, Value};
use crate::games::Player;
use crate::play::Session;
use crate::ui::text::SMALL;
use crate::ui::{Button, Icon, Node, Rect, Role, Style, Ui};
use crate::window::boards::{Marks, Scene};
use crate::window::screens::{Context, Screen};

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
    /// Starts reviewing `session`.
    pub fn new(session: Session) -> Self {
        Self { review: Review::new(&session), session, chosen: None }
    }

    /// The people's mistakes, each with the least value that would have held. With no person, everybody's.
    fn mistakes(&self) -> Vec<(usize, Value)> {
        let is_ours = |player: Player| {
            self.session.is_person(player) || self.session.person_at_the_controls().is_none()
        };
        let lesson = |(index, judgement): (usize, &Option<Judgement>)| {
            let mistake = judgement.as_ref().filter(|judgement| {
                judgement.mark() == Mark::Mistake && is_ours(judgement.player)
            })?;
            Some((
                index,
                if mistake.before.outlook() == Outlook::Win { Value::ANY_WIN } else { Value::DRAW },
            ))
        };
        self.review.judgements().iter().enumerate().filter_map(lesson).collect()
    }

    /// Each player's accuracy, or how far the review has come.
    fn figures(&self, ui: &mut Ui, rect: Rect) {
        let (style, judgements) =
            (Style::new(SMALL, ui.theme.ink).bold(), self.review.judgements());
        if !self.review.is_complete() {
            let progress = format!(
                "Reviewing: {} of {} moves",
                judgements.iter().flatten().count(),
                judgements.len()
            );
            return ui.label(Role::Text, rect, &progress, style.centered());
        }
        for (player, slot) in Player::BOTH.into_iter().zip(rect.columns(2, 0.0)) {
            let Some(accuracy) = self.review.accuracy(player) else { continue };
            let is_roomy = ui.width("100% accurate", style) + 22.0 <= slot.w;
            let text = format!("{accuracy}%{}", if is_roomy { " accurate" } else { "" });
            let mut row = slot.at_most(ui.width(&text, style) + 22.0, slot.h);
            self.session.game().board().badge(ui, row.cut_left(16.0, 5.0).center(), 8.0, player);
            ui.line(row, &text, style);
            ui.describe(
                Node::new(
                    Role::Text,
                    format!("Accuracy of {}: {accuracy}%", self.session.name(player)),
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

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        while let Some(answer) =
            self.review.question(&self.session).and_then(|question| cx.outbox.consult(question))
        {
            self.review.take(&self.session, answer);
        }
        let (session, theme, mistakes) = (&self.session, ui.theme, self.mistakes());
        let last = session.moves_made() - 1;
        // Until the player steers, show the last mistake: it is the one that decided the game.
        let shown = self.chosen.or(mistakes.last().map(|&(index, _)| index)).unwrap_or(last);
        let desk =
            StudyLayout::show(ui, &format!("Review: move {} of {}", shown + 1, last + 1), 72.0);
        let mut top = desk.top;
        self.figures(ui, top.cut_top(top.h * 0.28, 4.0));
        let slid = graph::show(
            ui,
            top.pad(0.0, 1.5),
            session.game().board(),
            self.review.judgements(),
            shown,
        );

        let judgement = self.review.judgements()[shown].as_ref();
        let marks = judgement.map(|judgement| Marks {
            suggested: judgement.better(),
            blamed: Some(judgement.played.cell).filter(|_| judgement.mark() == Mark::Mistake),
            lines: judgement
                .reason
                .as_ref()
                .filter(|_| shown < last || !session.status().is_over())
                .map_or(&[], |reason| &reason.lines),
            values: &[],
        });
        let (view, played) = (session.position_after(shown + 1).view(), session.moves().nth(shown));
        let scene = Scene {
            marks: marks.unwrap_or_default(),
            last: played.map(|(_, played)| played.cell),
            ..Scene::still(&view, cx.data.settings.preferences)
        };
        session.game().board().show(ui, desk.board, &scene);
        ui.describe(Node::new(
            Role::Image,
            format!("The board after move {}", shown + 1),
            desk.board,
        ));
        match judgement {
            Some(judgement) => {
                let color =
                    [theme.success, theme.ink, theme.ink, theme.danger][judgement.mark() as usize];
                desk.say(
                    ui,
                    &crate::text::verdict(judgement).to_string(),
                    color,
                    &crate::text::explain(judgement, |played| name_of(session, played)).to_string(),
                );
            }
            None => desk.say(ui, "Thinking…", theme.soft_ink, "This move has not been judged yet."),
        }

        let buttons = [
            (
                Button::new("Previous move").caption("Back").icon(Icon::Back).enabled(shown > 0),
                Choice::Go(shown.saturating_sub(1)),
            ),
            (
                Button::new("Next move").caption("Next").icon(Icon::Forward).enabled(shown < last),
                Choice::Go(shown + 1),
            ),
            (
                Button::new("Retry mistakes")
                    .caption("Retry")
                    .icon(Icon::Again)
                    .enabled(!mistakes.is_empty()),
                Choice::Retry,
            ),
            (Button::new("Analyse").icon(Icon::Board), Choice::Analyse),
        ];
        match ui.toolbar(desk.actions, &buttons).or((slid != shown).then_some(Choice::Go(slid))) {
            Some(Choice::Go(index)) => self.chosen = Some(index),
            Some(Choice::Retry) => cx.open(Drill::retrying(session, mistakes, cx.now)),
            Some(Choice::Analyse) => cx.open(Analysis::new(session, shown + 1, cx.now)),
            None if desk.is_closed => cx.close(),
            None => {}
        }
    }
}
