//! Stepping through a game, with each move judged.

mod graph;

use crate::coach::{Judgement, Mark, Review, Severity};
use crate::games::Player;
use crate::play::Session;
use crate::text;
use crate::ui::text::SMALL;
use crate::ui::{Button, Icon, Node, Rect, Role, Style, Ui};
use crate::window::boards::{Scene, ThreatMark};
use crate::window::live_game::LiveGame;
use crate::window::parts::names;
use crate::window::parts::playback::{self, Playback};
use crate::window::parts::study::{Extras, StudyLayout};
use crate::window::training::{Mistake, Training};
use crate::window::{Context, Route, Screen};

/// The room for a side's emblem before its accuracy.
const BADGE_ROOM: f32 = 22.0;
/// The lines of an idea that takes more plies than this would mean nothing on the board as it is.
const NEAR_IDEA: usize = 3;

#[derive(Clone, Copy)]
enum Choice {
    Go(usize),
    ShowMe,
    Retry,
    Analyse,
}

/// The review of a game with at least one move.
pub struct ReviewScreen {
    session: Session,
    review: Review,
    /// The move on show, once the player has chosen one.
    chosen: Option<usize>,
    /// The line that Show me is playing, or has played.
    demonstration: Option<(LiveGame, Playback)>,
}

impl ReviewScreen {
    /// Starts reviewing `session`, at the move `chosen` if one is given.
    pub fn new(session: Session, chosen: Option<usize>) -> Self {
        Self { review: Review::new(&session), session, chosen, demonstration: None }
    }

    /// The sides of the people here. With no person, both.
    fn own_sides(&self) -> Vec<Player> {
        let has_no_person = self.session.person_at_the_controls().is_none();
        Player::BOTH
            .into_iter()
            .filter(|&side| has_no_person || self.session.is_person(side))
            .collect()
    }

    /// The people's mistakes, from the move with index `shown` round to the one before it. That move
    /// needs only to be an inaccuracy.
    fn mistakes(&self, shown: usize) -> Vec<(usize, &Judgement)> {
        let sides = self.own_sides();
        let is_worth_a_try = |&(index, judgement): &(usize, &Judgement)| {
            let least = if index == shown { Severity::Inaccuracy } else { Severity::Mistake };
            sides.contains(&judgement.player) && judgement.severity() >= least
        };
        let mut mistakes: Vec<_> = self.review.judged().filter(is_worth_a_try).collect();
        let earlier = mistakes.iter().filter(|&&(index, _)| index < shown).count();
        mistakes.rotate_left(earlier);
        mistakes
    }

    fn retry(&self, shown: usize) -> Route {
        let mistake = |(index, judgement): (usize, &Judgement)| Mistake {
            session: self.session.clone(),
            index,
            threshold: judgement.threshold(),
            id: None,
        };
        let mistakes = self.mistakes(shown).into_iter().map(mistake).collect();
        Route::Train(Training::Retry { mistakes, current: 0 })
    }

    /// Starts playing the win that the move with index `shown` missed, or else its punishment.
    fn demonstrate(&mut self, shown: usize, now: f64) {
        let judgement = self.review.judgements()[shown].as_ref();
        let Some(explanation) = judgement.and_then(|one| one.explanation.as_ref()) else { return };
        let (moves, line) = if explanation.missed_win.is_empty() {
            (shown + 1, &explanation.punishment)
        } else {
            (shown, &explanation.missed_win)
        };
        let board = playback::free_board(&self.session, moves, now);
        self.demonstration = Some((board, Playback::new(line)));
    }

    fn board(&self, ui: &mut Ui, area: Rect, shown: usize, cx: &Context) {
        let session = &self.session;
        let preferences = cx.data.settings.preferences;
        let judgement = self.review.judgements()[shown].as_ref();
        let explanation = judgement.and_then(|judgement| judgement.explanation.as_ref());
        let played = session.standing_moves()[shown].played.cell;
        let position = match &self.demonstration {
            Some((game, _)) => game.session().position(),
            None => session.position_after(shown + 1),
        };
        let view = position.view();
        let threats = ThreatMark::all(position, cx.studies_threats && session.game().has_parity());
        let mut scene =
            Scene { is_numbered: true, last: Some(played), ..Scene::still(&view, preferences) };
        if let Some((game, _)) = &self.demonstration {
            scene = Scene {
                interactive: false,
                full_size: false,
                mover: None,
                ..game.scene(preferences)
            };
            if explanation.is_some_and(|explanation| explanation.missed_win.is_empty()) {
                scene.marks.blamed = Some(played);
            }
        } else if let Some(judgement) = judgement {
            scene.marks.suggested = judgement.better;
            if judgement.severity() > Severity::None {
                scene.marks.blamed = Some(played);
            }
            if let Some(explanation) = explanation
                && let Some(finding) = &explanation.finding
                && explanation.line().len() <= NEAR_IDEA
            {
                scene.marks.lines = &finding.lines;
            }
            // The last move's line is lit already.
            if let Some(merit) = &judgement.merit
                && !view.status.is_over()
            {
                scene.marks.lines = &merit.lines;
            }
        }
        scene.marks.threats = &threats;
        scene.counts_rows_upwards = session.game().has_parity();
        session.variant().board().show(ui, area, &scene);
        ui.describe(Node::new(Role::Image, &text::review_board(shown + 1), area));
    }

