//! The computer's players.

use super::{Position, Solver};
use crate::catalog;
use crate::engine::{Answer, Level, Task};
use crate::play::{GameConfig, Session};

/// One of the twelve computer players. Its move depends only on its seed and the moves so far, and
/// is the one that `parlor play connect-four --opponent NAME --seed SEED` makes.
///
/// ```
/// use parlor::connect_four::{Opponent, Player, Position, Solver, Status};
///
/// let players = ["medium", "random"].map(|name| Opponent::new(name, 7).unwrap());
/// let (mut position, mut solver) = (Position::new(), Solver::new());
/// while let Some(column) = players[position.moves().len() % 2].choose(&position, &mut solver) {
///     position.play(column)?;
/// }
/// assert_eq!(position.status(), Status::Won(Player::First));
/// # Ok::<(), parlor::connect_four::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Opponent {
    level: Level,
    seed: u64,
}

impl Opponent {
    /// The opponent with this [name](Self::names), animal, or number from 1 to 12.
    ///
    /// ```
    /// # use parlor::connect_four::Opponent;
    /// assert_eq!(Opponent::new("hard", 7), Opponent::new("8", 7));
    /// assert_eq!(Opponent::new("grandmaster", 7), None);
    /// ```
    pub fn new(name: &str, seed: u64) -> Option<Self> {
        Some(Self { level: Level::find(name)?, seed })
    }

    /// Every opponent's name, weakest first.
    ///
    /// ```
    /// # use parlor::connect_four::Opponent;
    /// assert_eq!(Opponent::names().next(), Some("random"));
    /// assert_eq!(Opponent::names().last(), Some("perfect"));
    /// ```
    pub fn names() -> impl Iterator<Item = &'static str> {
        Level::LADDER.into_iter().map(Level::id)
    }

    /// The column that it plays, or `None` once the game is over. It thinks with `solver`.
    ///
    /// ```
    /// # use parlor::connect_four::{Opponent, Solver};
    /// let hard = Opponent::new("hard", 7).unwrap();
    /// assert_eq!(hard.choose(&"12121".parse()?, &mut Solver::new()), Some(1));
    /// # Ok::<(), parlor::connect_four::IllegalMove>(())
    /// ```
    pub fn choose(&self, position: &Position, solver: &mut Solver) -> Option<u8> {
        let game = catalog::find("connect-four").expect("the catalog has Connect Four");
        let mut session = Session::start_new(GameConfig::new(game.standard.clone(), self.seed));
        let names: Vec<String> = position.moves().iter().map(u8::to_string).collect();
        session.replay(names.iter().map(String::as_str)).expect("a position's moves are legal");
        match session.ask(Task::Reply(self.level)).answer_now(&mut solver.engine) {
            Answer::Reply(chosen) => Some(chosen.cell.col + 1),
            _ => None,
        }
    }
}
