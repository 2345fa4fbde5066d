//! Finding the right move: in a puzzle, or where one went wrong in a game.

use crate::coach::{Day, Puzzle};
use crate::engine::{Answer, Level, Task, Value, reasons};
use crate::games::{Line, Move, Player};
use crate::play::{Command, Seat, Session};
use crate::text::{self, Describe, Message};
use crate::ui::{Button, Icon, Ui, motion};
use crate::window::live_game::{LiveGame, Note};
use crate::window::parts::study::StudyLayout;
use crate::window::route::Mistake;
use crate::window::sound::Cue;
use crate::window::{Context, Effect, Route, Screen};

enum Source {
    /// A puzzle, with its day if it is the daily one.
    Puzzle(Puzzle, Option<Day>),
    /// A game, and its mistakes from the current one on.
    Mistakes(Box<Session>, Vec<Mistake>),
}

#[derive(Clone, PartialEq)]
enum Stage {
    /// The person is to move, or the last move has yet to be judged.
    Trying,
    /// The move was wrong, and is about to be taken back.
    Wrong,
    /// The move was right, and the defence replies.
    Replying,
    Solved,
}

#[derive(Clone, Copy)]
enum Choice {
    Reveal,
    Next,
    PlayOn,
}

/// One position to solve.
pub struct Drill {
    source: Source,
    game: LiveGame,
    player: Player,
    /// How many moves stand when the person is to move.
    moves: usize,
    /// The least that the move must be worth.
    threshold: Value,
    /// The moves that are worth that, once known.
    right_moves: Option<Vec<Move>>,
    stage: Stage,
    /// Why the last try was wrong, and the lines that show it.
    fault: Option<(Message, Vec<Line>)>,
    is_revealing: bool,
    has_been_helped: bool,
}

impl Drill {
    /// A puzzle, which counts for `day` if given.
    pub fn solving(puzzle: Puzzle, day: Option<Day>, now: f64) -> Self {
        Self::new(puzzle.session(), puzzle.value, Source::Puzzle(puzzle, day), now)
    }

    /// The `mistakes` of `session`, of which there is at least one.
    pub fn retrying(session: Box<Session>, mistakes: Vec<Mistake>, now: f64) -> Self {
        let Mistake { index, threshold } = mistakes[0];
        let branch = session.branch(index, session.id());
        Self::new(branch, threshold, Source::Mistakes(session, mistakes), now)
    }

    fn new(mut session: Session, threshold: Value, source: Source, now: f64) -> Self {
        let player = session.status().to_move().expect("a drill starts with a move to make");
        session.reseat(
            Player::BOTH.map(|side| {
                if side == player { Seat::GUEST } else { Seat::Computer(Level::Perfect) }
            }),
        );
        Self {
            moves: session.moves_made(),
            threshold,
            source,
            game: LiveGame::new(session, now),
            player,
            right_moves: None,
            stage: Stage::Trying,
            fault: None,
            is_revealing: false,
            has_been_helped: false,
        }
    }

    fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.stage == Stage::Replying && self.game.tick(ui, &mut cx.outbox, false) {
            // Any move that wins as soon as is still possible is right.
            self.moves += 2;
            self.threshold = Value::win(self.threshold.plies() - 2);
            self.stage = Stage::Trying;
            self.right_moves = None;
        }
        if self.stage == Stage::Wrong && ui.has_come(self.game.changed_at() + motion::NOTICE) {
            self.game.handle(Command::Reverse, cx.now, &mut cx.outbox);
            self.stage = Stage::Trying;
        }
        let session = self.game.session();
        if self.right_moves.is_none()
            && let Some(Answer::Moves(right)) =
                cx.outbox.consult(session.ask_after(self.moves, Task::Reaching(self.threshold)))
        {
            self.right_moves = Some(right);
        }
        if self.stage == Stage::Trying
            && session.moves_made() > self.moves
            && let Some(tried) = session.last_move()
            && let Some(right) = &self.right_moves
        {
            self.judge(cx, tried, right.contains(&tried));
        }
    }

    fn judge(&mut self, cx: &mut Context, tried: Move, is_right: bool) {
        let session = self.game.session();
        self.fault = None;
        self.stage = match &self.source {
            _ if !is_right => {
                let reason = reasons::fault(session.position_after(self.moves), tried);
                let name = text::move_in_sentence(session.variant(), tried);
                self.fault = Some(match reason {
                    Some(reason) => (text::move_does(name, reason.point.describe()), reason.lines),
                    None => (self.shortfall(name), Vec::new()),
                });
                cx.outbox.effects.push(Effect::Sound(Cue::Refusal, motion::LAND));
                Stage::Wrong
            }
            Source::Puzzle(..) if !session.status().is_over() => Stage::Replying,
            Source::Puzzle(puzzle, day) if !self.has_been_helped => {
                cx.data.note_solved(puzzle.id(), *day);
                Stage::Solved
            }
            _ => Stage::Solved,
        };
        if is_right {
            self.is_revealing = false;
        }
    }

    fn goal(&self) -> Message {
        match self.threshold {
            Value::DRAW => text::goal_draw(),
            Value::ANY_WIN => text::goal_win(),
            threshold => text::goal_win_in(threshold.moves() as usize),
        }
    }

    /// Says that the move called `name` misses the goal.
    fn shortfall(&self, name: Message) -> Message {
        match self.threshold {
            Value::DRAW => text::missed_draw(name),
            Value::ANY_WIN => text::missed_win(name),
            threshold => text::missed_win_in(name, threshold.moves() as usize),
        }
    }

    fn words(&self, ui: &mut Ui, layout: &StudyLayout) {
        let theme = ui.theme;
        let is_puzzle = matches!(self.source, Source::Puzzle(..));
        let words = match (&self.stage, self.game.note(), &self.fault) {
            (Stage::Solved, ..) if !is_puzzle => text::drill_retried(),
            (Stage::Solved, ..) if self.has_been_helped => text::drill_helped(),
            (Stage::Solved, ..) => text::drill_well_done(),
            (Stage::Replying, ..) => text::drill_defence(),
            (_, Some(Note::Refusal(reason)), _) | (_, _, Some((reason, _))) => reason.clone(),
            _ if is_puzzle => text::drill_puzzle_prompt(),
            _ => text::drill_retry_prompt(),
        };
        let (headline, color) = match self.stage {
            Stage::Trying => (self.goal(), theme.ink),
            Stage::Wrong => (text::drill_wrong(), theme.danger),
            Stage::Replying => (text::drill_right(), theme.success),
            Stage::Solved if is_puzzle => (text::drill_solved(), theme.success),
            Stage::Solved => (text::drill_holds(), theme.success),
        };
        layout.say(ui, &headline, color, &words);
        self.game.session().game().board().badge(
            ui,
            layout.top.center(),
            (layout.top.h / 2.0 - 1.0).min(20.0),
            self.player,
        );
    }

    fn title(&self) -> Message {
        match &self.source {
            Source::Puzzle(_, Some(_)) => text::daily_puzzle(),
            Source::Puzzle(puzzle, None) => {
                text::drill_puzzle_title(text::grade_title(puzzle.grade))
            }
            Source::Mistakes(_, mistakes) => text::drill_retry_title(mistakes[0].index + 1),
        }
    }

    fn buttons(&self) -> [(Button, Choice); 2] {
        let is_solved = self.stage == Stage::Solved;
        let first = if is_solved && !self.game.session().status().is_over() {
            (Button::new(text::drill_play_on()).icon(Icon::Play), Choice::PlayOn)
        } else {
            let reveal = Button::new(text::drill_reveal()).caption(text::caption_reveal());
            (reveal.icon(Icon::Hint).enabled(!is_solved), Choice::Reveal)
        };
        let has_next = match &self.source {
            Source::Puzzle(_, day) => day.is_none(),
            Source::Mistakes(_, mistakes) => mistakes.len() > 1,
        };
        let next = if !has_next {
            Button::new(text::button_done()).icon(Icon::Check)
        } else if is_solved {
            Button::new(text::study_next()).icon(Icon::Forward)
        } else {
            Button::new(text::drill_skip()).icon(Icon::Forward)
        };
        [first, (if is_solved { next.primary() } else { next }, Choice::Next)]
    }

    /// The next puzzle of this grade, or the next mistake.
    fn next(&self, cx: &Context) -> Option<Self> {
        match &self.source {
            Source::Puzzle(puzzle, None) => cx
                .data
                .next_puzzle(puzzle.game, puzzle.grade, Some(puzzle.id()))
                .map(|next| Self::solving(next, None, cx.now)),
            Source::Mistakes(game, mistakes) if mistakes.len() > 1 => {
                Some(Self::retrying(game.clone(), mistakes[1..].to_vec(), cx.now))
            }
            _ => None,
        }
    }
}

impl Screen for Drill {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Route> {
        self.advance(ui, cx);
        let layout = StudyLayout::show(ui, &self.title(), 26.0);
        let session = self.game.session();
        let mut scene = self.game.scene(cx.data.settings.preferences);
        let may_move = scene.mover.is_some();
        if self.is_revealing && may_move {
            scene.marks.suggested = self.right_moves.iter().flatten().next().copied();
        }
        if self.stage == Stage::Wrong
            && let Some((_, lines)) = &self.fault
        {
            scene.marks.blamed = scene.last;
            scene.marks.lines = lines;
        }
        let request = session.game().board().show(ui, layout.board, &scene);
        self.words(ui, &layout);

        match ui.toolbar(layout.actions, &self.buttons()) {
            Some(Choice::Reveal) => {
                self.is_revealing = true;
                self.has_been_helped = true;
            }
            Some(Choice::PlayOn) => {
                let opponent = match &self.source {
                    Source::Mistakes(game, _) => game.seat(self.player.other()).level(),
                    Source::Puzzle(..) => None,
                };
                cx.play_on(session, session.moves_made(), self.player, opponent);
            }
            Some(Choice::Next) => match self.next(cx) {
                Some(next) => *self = next,
                None => return Some(Route::Back),
            },
            None => {
                if may_move && let Some(request) = request {
                    self.game.handle(request, cx.now, &mut cx.outbox);
                }
            }
        }
        layout.is_closed.then_some(Route::Back)
    }
}
