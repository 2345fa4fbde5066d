//! Measuring the levels by their games, for the tests and for `cargo tools levels`.

use super::{GameConfig, Seat, Session};
use crate::catalog::GameInfo;
use crate::engine::habit::{self, DISCS_BEFORE_TIRING};
use crate::engine::{Answer, Engine, Habit, Level, Task, Value};
use crate::games::{Move, Player, VariantFlags};

/// A quick trap closes within this many plies.
const QUICK_TRAP_PLIES: i32 = 12;
/// A slow one closes later, and within this many.
const SLOW_TRAP_PLIES: i32 = 18;

/// Finished games between two levels, which take turns to start.
pub struct Trial {
    games: Vec<Session>,
}

/// How often a level shows its habit when it could go either way.
#[derive(Debug)]
pub struct HabitRate {
    /// How many such positions there were.
    pub chances: u32,
    /// The percentage of them in which it did.
    pub own: f64,
    /// The percentage in which the other level does, when it is given the same positions.
    pub other: f64,
}

/// A new game of `game` between two levels.
pub fn start(game: &GameInfo, levels: [Level; 2], seed: u64) -> Session {
    let flags = VariantFlags { solo: false, ..VariantFlags::default() };
    let variant = game.standard.with_flags(flags).expect("every game seats two");
    let seats = levels.map(Seat::Computer);
    Session::start(GameConfig { seats, ..GameConfig::new(variant, seed) })
        .expect("a new game can start")
}

impl Trial {
    /// Plays `count` games, with the seeds from 0. The first of `levels` starts the first game.
    pub fn play(game: &GameInfo, levels: [Level; 2], count: u64, engine: &mut Engine) -> Self {
        let play = |seed: u64| {
            let seats = if seed.is_multiple_of(2) { levels } else { [levels[1], levels[0]] };
            let mut session = start(game, seats, seed);
            while session.let_computer_move(engine) {}
            session
        };
        Self { games: (0..count).map(play).collect() }
    }

    /// Each game, with the side of the first of the two levels.
    fn sides(&self) -> impl Iterator<Item = (&Session, Player)> {
        self.games.iter().zip(Player::BOTH.into_iter().cycle())
    }

    /// The first level's percentage, a draw counting half.
    pub fn score(&self) -> f64 {
        let points = self.sides().map(|(session, side)| match session.status().winner() {
            Some(winner) if winner == side => 100.0,
            Some(_) => 0.0,
            None => 50.0,
        });
        points.sum::<f64>() / self.games.len() as f64
    }

    /// How often the first level showed its habit in these games of Connect Four.
    pub fn habit_rate(&self, engine: &mut Engine) -> HabitRate {
        let (mut chances, mut own, mut other) = (0, 0, 0);
        for (session, side) in self.sides() {
            let [level, opponent] = [side, side.other()]
                .map(|player| session.seat(player).level().expect("the computer has both seats"));
            for (before, (mover, played)) in session.moves().enumerate() {
                if mover != side {
                    continue;
                }
                let signs = signs_of(level.habit(), session, before, engine);
                let choices = session.position_after(before).view().legal.len();
                if signs.is_empty() || signs.len() == choices {
                    continue;
                }
                let answer = session.ask_after(before, Task::Reply(opponent)).answer_now(engine);
                chances += 1;
                own += u32::from(signs.contains(&played));
                other += u32::from(signs.iter().any(|&sign| answer == Answer::Reply(sign)));
            }
        }
        let percent = |count: u32| 100.0 * f64::from(count) / f64::from(chances);
        HabitRate { chances, own: percent(own), other: percent(other) }
    }
}

/// The level beside which `level`'s habit is measured: the one above, or for the strongest the one below.
pub fn neighbour(game: &GameInfo, level: Level) -> Level {
    game.standard
        .level_above(level)
        .or(game.standard.level_below(level))
        .expect("a game has several levels")
}

/// The moves that would show `habit` in `session`, after `moves` moves.
fn signs_of(habit: Habit, session: &Session, moves: usize, engine: &mut Engine) -> Vec<Move> {
    let position = session.position_after(moves);
    let view = position.view();
    let dangers = view.status.to_move().map_or(Vec::new(), |mover| position.threats(mover.other()));
    let mut reaching = |threshold: Value| {
        session.ask_after(moves, Task::Reaching(threshold)).answer_now(engine).into_moves()
    };
    let surviving = |plies: i32| Value::loss(plies + 1);
    let mut keeping_the_outlook = || {
        let winning = reaching(Value::ANY_WIN);
        if winning.is_empty() { reaching(Value::DRAW) } else { winning }
    };
    match habit {
        Habit::MissesWins => errors(view.legal, &reaching(Value::win(1))),
        Habit::ForgetsToBlock if dangers.is_empty() => Vec::new(),
        Habit::OverlooksDiagonals if !dangers.iter().any(habit::is_diagonal) => Vec::new(),
        Habit::ForgetsToBlock | Habit::OverlooksDiagonals => {
            errors(view.legal, &reaching(surviving(2)))
        }
        Habit::AllowsDoubleThreats => errors(reaching(surviving(2)), &reaching(surviving(4))),
        Habit::MissesSlowTraps => {
            errors(reaching(surviving(QUICK_TRAP_PLIES)), &reaching(surviving(SLOW_TRAP_PLIES)))
        }
        Habit::Tires if view.filled() < DISCS_BEFORE_TIRING => Vec::new(),
        Habit::Tires => errors(view.legal, &keeping_the_outlook()),
        Habit::NeverErrs => keeping_the_outlook(),
        Habit::Stacks
        | Habit::Copies
        | Habit::HugsEdges
        | Habit::Threatens
        | Habit::FillsTheMiddle => {
            habit.tempting_moves(position, session.ask_after(moves, Task::Hint).last_move)
        }
    }
}

/// Those of `moves` that are not `right`. Where nothing is right, nothing is an error.
fn errors(mut moves: Vec<Move>, right: &[Move]) -> Vec<Move> {
    moves.retain(|played| !right.is_empty() && !right.contains(played));
    moves
}