    fn words(&self, ui: &mut Ui, layout: &StudyLayout, shown: usize) {
        let theme = ui.theme;
        let Some(judgement) = &self.review.judgements()[shown] else {
            let words = text::review_not_judged();
            return layout.say(ui, &text::status_thinking(), theme.soft_ink, &words);
        };
        let color = match judgement.severity() {
            Severity::Mistake | Severity::Blunder => theme.danger,
            _ if judgement.mark() == Mark::Best && judgement.had_choice => theme.success,
            _ => theme.ink,
        };
        let name = |played| text::move_in_sentence(self.session.variant(), played);
        layout.say(ui, &text::verdict(judgement), color, &text::explain(judgement, name));
    }

    /// Each player's accuracy, or how far the review has come.
    fn figures(&self, ui: &mut Ui, rect: Rect) {
        let style = Style::new(SMALL, ui.theme.ink).bold();
        if !self.review.is_complete() {
            let progress =
                text::review_progress(self.review.judged().count(), self.session.moves_made());
            return ui.label(Role::Text, rect, &progress, style.centered());
        }
        let is_estimate = self.review.has_estimates();
        let full = |percent: u32| {
            if is_estimate {
                text::accuracy_estimate(percent)
            } else {
                text::review_accuracy(percent)
            }
        };
        let brief = |percent: u32| {
            if is_estimate {
                text::accuracy_estimate_brief(percent)
            } else {
                text::review_accuracy_brief(percent)
            }
        };
        for (player, slot) in Player::BOTH.into_iter().zip(rect.columns(2, 0.0)) {
            let Some(accuracy) = self.review.accuracy(player) else { continue };
            let is_roomy = ui.width(&full(100), style) + BADGE_ROOM <= slot.w;
            let words = if is_roomy { full(accuracy) } else { brief(accuracy) };
            let mut row = slot.at_most(ui.width(&words, style) + BADGE_ROOM, slot.h);
            self.session.variant().board().badge(
                ui,
                row.cut_start(16.0, 5.0).center(),
                8.0,
                player,
            );
            ui.line(row, &words, style);
            let name = names::of(&self.session, player);
            let label = if is_estimate {
                text::accuracy_estimate_label(name, accuracy)
            } else {
                text::review_accuracy_label(name, accuracy)
            };
            ui.describe(Node::new(Role::Text, &label, slot).named(player));
        }
    }

    fn buttons(&self, shown: usize) -> [(Button, Choice); 5] {
        let judgement = self.review.judgements()[shown].as_ref();
        let explanation = judgement.and_then(|judgement| judgement.explanation.as_ref());
        let has_line = explanation.is_some_and(|explanation| !explanation.line().is_empty());
        let previous = Button::new(text::review_previous()).caption(text::caption_previous());
        let next = Button::new(text::review_next()).caption(text::study_next());
        let show_me = Button::new(text::review_show_me()).icon(Icon::Play);
        let retry = Button::new(text::review_retry()).caption(text::caption_retry());
        let is_last = shown + 1 == self.session.moves_made();
        [
            (previous.icon(Icon::Back).enabled(shown > 0), Choice::Go(shown.saturating_sub(1))),
            (next.icon(Icon::Forward).enabled(!is_last), Choice::Go(shown + 1)),
            (if has_line { show_me.primary() } else { show_me.enabled(false) }, Choice::ShowMe),
            (retry.icon(Icon::Again).enabled(!self.mistakes(shown).is_empty()), Choice::Retry),
            (Button::new(text::review_analyse()).icon(Icon::Board), Choice::Analyse),
        ]
    }
}

impl Screen for ReviewScreen {
    fn is_opaque(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Route> {
        let session = Box::new(self.session.clone());
        Some(match self.chosen {
            Some(index) => Route::ReviewMove { session, index },
            None => Route::Review(session),
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        let last = self.session.moves_made() - 1;
        let consult = &mut |request| cx.outbox.consult(request);
        self.review.fill(&self.session, consult);
        // Until the player steers, show their own move that mattered most.
        let shown =
            self.chosen.or_else(|| self.review.costliest(&self.own_sides())).unwrap_or(last);
        self.review.explain(&self.session, shown, consult);
        if let Some((game, playback)) = &mut self.demonstration {
            playback.advance(game, ui, &mut cx.outbox);
        }

        let game = self.session.game();
        let threats = game.has_parity().then_some(&mut cx.studies_threats);
        let extras = Extras { top: [72.0, 122.0], threats, ..Extras::default() };
        let layout = StudyLayout::show(ui, &text::review_title(shown + 1, last + 1), extras);
        let mut top = layout.top;
        self.figures(ui, top.cut_top(top.h * 0.28, 4.0));
        let slid = graph::show(
            ui,
            top.pad(0.0, 1.5),
            self.session.variant().board(),
            self.review.judgements(),
            shown,
        );
        self.board(ui, layout.board, shown, cx);
        self.words(ui, &layout, shown);

        let clicked = ui.toolbar(layout.actions, &self.buttons(shown));
        graph::prefer_focus(ui);
        let choice = clicked.or((slid != shown).then_some(Choice::Go(slid)));
        if choice.is_some() {
            self.chosen = Some(shown);
            self.demonstration = None;
        }
        match choice {
            Some(Choice::Go(index)) => self.chosen = Some(index),
            Some(Choice::ShowMe) => self.demonstrate(shown, cx.now),
            Some(Choice::Retry) => return Some(self.retry(shown)),
            Some(Choice::Analyse) => return Some(Route::analysis(&self.session, shown + 1)),
            None => {}
        }
        layout.is_closed.then_some(Route::Back)
    }
}
