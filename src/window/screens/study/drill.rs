//! Finding the right move: in a puzzle, or where one went wrong in a game.

use super::{StudyLayout, name_of, play_on};
use crate::coach::{Day, Puzzle};
use crate::engine::{Answer, Level, Task, Value, reasons};
use crate::games::{Move, Player};
use crate::play::{Seat, Session};
use crate::text::counted;
use crate::ui::{Button, Icon, Ui, motion};
use crate::window::screens::table::{LiveGame, Message};
use crate::window::screens::{Context, Screen};
use crate::window::sound::Cue;

enum Source {
    /// A puzzle, with its day if it is the daily one.
    Puzzle(Puzzle, Option<Day>),
    /// A game, and its mistakes from the current one on, each with the value that holds.
    Mistakes(Box<Session>, Vec<(usize, Value)>),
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
    table: LiveGame,
    player: Player,
    /// How many moves stand when the person is to move, and the least that the move must be worth.
    turn: (usize, Value),
    /// The moves that are worth that, once known.
    right_moves: Option<Vec<Move>>,
    stage: Stage,
    /// Why the last try was wrong, and the lines that show it.
    fault: Option<(String, Vec<crate::games::Line>)>,
    is_revealing: bool,
    has_been_helped: bool,
}

impl Drill {
    /// A puzzle, which counts for `day` if given.
    pub fn solving(puzzle: Puzzle, day: Option<Day>, now: f64) -> Self {
        Self::new(puzzle.session(), puzzle.value, Source::Puzzle(puzzle, day), now)
    }

    /// The `mistakes` of `session`, of which there is at least one.
    pub fn retrying(session: &Session, mistakes: Vec<(usize, Value)>, now: f64) -> Self {
        let ((index, threshold), id) = (mistakes[0], session.id());
        Self::new(
            session.branch(index, id),
            threshold,
            Source::Mistakes(Box::new(session.branch(session.moves_made(), id)), mistakes),
            now,
        )
    }

    fn new(mut session: Session, threshold: Value, source: Source, now: f64) -> Self {
        let player = session.status().to_move().expect("a drill starts with a move to make");
        session.reseat(
            Player::BOTH.map(|side| {
                if side == player { Seat::GUEST } else { Seat::Computer(Level::Perfect) }
            }),
        );
        let turn = (session.moves_made(), threshold);
        Self {
            source,
            table: LiveGame::new(session, now),
            player,
            turn,
            right_moves: None,
            stage: Stage::Trying,
            fault: None,
            is_revealing: false,
            has_been_helped: false,
        }
    }

    fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.stage == Stage::Replying && self.table.tick(ui, &mut cx.outbox, false) {
            // Any move that wins as soon as is still possible is right.
            self.turn = (self.turn.0 + 2, Value::win(self.turn.1.plies() - 2));
            (self.stage, self.right_moves) = (Stage::Trying, None);
        }
        if self.stage == Stage::Wrong && ui.has_come(self.table.changed_at() + motion::NOTICE) {
            self.table.handle(crate::play::Command::Reverse, cx.now, &mut cx.outbox);
            self.stage = Stage::Trying;
        }
        let (session, (moves, threshold)) = (self.table.session(), self.turn);
        if self.right_moves.is_none()
            && let Some(Answer::Moves(right)) =
                cx.outbox.consult(session.ask_after(moves, Task::Reaching(threshold)))
        {
            self.right_moves = Some(right);
        }
        let tried = session
            .last_move()
            .filter(|_| self.stage == Stage::Trying && session.moves_made() > moves);
        if let Some((tried, right)) = tried.zip(self.right_moves.as_ref()) {
            self.judge(cx, tried, right.contains(&tried));
        }
    }

    fn judge(&mut self, cx: &mut Context, tried: Move, is_right: bool) {
        let session = self.table.session();
        self.fault = None;
        self.stage = match &self.source {
            _ if !is_right => {
                let reason = reasons::fault(session.position_after(self.turn.0), tried);
                let deed = reason
                    .as_ref()
                    .map_or(format!("does not {}", self.goal().to_lowercase()), |reason| {
                        crate::text::Describe::describe(&reason.point).to_string()
                    });
                self.fault = Some((
                    format!("{} {deed}.", name_of(session, tried)),
                    reason.map(|reason| reason.lines).unwrap_or_default(),
                ));
                cx.outbox
                    .effects
                    .push(crate::window::screens::Effect::Sound(Cue::Refusal, motion::LAND));
                Stage::Wrong
            }
            Source::Puzzle(..) if !session.status().is_over() => Stage::Replying,
            Source::Puzzle(puzzle, day) if !self.has_been_helped => {
                cx.data.note_solved(puzzle.id(), *day);
                Stage::Solved
            }
            _ => Stage::Solved,
        };
        self.is_revealing &= !is_right;
    }

    fn goal(&self) -> String {
        match self.turn.1 {
            Value::DRAW => "Hold the draw".to_owned(),
            Value::ANY_WIN => "Keep the win".to_owned(),
            threshold => format!("Win in {}", counted(threshold.moves() as usize, "move")),
        }
    }

    fn words(&self, ui: &mut Ui, desk: &StudyLayout) {
        let theme = ui.theme;
        let is_puzzle = matches!(self.source, Source::Puzzle(..));
        let text = match (&self.stage, self.table.message(), &self.fault) {
            (Stage::Solved, ..) if !is_puzzle => "Play on from here, or go on to what is next.",
            (Stage::Solved, ..) if self.has_been_helped => {
                "Solve it without help, and it will count."
            }
            (Stage::Solved, ..) => "Well done.",
            (Stage::Replying, ..) => "The defence is the longest there is.",
            (_, Some(Message::Refusal(reason)), _) | (_, _, Some((reason, _))) => reason,
            _ if is_puzzle => "Find the fastest win.",
            _ => "Here the game went wrong. Find a better move.",
        };
        match self.stage {
            Stage::Trying => desk.say(ui, &self.goal(), theme.ink, text),
            Stage::Wrong => desk.say(ui, "Not that one", theme.danger, text),
            Stage::Replying => desk.say(ui, "Right!", theme.success, text),
            Stage::Solved => {
                desk.say(ui, if is_puzzle { "Solved!" } else { "That holds!" }, theme.success, text)
            }
        }
        self.table.session().game().board().badge(
            ui,
            desk.top.center(),
            (desk.top.h / 2.0 - 1.0).min(20.0),
            self.player,
        );
    }

    /// The next puzzle of this grade, or the next mistake.
    fn next(&self, cx: &Context) -> Option<Self> {
        match &self.source {
            Source::Puzzle(puzzle, None) => cx
                .data
                .next_puzzle(puzzle.game, puzzle.grade, Some(puzzle.id()))
                .map(|next| Self::solving(next, None, cx.now)),
            Source::Mistakes(game, mistakes) if mistakes.len() > 1 => {
                Some(Self::retrying(game, mistakes[1..].to_vec(), cx.now))
            }
            _ => None,
        }
    }
}

impl Screen for Drill {
    fn is_opaque(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.advance(ui, cx);
        let (title, opponent) = match &self.source {
            Source::Puzzle(_, Some(_)) => ("Daily puzzle".to_owned(), None),
            Source::Puzzle(puzzle, None) => {
                (format!("{} puzzle", crate::text::grade_title(puzzle.grade)), None)
            }
            Source::Mistakes(game, mistakes) => (
                format!("Retry: move {}", mistakes[0].0 + 1),
                game.seat(self.player.other()).level(),
            ),
        };
        let (desk, session) = (StudyLayout::show(ui, &title, 26.0), self.table.session());
        let mut scene = self.table.scene(cx.data.settings.preferences);
        scene.marks.suggested = self
            .right_moves
            .iter()
            .flatten()
            .next()
            .copied()
            .filter(|_| self.is_revealing && scene.mover.is_some());
        if let Some((_, lines)) = self.fault.as_ref().filter(|_| self.stage == Stage::Wrong) {
            (scene.marks.blamed, scene.marks.lines) = (scene.last, lines);
        }
        let request =
            session.game().board().show(ui, desk.board, &scene).filter(|_| scene.mover.is_some());
        self.words(ui, &desk);

        let is_solved = self.stage == Stage::Solved;
        let first = if is_solved && !session.status().is_over() {
            (Button::new("Play on").icon(Icon::Play), Choice::PlayOn)
        } else {
            (
                Button::new("Show the move")
                    .caption("Show move")
                    .icon(Icon::Hint)
                    .enabled(!is_solved),
                Choice::Reveal,
            )
        };
        let has_next = matches!(&self.source, Source::Puzzle(_, None))
            || matches!(&self.source, Source::Mistakes(_, mistakes) if mistakes.len() > 1);
        let next = if has_next {
            Button::new(if is_solved { "Next" } else { "Skip" }).icon(Icon::Forward)
        } else {
            Button::new("Done").icon(Icon::Check)
        };
        match (
            ui.toolbar(
                desk.actions,
                &[first, (if is_solved { next.primary() } else { next }, Choice::Next)],
            ),
            request,
        ) {
            (Some(Choice::Reveal), _) => (self.is_revealing, self.has_been_helped) = (true, true),
            (Some(Choice::PlayOn), _) => {
                play_on(cx, session, session.moves_made(), self.player, opponent)
            }
            (Some(Choice::Next), _) => {
                self.next(cx).map_or_else(|| cx.close(), |next| *self = next)
            }
            (None, Some(request)) => _ = self.table.handle(request, cx.now, &mut cx.outbox),
            (None, None) if desk.is_closed => cx.close(),
            (None, None) => {}
        }
    }
}
